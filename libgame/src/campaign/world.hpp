#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "model/dungeon.hpp"
#include "sim/state.hpp"

// The part of a run's state that only a game of dungeons has.

namespace grotto {

struct QuestState {
  // A row of the catalog; a random quest has none.
  std::optional<QuestId> quest;
  Goal goal;
  int progress = 0;
  bool is_done = false;

  // For a random quest: its reward, and the stratum on which its quarry appears.
  int gold = 0;
  int experience = 0;
  int dungeon = 0;
  int stratum = 0;
};

struct DungeonState {
  // Set while its floors are the ones that the hero has seen.
  std::optional<int> level;
  int roll = 0;
  // Where the hero last was in it.
  int depth = 1;
};

struct LeftFloor {
  FloorKey key;
  std::shared_ptr<const BoardState> board;
};

// The way back from town.
struct Portal {
  FloorKey floor;
  Point spot;
};

struct World {
  FloorKey floor;
  std::vector<DungeonState> dungeons;
  // By dungeon and depth.
  std::map<std::pair<int, int>, LeftFloor> left;
  std::optional<Portal> portal;
  std::vector<QuestState> quests;
  // While the pet is away: the run's step on which it returns, and what it brings.
  int pet_returns_at = 0;
  int pet_gold = 0;
  // Each floor that has been entered, in order, so that a replay can carry them.
  std::vector<FloorKey> seen;
};

}  // namespace grotto
