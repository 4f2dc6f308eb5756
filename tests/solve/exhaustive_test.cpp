#include <gtest/gtest.h>

#include "base/hash.hpp"
#include "solve/par.hpp"

namespace grotto::testing {
namespace {

// From 1 to a number, by doubling and adding 1. Each position claims a megabyte, so memory is soon full.
struct CountingWorld {
  using State = std::uint64_t;
  using Stored = std::int64_t;
  using Move = std::uint8_t;

  static void list(State, std::vector<Move>& moves) { moves = {0, 1}; }
  static std::uint64_t key(State state) { return mix(state); }
  static std::size_t bytes(State) { return 8; }
  static std::size_t bytes(Stored) { return std::size_t{1} << 20U; }
  static Stored store(State state) { return static_cast<Stored>(state); }
  static void load(Stored stored, State& state) { state = static_cast<State>(stored); }
  static std::optional<int> least_steps(State) { return 0; }
  static std::int64_t last_cost() { return 0; }
  StepResult play(State& state, Move move) const {
    state = move == 0 ? 2 * state : state + 1;
    return state == target ? StepResult::Won : StepResult::Open;
  }

  State target = 0;
};

ShorterWin<std::uint8_t> count_to(std::uint64_t target, std::size_t length, int patience) {
  SearchBudget budget(SearchBudget::kUnlimited, {}, patience);
  return find_shorter_win(CountingWorld{target}, 1, length, SearchBudget::kUnlimited, budget);
}

TEST(ProofsOfPar, GoOnPastFullMemoryWithMoreTime) {
  // Eleven binary digits that are all 1 take ten doublings and ten additions.
  constexpr std::uint64_t kTarget = 2047;
  EXPECT_EQ(count_to(kTarget, 22, 1).status, SearchStatus::TooLarge);
  EXPECT_EQ(count_to(kTarget, 20, 2).status, SearchStatus::NoWin);

  const ShorterWin<std::uint8_t> found = count_to(kTarget, 22, 2);
  EXPECT_EQ(found.moves.size(), 20U);
  std::uint64_t state = 1;
  for (const std::uint8_t move : found.moves) CountingWorld().play(state, move);
  EXPECT_EQ(state, kTarget);
}

}  // namespace
}  // namespace grotto::testing
