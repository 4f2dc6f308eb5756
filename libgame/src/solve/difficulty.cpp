#include "solve/difficulty.hpp"

#include "solve/adventurer.hpp"
#include "solve/beam.hpp"
#include "solve/careless.hpp"

namespace grotto {
namespace {

int points_for_length(std::size_t steps) { return steps >= 150 ? 2 : steps >= 40 ? 1 : 0; }

// By the share of the solution's steps at which some move, and then a moment's hesitation, would be fatal.
int points_for_danger(const Problem& problem, const Moves& solution) {
  const std::size_t spacing = 1 + solution.size() * problem.start.bytes() / 10'000'000;
  BoardState state = problem.start;
  BoardState slip;
  Workspace work;
  std::vector<Action> actions;
  const auto is_fatal = [&](Action action) {
    slip = state;
    step(problem.stage, slip, action, work);
    step(problem.stage, slip, Action{}, work);
    return slip.outcome == Outcome::Lost;
  };
  int sampled = 0;
  int dangerous = 0;
  for (std::size_t number = 0; number < solution.size(); ++number) {
    if (number % spacing == 0) {
      list_actions(problem.stage, state, actions);
      ++sampled;
      if (std::any_of(actions.begin(), actions.end(),
                      [&](Action action) { return action.verb <= Verb::Walk && is_fatal(action); }))
        ++dangerous;
    }
    step(problem.stage, state, solution[number], work);
  }
  return dangerous * 100 >= sampled * 30 ? 2 : dangerous * 100 >= sampled * 10 ? 1 : 0;
}

// One for each width of search that fails.
int points_for_foresight(const Problem& problem) {
  Effort effort(60'000);
  int points = 0;
  for (const int width : {1, 6, 36}) {
    if (!effort.is_over() && beam_search(problem, {.width = width}, effort).won) break;
    ++points;
  }
  return points;
}

int points_for_thought(const Problem& problem) {
  if (careless_win(problem)) return 0;
  if (!problem.stage.has_characters()) return 2 + points_for_foresight(problem);
  // Beams are poor at long errands that any player finds easy.
  Effort effort(10'000);
  int points = 0;
  for (const Temper& temper : {Temper::reckless(), Temper{}, Temper::careful()}) {
    if (problem.is_solved(go_adventuring(problem, temper, effort).end)) return points;
    points += points == 0 ? 2 : 1;
  }
  return points + 1;
}

}  // namespace

Difficulty rate_difficulty(const Problem& problem, const Moves& solution) {
  return {1 + points_for_length(solution.size()) + points_for_danger(problem, solution) +
          points_for_thought(problem)};
}

}  // namespace grotto
