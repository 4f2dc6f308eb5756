#include "solve/solve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "sim/mechanics/conditions.hpp"
#include "solve/analysis/explain_failure.hpp"
#include "solve/bots/combat_bot.hpp"
#include "solve/bots/greedy_bot.hpp"
#include "solve/planner/planner.hpp"
#include "solve/search/beam.hpp"
#include "solve/search/board_world.hpp"
#include "solve/search/few_pieces.hpp"
#include "solve/search/macro_search.hpp"
#include "solve/slow_steps.hpp"

namespace grotto {
namespace {

// For the beams of all threads together.
constexpr std::size_t kBeamBytes = std::size_t{200} << 20U;
constexpr std::size_t kBeamPositions = 4 * MoveTree::kUsualLength;
constexpr int kMostThreads = 64;
// A bot's whole game is cheap beside a beam, and with a catalog it wins more often.
constexpr int kBotsToABeam = 8;
// Most boards are won in the first few turns. Those are taken on one thread, so that the answer does not
// depend on a race.
constexpr int kTurnsBeforeThreads = 4;
// The widest beam is 2 to this power, if memory allows.
constexpr int kMostDoublings = 13;
// A beam that ends within this many positions is a sign of a small board.
constexpr std::int64_t kSmallBeam = 20'000;
// On a large board the exhaustive search seldom finishes, so it gets only one part in this many.
constexpr int kShareOfExhaustion = 8;

// A planner's turns double from the first to the longest.
constexpr std::int64_t kFirstPlanningTurn = 4'000;
constexpr std::int64_t kLongestPlanningTurn = 128'000;
// Where the planner knows all that can happen, the other searches get one part in this many.
constexpr int kShareBesidePlanner = 16;
// Each takes some hundreds of megabytes at worst.
constexpr int kMostPlanners = 2;
// Above this area a board that comes to rest is more likely a cave than a puzzle.
constexpr int kPuzzleArea = 400;
// On a puzzle, beams get one part to this many for each of the other searches.
constexpr int kPuzzleShare = 3;

// The greater of two rolls favours long openings, since a try most often goes wrong near its end.
Moves opening_of(const Moves& moves, Roll& roll) {
  const int length = static_cast<int>(moves.size());
  return {moves.begin(), moves.begin() + std::max(roll.below(length + 1), roll.below(length + 1))};
}

// Beam searches of many styles and growing width, taking turns with one exhaustive search and with those that
// suit the board: combat bots, the planner, and the search that leaves out walks.
class Portfolio {
 public:
  Portfolio(const Problem& problem, SearchBudget& budget, int threads)
      : problem_(problem),
        budget_(SearchBudget::kUnlimited, budget),
        exhaustive_(BoardWorld(problem), problem.start) {
    // A beam holds two layers, and a thread needs room for a few positions.
    const std::size_t positions = kBeamBytes / (2 * problem.start.bytes());
    threads_ = static_cast<int>(
        std::clamp<std::size_t>(positions / 8, 1, to_index(std::clamp(threads, 1, kMostThreads))));
    widest_ = static_cast<int>(
        std::clamp<std::size_t>(positions / to_index(threads_), 1, std::size_t{1} << kMostDoublings));
  }

  std::optional<Verdict> run() {
    if (MacroSearch::suits(problem_)) {
      macros_.emplace(problem_);
      model_ = PieceModel::learn(problem_, budget_);
      if (model_) planner_.emplace(*model_);
    }
    for (int quick = 0; quick < kTurnsBeforeThreads && !budget_.is_over(); ++quick) take_turn();
    if (budget_.is_over()) return verdict_;
    if (auto verdict = blame_a_few_pieces(problem_, budget_)) return verdict;
    std::vector<std::future<void>> helpers;
    for (int count = 1; count < threads_; ++count) {
      helpers.push_back(std::async(std::launch::async, [this, count] {
        if (model_ && count < kMostPlanners) {
          std::optional<Planner> planner(std::in_place, *model_, count);
          plan(planner, SearchBudget::kUnlimited);
        }
        while (!budget_.is_over()) try_beam();
      }));
    }
    while (!budget_.is_over()) take_turn();
    helpers.clear();
    return verdict_;
  }

 private:
  void conclude(Verdict verdict) {
    const std::lock_guard lock(mutex_);
    if (!verdict_) verdict_ = std::move(verdict);
    budget_.stop();
  }

  void take_turn() {
    // Step 1. Bots, which know what items and fights are for.
    if (CombatBot::suits(problem_)) {
      for (int count = 0; count < kBotsToABeam && !budget_.is_over(); ++count) try_combat_bot();
      if (budget_.is_over()) return;
    }

    // Step 2. The planner, which is far quicker where it applies.
    const std::int64_t planned =
        planner_ ? std::exchange(planning_turn_, std::min(2 * planning_turn_, kLongestPlanningTurn)) : 0;
    if (planner_) plan(planner_, planned);
    if (budget_.is_over()) return;
    const bool planner_suffices = planner_ && model_ && model_->is_whole;
    // Step 3. One more beam, with new weights.
    const std::int64_t spent = planner_suffices ? planned / kShareBesidePlanner : try_beam();
    // Step 4. The search that leaves out walks.
    const bool is_puzzle =
        macros_ && !planner_suffices && problem_.start.terrain.size().area() <= kPuzzleArea;
    if (macros_ && !planner_suffices)
      try_macros(is_puzzle ? kPuzzleShare * spent : spent / kShareOfExhaustion);
    // Step 5. Go on with the exhaustive search, which alone of these can say "impossible".
    const bool is_small = threads_ > 1 || spent < kSmallBeam;
    SearchBudget turn(is_puzzle  ? kPuzzleShare * spent
                      : is_small ? spent
                                 : spent / kShareOfExhaustion,
                      budget_);
    const SearchStatus finding = exhaustive_.search(turn);
    if (finding == SearchStatus::Won) conclude(Verdict::beatable(exhaustive_.winning_moves()));
    if (finding == SearchStatus::NoWin)
      conclude(explain_failure(problem_, exhaustive_.positions(), most_collected(), budget_));
  }

  // Empties the planner once it has no more to give.
  void plan(std::optional<Planner>& planner, std::int64_t positions) {
    SearchBudget turn(positions, budget_);
    const SearchStatus status = planner.value().search(turn);
    if (status == SearchStatus::Unfinished) return;
    Moves moves = planner->plan();
    planner.reset();
    if (status != SearchStatus::Won) return;
    // A plan only brings the pieces home. Loot and the exit may be still to come.
    const std::optional<BoardState> start = state_after(problem_, moves, budget_);
    if (start && leader_plays(*start) && judge_conditions(problem_.stage, *start) == Conditions::Met) {
      SearchBudget for_the_rest(kLongestPlanningTurn, budget_);
      MacroSearch rest({problem_.stage, *start, problem_.keep});
      if (rest.search(for_the_rest) == SearchStatus::Won)
        moves.insert(moves.end(), rest.winning_moves().begin(), rest.winning_moves().end());
    }
    moves.resize(moves_to_win(problem_, moves, budget_));
    if (!moves.empty()) conclude(Verdict::beatable(std::move(moves)));
  }

  void try_macros(std::int64_t positions) {
    SearchBudget turn(positions, budget_);
    if (macros_.value().search(turn) == SearchStatus::Won)
      conclude(Verdict::beatable(macros_->winning_moves()));
  }

  // Once the first few have failed, every other one takes over part of the way from the one that got
  // farthest.
  void try_combat_bot() {
    const int variant = next_variant_++;
    Roll roll(Seed{}, Purpose::Search, variant, -2);
    Moves moves = variant >= kBotsToABeam && variant % 2 == 1 ? opening_of(farthest_, roll) : Moves();
    const std::optional<BoardState> start = state_after(problem_, moves, budget_);
    if (!start) return;
    const Playout playout = play_with_bot({.stage = problem_.stage, .start = *start, .door = problem_.door},
                                          BotProfile::numbered(variant), budget_);
    moves.insert(moves.end(), playout.moves.begin(), playout.moves.end());
    budget_.spend(1 + std::ssize(moves));
    if (problem_.is_solved(playout.end)) return conclude(Verdict::beatable(std::move(moves)));
    const int gains = encounter_gains(problem_.stage, playout.end);
    if (gains < most_gains_) return;
    most_gains_ = gains;
    farthest_ = std::move(moves);
  }

  // Returns what it spent.
  std::int64_t try_beam() {
    const int number = next_attempt_++;
    Roll roll(Seed{}, Purpose::Search, number, -1);
    // The width doubles every few attempts. Narrow beams come in between, since lucky weights help as much as
    // more width does.
    const int doublings = std::min(number < 3 ? number + 2 : 4 + (number - 3) / 5, kMostDoublings);
    const int width = std::min(
        widest_, 1 << (number < 3 ? doublings : roll.between(std::max(4, doublings - 3), doublings)));

    Moves moves = roll.one_in(2) ? opening_of_best(roll) : Moves();
    const std::optional<BoardState> start = state_after(problem_, moves, budget_);
    if (!start) return 1;
    SearchBudget spent(SearchBudget::kUnlimited, budget_);
    BeamResult result = beam_search({problem_.stage, *start, problem_.keep, Retreat::Loses, problem_.door},
                                    {.width = width,
                                     .number = number,
                                     .most_positions = kBeamPositions / to_index(std::max(threads_, 4))},
                                    spent);
    result.moves.insert(result.moves.begin(), moves.begin(), moves.end());
    if (result.won) {
      conclude(Verdict::beatable(std::move(result.moves)));
    } else {
      remember(std::move(result));
    }
    spent.spend(1);
    return spent.progress().positions;
  }

  // Going on from part of the best try so far is how the search takes back a late mistake.
  Moves opening_of_best(Roll& roll) {
    const std::lock_guard lock(mutex_);
    return opening_of(best_.moves, roll);
  }

  int most_collected() {
    const std::lock_guard lock(mutex_);
    return std::max(best_.collected, problem_.start.collected);
  }

  void remember(BeamResult result) {
    const std::lock_guard lock(mutex_);
    if (result.collected >= best_.collected) best_ = std::move(result);
  }

  const Problem& problem_;
  SearchBudget budget_;
  Exhaustive<BoardWorld> exhaustive_;
  std::optional<MacroSearch> macros_;
  std::optional<PieceModel> model_;
  std::optional<Planner> planner_;
  std::int64_t planning_turn_ = kFirstPlanningTurn;
  int threads_ = 1;
  int widest_ = 1;
  std::atomic<int> next_attempt_ = 0;
  std::mutex mutex_;
  BeamResult best_;
  std::optional<Verdict> verdict_;
  // Only the first thread plays combat bots.
  int next_variant_ = 0;
  Moves farthest_;
  int most_gains_ = std::numeric_limits<int>::min();
};

}  // namespace

Verdict solve(const Problem& problem, SearchBudget& budget, int threads) {
  if (problem.start.outcome != Outcome::Playing) return Verdict::impossible("the hero has fallen");
  // The cheapest first: arguments that need no search, then a bot that walks straight there, then the
  // searches.
  if (auto obstacle = prove_impossible(problem.stage, problem.start)) return *obstacle;
  budget.note_collected(problem.start.collected, problem.stage.settings.required_count);
  if (auto moves = greedy_win(problem, budget)) return Verdict::beatable(std::move(*moves));
  if (auto verdict = Portfolio(problem, budget, threads).run()) return *verdict;
  return Verdict::unknown(how_far(budget.progress()));
}

std::string how_far(const Progress& progress) {
  const std::int64_t count = progress.positions;
  const std::string positions =
      count < kMillion ? std::to_string(count)
                       : fmt::format("{}.{} million", count / kMillion, count % kMillion / 100'000);
  if (progress.required == 0) return fmt::format("searched {} positions, and found no win", positions);
  if (progress.collected >= progress.required)
    return fmt::format("searched {} positions, and found no way to the open exit", positions);
  return fmt::format("searched {} positions, and at best collected {} of {}", positions, progress.collected,
                     progress.required);
}

}  // namespace grotto
