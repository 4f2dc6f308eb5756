#pragma once

#include <optional>
#include <vector>

#include "sim/step.hpp"
#include "solve/skill.hpp"

namespace grotto {

struct FoundPath {
  Direction first{};
  // The first locked door on the way. A route has one only if there is no way without.
  std::optional<CellIndex> door;
};

// Finds a bot's way to the nearest of some cells: round traps, and through creatures if that is much shorter.
class Pathfinder {
 public:
  Pathfinder(const Stage& stage, const Terrain& terrain, std::vector<Direction> directions,
             Skill skill = Skill::Full)
      : stage_(stage),
        skill_(skill),
        directions_(std::move(directions)),
        visits_(to_index(terrain.cell_count())) {}

  // `goals` may hold anything, and `shunned` cells are entered only to save a long way round.
  std::optional<FoundPath> find(const BoardState& state, std::span<const CellIndex> goals,
                                std::span<const CellIndex> shunned, int reach);

 private:
  // Each number is that of the last search in which the cell was so.
  struct Visit {
    std::uint32_t seen = 0;
    std::uint32_t goal = 0;
    std::uint32_t shunned = 0;
  };

  struct Lead {
    CellIndex at = 0;
    int distance = 0;
    // Turns in the queue still to sit out, which is how a breadth-first search charges a toll.
    int delay = 0;
    FoundPath route;
  };

  std::optional<FoundPath> spread(const BoardState& state, Lead from);
  std::optional<int> delay_at(const BoardState& state, CellIndex at) const;

  const Stage& stage_;
  Skill skill_;
  std::vector<Direction> directions_;
  std::vector<Visit> visits_;
  std::vector<Lead> queue_;
  std::vector<Lead> doors_;
  std::uint32_t search_ = 0;
};

}  // namespace grotto
