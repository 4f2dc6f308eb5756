#include "campaign/travel.hpp"

#include <algorithm>
#include "campaign/quests.hpp"

namespace grotto {
namespace {

enum class Passage : std::uint8_t { Down, Up, ToTown, FromTown };

std::optional<int> town_of(const Campaign& campaign, int dungeon) {
  return find_dungeon(campaign.graph().dungeons(), campaign.graph().dungeon(dungeon).parent_town);
}

// A portal's far end counts, even if its stratum is not marked as a town.
bool is_in_town(const Campaign& campaign, const RunState& run) {
  const std::optional<Portal>& portal = run.world.value().portal;
  return present_stratum(campaign, run).is_town ||
         (portal && run.floor.depth == 1 && town_of(campaign, portal->floor.dungeon) == run.floor.dungeon);
}

bool has_portal_into(const RunState& run, int dungeon) {
  return run.world && run.world->portal && run.world->portal->floor.dungeon == dungeon;
}

void roll_anew(RunState& run, int dungeon) {
  for (const auto& [key, left] : run.seen.entries()) {
    if (left && key.dungeon == dungeon) run.seen.set(key, nullptr);
  }
  run.dungeons[to_index(dungeon)] = {std::nullopt, run.dungeons[to_index(dungeon)].roll + 1, 1};
  if (has_portal_into(run, dungeon)) run.world.value().portal.reset();
}

void leave_floor(const Campaign& campaign, RunState& run, int next_dungeon, Passage passage) {
  const FloorGraph& graph = campaign.graph();
  if (!present_stratum(campaign, run).dont_store &&
      (run.board.hero_count == 1 || graph.travel().keeps_floors_for_a_party)) {
    lift_heroes(run.board);
    run.seen.set(run.floor, std::make_shared<const BoardState>(std::move(run.board)));
  }
  // A trip through a portal is not leaving: the way back leads to the same spot.
  if (next_dungeon == run.floor.dungeon || passage == Passage::ToTown) return;
  if (graph.dungeon(run.floor.dungeon).is_volatile) roll_anew(run, run.floor.dungeon);
  // A hero who returns to a volatile dungeon by its door finds it rolled anew, even if a portal still leads
  // into it.
  if (passage != Passage::FromTown && has_portal_into(run, next_dungeon) &&
      graph.dungeon(next_dungeon).is_volatile)
    roll_anew(run, next_dungeon);
}

// Makes it the run's floor, and returns the state that it was left in, if that was kept.
SeenFloors::Left move_to(const Campaign& campaign, RunState& run, Site site, int hero_level) {
  DungeonState& dungeon = run.dungeons[to_index(site.dungeon)];
  const int level = dungeon.level.value_or(campaign.graph().dungeon(site.dungeon).level_for(hero_level));
  dungeon = {level, dungeon.roll, site.depth};
  run.floor = {site.dungeon, site.depth, dungeon.roll, level};
  run.stage = campaign.floor(run.floor);
  run.stage_index = site.depth - 1;
  run.deepest_index = std::max(run.deepest_index, run.stage_index);
  run.arrived_at = run.steps;
  SeenFloors::Left left = run.seen.left(run.floor);
  run.seen.set(run.floor, nullptr);
  return left;
}

void begin_floor(RunState& run, std::span<const Kit> kits, std::vector<Character> characters = {}) {
  run.board = run.stage->begin(kits, std::move(characters));
  // The hero may have started on a diamond.
  run.score += run.board.score;
  run.diamonds += run.board.diamonds;
}

// Kills stay, since they count toward the player's achievements.
void begin_afresh(RunState& run, std::size_t heroes, const std::vector<Character>& before) {
  begin_floor(run, std::vector<Kit>(heroes, Kit::starting(run.stage->settings)));
  for (std::size_t hero = 0; hero < std::min(before.size(), run.board.characters.size()); ++hero)
    run.board.characters[hero].kills = before[hero].kills;
}

// The fallen rise again on the next floor.
std::vector<Kit> kits_on_arrival(const Campaign& campaign, const BoardCounters& party,
                                 const std::vector<Character>& characters, int full_health) {
  std::vector<Kit> kits;
  for (const Hero& hero : party.heroes()) {
    kits.push_back(hero.kit);
    if (campaign.graph().travel().heals || hero.presence == Presence::Fallen)
      kits.back().health = characters.empty()
                               ? full_health
                               : stats_of(campaign.catalog(), characters[kits.size() - 1])[Stat::Health];
  }
  return kits;
}

// The cell to come in at or beside, on the floor that the run has just moved to.
Point arrival_spot(const Campaign& campaign, const RunState& run, Site from, Passage passage) {
  const Stage& stage = *run.stage;
  if (passage == Passage::FromTown) return run.world.value().portal.value().spot;
  if (passage == Passage::ToTown) return stage.start;
  for (const auto& [door, name] : stage.board->destinations) {
    if (from.dungeon != run.floor.dungeon && find_dungeon(campaign.graph().dungeons(), name) == from.dungeon)
      return door;
  }
  if (passage != Passage::Up) return stage.start;
  for (const Point door : stage.board->exits()) {
    if (!stage.board->destinations.contains(door)) return door;
  }
  return stage.start;
}

void go_to(const Campaign& campaign, RunState& run, Site site, Passage passage, Workspace& work) {
  const TravelPolicy& policy = campaign.graph().travel();
  const Site from = run.site();
  const int health_behind = run.stage->settings.health;
  const BoardCounters party = run.board;
  std::vector<Character> characters = run.board.characters;

  if (campaign.catalog().points.floor > 0 && !has_been_to(run, site))
    run.score += campaign.catalog().points.floor;
  leave_floor(campaign, run, site.dungeon, passage);
  const SeenFloors::Left left =
      move_to(campaign, run, site, characters.empty() ? 1 : characters.front().level);
  const Stage& stage = *run.stage;
  const std::vector<Kit> kits =
      kits_on_arrival(campaign, party, characters,
                      policy.takes_health_from_next_floor ? stage.settings.health : health_behind);
  const std::optional<Point> spot =
      policy.returns_by_door_left ? std::nullopt : std::optional(arrival_spot(campaign, run, from, passage));

  if (left) {
    run.board = *left;
    if (stage.has_characters()) run.board.characters = std::move(characters);
    return_heroes(stage, run.board, kits, spot);
  } else {
    if (stage.settings.carry)
      begin_floor(run, kits, std::move(characters));
    else
      begin_afresh(run, kits.size(), characters);
    if (spot && spot != stage.start) {
      lift_heroes(run.board);
      return_heroes(stage, run.board, kits, spot);
    }
    if (!stage.board->story.empty()) work.events.push_back({.kind = EventKind::Story});
  }
  if (run.world) quests_on_arrival(campaign, run, work);
}

}  // namespace

const Stratum& present_stratum(const Campaign& campaign, const RunState& run) {
  const std::vector<Dungeon>& dungeons = campaign.graph().dungeons();
  return stratum_of(dungeons, stratum_at(dungeons, run.floor, campaign.seed()));
}

std::optional<Site> destination_of(const Campaign& campaign, const RunState& run, Point door) {
  return campaign.graph().beyond(run.site(), *run.stage->board, door,
                                 run.stage->board->grid[door].tile == Tile::Entry, run.dungeons);
}

std::optional<TravelRefusal> portal_refusal(const Campaign& campaign, const RunState& run) {
  if (!run.world || run.board.viewed_hero != 0) return TravelRefusal::NotAllowedHere;
  if (is_in_town(campaign, run))
    return run.world->portal ? std::nullopt : std::optional(TravelRefusal::NoPortalOpen);
  if (!present_stratum(campaign, run).allow_portals) return TravelRefusal::NotAllowedHere;
  return town_of(campaign, run.floor.dungeon) ? std::nullopt : std::optional(TravelRefusal::NoTown);
}

void enter_first_floor(const Campaign& campaign, RunState& run) {
  run.dungeons.resize(campaign.graph().dungeons().size());
  move_to(campaign, run, {0, campaign.first_stage() + 1}, campaign.starting_level());
  begin_floor(run, std::vector<Kit>(campaign.setup().party, Kit::starting(run.stage->settings)));
  if (!campaign.is_world()) return;
  run.world.emplace();
  Workspace work;
  quests_on_arrival(campaign, run, work);
}

void use_door(const Campaign& campaign, RunState& run, Workspace& work) {
  const bool goes_up = run.board.outcome == Outcome::Retreated;
  // The time bonus is paid only the first time that a floor is left, which the floor's state records. The
  // winning step does not count against it.
  if (!goes_up && !std::exchange(run.board.has_paid_bonus, true))
    run.time_bonus += run.stage->seconds_left(run.board.steps - 1);
  // Rules may move doors, and win a board anywhere, so the drawing cannot say which way this one leads.
  const Point door = run.board.terrain.point_of(run.board.first_out().at);
  if (const std::optional<Site> site =
          campaign.graph().beyond(run.site(), *run.stage->board, door, goes_up, run.dungeons)) {
    go_to(campaign, run, *site, goes_up ? Passage::Up : Passage::Down, work);
  } else {
    run.status = Status::Won;
    run.score += campaign.catalog().points.win;
  }
}

void use_portal(const Campaign& campaign, RunState& run, Workspace& work) {
  if (portal_refusal(campaign, run)) return work.events.push_back({.kind = EventKind::Refused});
  std::optional<Portal>& portal = run.world.value().portal;
  work.events.push_back({.kind = EventKind::ItemActionDone});
  if (is_in_town(campaign, run)) {
    go_to(campaign, run, Site::of(portal.value().floor), Passage::FromTown, work);
    portal.reset();
  } else {
    portal = Portal{run.floor, run.board.terrain.point_of(run.hero().at)};
    go_to(campaign, run, {town_of(campaign, run.floor.dungeon).value(), 1}, Passage::ToTown, work);
  }
}

// A floor that has been rolled anew is still one that the hero has been to.
bool has_been_to(const RunState& run, Site site) {
  const auto seen = run.seen.entries();
  return std::any_of(seen.begin(), seen.end(),
                     [&](const auto& floor) { return Site::of(floor.first) == site; });
}

}  // namespace grotto
