#include "text/run_text.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>
#include <set>
#include "base/text.hpp"
#include "sim/actors/creature_facts.hpp"
#include "text/phrases.hpp"
#include "text/rule_text.hpp"
#include "text/step_messages.hpp"

namespace grotto {

namespace {

// "Level 7, 42 kills, 310 gold"
std::string deeds_in_words(const Run& run) {
  const RunState& state = run.state();
  if (state.board.characters.empty()) return "";
  const Character& hero = state.board.leading_character();
  int kills = std::accumulate(hero.kills.begin(), hero.kills.end(), 0);
  // Those of earlier runs are counted in, for the achievements.
  for (const auto& [kind, count] : run.campaign().setup().kills)
    kills -= find_named<CreatureKindId>(run.campaign().catalog().creatures, kind) ? count : 0;
  const FiguresUsed used = figures_used(state);
  std::vector<std::string> parts;
  if (used.levels) parts.push_back(fmt::format("level {}", hero.level));
  if (kills > 0) parts.push_back(counted(kills, "kill"));
  if (used.gold) parts.push_back(fmt::format("{} gold", hero.gold()));
  return capitalised(fmt::to_string(fmt::join(parts, ", ")));
}

}  // namespace

std::string title_of(const Campaign& campaign) {
  const Overrides& all = campaign.overrides();
  auto settings = all.only(SettingScope::Play).under(all.only(SettingScope::RandomCave)).assignments();
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  if (all.contains(&Settings::level) && dungeons.size() > 1)
    settings.push_back("from " + dungeons.front().name);
  if (campaign.setup().party > 1) settings.push_back(fmt::format("party of {}", campaign.setup().party));
  const std::string& name = campaign.game().credits.name;
  return settings.empty() ? name : fmt::format("{} ({})", name, fmt::join(settings, ", "));
}

std::string title_of(const Run& run) {
  return run.is_daily() ? "Daily: " + run.campaign().game().credits.name : title_of(run.campaign());
}

Heading heading_of(const Campaign& campaign, const RunState& state) {
  const std::string& own_name = state.stage->board->credits.name;
  if (!campaign.graph().is_chain()) return {own_name, {}, {}};
  const Dungeon& stages = campaign.graph().dungeon(0);
  return {fmt::format("Stage {}", state.floor.depth),
          stages.floor_count() == 1 ? "" : fmt::format(" of {}", stages.floor_count()),
          stages.bottomless || own_name.empty() ? campaign.game().credits.name : own_name};
}

std::vector<Effect> effects_of(const RunState& state) {
  std::vector<Effect> effects;
  if (state.board.characters.empty()) return effects;
  const Character& hero = state.board.leading_character();
  // The hero's own figure hides the mark beneath it.
  const auto aims_at_hero = [&](const Creature& creature) {
    const std::vector<Point> cells = signalled_cells(*state.stage, state.board, creature);
    return std::find(cells.begin(), cells.end(), state.board.terrain.point_of(state.hero().at)) !=
           cells.end();
  };
  if (const auto blows =
          std::count_if(state.board.creatures.begin(), state.board.creatures.end(), aims_at_hero);
      blows > 0)
    effects.push_back({"aimed at you:", static_cast<int>(blows), Tone::Bad});
  if (hero.slowed_for > 0) effects.push_back({"slowed", hero.slowed_for, Tone::Bad});
  for (const Creature& creature : state.board.creatures) {
    if (const int steps = creature.guards_due - state.board.steps; creature.health > 0 && steps > 0) {
      effects.push_back({"foe exposed", steps, Tone::News});
      break;
    }
  }
  if (state.world && state.world->pet_returns_at > 0)
    effects.push_back({"pet back in", state.world->pet_returns_at - state.steps, Tone::Aside});
  for (std::size_t item = 0; item < hero.holdings.size(); ++item) {
    if (const int steps = hero.holdings[item].steps_left; steps > 0)
      effects.push_back({state.stage->catalog().items[item].title, steps, Tone::Good});
  }
  return effects;
}

std::string result_summary(const Run& run) {
  const RunState& state = run.state();
  std::string text = fmt::format("Score: {}", state.total());
  if (state.time_bonus > 0) text += fmt::format(", with {} for time", state.time_bonus);
  if (run.ranking() == Ranking::Assisted) text += " (assisted)";
  text += "\n" + heading_of(run).title;
  if (state.diamonds > 0) text += ", " + counted(state.diamonds, "diamond");
  text += ", " + counted(state.steps, "step");
  if (state.world) text += ", " + counted(floors_seen(state), "floor") + " seen";
  if (const std::string deeds = deeds_in_words(run); !deeds.empty()) text += "\n" + deeds;
  return state.status == Status::Dead ? text + "\n" + death_in_words(run) : text;
}

StatusField steps_of(const RunState& state, std::optional<int> par) {
  const int steps = state.board.steps;
  return {"Steps", par ? fmt::format("{} (par {})", steps, *par) : std::to_string(steps)};
}

FiguresUsed figures_used(const RunState& state) {
  const Stage& stage = *state.stage;
  const Catalog& catalog = stage.catalog();
  const Terrain& terrain = state.board.terrain;
  const Kit kit = state.hero().kit;
  const auto any_creature = [&](auto fits) {
    return std::any_of(catalog.creatures.begin(), catalog.creatures.end(), fits);
  };
  const Character* const hero = state.board.characters.empty() ? nullptr : &state.board.leading_character();
  FiguresUsed used;
  used.health = catalog.has_own_creatures() || !catalog.classes.empty() ||
                kit.health != stage.settings.health || kit.health != Overrides().resolve().health ||
                stage.drawn_creatures > 0 || terrain.count(Tile::Trap) > 0;
  used.levels =
      hero != nullptr && (hero->level > 1 || hero->experience > 0 ||
                          any_creature([](const CreatureKind& kind) { return kind.experience > 0; }));
  used.gold = hero != nullptr && (hero->gold() > 0 || any_creature([](const CreatureKind& kind) {
                                    return kind.gold.most > 0 || kind.role == Role::Merchant;
                                  }));
  used.arrows = kit.arrows > 0 || stage.settings.arrows > 0 || terrain.count(Tile::Quiver) > 0;
  used.teleports = kit.teleports > 0 || stage.settings.teleports > 0 || terrain.count(Tile::Charge) > 0;
  used.diamonds = state.diamonds > 0 || stage.settings.required_count > 0 || terrain.count(Tile::Diamond) > 0;
  used.score = state.total() > 0 || used.diamonds ||
               catalog.points.kill + catalog.points.gold + catalog.points.floor + catalog.points.win > 0;
  return used;
}

int floors_seen(const RunState& state) {
  std::set<std::pair<int, int>> sites;
  for (const auto& [floor, left] : state.seen.entries()) sites.emplace(floor.dungeon, floor.depth);
  return static_cast<int>(sites.size());
}

std::vector<StatusField> status_of(const RunState& state, std::int64_t score) {
  const Stage& stage = *state.stage;
  const Kit kit = state.hero().kit;
  const int required = stage.settings.required_count;
  std::vector<StatusField> fields;
  for (const ConditionProgress& condition : progress_of_conditions(stage, state.board))
    fields.push_back({condition.name, condition.value, condition.is_met ? Tone::Good : Tone::Plain});
  if (required > 0 && !stage.exit_sites.empty())
    fields.push_back({"Exit", fmt::format("{}/{}", state.board.collected, required),
                      state.board.collected >= required ? Tone::Good : Tone::Plain, Tile::Diamond});
  if (const std::int64_t seconds = stage.seconds_left(state.board.steps); stage.is_timed())
    fields.push_back({"Time", std::to_string(seconds), seconds <= kHurrySeconds ? Tone::Bad : Tone::Plain});
  if (stage.catalog().has_own_creatures()) {
    const Character& hero = state.board.leading_character();
    const int most = stats_of(stage.catalog(), hero)[Stat::Health];
    fields.push_back({"Health", fmt::format("{}/{}", kit.health, most),
                      kit.health <= most / 4 ? Tone::Bad : Tone::Plain, Tile::Hero});
    if (const int most_mana = stats_of(stage.catalog(), hero)[Stat::Mana]; most_mana > 0)
      fields.push_back({"Mana", fmt::format("{}/{}", mana_of(stage.catalog(), hero), most_mana)});
    // From the start, so that the status does not grow in the middle of a fight.
    const FiguresUsed used = figures_used(state);
    if (used.levels)
      fields.push_back({"Level", hero.level >= stage.catalog().levelling.most
                                     ? std::to_string(hero.level)
                                     : fmt::format("{} ({}%)", hero.level,
                                                   std::int64_t{100} * hero.experience /
                                                       experience_to_advance(stage.catalog(), hero.level))});
    if (used.gold) fields.push_back({"Gold", std::to_string(hero.gold()), Tone::Plain, Tile::Item});
  } else if (const int usual = Overrides().resolve().health;
             stage.settings.health != usual || (kit.health > 0 && kit.health != usual)) {
    // With the default health any harm is fatal, so health is shown only where it differs.
    fields.push_back({"Health", std::to_string(kit.health), Tone::Plain, Tile::Hero});
  }
  if (kit.arrows > 0) fields.push_back({"Arrows", std::to_string(kit.arrows), Tone::Plain, Tile::Quiver});
  if (kit.teleports > 0)
    fields.push_back({"Teleports", std::to_string(kit.teleports), Tone::Plain, Tile::Charge});
  if (score > 0 || stage.catalog().points.kill > 0) fields.push_back({"Score", std::to_string(score)});

  return fields;
}

}  // namespace grotto
