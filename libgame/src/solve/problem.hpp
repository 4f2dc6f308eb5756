#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/step.hpp"
#include "solve/search_budget.hpp"
#include "solve/skill.hpp"

namespace grotto {

// What a search makes of walking back through the entry.
enum class Retreat : std::uint8_t {
  // Wins are proofs, but "impossible" leaves out the way back.
  Loses,
  // The hero returns at once. "Impossible" covers the way back, but wins are not proofs.
  Returns,
};

// Get the hero from this state to an exit.
struct Problem {
  const Stage& stage;
  const BoardState& start;
  // What the hero must still have on leaving, for the stages to come.
  Kit keep{};
  Retreat retreat = Retreat::Loses;
  // The only door that will do, which may be the entry. Wins heed it; "impossible" then says nothing.
  std::optional<Point> door{};
  // The beam and the bots heed it. Other searches always have all their skill.
  Skill skill = Skill::Full;

  bool is_solved(const BoardState& state) const {
    if (door) {
      const bool is_out = state.outcome == Outcome::Exited || state.outcome == Outcome::Retreated;
      return is_out && state.terrain.point_of(state.leader().at) == *door;
    }
    return state.leader().presence == Presence::Exited && state.leader().kit.covers(keep);
  }
};

// In a party, a search moves the leader alone, and ends once that hero is out or down.
inline bool leader_plays(const BoardState& state) {
  return state.outcome == Outcome::Playing && state.leader().presence == Presence::Here;
}

// The number of moves after which these have solved the problem, or 0 if they do not.
std::size_t moves_to_win(const Problem& problem, std::span<const Action> moves);
// The same, but also 0 if the budget is cancelled while slow rules are being played.
std::size_t moves_to_win(const Problem& problem, std::span<const Action> moves, SearchBudget& budget);
BoardState state_after(const Problem& problem, std::span<const Action> moves);

// Loot still to be collected before an exit is open.
int loot_needed(const Stage& stage, const BoardState& state, Skill skill = Skill::Full);

// Every action that could do better than waiting, and waiting. Leaving the others out loses no win.
void list_actions(const Stage& stage, const BoardState& state, std::vector<Action>& actions,
                  Skill skill = Skill::Full);

// Equal for states that offer the same ways to win, except that an earlier one has more time left.
std::uint64_t search_key(const Stage& stage, const BoardState& state, Skill skill = Skill::Full);

// The stage's directions. Any variant but 0 shuffles them, so that a bot chooses otherwise among equal ways.
std::vector<Direction> directions_in_order(const Stage& stage, int variant);

// Equal for states that differ only in where the leader stands.
std::uint64_t key_without_place(const Stage& stage, const BoardState& state);

}  // namespace grotto
