#include "solve/solve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "solve/adventurer.hpp"
#include "solve/beam.hpp"
#include "solve/board_world.hpp"
#include "solve/careless.hpp"
#include "solve/post_mortem.hpp"

namespace grotto {
namespace {

// For the beams of all threads together.
constexpr std::size_t kBeamBytes = std::size_t{200} << 20U;
constexpr std::size_t kBeamPositions = 4 * Trail::kUsualLength;
constexpr int kMostThreads = 64;
constexpr int kAdventurersToABeam = 8;

Moves opening_of(const Moves& moves, Roll& roll) {
  const int length = static_cast<int>(moves.size());
  return {moves.begin(), moves.begin() + std::max(roll.below(length + 1), roll.below(length + 1))};
}

// Beam searches of many styles and growing width, taking turns with one exhaustive search and, on a board
// with characters, with adventurers.
class Portfolio {
 public:
  Portfolio(const Problem& problem, Effort& effort, int threads)
      : problem_(problem),
        effort_(Effort::kUnlimited, effort),
        exhaustive_(BoardWorld(problem), problem.start) {
    // A beam holds two layers, and a thread needs room for a few positions.
    const std::size_t positions = kBeamBytes / (2 * problem.start.bytes());
    threads_ = static_cast<int>(
        std::clamp<std::size_t>(positions / 8, 1, slot(std::clamp(threads, 1, kMostThreads))));
    widest_ = static_cast<int>(std::clamp<std::size_t>(positions / slot(threads_), 1, 8192));
  }

  std::optional<Verdict> run() {
    // Most boards fall at once, and then the answer should not depend on a race.
    for (int quick = 0; quick < 4 && !effort_.is_over(); ++quick) take_turn();
    std::vector<std::jthread> helpers;
    for (int count = 1; count < threads_; ++count) {
      helpers.emplace_back([this] {
        while (!effort_.is_over()) try_beam();
      });
    }
    while (!effort_.is_over()) take_turn();
    helpers.clear();
    return verdict_;
  }

 private:
  void conclude(Verdict verdict) {
    const std::lock_guard lock(mutex_);
    if (!verdict_) verdict_ = std::move(verdict);
    effort_.stop();
  }

  void take_turn() {
    if (problem_.stage.has_characters()) {
      for (int count = 0; count < kAdventurersToABeam && !effort_.is_over(); ++count) try_adventurer();
      if (effort_.is_over()) return;
    }
    const std::int64_t spent = try_beam();
    // Beams that end early are a sign of a small board, where only exhaustion can say "impossible".
    Effort turn(threads_ > 1 || spent < 20'000 ? spent : spent / 8, effort_);
    const Finding finding = exhaustive_.search(turn);
    if (finding == Finding::Won) conclude(Verdict::beatable(exhaustive_.winning_moves()));
    if (finding == Finding::NoWin)
      conclude(explain_defeat(problem_, exhaustive_.positions(),
                              std::max(best_.collected, problem_.start.collected)));
  }

  // Once the first few have failed, every other one takes over part of the way from the one that got
  // farthest.
  void try_adventurer() {
    const int habit = next_habit_++;
    Roll roll(Seed{}, Purpose::Search, habit, -2);
    Moves moves = habit >= kAdventurersToABeam && habit % 2 == 1 ? opening_of(farthest_, roll) : Moves();
    const BoardState start = state_after(moves);
    const Adventure adventure = go_adventuring(
        {.stage = problem_.stage, .start = start, .door = problem_.door}, Temper::numbered(habit), effort_);
    moves.insert(moves.end(), adventure.moves.begin(), adventure.moves.end());
    effort_.spend(1 + std::ssize(moves));
    if (problem_.is_solved(adventure.end)) return conclude(Verdict::beatable(std::move(moves)));
    const int gains = encounter_gains(problem_.stage, adventure.end);
    if (gains < most_gains_) return;
    most_gains_ = gains;
    farthest_ = std::move(moves);
  }

  BoardState state_after(const Moves& moves) const {
    BoardState state = problem_.start;
    Workspace work;
    for (const Action action : moves) step(problem_.stage, state, action, work);
    return state;
  }

  // Returns what it spent.
  std::int64_t try_beam() {
    const int number = next_attempt_++;
    Roll roll(Seed{}, Purpose::Search, number, -1);
    // Widths double every few attempts, with narrow ones in between: luck in style counts as much as width.
    const int doublings = std::min(number < 3 ? number + 2 : 4 + (number - 3) / 5, 13);
    const int width = std::min(
        widest_, 1 << (number < 3 ? doublings : roll.between(std::max(4, doublings - 3), doublings)));

    Moves moves = roll.one_in(2) ? opening_of_best(roll) : Moves();
    const BoardState start = state_after(moves);
    Effort spent(Effort::kUnlimited, effort_);
    Foray foray = beam_search(
        {problem_.stage, start, problem_.keep, Retreat::Loses, problem_.door},
        {.width = width, .number = number, .most_positions = kBeamPositions / slot(std::max(threads_, 4))},
        spent);
    foray.moves.insert(foray.moves.begin(), moves.begin(), moves.end());
    if (foray.won) {
      conclude(Verdict::beatable(std::move(foray.moves)));
    } else {
      remember(std::move(foray));
    }
    spent.spend(1);
    return spent.progress().positions;
  }

  // Going on from part of the best try so far is how the search takes back a late mistake.
  Moves opening_of_best(Roll& roll) {
    const std::lock_guard lock(mutex_);
    return opening_of(best_.moves, roll);
  }

  void remember(Foray foray) {
    const std::lock_guard lock(mutex_);
    if (foray.collected >= best_.collected) best_ = std::move(foray);
  }

  const Problem& problem_;
  Effort effort_;
  Exhaustive<BoardWorld> exhaustive_;
  int threads_ = 1;
  int widest_ = 1;
  std::atomic<int> next_attempt_ = 0;
  std::mutex mutex_;
  Foray best_;
  std::optional<Verdict> verdict_;
  // Only the first thread sends adventurers.
  int next_habit_ = 0;
  Moves farthest_;
  int most_gains_ = std::numeric_limits<int>::min();
};

}  // namespace

Verdict solve(const Problem& problem, Effort& effort, int threads) {
  if (problem.start.outcome != Outcome::Playing) return Verdict::impossible("the hero has fallen");
  if (auto obstacle = find_obstacle(problem.stage, problem.start)) return *obstacle;
  effort.note_collected(problem.start.collected, problem.stage.settings.required_count);
  if (auto moves = careless_win(problem, effort)) return Verdict::beatable(std::move(*moves));
  if (auto verdict = Portfolio(problem, effort, threads).run()) return *verdict;
  return Verdict::unknown(how_far(effort.progress()));
}

std::string how_far(const Progress& progress) {
  const std::int64_t count = progress.positions;
  const std::string positions =
      count < kMillion ? std::to_string(count)
                       : fmt::format("{}.{} million", count / kMillion, count % kMillion / 100'000);
  if (progress.collected >= progress.required)
    return fmt::format("searched {} positions, and found no way to the open exit", positions);
  return fmt::format("searched {} positions, and at best collected {} of {}", positions, progress.collected,
                     progress.required);
}

}  // namespace grotto
