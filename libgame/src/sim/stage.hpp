#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/board.hpp"
#include "model/catalog.hpp"
#include "sim/mechanics/program.hpp"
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

// The hero's class replaces the defaults for health, arrows and teleports, but not a value that is set by
// name.
Settings settings_for(const Board& board, const Overrides& overrides, const RunSetup& setup);

struct Bans;

// A board made ready for play: all that the step reads and never changes.
struct Stage {
  // Throws InputError if the board has no start.
  explicit Stage(Board drawn, const Overrides& overrides = {}, WayBack back = WayBack::Closed,
                 RunSetup chosen = {});
  // Shares the board with its game, since a large one takes megabytes.
  Stage(std::shared_ptr<const Board> drawn, const Overrides& overrides, WayBack back, RunSetup chosen);

  // The state in which heroes with these kits first see the board. Those without a character get a new one.
  BoardState begin(std::span<const Kit> kits, std::vector<Character> characters = {}) const;
  BoardState begin(Kit kit) const { return begin(std::span(&kit, 1)); }

  std::span<const Direction> directions() const {
    return std::span(kDirections).first(settings.diagonals ? 8 : 4);
  }
  // Whether heroes have characters here. If not, only the plain rules apply.
  bool has_characters() const {
    return !catalog().is_plain() || !locks.empty() || !board->placed.empty() || draws_items;
  }
  const Catalog& catalog() const { return *board->catalog; }
  std::span<const CompiledCondition> conditions() const {
    return program ? std::span(program->conditions) : std::span<const CompiledCondition>();
  }
  // What the board's mechanics could do; nothing, if it has none.
  const RuleEffects& effects() const;
  // Whether it can be won without going through an exit that is drawn on it.
  bool has_other_win() const;

  std::vector<Area> zones_named(std::string_view name) const;
  bool is_timed() const { return last_step > 0; }
  // Whole seconds on the clock after this many steps.
  std::int64_t seconds_left(int steps) const;
  // Covers the pieces and the rules.
  std::uint64_t digest() const;

  std::shared_ptr<const Board> board;
  Settings settings;
  RunSetup setup;
  std::vector<StageLock> locks;
  std::optional<TableId> fish;
  WayBack way_back;
  Point start;
  std::vector<Point> exit_sites;
  // Whether any exit is drawn, open or closed.
  bool has_exit = false;
  // Null without mechanics.
  std::shared_ptr<const RuleProgram> program;
  // Null unless the solver is asked to do without something.
  std::shared_ptr<const Bans> bans;
  // How many creatures are drawn on the board. They are numbered first, and spawned ones follow.
  std::size_t drawn_creatures = 0;
  // The catalog's items, creatures and achievements: what it takes to add up a hero's stats.
  std::int64_t stat_rows = 0;
  // Gold can lie on a board that has no catalog.
  bool draws_items = false;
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
