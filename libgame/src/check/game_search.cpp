#include "check/game_search.hpp"

#include <fmt/core.h>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "check/best_arrivals.hpp"
#include "check/floor_solver.hpp"
#include "check/route_bounds.hpp"
#include "check/run_world.hpp"
#include "model/proof_parts.hpp"
#include "solve/simplified.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

// About half a second of search, which is enough for most stages that can be won.
constexpr std::int64_t kFirstRoundPositions = 400'000;
// A try plays a few bots on each floor. This many tries take about as long as one round of searches.
constexpr std::int64_t kFirstRoundTries = 24;
// Each round starts its searches again. With this growth, all earlier rounds together take a third as long as
// the last.
constexpr int kGrowth = 4;
// If a floor is impossible as it was reached and the game is too large to search in full, other ways of
// arriving are tried up to this round, which is about a minute.
constexpr std::int64_t kLastHopefulPositions = 64 * kFirstRoundPositions;
constexpr int kBotsToAFloor = 3;
// The search that follows a try's bots is brief, and grows with each try.
constexpr std::int64_t kPositionsToATry = 10'000;
// Generating a floor takes time but looks at no positions, so each floor is charged as this many.
constexpr std::int64_t kPositionsForAFloor = 2'000;

// How a route gets out of each floor.
enum class Tactic : std::uint8_t {
  // Bots, and then a brief search.
  Quick,
  // A search with the round's whole budget.
  Thorough,
  // The same, leaving with as much as can be kept and gathered.
  Hoarding,
};

class GameSearch {
 public:
  GameSearch(const GameProblem& goal, SearchBudget& budget, int threads)
      : goal_(goal),
        campaign_(goal.campaign),
        budget_(budget),
        threads_(threads),
        distances_(goal),
        tries_(goal, distances_),
        farthest_floor_(goal.from.floor),
        farthest_stage_(goal.from.stage) {}

  GameSearchResult run() {
    try {
      Verdict verdict = search();
      return {std::move(verdict), std::move(farthest_)};
    } catch (const OutOfTime&) {
      return {out_of_time(), std::move(farthest_)};
    } catch (const InputError&) {
      return {out_of_time(), std::move(farthest_), std::current_exception()};
    }
  }

 private:
  Verdict search() {
    // Step 1. Arguments that need no search.
    if (auto obstacle = obstacle_on_every_route(goal_, budget_)) return *obstacle;

    // Step 2. Repair the stored proof, if there is one. Bots would replace the moves of every stage, but an
    // edit to one stage should change only that stage's moves.
    if (!parts_.empty()) {
      if (auto moves = win_with(Tactic::Thorough)) return Verdict::beatable(std::move(*moves));
    }

    // Budgets grow by rounds, so that no floor can take all the time while the fault lies in an earlier one.
    for (;; positions_ = std::min(positions_ * kGrowth, SearchBudget::kUnlimited / 8)) {
      // Step 3. With a catalog, a floor's first way out may leave the hero too weak for the next, so try
      // many.
      if (auto moves = win_by_tries()) return Verdict::beatable(std::move(*moves));

      // Step 4. Search each floor in turn.
      if (auto moves = win_with(Tactic::Thorough)) return Verdict::beatable(std::move(*moves));
      const Setback setback = setback_;
      if (has_no_end() || is_alone(setback.floor)) return explained(setback);
      if (starts_afresh(setback.floor)) {
        if (setback.verdict.answer == Answer::Impossible)
          return about_floor(setback.verdict, campaign_, setback.floor);
        if (!budget_.spend(1)) return explained(setback);
        continue;
      }
      if (setback.verdict.answer == Answer::Unknown && budget_.is_over()) return explained(setback);

      // Step 5. Ask whether another way of arriving would do.
      if (auto verdict = with_other_arrivals(setback)) return *verdict;
      const bool is_hopeless =
          setback.verdict.answer == Answer::Impossible && is_too_large_ && positions_ > kLastHopefulPositions;
      if (is_hopeless || !budget_.spend(1)) return explained(setback);
    }
  }

  // Where a route stopped, and why.
  struct Setback {
    Verdict verdict;
    FloorKey floor;
    Kit arrived_with;
    std::size_t floors_seen = 0;
  };

  bool is_chain() const { return campaign_.graph().is_chain(); }
  bool has_catalog() const { return !campaign_.catalog().is_plain(); }
  bool has_no_end() const { return distances_.from({0, 1}) == RouteDistances::kNoWay; }

  // Nothing can be brought to this floor or fetched from another, and none follows.
  bool is_alone(const FloorKey& floor) const {
    return is_chain() && floor == goal_.from.floor && goal_.from.stage_index == goal_.last_index &&
           goal_.from.stage->way_back == WayBack::Closed;
  }

  // Whether the hero must cross this floor, and arrives there in the same state whatever happened before.
  bool starts_afresh(const FloorKey& floor) const {
    return is_chain() && !campaign_.floor(floor)->settings.carry &&
           (floor == goal_.from.floor || floor.depth > goal_.from.deepest_index + 1);
  }

  // A try may fail because of a mistake on its last floor or on any before it. So each new try takes back a
  // different number of floors, and goes on from there.
  std::optional<Moves> win_by_tries() {
    if (!has_catalog() || is_alone(goal_.from.floor)) return std::nullopt;
    constexpr std::array<std::size_t, 4> kFloorsTakenBack{std::numeric_limits<std::size_t>::max(), 0, 2, 4};
    for (std::int64_t left = positions_ / kFirstRoundPositions * kFirstRoundTries; left > 0; --left) {
      if (follow(tries_, Tactic::Quick)) return tries_.moves();
      if (has_no_end() || !budget_.spend(1)) break;
      tries_.take_back(kFloorsTakenBack[to_index(try_++) % kFloorsTakenBack.size()]);
    }
    return std::nullopt;
  }

  std::optional<Moves> win_with(Tactic tactic) {
    Route route(goal_, distances_);
    return follow(route, tactic) ? std::optional(route.moves()) : std::nullopt;
  }

  // A verdict, if there is one that holds for every way of arriving at the floor that failed.
  std::optional<Verdict> with_other_arrivals(const Setback& setback) {
    // If the hero is only a kit of health, arrows and teleports, there is a best state to arrive in: the one
    // with the most of each. A character with items and stats has no such state.
    if (is_chain() && !has_catalog()) {
      BestArrivals arrivals(goal_);
      const int index = setback.floor.depth - 1;
      if (setback.verdict.answer == Answer::Unknown && arrivals.kit(index) == setback.arrived_with)
        return std::nullopt;
      const BoardState best = arrivals.state(index);
      SearchBudget part(positions_, budget_);
      Verdict at_best = solve({*campaign_.floor(setback.floor), best, {}, Retreat::Returns}, part, threads_);
      if (at_best.answer == Answer::Impossible)
        return about_floor(std::move(at_best), campaign_, setback.floor);
    }
    // Hoarding makes a floor's moves longer, so it goes only as far as the floor that fails.
    for (hoards_before_ = 1; hoards_before_ < setback_.floors_seen;) {
      hoards_before_ = setback_.floors_seen;
      if (auto moves = win_with(Tactic::Hoarding)) return Verdict::beatable(std::move(*moves));
    }

    if (!whole_game_) whole_game_.emplace(RunWorld(goal_), goal_.from);
    SearchBudget part(positions_, budget_);
    const SearchStatus status = whole_game_->search(part);
    is_too_large_ = status == SearchStatus::TooLarge;
    if (status == SearchStatus::Won) return Verdict::beatable(whole_game_->winning_moves());
    if (status != SearchStatus::NoWin) return std::nullopt;
    Verdict verdict = setback.verdict.answer == Answer::Impossible ? setback.verdict
                                                                   : Verdict::impossible("no way leads out");
    verdict.reason += ", whatever the hero brings from the stages before";
    return about_floor(std::move(verdict), campaign_, setback.floor);
  }

  // Extends the route for as long as it can. False leaves the cause in `setback_`.
  bool follow(Route& route, Tactic tactic) {
    bool is_through = true;
    std::size_t shared = 0;
    for (bool has_time = true; is_through && !goal_.is_solved(route.run());) {
      setback_ = {Verdict::unknown(has_time ? "no way out was found" : std::string(kTimeRanOut)),
                  route.run().floor, route.run().hero().kit, route.floors_seen()};
      is_through = has_time && leave_floor(route, tactic);
      if (is_through) note_progress(route, shared);
      has_time = !campaign_.generates_floors() || budget_.spend(kPositionsForAFloor);
    }
    return is_through;
  }

  bool leave_floor(Route& route, Tactic tactic) {
    for (const Door& door : route.doors()) {
      const RunState& run = route.run();
      std::optional<RunPlayout> playout =
          tactic == Tactic::Quick && !plays_plainly(*run.stage, run.board)
              ? by_bots(run, door)
              : by_search(run, door, {}, is_alone(run.floor) ? SearchBudget::kUnlimited : positions_);
      if (!playout) continue;
      if (tactic == Tactic::Hoarding && !door.cell && route.floors_seen() < hoards_before_)
        hoard(run, door, *playout);
      route.extend(std::move(*playout));
      return true;
    }
    return false;
  }

  // `shared` is how many moves the farthest route is known to have in common with this one. Only the rest are
  // copied, so a long route costs no more than its length.
  void note_progress(const Route& route, std::size_t& shared) {
    if (route.floors_seen() <= most_floors_seen_) return;
    farthest_.resize(shared);
    farthest_.insert(farthest_.end(), route.moves().begin() + std::ssize(farthest_), route.moves().end());
    shared = farthest_.size();
    most_floors_seen_ = route.floors_seen();
    farthest_floor_ = route.run().floor;
    farthest_stage_ = route.run().stage;
  }

  // The game's own moves for this stage, or else the board's.
  std::optional<RunPlayout> by_proof(const RunState& run, const Door& door, Kit keep) const {
    const FloorSolver solver(campaign_, run, door, budget_);
    const std::optional<Proof>& own = run.stage->board->proof;
    for (const std::string_view proof :
         {parts_.empty() ? std::string_view() : parts_[to_index(run.stage_index)],
          own ? own->moves : std::string_view()}) {
      std::optional<RunPlayout> playout = solver.by_moves(moves_of(proof, campaign_.catalog()));
      if (playout && playout->end.hero().kit.covers(keep)) return playout;
    }
    return std::nullopt;
  }

  std::optional<RunPlayout> by_bots(const RunState& run, const Door& door) {
    // A floor's stored proof may spend what later floors need, so only the first try begins with it.
    std::optional<RunPlayout> playout = try_ == 0 ? by_proof(run, door, {}) : std::nullopt;
    for (int count = 0; !playout && count < kBotsToAFloor && !budget_.is_over(); ++count) {
      // Later floors may need this floor's quests done and its keys fetched, but that work can also get the
      // hero killed. So two tries in three give it to their bots, and even then the last bot just leaves. The
      // stride through the profiles keeps the bots of one try different from each other.
      const bool has_duty = try_ % 3 != 0 && count + 1 < kBotsToAFloor;
      playout = FloorSolver(campaign_, run, door, budget_)
                    .by_combat_bot(BotProfile::numbered(try_ + count * (try_ + 1)),
                                   has_duty ? FloorSolver::Duty::QuestsAndKeys : FloorSolver::Duty::None);
    }
    if (playout) return playout;
    // A lock that stops the bots most likely needs something from another floor, so it is seldom searched.
    const bool searches = !has_lock_to_work_for(*run.stage) || try_ % 4 == 2;
    return searches ? by_search(run, door, {}, kPositionsToATry * (try_ + 1)) : by_proof(run, door, {});
  }

  // Routes come to the same floor in the same state again and again, so each answer is remembered.
  std::optional<RunPlayout> by_search(const RunState& run, const Door& door, Kit keep,
                                      std::int64_t positions) {
    if (auto playout = by_proof(run, door, keep)) return playout;
    Searched& searched =
        searched_[{run.floor, checksum(run.board), door.cell, keep.health, keep.arrows, keep.teleports}];
    if (searched.verdict.answer == Answer::Unknown && searched.positions < positions) {
      SearchBudget part(positions, budget_);
      searched = {solve(Simplified({*run.stage, run.board, keep, Retreat::Loses, door.cell}).problem(), part,
                        threads_),
                  positions};
    }
    // A verdict of "impossible" is about all of the floor's exits, so it cannot be used when one door is
    // asked for.
    const bool is_impossible = searched.verdict.answer == Answer::Impossible && !door.cell;
    if (keep == Kit{})
      setback_.verdict = is_impossible ? searched.verdict : Verdict::unknown(how_far(budget_.progress()));
    return FloorSolver(campaign_, run, door, budget_).by_moves(searched.verdict.moves);
  }

  // Asks for one more teleport, arrow or point of health at a time, until that fails.
  void hoard(const RunState& run, const Door& door, RunPlayout& playout) {
    const Kit most = with_supplies(run.hero().kit, run.board.terrain);
    Kit keep;
    for (int Kit::*supply : {&Kit::teleports, &Kit::arrows, &Kit::health}) {
      for (;;) {
        keep.*supply = playout.end.hero().kit.*supply + 1;
        std::optional<RunPlayout> richer =
            most.covers(keep) ? by_search(run, door, keep, positions_ / kGrowth) : std::nullopt;
        if (!richer || !richer->end.hero().kit.covers(keep)) break;
        playout = std::move(*richer);
      }
      --(keep.*supply);
    }
  }

  Verdict explained(Setback setback) const {
    if (!is_chain()) return stopped_at_farthest();
    if (setback.verdict.answer == Answer::Impossible && !is_alone(setback.floor)) {
      setback.verdict.answer = Answer::Unknown;
      setback.verdict.reason += ", with what the hero brought; other ways of arriving were not all tried";
    }
    return about_floor(std::move(setback.verdict), campaign_, setback.floor);
  }

  Verdict out_of_time() const {
    return explained({Verdict::unknown(std::string(most_floors_seen_ > 1 ? kTimeRanOut : "the time ran out")),
                      farthest_floor_,
                      {}});
  }

  // A game of dungeons has many routes, so the floor that stopped the last one does not explain the failure.
  Verdict stopped_at_farthest() const {
    const std::string name = printable(farthest_stage_->board->credits.name);
    Verdict verdict = Verdict::unknown(
        has_no_end() ? fmt::format("no exit seems to end the game; the search got as far as {}", name)
                     : fmt::format("{}: the search got this far, and no farther", name));
    verdict.dungeon = farthest_floor_.dungeon;
    verdict.stage_index = farthest_floor_.depth - 1;
    return verdict;
  }

  struct Searched {
    Verdict verdict;
    std::int64_t positions = 0;
  };

  static constexpr std::string_view kTimeRanOut = "the time ran out; the floors before it can be won";

  const GameProblem& goal_;
  const Campaign& campaign_;
  SearchBudget& budget_;
  int threads_;
  RouteDistances distances_;
  std::vector<std::string> parts_ = proof_parts(campaign_.game());
  std::int64_t positions_ = kFirstRoundPositions;
  Route tries_;
  int try_ = 0;
  Setback setback_;
  std::size_t hoards_before_ = 0;
  // By floor, state, door and the kit to keep.
  std::map<std::tuple<FloorKey, std::uint64_t, std::optional<Point>, int, int, int>, Searched> searched_;
  std::optional<Exhaustive<RunWorld>> whole_game_;
  bool is_too_large_ = false;

  Moves farthest_;
  std::size_t most_floors_seen_ = 1;
  FloorKey farthest_floor_;
  std::shared_ptr<const Stage> farthest_stage_;
};

}  // namespace

GameSearchResult search_game(const GameProblem& goal, SearchBudget& budget, int threads) {
  if (goal.is_solved(goal.from)) return {Verdict::beatable({})};
  if (goal.from.status == Status::Dead) return {Verdict::impossible("the hero has fallen")};
  return GameSearch(goal, budget, threads).run();
}

Verdict solve_game(const GameProblem& goal, SearchBudget& budget, int threads) {
  GameSearchResult result = search_game(goal, budget, threads);
  if (result.fault) std::rethrow_exception(result.fault);
  return std::move(result.verdict);
}

}  // namespace grotto
