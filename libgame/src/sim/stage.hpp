#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/board.hpp"
#include "model/catalog.hpp"
#include "sim/state.hpp"

namespace grotto {

// Whether the entry leads anywhere. If not, it is a wall.
enum class WayBack : std::uint8_t { Closed, Open };

// A board made ready for play: all that the step reads and never changes.
struct Stage {
  // Throws InputError if the board has no start.
  explicit Stage(Board drawn, const Overrides& overrides = {}, WayBack back = WayBack::Closed);

  // The state in which heroes with these kits first see the board.
  BoardState begin(std::span<const Kit> kits) const;
  BoardState begin(Kit kit) const { return begin(std::span(&kit, 1)); }

  std::span<const Direction> directions() const {
    return std::span(kDirections).first(settings.diagonals ? 8 : 4);
  }
  bool is_timed() const { return last_step > 0; }
  // Whole seconds on the clock after this many steps.
  std::int64_t seconds_left(int steps) const;
  // Covers the pieces and the rules.
  std::uint64_t digest() const;

  Board board;
  Settings settings;
  Catalog catalog;
  WayBack way_back;
  Point start;
  std::vector<Point> exit_sites;
  // The last step that can win, or 0 without a time limit.
  int last_step = 0;
};

// Takes the heroes off a board that they have left.
void lift_heroes(BoardState& state);

// Puts heroes back on a board that they left, beside the door that they left by.
void return_heroes(const Stage& stage, BoardState& state, std::span<const Kit> kits);

}  // namespace grotto
