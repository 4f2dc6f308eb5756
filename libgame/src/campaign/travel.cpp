#include "campaign/travel.hpp"

#include "campaign/arrival.hpp"
#include "campaign/quests.hpp"
#include "sim/dealings.hpp"
#include "sim/rules.hpp"

namespace grotto {
namespace {

enum class Passage : std::uint8_t { Down, Up, Across, ToTown, FromTown };

const Dungeon& present_dungeon(const Campaign& campaign, const World& world) {
  return campaign.game().dungeons[slot(world.floor.dungeon)];
}

std::optional<int> town_of(const Campaign& campaign, const World& world) {
  return find_dungeon(campaign.game().dungeons, present_dungeon(campaign, world).parent_town);
}

// A portal's far end counts, even if its stratum is not marked as a town.
bool is_in_town(const Campaign& campaign, const World& world) {
  if (present_stratum(campaign, world).is_town) return true;
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  return world.portal && world.floor.depth == 1 &&
         find_dungeon(dungeons, dungeons[slot(world.portal->floor.dungeon)].parent_town) ==
             world.floor.dungeon;
}

void forget_floors(World& world, int dungeon) {
  std::erase_if(world.left, [&](const auto& entry) { return entry.first.first == dungeon; });
  world.dungeons[slot(dungeon)] = {std::nullopt, world.dungeons[slot(dungeon)].roll + 1, 1};
  if (world.portal && world.portal->floor.dungeon == dungeon) world.portal.reset();
}

// A trip through a portal is not leaving: the way back leads to the same spot.
void leave_floor(const Campaign& campaign, RunState& run, int next_dungeon, Passage passage) {
  World& world = run.world.value();
  const FloorKey from = world.floor;
  if (!present_stratum(campaign, world).dont_store && run.board.hero_count == 1) {
    lift_heroes(run.board);
    world.left[{from.dungeon, from.depth}] = {from, std::make_shared<const BoardState>(std::move(run.board))};
  }
  if (next_dungeon == from.dungeon || passage == Passage::ToTown) return;
  if (present_dungeon(campaign, world).is_volatile) forget_floors(world, from.dungeon);
  // Nor can a portal keep a volatile dungeon from being rolled anew for a hero who returns by the door.
  const bool is_held =
      world.portal && world.portal->floor.dungeon == next_dungeon && passage != Passage::FromTown;
  if (is_held && campaign.game().dungeons[slot(next_dungeon)].is_volatile) forget_floors(world, next_dungeon);
}

FloorKey key_for(const Campaign& campaign, World& world, int dungeon, int depth, int hero_level) {
  DungeonState& state = world.dungeons[slot(dungeon)];
  const int level = state.level.value_or(campaign.game().dungeons[slot(dungeon)].level_for(hero_level));
  state = {level, state.roll, depth};
  const FloorKey key{dungeon, depth, state.roll, level};
  if (std::find(world.seen.begin(), world.seen.end(), key) == world.seen.end()) world.seen.push_back(key);
  return key;
}

// The cell to come in at or beside, on the floor that the run has just moved to.
Point arrival_spot(const Campaign& campaign, const RunState& run, const FloorKey& from, Passage passage) {
  const Stage& stage = *run.stage;
  const World& world = run.world.value();
  if (passage == Passage::FromTown) return world.portal.value().spot;
  if (passage == Passage::ToTown) return stage.start;
  for (const auto& [door, name] : stage.board.destinations) {
    if (from.dungeon != world.floor.dungeon && find_dungeon(campaign.game().dungeons, name) == from.dungeon)
      return door;
  }
  if (passage != Passage::Up) return stage.start;
  for (const Tile exit : {Tile::ClosedExit, Tile::OpenExit}) {
    for (const Point door : stage.board.find(exit)) {
      if (!stage.board.destinations.contains(door)) return door;
    }
  }
  return stage.start;
}

void go_to(const Campaign& campaign, RunState& run, std::pair<int, int> place, Passage passage,
           Workspace& work) {
  World& world = run.world.value();
  const FloorKey from = world.floor;
  const std::vector<Kit> kits = kits_on_arrival(campaign, run.board, *run.stage);
  std::vector<Character> characters = run.board.characters;
  leave_floor(campaign, run, place.first, passage);

  world.floor =
      key_for(campaign, world, place.first, place.second, characters.empty() ? 1 : characters.front().level);
  run.stage = campaign.floor(world.floor);
  const Point spot = arrival_spot(campaign, run, from, passage);
  const auto known = world.left.extract(place);
  if (known) {
    run.board = *known.mapped().board;
    if (run.stage->has_characters()) run.board.characters = std::move(characters);
  } else {
    take_first_sight(run, kits, std::move(characters));
    if (spot != run.stage->start) lift_heroes(run.board);
  }
  if (known || spot != run.stage->start) return_heroes(*run.stage, run.board, kits, spot);
  if (passage == Passage::FromTown) world.portal.reset();

  run.stage_index = world.floor.depth - 1;
  run.deepest_index = std::max(run.deepest_index, run.stage_index);
  run.arrived_at = run.steps;
  if (!known && !run.stage->board.story.empty()) work.events.push_back({.kind = EventKind::Story});
  quests_on_arrival(campaign, run, work);
}

void use_door(const Campaign& campaign, RunState& run, Workspace& work) {
  const bool goes_up = run.board.outcome == Outcome::Retreated;
  // The clock pays once, and only on a floor that remembers it.
  if (!goes_up && !std::exchange(run.board.has_paid_bonus, true))
    run.time_bonus += run.stage->seconds_left(run.board.steps - 1);
  const auto place = destination_of(campaign, run, run.board.terrain.point_of(run.board.first_out().at));
  if (!place) {
    run.status = Status::Won;
    return;
  }
  go_to(campaign, run, *place,
        goes_up                                    ? Passage::Up
        : place->first == run.world->floor.dungeon ? Passage::Down
                                                   : Passage::Across,
        work);
}

void use_portal(const Campaign& campaign, RunState& run, Workspace& work) {
  if (portal_barrier(campaign, run)) return work.events.push_back({.kind = EventKind::Refused});
  World& world = run.world.value();
  work.events.push_back({.kind = EventKind::Dealt});
  if (is_in_town(campaign, world)) {
    const FloorKey back = world.portal.value().floor;
    return go_to(campaign, run, {back.dungeon, back.depth}, Passage::FromTown, work);
  }
  world.portal = Portal{world.floor, run.board.terrain.point_of(run.hero().at)};
  go_to(campaign, run, {town_of(campaign, world).value(), 1}, Passage::ToTown, work);
}

void send_pet(const Campaign& campaign, RunState& run, Workspace& work) {
  if (pet_barrier(campaign, run)) return work.events.push_back({.kind = EventKind::Refused});
  World& world = run.world.value();
  std::int64_t gold = 0;
  for (const Amount amount : pet_load(run)) {
    gold += std::int64_t{amount.count} * resale_price(campaign.catalog()[amount.item]);
    run.board.characters.front().lose(campaign.catalog(), amount);
  }
  world.pet_gold = static_cast<int>(std::min<std::int64_t>(gold, 1'000'000'000));
  world.pet_returns_at = run.steps + kPetTripSteps;
  work.events.push_back({.kind = EventKind::PetLeft, .amount = kPetTripSteps});
}

void welcome_pet(RunState& run, Workspace& work) {
  World& world = run.world.value();
  world.pet_returns_at = 0;
  run.board.characters.at(0).gain({ItemId::Gold, world.pet_gold});
  work.events.push_back({.kind = EventKind::PetReturned, .amount = std::exchange(world.pet_gold, 0)});
}

bool is_asked_for(const Catalog& catalog, const World& world, ItemId id) {
  const auto among = [&](const std::vector<Amount>& needs) {
    return std::any_of(needs.begin(), needs.end(), [&](Amount need) { return need.item == id; });
  };
  return std::any_of(catalog.recipes.begin(), catalog.recipes.end(),
                     [&](const Recipe& recipe) { return among(recipe.needs); }) ||
         std::any_of(catalog.items.begin(), catalog.items.end(),
                     [&](const Item& item) { return item.upgrade && among(item.upgrade->cost); }) ||
         std::any_of(world.quests.begin(), world.quests.end(), [&](const QuestState& quest) {
           return !quest.is_done && quest.goal.kind == GoalKind::Collect && quest.goal.item == id;
         });
}

void add_floor(Digest& digest, const FloorKey& key) {
  digest.add(key.dungeon).add(key.depth).add(key.roll).add(key.level);
}

}  // namespace

const Stratum& present_stratum(const Campaign& campaign, const World& world) {
  return stratum_of(campaign.game().dungeons,
                    stratum_at(campaign.game().dungeons, world.floor, campaign.seed()));
}

std::optional<std::pair<int, int>> destination_of(const Campaign& campaign, const RunState& run, Point door) {
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  const World& world = run.world.value();
  const Dungeon& dungeon = present_dungeon(campaign, world);
  const Board& board = run.stage->board;
  if (const auto named = board.destinations.find(door); named != board.destinations.end()) {
    if (const std::optional<int> found = find_dungeon(dungeons, named->second)) return std::pair(*found, 1);
  }
  if (board.grid[door].tile == Tile::Entry) {
    if (world.floor.depth > 1) return std::pair(world.floor.dungeon, world.floor.depth - 1);
    const int parent = find_dungeon(dungeons, dungeon.way_out()).value_or(world.floor.dungeon);
    return std::pair(parent, world.dungeons[slot(parent)].depth);
  }
  if (dungeon.has_floor(world.floor.depth + 1)) return std::pair(world.floor.dungeon, world.floor.depth + 1);
  const std::optional<int> next = find_dungeon(dungeons, dungeon.leads_to);
  return next ? std::optional(std::pair(*next, 1)) : std::nullopt;
}

std::optional<Barrier> portal_barrier(const Campaign& campaign, const RunState& run) {
  if (!run.world || run.board.eyes != 0) return Barrier::NotAllowedHere;
  if (is_in_town(campaign, *run.world))
    return run.world->portal ? std::nullopt : std::optional(Barrier::NoPortalOpen);
  if (!present_stratum(campaign, *run.world).allow_portals) return Barrier::NotAllowedHere;
  return town_of(campaign, *run.world) ? std::nullopt : std::optional(Barrier::NoTown);
}

std::optional<Barrier> pet_barrier(const Campaign& campaign, const RunState& run) {
  if (!run.world || run.board.eyes != 0 || !present_stratum(campaign, *run.world).allow_pet_return)
    return Barrier::NotAllowedHere;
  if (run.world->pet_returns_at != 0) return Barrier::PetIsAway;
  return pet_load(run).empty() ? std::optional(Barrier::NothingToSell) : std::nullopt;
}

std::vector<Amount> pet_load(const RunState& run) {
  std::vector<Amount> load;
  const Catalog& catalog = run.stage->catalog();
  for (std::size_t index = 1; run.world && !run.board.characters.empty() && index < catalog.items.size();
       ++index) {
    const auto id = static_cast<ItemId>(index);
    const Item& item = catalog[id];
    const Character& hero = run.board.characters.front();
    const bool is_loot =
        (item.type == ItemType::Equipment || item.type == ItemType::Material) && resale_price(item) > 0;
    const bool keeps_one = hero.wears(catalog, id) || hero[id].upgrades + hero[id].combinations > 0;
    const int spare = hero[id].count - (keeps_one ? 1 : 0);
    if (is_loot && spare > 0 && !is_asked_for(catalog, *run.world, id)) load.push_back({id, spare});
  }
  return load;
}

void enter_world(const Campaign& campaign, RunState& run) {
  World& world = run.world.emplace();
  world.dungeons.resize(campaign.game().dungeons.size());
  world.floor = key_for(campaign, world, 0, campaign.first_stage() + 1, campaign.starting_level());
  run.stage = campaign.floor(world.floor);
  take_first_sight(run, std::vector<Kit>(campaign.outset().party, Kit::starting(run.stage->settings)));
  Workspace work;
  quests_on_arrival(campaign, run, work);
}

void advance_world(const Campaign& campaign, RunState& run, Action action, Workspace& work) {
  quests_after_step(campaign, run, work);
  if (run.world->pet_returns_at == run.steps) welcome_pet(run, work);
  if (run.board.outcome != Outcome::Playing) return use_door(campaign, run, work);
  if (action.verb == Verb::Portal) use_portal(campaign, run, work);
  if (action.verb == Verb::Pet) send_pet(campaign, run, work);
}

void add_to_digest(Digest& digest, const World& world) {
  add_floor(digest, world.floor);
  digest.add(world.pet_returns_at).add(world.pet_gold);
  for (const DungeonState& dungeon : world.dungeons)
    digest.add(dungeon.level.value_or(0)).add(dungeon.roll).add(dungeon.depth);
  // A floor that has been left cannot change, and was covered in full at that moment.
  digest.add(world.left.size());
  if (world.portal)
    add_floor(digest.add(world.portal->spot.x).add(world.portal->spot.y), world.portal->floor);
  for (const QuestState& quest : world.quests) {
    digest.add(quest.quest ? slot(*quest.quest) + 1 : 0)
        .add(quest.goal.kind)
        .add(quest.goal.creature)
        .add(quest.goal.item)
        .add(quest.goal.count);
    digest.add(quest.progress)
        .add(quest.is_done)
        .add(quest.gold)
        .add(quest.experience)
        .add(quest.dungeon)
        .add(quest.stratum);
  }
}

}  // namespace grotto
