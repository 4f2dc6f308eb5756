#pragma once

#include <array>

#include "model/game.hpp"

namespace grotto {

struct DungeonFloor {
  // With its name, story, catalog, fish and settings, so that it can be played alone; `heroLevel` is the
  // reference hero's. A generated one has a proof, and an entry if there is a way back.
  Board board;
  StratumRef stratum;
  // Walkable cells.
  int area = 0;
  int monster_level = 1;
  // By Folk.
  std::array<int, kFolkNames.size()> counts{};
};

// It depends on its arguments alone. Throws InputError for a floor past the last, or if no floor has both the
// stratum's numbers and a proof.
DungeonFloor make_dungeon_floor(const Game& game, const FloorKey& floor, Seed seed,
                                const Overrides& settings);

}  // namespace grotto
