#pragma once

#include <cstdint>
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

  // For a random quest: its reward, and the stratum on which its targets appear.
  int gold = 0;
  int experience = 0;
  int dungeon = 0;
  int stratum = 0;
};

// The way back from town.
struct Portal {
  FloorKey floor;
  Point spot;
};

struct World {
  std::optional<Portal> portal;
  std::vector<QuestState> quests;
  // While the pet is away: the run's step on which it returns, and what it brings.
  int pet_returns_at = 0;
  int pet_gold = 0;
};

}  // namespace grotto
