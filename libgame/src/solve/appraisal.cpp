#include "solve/appraisal.hpp"

#include <algorithm>

#include "sim/bestiary.hpp"
#include "sim/rules.hpp"
#include "solve/prowess.hpp"

namespace grotto {
namespace {

constexpr int kShutInCost = 60;
// Nearer than this to a butterfly, an amoeba or a magic wall is no better: the trick lies somewhere round it.
constexpr int kHuntingDistance = 4;
constexpr int kMostSuppliesValued = 12;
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

Style Style::numbered(int number) {
  if (number == 0) return {};
  Roll roll(Seed{}, Purpose::Search, number, 0);
  Style style;
  style.loot = roll.pick(std::array{10, 16, 24, 40, 80});
  style.missing_loot = roll.pick(std::array{10, 24, 60});
  style.spare_loot = roll.pick(std::array{0, 0, 2, 8});
  style.hunts_first = roll.percent(65);
  style.supplies = roll.pick(std::array{2, 8, 30});
  style.breach = roll.pick(std::array{0, 0, 0, 6});
  style.crowding = roll.pick(std::array{2, 4, 8, 16});
  style.staleness = roll.pick(std::array{1, 1, 2, 4});
  style.noise = roll.pick(std::array{2, 3, 6});
  return style;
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

Appraisal appraise(const Problem& problem, const Style& style, const BoardState& state, Compass& compass) {
  const Terrain& terrain = state.terrain;
  const Kit kit = state.leader().kit;
  const int needed = loot_needed(problem.stage, state);
  const int lying = terrain.count(Tile::Diamond) + terrain.count(Tile::Egg) + terrain.count(Tile::EggBlast) +
                    terrain.count(Tile::FadingEggBlast);
  const int missing = needed == 0 ? 0 : std::max(0, needed + style.spare_loot - lying);
  const int quivers_needed =
      (std::max(0, problem.keep.arrows - kit.arrows) + kArrowsInQuiver - 1) / kArrowsInQuiver;
  const int charges_needed = std::max(0, problem.keep.teleports - kit.teleports);

  TileSet sought;
  if (missing > 0 && (style.hunts_first || lying == 0)) {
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
  const Bearing bearing = compass.find(state, sought);
  const bool has_arrived = hunts && bearing.distance <= kHuntingDistance;

  Appraisal appraisal;
  // A position that has lost its exit must rank below any that is still on the way to it.
  const int exit_lost = needed == 0 && terrain.count(Tile::OpenExit) == 0 ? 1000 : 0;
  const int supplies =
      std::min(kit.arrows, kMostSuppliesValued) + 2 * std::min(kit.teleports, kMostSuppliesValued);
  const int walls = terrain.count(Tile::Wall);
  appraisal.shortfall = (needed + quivers_needed + charges_needed) * style.loot +
                        missing * style.missing_loot - supplies * style.supplies + walls * style.breach +
                        exit_lost;
  appraisal.milestone = Digest{}
                            .add(needed)
                            .add(missing)
                            .add(supplies)
                            .add(walls)
                            .add(terrain.count(Tile::Monster))
                            .add(terrain.count(Tile::Trap))
                            .value();
  const int gains = encounter_gains(problem.stage, state);
  appraisal.shortfall -= gains;
  if (gains != 0) appraisal.milestone = Digest{}.add(appraisal.milestone).add(gains / kItemWorth).value();
  appraisal.distance =
      (has_arrived ? kHuntingDistance : bearing.distance) + (bearing.is_shut_in ? kShutInCost : 0);
  appraisal.ways = has_arrived ? 0 : bearing.ways;
  return appraisal;
}

}  // namespace grotto
