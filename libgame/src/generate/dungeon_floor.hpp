#pragma once

#include "generate/floor_proof.hpp"
#include "generate/thinning.hpp"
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
  HeadCounts counts{};
  // What the stratum asked for. Only a thinned floor has fewer.
  HeadCounts wanted{};
};

// It depends on its arguments alone. Throws InputError for a floor past the last, or if no floor has both the
// stratum's numbers and a proof. A dungeon that thins gives up the numbers instead.
DungeonFloor make_dungeon_floor(
    const Game& game, const FloorKey& floor, Seed seed, const Overrides& settings,
    const Checkpoint& checkpoint = [] {});

// Adds a warning if the floor was thinned.
void warn_if_thinned(const Game& game, const FloorKey& key, const DungeonFloor& floor, Warnings& warnings);

}  // namespace grotto
