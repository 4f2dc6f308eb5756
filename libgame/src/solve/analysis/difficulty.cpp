#include "solve/analysis/difficulty.hpp"

#include <algorithm>
#include <bit>
#include "solve/analysis/search_effort.hpp"
#include "solve/search/board_world.hpp"
#include "solve/search/evaluation.hpp"
#include "solve/search/exhaustive.hpp"
#include "solve/slow_steps.hpp"

namespace grotto {
namespace {

// In tenths of a point.
constexpr int kMostForSearch = 60;
constexpr int kMostForChasers = 12;
constexpr int kMostForTraps = 15;
constexpr int kMostForDetours = 15;
constexpr int kMostForHesitation = 15;
constexpr int kMostForTheClock = 10;

// How many steps of a win are looked at closely: fewer on a board that is slow to copy.
std::size_t spacing_for(const Problem& problem, std::size_t steps) {
  constexpr std::size_t kSamples = 48;
  return 1 + steps / kSamples + steps * problem.start.bytes() / 4'000'000;
}

// Four times the logarithm to base 2, rounded down.
int quarter_doublings(std::int64_t value) {
  const auto scaled = static_cast<std::uint64_t>(std::max<std::int64_t>(value, 1)) * 4;
  const auto width = static_cast<int>(std::bit_width(scaled));
  return 4 * (width - 3) + static_cast<int>(scaled >> to_index(width - 3) & 3U);
}

// Gives six tenths of a point each time that the number of choices doubles, from about a dozen.
int for_search(std::int64_t choices) {
  constexpr int kLeastForSearch = 8;
  constexpr int kQuartersFree = 16;
  return choices == 0 ? 0
                      : std::clamp((quarter_doublings(choices) - kQuartersFree) * 3 / 2, kLeastForSearch,
                                   kMostForSearch);
}

bool is_lost(const Problem& problem, const BoardState& state, const BoardWorld& world, SearchBudget& time) {
  constexpr std::int64_t kPositionsToSeeALoss = 300;
  if (!leader_plays(state)) return !problem.is_solved(state);
  SearchBudget brief(kPositionsToSeeALoss, time);
  return Exhaustive<BoardWorld>(world, state).search(brief) == SearchStatus::NoWin;
}

// By the share of the moves that do something, in the first half of the win, which lose the board.
int for_traps(const Problem& problem, const Moves& win, SearchBudget& time) {
  // So that one trap among two or three moves does not count as a board full of them.
  constexpr int kHarmlessMovesAssumed = 6;
  const std::size_t early = (win.size() + 1) / 2;
  const std::size_t spacing = spacing_for(problem, early);
  const BoardWorld world(problem);
  BoardState state = problem.start;
  BoardState slip;
  Workspace work;
  std::vector<Action> actions;
  int tried = kHarmlessMovesAssumed;
  int losing = 0;
  for (std::size_t number = 0; number < early && time.spend(0);
       step(problem.stage, state, win[number++], work)) {
    if (number % spacing != 0) continue;
    list_actions(problem.stage, state, actions);
    for (const Action action : actions) {
      if (action.verb != Verb::Walk && action.verb != Verb::Wait) continue;
      if (must_stop(state, work, time)) break;
      slip = state;
      step(problem.stage, slip, action, work);
      if (leader_plays(slip) &&
          key_without_place(problem.stage, slip) == key_without_place(problem.stage, state))
        continue;
      ++tried;
      // A player sees an immediate death coming, so it counts for less than a loss that shows only later.
      if (slip.outcome != Outcome::Retreated && is_lost(problem, slip, world, time))
        losing += leader_plays(slip) ? 3 : 1;
    }
  }
  return std::min(kMostForTraps, kMostForTraps * losing / tried);
}

// By how far the win takes pieces away from their targets or, with none, the hero from what is sought.
int for_detours(const Problem& problem, const Moves& win, SearchBudget& time) {
  StepBound bound(problem);
  DistanceHeuristic heuristic(problem.stage, problem.start);
  const std::size_t spacing = 1 + win.size() * problem.start.bytes() / 4'000'000;
  BoardState state = problem.start;
  Workspace work;
  std::optional<Evaluation> nearest;
  int farthest = 0;
  for (std::size_t number = 0; number < win.size() && time.spend(0);
       step(problem.stage, state, win[number++], work)) {
    if (number % spacing != 0) continue;
    bound.least_steps(state);
    const std::optional<int> moves = bound.moves_of_pieces();
    const Evaluation now =
        moves ? Evaluation{.distance = 3 * *moves} : evaluate(problem, {}, state, heuristic);
    if (!nearest || now.shortfall != nearest->shortfall || now.distance < nearest->distance) nearest = now;
    farthest = std::max(farthest, now.distance - nearest->distance);
  }
  return std::min(kMostForDetours, farthest / 2);
}

// By the share of steps at which being one frame late is fatal, and by how much of the clock the win takes.
int for_timing(const Problem& problem, const Moves& win, SearchBudget& time) {
  constexpr std::size_t kStepsToRecover = 6;
  const Stage& stage = problem.stage;
  if (stage.settings.clock != Clock::Realtime) return 0;
  const std::size_t spacing = spacing_for(problem, win.size());
  BoardState state = problem.start;
  BoardState late;
  Workspace work;
  int tried = 0;
  int fatal = 0;
  for (std::size_t number = 0; number < win.size() && time.spend(0);
       step(stage, state, win[number++], work)) {
    if (number % spacing != 0) continue;
    late = state;
    step(stage, late, Action{}, work);
    for (std::size_t next = number; next < std::min(win.size(), number + kStepsToRecover); ++next)
      step(stage, late, win[next], work);
    ++tried;
    fatal += late.outcome == Outcome::Lost ? 1 : 0;
  }
  const std::int64_t percent_used = stage.is_timed() ? 100 * std::ssize(win) / stage.last_step : 0;
  return std::min(kMostForHesitation, 3 * kMostForHesitation * fatal / std::max(1, tried)) +
         static_cast<int>(std::clamp<std::int64_t>((percent_used - 50) / 4, 0, kMostForTheClock));
}

// Nothing if the searches find no win.
std::optional<Difficulty> parts_of(const Problem& problem, SearchBudget& time) {
  const std::optional<SearchEffort> effort = least_search_effort(problem, time);
  if (!effort || time.is_over()) return std::nullopt;
  return Difficulty{.search = for_search(effort->choices),
                    .traps = for_traps(problem, effort->moves, time),
                    .detours = for_detours(problem, effort->moves, time),
                    .timing = for_timing(problem, effort->moves, time)};
}

// Chasers multiply the positions of a search, but a player works out the way first and dodges them on it.
std::optional<Difficulty> parts_without_chasers(const Problem& problem, SearchBudget& time) {
  if (problem.start.creatures.empty() || problem.stage.has_characters()) return std::nullopt;
  BoardState calm = problem.start;
  for (Creature& creature : calm.creatures) {
    if (std::exchange(creature.health, 0) > 0)
      calm.terrain.put(creature.at, {calm.terrain[creature.at].ground});
  }
  return parts_of({problem.stage, calm}, time);
}

}  // namespace

std::optional<Difficulty> rate_difficulty(const Problem& problem, SearchBudget& time) {
  if (!time.spend(0)) return std::nullopt;
  // With no win to look at, the other parts are taken to be high.
  constexpr Difficulty kBeyondSearch{
      .search = kMostForSearch, .traps = kMostForTraps * 2 / 3, .detours = kMostForDetours * 2 / 3};
  const std::optional<Difficulty> whole = parts_of(problem, time);
  if (time.is_over()) return std::nullopt;
  Difficulty rating = whole.value_or(kBeyondSearch);
  if (const auto calm =
          rating.search > kMostForChasers ? parts_without_chasers(problem, time) : std::nullopt) {
    const int search = std::min(rating.search, calm->search + kMostForChasers);
    rating = whole.value_or(*calm);
    rating.search = search;
  }
  rating.points = std::min(10, 1 + (rating.search + rating.traps + rating.detours + rating.timing + 5) / 10);
  return time.is_over() ? std::nullopt : std::optional(rating);
}

Difficulty difficulty_by_length(std::size_t steps) { return {steps >= 150 ? 3 : steps >= 40 ? 2 : 1}; }

}  // namespace grotto
