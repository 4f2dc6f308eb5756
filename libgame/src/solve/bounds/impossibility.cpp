#include "solve/bounds/impossibility.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "sim/step_parts.hpp"
#include "solve/bounds/condition_bounds.hpp"
#include "solve/bounds/reachable_cells.hpp"
#include "solve/problem.hpp"

namespace grotto {
namespace {

int count_of(const Terrain& terrain, std::initializer_list<Tile> tiles) {
  int total = 0;
  for (const Tile tile : tiles) total += terrain.count(tile);
  return total;
}

int eggs_of(const Terrain& terrain) {
  return count_of(terrain, {Tile::Egg, Tile::EggBlast, Tile::FadingEggBlast});
}

// If rules may add or destroy built-in pieces, counting those on the board proves nothing.
bool rules_may_add_or_harm(const Stage& stage, Skill skill) {
  return skill == Skill::Full && stage.program &&
         (stage.program->effects.creates_built_ins || stage.program->effects.harms);
}

bool rules_may_open_a_way(const Stage& stage) {
  const RuleEffects& rules = stage.effects();
  return rules.wins || rules.created.contains(Tile::OpenExit) || rules.created.contains(Tile::ClosedExit) ||
         rules.disturbs(Tile::ClosedExit) || rules.disturbs(Tile::OpenExit) ||
         rules.disturbs(Tile::LockedDoor);
}

bool arrows_possible(const Stage& stage, const BoardState& state, Skill skill) {
  const std::vector<Item>& items = stage.catalog().items;
  return state.leader().kit.arrows > 0 || count_of(state.terrain, {Tile::Quiver, Tile::Arrow}) > 0 ||
         (skill == Skill::Full && std::any_of(items.begin(), items.end(), [](const Item& item) {
            return item.has_effect(EffectKind::Arrows);
          }));
}

// Whether one of `grown` cave creatures, or one hatched from an egg, could explode other than by meeting the
// hero.
bool can_explode(const Stage& stage, const BoardState& state, int grown, Skill skill) {
  const Terrain& terrain = state.terrain;
  if (terrain.count(Tile::Amoeba) > 0) return true;
  if (grown + eggs_of(terrain) == 0) return false;
  if (arrows_possible(stage, state, skill) || count_of(terrain, {Tile::Bomb, Tile::Fire, Tile::Trap}) > 0)
    return true;
  // An egg cannot fall on what hatches from it.
  const int loose = eggs_of(terrain) + count_of(terrain, {Tile::Rock, Tile::Diamond, Tile::Balloon});
  const std::vector<OwnTile>& own = stage.catalog().tiles;
  const bool own_may_fall =
      skill == Skill::Full && std::any_of(own.begin(), own.end(), [](const OwnTile& tile) {
        return overlap(tile.traits, Trait::Loose);
      });
  return stage.settings.gravity && (own_may_fall || loose >= (grown > 0 ? 1 : 2));
}

int cave_creatures_of(const Terrain& terrain) {
  return count_of(terrain, {Tile::Butterfly, Tile::Guardian, Tile::Sidewalker, Tile::Patroller});
}

bool magic_may_work(const Stage& stage, const BoardState& state) {
  return stage.settings.gravity && state.terrain.count(Tile::MagicWall) > 0 &&
         state.magic_timer.value_or(stage.settings.magic_time) > 0;
}

bool balloons_may_burst(const Stage& stage, const BoardState& state, Skill skill) {
  return arrows_possible(stage, state, skill) ||
         (stage.settings.gravity && state.terrain.count(Tile::Spike) > 0);
}

std::vector<Point> exits_of(const Stage& stage, const BoardState& state) {
  std::vector<Point> exits = state.collected < stage.settings.required_count || !stage.conditions().empty()
                                 ? stage.exit_sites
                                 : std::vector<Point>();
  for_each_point(state.terrain.size(), [&](Point p) {
    const Cell cell = state.terrain[state.terrain.index_of(p)];
    if (cell.top == Tile::OpenExit || cell.ground == Tile::OpenExit) exits.push_back(p);
  });
  return exits;
}

std::string needs(const Stage& stage, const BoardState& state) {
  return "needs " + counted(stage.settings.required_count - state.collected,
                            state.collected > 0 ? "more diamond" : "diamond");
}

bool reaches_any(const ReachableCells& reach, const std::vector<Point>& cells) {
  return std::any_of(cells.begin(), cells.end(), [&](Point p) { return reach.contains(p); });
}

// Why the lock can never open, if it surely cannot.
std::optional<std::string> why_shut(const Stage& stage, const StageLock& lock,
                                    const ObtainableSet& obtainable) {
  if (obtainable.opens(lock.lock.name)) return std::nullopt;
  if (lock.lock.sealed) return "is sealed, and no creature that can appear opens it";
  for (const Amount need : lock.needs) {
    if (need.count > 0 && !obtainable.has(need.item))
      return fmt::format("needs the item '{}', which nothing can yield",
                         printable(stage.catalog()[need.item].name));
  }
  return std::nullopt;
}

// Shuts each door that can never open, and gives the verdict if one of them cuts off the last exit.
std::optional<Verdict> locked_out(const Stage& stage, const BoardState& state,
                                  const ObtainableSet& obtainable, const std::vector<Point>& exits,
                                  Barriers barriers, int teleports) {
  for (const StageLock& lock : stage.locks) {
    const std::optional<std::string> cause = why_shut(stage, lock, obtainable);
    if (!cause) continue;
    barriers.doors.push_back(lock.at);
    if (!reaches_any(ReachableCells(stage, state, barriers, teleports), exits))
      return Verdict::impossible(fmt::format("the door at {} {}", describe(lock.at), *cause), {lock.at});
  }
  return std::nullopt;
}

Verdict cut_off(const Stage& stage, const BoardState& state, const std::vector<Point>& exits,
                Barriers barriers, int teleports) {
  barriers.traps = false;
  const bool by_traps = reaches_any(ReachableCells(stage, state, barriers, teleports), exits);
  const std::string_view cause = by_traps ? "behind traps that nothing can clear" : "walled off";
  return Verdict::impossible(
      exits.size() == 1
          ? fmt::format("the exit at {} is {}", describe(exits[0]), cause)
          : fmt::format("all {} exits are {}, the first at {}", exits.size(), cause, describe(exits[0])),
      exits);
}

// Loot never leaves its own hollow unless a magic wall lets it through, or a blast scatters eggs.
std::optional<Verdict> loot_out_of_reach(const Stage& stage, const BoardState& state,
                                         const ReachableCells& reach) {
  if (!loot_ceiling(stage, state) || magic_may_work(stage, state)) return std::nullopt;
  int within = 0;
  std::vector<Point> beyond;
  for_each_point(state.terrain.size(), [&](Point p) {
    const Cell cell = state.terrain[state.terrain.index_of(p)];
    const bool becomes_loot = cell.top == Tile::EggBlast || cell.top == Tile::FadingEggBlast ||
                              (cell.top == Tile::Balloon && balloons_may_burst(stage, state, Skill::Full));
    if (!has(cell.top, Trait::Loot) && !has(cell.ground, Trait::Loot) && !becomes_loot) return;
    if (reach.contains(p))
      ++within;
    else
      beyond.push_back(p);
  });
  if (beyond.empty() || state.collected + within >= stage.settings.required_count) return std::nullopt;
  std::string reason =
      fmt::format("{}, but {} be reached: the one at {} is walled off", needs(stage, state),
                  within == 0 ? "none can" : fmt::format("only {} can", within), describe(beyond[0]));
  return Verdict::impossible(std::move(reason), std::move(beyond));
}

std::optional<Verdict> too_far(const Stage& stage, const BoardState& state, const std::vector<Point>& exits,
                               const ReachableCells& reach) {
  if (!stage.is_timed() || !reach.knows_distances()) return std::nullopt;
  const Point nearest = *std::min_element(
      exits.begin(), exits.end(), [&](Point a, Point b) { return reach.distance(a) < reach.distance(b); });
  const int left = std::max(0, stage.last_step - state.steps);
  if (reach.distance(nearest) <= left) return std::nullopt;
  return Verdict::impossible(
      fmt::format("the exit at {} is at least {} away, and the clock allows {}; raise timeLimit",
                  describe(nearest), counted(reach.distance(nearest), "step"), left),
      {nearest});
}

}  // namespace

std::optional<int> loot_ceiling(const Stage& stage, const BoardState& state, Skill skill) {
  const Terrain& terrain = state.terrain;
  // Each egg may hatch, and each butterfly burst into nine more.
  if (rules_may_add_or_harm(stage, skill) || can_explode(stage, state, terrain.count(Tile::Butterfly), skill))
    return std::nullopt;
  return terrain.count(Tile::Diamond) + eggs_of(terrain) +
         (balloons_may_burst(stage, state, skill) ? terrain.count(Tile::Balloon) : 0) +
         (magic_may_work(stage, state) ? terrain.count(Tile::Rock) : 0);
}

bool loot_may_suffice(const Stage& stage, const BoardState& state, Skill skill) {
  const int needed = loot_needed(stage, state, skill);
  return needed <= state.terrain.count(Tile::Diamond) ||
         needed <= loot_ceiling(stage, state, skill).value_or(needed) ||
         (skill == Skill::Full && stage.effects().wins);
}

bool blasts_possible(const Stage& stage, const BoardState& state, Skill skill) {
  return rules_may_add_or_harm(stage, skill) || count_of(state.terrain, {Tile::Bomb, Tile::LitBomb}) > 0 ||
         can_explode(stage, state, cave_creatures_of(state.terrain), skill);
}

std::optional<Verdict> prove_impossible(const Stage& stage, const BoardState& state) {
  return prove_impossible(stage, state, ObtainableSet(stage.catalog()).add(state).add_sources(stage));
}

std::optional<Verdict> prove_impossible(const Stage& stage, const BoardState& state,
                                        const ObtainableSet& obtainable) {
  const Terrain& terrain = state.terrain;
  // Each argument below stands only where no rule can undo what it rests on.
  const RuleEffects& rules = stage.effects();
  if (rules_may_open_a_way(stage)) return std::nullopt;
  if (stage.board->count(Tile::OpenExit) == 0 && terrain.count(Tile::OpenExit) == 0) {
    if (auto verdict = unmeetable_condition(stage, state, blasts_possible(stage, state))) return verdict;
  }
  if (stage.has_other_win()) return std::nullopt;
  const std::vector<Point> exits = exits_of(stage, state);
  if (exits.empty())
    return Verdict::impossible(
        stage.exit_sites.empty()
            ? stage.program
                  ? "there is no exit and no way to win; draw an exit (-), or give a mechanic a win condition"
                  : "there is no exit; draw one (-)"
            : "the exit has been destroyed",
        stage.exit_sites);
  if (!loot_may_suffice(stage, state)) {
    return Verdict::impossible(
        fmt::format("{}; at most {} can exist", needs(stage, state), loot_ceiling(stage, state).value_or(0)),
        exits);
  }

  if (rules.relocated.contains(Tile::Hero) || rules.created.contains(Tile::Charge) ||
      rules.disturbs(Tile::Charge))
    return std::nullopt;
  constexpr std::array kWalls{Tile::Wall, Tile::MagicWall, Tile::Spike, Tile::Water, Tile::Entry};
  const bool blasts = blasts_possible(stage, state);
  const bool walls_may_go =
      blasts || std::any_of(kWalls.begin(), kWalls.end(), [&](Tile tile) { return rules.disturbs(tile); });
  // A catalog has many ways to more health than a trap takes.
  const bool traps_may_go = blasts || rules.disturbs(Tile::Trap) || !stage.catalog().is_plain() ||
                            state.leader().kit.health > kTrapDamage ||
                            arrows_possible(stage, state, Skill::Full) || terrain.count(Tile::Monster) > 0;
  const Barriers barriers{.walls = !walls_may_go, .traps = !traps_may_go};
  const int teleports =
      obtainable.has_source_of_teleports() ? terrain.size().area() : state.leader().kit.teleports;
  const ReachableCells reach(stage, state, barriers, teleports);
  if (!reaches_any(reach, exits)) return cut_off(stage, state, exits, barriers, teleports);
  if (auto verdict = locked_out(stage, state, obtainable, exits, barriers, teleports)) return verdict;
  constexpr std::array kLoot{Tile::Diamond,        Tile::Egg,      Tile::Balloon, Tile::EggBlast,
                             Tile::FadingEggBlast, Tile::Butterfly};
  const bool loot_may_move =
      std::any_of(kLoot.begin(), kLoot.end(), [&](Tile tile) { return rules.moved.contains(tile); });
  if (loot_needed(stage, state) > 0 && !loot_may_move) {
    if (auto verdict = loot_out_of_reach(stage, state, reach)) return verdict;
  }
  // Rounds may carry the hero many cells in a step.
  return rules.repeats ? std::nullopt : too_far(stage, state, exits, reach);
}

}  // namespace grotto
