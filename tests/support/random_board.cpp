#include "support/random_board.hpp"
#include "support/property.hpp"

#include <fmt/format.h>
#include <array>

namespace grotto::testing {
namespace {

struct VariedSetting {
  std::string_view name;
  int least;
  int most;
};

constexpr auto kVariedSettings = std::to_array<VariedSetting>({
    {"seed", 0, 1000},        {"gravity", 0, 1},          {"diagonals", 0, 1},
    {"timeLimit", 0, 20},     {"requiredCount", 0, 3},    {"health", 50, 500},
    {"arrows", 0, 9},         {"teleports", 0, 4},        {"teleportRange", 1, 6},
    {"maxPushRocks", 0, 3},   {"pushTurnsPerRock", 0, 2}, {"minRockPushTurns", 0, 2},
    {"bombsRoll", 0, 1},      {"magicTime", 0, 20},       {"canPushWithRocksAbove", 0, 1},
    {"maxAmoebas", 2, 30},    {"amoebaGrowthRate", 1, 9}, {"amoebaMinTicksToGrow", 0, 9},
    {"fireSpreadRate", 1, 4}, {"maxFireAge", 0, 9},
});

Overrides random_settings(Dice& roll) {
  Overrides overrides;
  if (roll.percent(60)) overrides.parse("preset", "cave");
  if (roll.one_in(2)) overrides.parse("magicEggs", "guardian");
  for (const VariedSetting& setting : kVariedSettings) {
    if (roll.one_in(2))
      overrides.parse(setting.name, fmt::to_string(roll.between(setting.least, setting.most)));
  }
  return overrides;
}

// Each board has a mixture of its own: with every piece equally common, all would end in the first blasts.
std::vector<Tile> random_mixture(Dice& roll) {
  std::vector<Tile> bag(to_index(roll.between(20, 90)), Tile::Floor);
  for (const Tile common : {Tile::Dirt, Tile::Rock, Tile::Diamond, Tile::Wall})
    bag.insert(bag.end(), to_index(roll.below(16)), common);
  for (const TileInfo& row : kTiles) {
    if (has(row.tile, Trait::Catalogued)) continue;
    if (row.tile != Tile::Hero && roll.one_in(has(row.tile, Trait::Transient) ? 6 : 2))
      bag.insert(bag.end(), to_index(roll.between(1, 3)), row.tile);
  }
  return bag;
}

}  // namespace

Board random_board(Dice& roll, Size size) {
  Board board;
  board.settings = random_settings(roll);
  board.grid = Grid<Piece>(size);
  const std::vector<Tile> bag = random_mixture(roll);
  for_each_point(size, [&](Point p) {
    Piece& piece = board.grid[p];
    piece.tile = roll.pick(bag);
    if (has(piece.tile, Trait::Faces)) piece.facing = roll.pick(kStraightDirections);
  });
  for (int starts = roll.between(1, 2); starts > 0; --starts) {
    const Point p{roll.below(size.width), roll.below(size.height)};
    board.grid[p] = {Tile::Hero};
  }
  return board;
}

Action random_action(Dice& roll) {
  const Verb verb = roll.percent(70)
                        ? Verb::Walk
                        : roll.pick(std::array{Verb::Wait, Verb::Fire, Verb::Teleport, Verb::Grab});
  if (verb == Verb::Wait) return {};
  return {verb, roll.percent(60) ? roll.pick(kStraightDirections) : roll.pick(kDirections)};
}

}  // namespace grotto::testing
