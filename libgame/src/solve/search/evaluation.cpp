#include "solve/search/evaluation.hpp"

#include <algorithm>

#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"
#include "solve/bots/combat_estimates.hpp"
#include "solve/search/condition_estimate.hpp"

namespace grotto {
namespace {

// Worth is in steps of walking. Being shut in is worse than most detours, but a rock may yet move.
constexpr int kShutInCost = 60;
// A position that has lost its exit must rank below any that is still on the way to it.
constexpr int kLostExitCost = 1000;
// Loot is made by doing something near a butterfly, an amoeba or a magic wall, so it is no use to come
// closer.
constexpr int kHuntingDistance = 4;
// Without a limit, gathering supplies could be worth more than leaving.
constexpr int kMostSuppliesValued = 12;
// An open door outweighs the items that it takes, and any one fight.
constexpr int kDoorWorth = 400;
constexpr int kKillWorth = 30;
constexpr int kItemWorth = 10;
constexpr int kFullHealthWorth = 60;

void seek_present(TileSet& sought, const Terrain& terrain, std::initializer_list<Tile> tiles) {
  for (const Tile tile : tiles) {
    if (terrain.count(tile) > 0) sought.add(tile);
  }
}

// While a door is locked, what it takes is most likely lying about, or yet to be won in a fight.
void seek_for_doors(TileSet& sought, const Stage& stage, const BoardState& state) {
  seek_present(sought, state.terrain, {Tile::Item});
  const auto is_prey = [&](const Creature& creature) {
    return creature.health > 0 && !is_invulnerable(stage, state, creature);
  };
  if (sought.empty() && std::any_of(state.creatures.begin(), state.creatures.end(), is_prey))
    sought.add(Tile::Monster);
}

}  // namespace

HeuristicWeights HeuristicWeights::numbered(int number) {
  if (number == 0) return {};
  Roll roll(Seed{}, Purpose::Search, number, 0);
  HeuristicWeights weights;
  weights.loot = roll.pick(std::array{10, 16, 24, 40, 80});
  weights.missing_loot = roll.pick(std::array{10, 24, 60});
  weights.spare_loot = roll.pick(std::array{0, 0, 2, 8});
  weights.hunts_first = roll.percent(65);
  weights.supplies = roll.pick(std::array{2, 8, 30});
  weights.breach = roll.pick(std::array{0, 0, 0, 6});
  weights.crowding = roll.pick(std::array{2, 4, 8, 16});
  weights.staleness = roll.pick(std::array{1, 1, 2, 4});
  weights.noise = roll.pick(std::array{2, 3, 6});
  return weights;
}

int encounter_gains(const Stage& stage, const BoardState& state) {
  if (state.characters.empty()) return 0;
  const Character& character = state.characters[0];
  const Stats stats = stats_of(stage.catalog(), character);
  std::int64_t gains =
      worth_of(stats) / 4 - kDoorWorth * state.terrain.count(Tile::LockedDoor) +
      std::int64_t{state.leader().kit.health} * kFullHealthWorth / std::max(1, stats[Stat::Health]);
  for (const Holding& holding : character.holdings)
    gains += std::min(holding.count, kMostSuppliesValued) * kItemWorth;
  for (const Creature& creature : state.creatures) {
    const int full = std::max(1, full_health(stage.catalog()[creature.kind], creature));
    // Each blow must count for something, however large the creature.
    const int worth = kKillWorth + std::min(full, kDoorWorth);
    gains += std::int64_t{full - creature.health} * worth / full;
  }
  return static_cast<int>(std::clamp<std::int64_t>(gains, -kMillion, kMillion));
}

Evaluation evaluate(const Problem& problem, const HeuristicWeights& weights, const BoardState& state,
                    DistanceHeuristic& heuristic) {
  const Terrain& terrain = state.terrain;
  const Kit kit = state.leader().kit;

  // Step 1. What is still lacking.
  const int needed = loot_needed(problem.stage, state, problem.skill);
  const int lying = terrain.count(Tile::Diamond) + terrain.count(Tile::Egg) + terrain.count(Tile::EggBlast) +
                    terrain.count(Tile::FadingEggBlast);
  const int missing = needed == 0 ? 0 : std::max(0, needed + weights.spare_loot - lying);
  const int quivers_needed =
      (std::max(0, problem.keep.arrows - kit.arrows) + kArrowsInQuiver - 1) / kArrowsInQuiver;
  const int charges_needed = std::max(0, problem.keep.teleports - kit.teleports);

  // Step 2. What to head for: a source of loot if there is too little, or else what is lacking, or else the
  // exit.
  TileSet sought;
  if (missing > 0 && (weights.hunts_first || lying == 0)) {
    seek_present(sought, terrain, {Tile::Butterfly, Tile::Amoeba});
    if (state.magic_timer != 0) seek_present(sought, terrain, {Tile::MagicWall});
  }
  const bool hunts = !sought.empty();
  if (!hunts) {
    if (needed > 0)
      seek_present(sought, terrain, {Tile::Diamond, Tile::Egg, Tile::EggBlast, Tile::FadingEggBlast});
    if (quivers_needed > 0) seek_present(sought, terrain, {Tile::Quiver});
    if (charges_needed > 0) seek_present(sought, terrain, {Tile::Charge});
    if (sought.empty() && terrain.count(Tile::LockedDoor) > 0) seek_for_doors(sought, problem.stage, state);
    if (sought.empty()) seek_present(sought, terrain, {needed > 0 ? Tile::Balloon : Tile::OpenExit});
  }
  const DistanceEstimate estimate = heuristic.find(state, sought);
  const bool has_arrived = hunts && estimate.distance <= kHuntingDistance;

  // Step 3. Weigh it all.
  Evaluation evaluation;
  const bool heeds_rules = problem.skill == Skill::Full && problem.stage.program;
  const int exit_lost = needed == 0 && !heeds_rules && terrain.count(Tile::OpenExit) == 0 ? kLostExitCost : 0;
  const int supplies =
      std::min(kit.arrows, kMostSuppliesValued) + 2 * std::min(kit.teleports, kMostSuppliesValued);
  const int walls = terrain.count(Tile::Wall);
  evaluation.shortfall = (needed + quivers_needed + charges_needed) * weights.loot +
                         missing * weights.missing_loot - supplies * weights.supplies +
                         walls * weights.breach + exit_lost;
  evaluation.milestone = Digest{}
                             .add(needed)
                             .add(missing)
                             .add(supplies)
                             .add(walls)
                             .add(terrain.count(Tile::Monster))
                             .add(terrain.count(Tile::Trap))
                             .value();
  const int gains = encounter_gains(problem.stage, state);
  evaluation.shortfall -= gains;
  if (gains != 0) evaluation.milestone = Digest{}.add(evaluation.milestone).add(gains / kItemWorth).value();
  evaluation.distance =
      (has_arrived ? kHuntingDistance : estimate.distance) + (estimate.is_shut_in ? kShutInCost : 0);
  evaluation.ways = has_arrived ? 0 : estimate.ways;
  if (problem.skill == Skill::Basic || problem.stage.conditions().empty()) return evaluation;
  const ConditionEstimate conditions = estimate_conditions(problem.stage, state);
  evaluation.shortfall += conditions.lacking * weights.loot;
  evaluation.distance += conditions.distance;
  evaluation.milestone = Digest{}.add(evaluation.milestone).add(conditions.lacking).value();
  return evaluation;
}

}  // namespace grotto
