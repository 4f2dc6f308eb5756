#include "solve/obstacles.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "sim/rules.hpp"
#include "solve/problem.hpp"
#include "solve/reach.hpp"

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

bool arrows_possible(const BoardState& state) {
  return state.leader().kit.arrows > 0 || count_of(state.terrain, {Tile::Quiver, Tile::Arrow}) > 0;
}

// Whether one of `grown` cave creatures, or one hatched from an egg, could explode other than by meeting the
// hero.
bool can_explode(const Stage& stage, const BoardState& state, int grown) {
  const Terrain& terrain = state.terrain;
  if (terrain.count(Tile::Amoeba) > 0) return true;
  if (grown + eggs_of(terrain) == 0) return false;
  if (arrows_possible(state) || count_of(terrain, {Tile::Bomb, Tile::Fire, Tile::Trap}) > 0) return true;
  // An egg cannot fall on what hatches from it.
  const int loose = eggs_of(terrain) + count_of(terrain, {Tile::Rock, Tile::Diamond, Tile::Balloon});
  return stage.settings.gravity && loose >= (grown > 0 ? 1 : 2);
}

int cave_creatures_of(const Terrain& terrain) {
  return count_of(terrain, {Tile::Butterfly, Tile::Guardian, Tile::Sidewalker, Tile::Patroller});
}

bool magic_may_work(const Stage& stage, const BoardState& state) {
  return stage.settings.gravity && state.terrain.count(Tile::MagicWall) > 0 &&
         state.magic_timer.value_or(stage.settings.magic_time) > 0;
}

bool balloons_may_burst(const Stage& stage, const BoardState& state) {
  return arrows_possible(state) || (stage.settings.gravity && state.terrain.count(Tile::Spike) > 0);
}

std::vector<Point> exits_of(const Stage& stage, const BoardState& state) {
  std::vector<Point> exits =
      state.collected < stage.settings.required_count ? stage.exit_sites : std::vector<Point>();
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

bool reaches_any(const Reach& reach, const std::vector<Point>& cells) {
  return std::any_of(cells.begin(), cells.end(), [&](Point p) { return reach.contains(p); });
}

// Why the lock can never open, if it surely cannot.
std::optional<std::string> why_shut(const Stage& stage, const StageLock& lock, const Prospects& prospects) {
  if (prospects.opens(lock.lock.name)) return std::nullopt;
  if (lock.lock.sealed) return "is sealed, and no creature that can appear opens it";
  for (const Amount need : lock.needs) {
    if (need.count > 0 && !prospects.has(need.item))
      return fmt::format("needs the item '{}', which nothing can yield",
                         printable(stage.catalog()[need.item].name));
  }
  return std::nullopt;
}

// Shuts each door that can never open, and gives the verdict if one of them cuts off the last exit.
std::optional<Verdict> locked_out(const Stage& stage, const BoardState& state, const Prospects& prospects,
                                  const std::vector<Point>& exits, Barriers barriers, int teleports) {
  for (const StageLock& lock : stage.locks) {
    const std::optional<std::string> cause = why_shut(stage, lock, prospects);
    if (!cause) continue;
    barriers.doors.push_back(lock.at);
    if (!reaches_any(Reach(stage, state, barriers, teleports), exits))
      return Verdict::impossible(fmt::format("the door at {} {}", describe(lock.at), *cause), {lock.at});
  }
  return std::nullopt;
}

Verdict cut_off(const Stage& stage, const BoardState& state, const std::vector<Point>& exits,
                Barriers barriers, int teleports) {
  barriers.traps = false;
  const bool by_traps = reaches_any(Reach(stage, state, barriers, teleports), exits);
  const std::string_view cause = by_traps ? "behind traps that nothing can clear" : "walled off";
  return Verdict::impossible(
      exits.size() == 1
          ? fmt::format("the exit at {} is {}", describe(exits[0]), cause)
          : fmt::format("all {} exits are {}, the first at {}", exits.size(), cause, describe(exits[0])),
      exits);
}

// Loot never leaves its own hollow unless a magic wall lets it through, or a blast scatters eggs.
std::optional<Verdict> loot_out_of_reach(const Stage& stage, const BoardState& state, const Reach& reach) {
  if (!loot_ceiling(stage, state) || magic_may_work(stage, state)) return std::nullopt;
  int within = 0;
  std::vector<Point> beyond;
  for_each_point(state.terrain.size(), [&](Point p) {
    const Cell cell = state.terrain[state.terrain.index_of(p)];
    const bool becomes_loot = cell.top == Tile::EggBlast || cell.top == Tile::FadingEggBlast ||
                              (cell.top == Tile::Balloon && balloons_may_burst(stage, state));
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
                               const Reach& reach) {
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

std::optional<int> loot_ceiling(const Stage& stage, const BoardState& state) {
  const Terrain& terrain = state.terrain;
  // Each egg may hatch, and each butterfly burst into nine more.
  if (can_explode(stage, state, terrain.count(Tile::Butterfly))) return std::nullopt;
  return terrain.count(Tile::Diamond) + eggs_of(terrain) +
         (balloons_may_burst(stage, state) ? terrain.count(Tile::Balloon) : 0) +
         (magic_may_work(stage, state) ? terrain.count(Tile::Rock) : 0);
}

bool loot_may_suffice(const Stage& stage, const BoardState& state) {
  const int needed = loot_needed(stage, state);
  return needed <= state.terrain.count(Tile::Diamond) ||
         needed <= loot_ceiling(stage, state).value_or(needed);
}

bool blasts_possible(const Stage& stage, const BoardState& state) {
  return count_of(state.terrain, {Tile::Bomb, Tile::LitBomb}) > 0 ||
         can_explode(stage, state, cave_creatures_of(state.terrain));
}

std::optional<Verdict> find_obstacle(const Stage& stage, const BoardState& state) {
  return find_obstacle(stage, state, Prospects(stage.catalog()).add(state).add_fish(stage));
}

std::optional<Verdict> find_obstacle(const Stage& stage, const BoardState& state,
                                     const Prospects& prospects) {
  const Terrain& terrain = state.terrain;
  const std::vector<Point> exits = exits_of(stage, state);
  if (exits.empty())
    return Verdict::impossible(
        stage.exit_sites.empty() ? "there is no exit; draw one (-)" : "the exit has been destroyed",
        stage.exit_sites);
  if (!loot_may_suffice(stage, state)) {
    return Verdict::impossible(
        fmt::format("{}; at most {} can exist", needs(stage, state), loot_ceiling(stage, state).value_or(0)),
        exits);
  }

  const bool blasts = blasts_possible(stage, state);
  // A catalog has many ways to more health than a trap takes.
  const bool traps_may_go = blasts || !stage.catalog().is_plain() ||
                            state.leader().kit.health > kTrapDamage || arrows_possible(state) ||
                            terrain.count(Tile::Monster) > 0;
  const Barriers barriers{.walls = !blasts, .traps = !traps_may_go};
  const int teleports =
      prospects.has_teleport_potion() ? terrain.size().area() : state.leader().kit.teleports;
  const Reach reach(stage, state, barriers, teleports);
  if (!reaches_any(reach, exits)) return cut_off(stage, state, exits, barriers, teleports);
  if (auto verdict = locked_out(stage, state, prospects, exits, barriers, teleports)) return verdict;
  if (loot_needed(stage, state) > 0) {
    if (auto verdict = loot_out_of_reach(stage, state, reach)) return verdict;
  }
  return too_far(stage, state, exits, reach);
}

}  // namespace grotto
