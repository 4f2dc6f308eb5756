#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/action.hpp"
#include "sim/actors/catalog_work.hpp"
#include "sim/actors/chase_field.hpp"
#include "sim/event.hpp"
#include "sim/mechanics/rule_work.hpp"
#include "sim/stage.hpp"
#include "sim/state.hpp"

namespace grotto {

struct QueuedBlast {
  CellIndex centre = 0;
  bool leaves_eggs = false;
  Harm harm;
};

struct Flight {
  CellIndex at = 0;
  Direction direction{};
  std::uint8_t archer = 0;
};

struct Wound {
  std::size_t creature = 0;
  Harm harm;
  bool is_fatal = false;
};

// Buffers that a step borrows, so that it allocates nothing. They carry nothing from one step to the next;
// one workspace serves any states, on one thread.
struct Workspace {
  Workspace();

  // What happened in the last step.
  std::vector<Event> events;

  std::vector<QueuedBlast> blasts;
  std::vector<Flight> flights;
  std::vector<Wound> wounds;
  // A field that leads to each hero, and a last one that leads to whichever is nearest.
  std::array<ChaseField, kMaxHeroes + 1> chase;
  RuleWork rules;
  CatalogWork catalog;
  // Under bans: the board before the step, and as it would be without one thing.
  std::vector<BoardState> trials;
  // Set when a hero pushes the built-in way. Whoever wants to know clears it first.
  bool has_pushed = false;
};

// What the last step cost, counted in ordinary positions. A search charges this, so that its budget takes
// the same time however slow the rules and the catalog are.
inline std::int64_t rule_cost(const Workspace& work) {
  return work.rules.spent / kRuleWorkToAPosition + work.catalog.spent / kCatalogWorkToAPosition;
}

// Plays one step, with an action for each hero; heroes left out wait. Does nothing once the outcome is
// decided.
void step(const Stage& stage, BoardState& state, std::span<const Action> actions, Workspace& work);

// The leader acts, and any others wait.
inline void step(const Stage& stage, BoardState& state, Action action, Workspace& work) {
  if (state.viewed_hero == 0) return step(stage, state, std::span(&action, 1), work);
  PartyMove move;
  move.set(state.viewed_hero, action);
  step(stage, state, move.actions(), work);
}

// Whether a hero may walk into a cell that holds this.
bool can_enter(const Stage& stage, Tile tile);

inline constexpr int kCatchesOnAFloor = 5;
// Whether the hero stands beside water that has fish.
bool can_fish(const Stage& stage, const BoardState& state, std::size_t hero);

// Where a teleport from here would end, if anywhere.
std::optional<CellIndex> landing_cell(const Stage& stage, const Terrain& terrain, CellIndex from,
                                      Direction direction);

}  // namespace grotto
