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

// A lock with its names looked up.
struct StageLock {
  Point at;
  Lock lock;
  std::vector<Amount> needs;
  std::vector<Area> near;
};

// A board made ready for play: all that the step reads and never changes.
struct Stage {
  // Throws InputError if the board has no start.
  explicit Stage(Board drawn, const Overrides& overrides = {}, WayBack back = WayBack::Closed,
                 Outset chosen = {});

  // The state in which heroes with these kits first see the board. Those without a character get a new one.
  BoardState begin(std::span<const Kit> kits, std::vector<Character> characters = {}) const;
  BoardState begin(Kit kit) const { return begin(std::span(&kit, 1)); }

  std::span<const Direction> directions() const {
    return std::span(kDirections).first(settings.diagonals ? 8 : 4);
  }
  // Whether heroes have characters here. If not, only the plain rules apply.
  bool has_characters() const { return !catalog().is_plain() || !locks.empty() || !board.placed.empty(); }
  const Catalog& catalog() const { return *board.catalog; }
  std::vector<Area> zones_named(std::string_view name) const;
  bool is_timed() const { return last_step > 0; }
  // Whole seconds on the clock after this many steps.
  std::int64_t seconds_left(int steps) const;
  // Covers the pieces and the rules.
  std::uint64_t digest() const;

  Board board;
  Settings settings;
  Outset outset;
  std::vector<StageLock> locks;
  std::optional<TableId> fish;
  WayBack way_back;
  Point start;
  std::vector<Point> exit_sites;
  // Their numbers come first; spawned creatures follow.
  std::size_t drawn_creatures = 0;
  // The last step that can win, or 0 without a time limit.
  int last_step = 0;
};

// Takes one hero off the board until they act again.
void step_aside(BoardState& state, std::size_t number);

// Takes the heroes off a board that they have left.
void lift_heroes(BoardState& state);

// Puts heroes back on a board that they left, on or beside `spot`, or else beside the door that they left by.
void return_heroes(const Stage& stage, BoardState& state, std::span<const Kit> kits,
                   std::optional<Point> spot = {});

}  // namespace grotto
