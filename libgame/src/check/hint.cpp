#include "check/hint.hpp"

#include <algorithm>

#include "campaign/travel.hpp"
#include "check/legs.hpp"
#include "check/par_search.hpp"
#include "check/route_distances.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsForAHint = 2'000'000;
constexpr std::int64_t kPositionsForAProbe = 150'000;
// A step of a bot costs as much as many positions of a search.
constexpr std::int64_t kPositionsToABotStep = 25;

RunState state_after(const Campaign& campaign, std::span<const Action> moves) {
  RunState run = begin_run(campaign);
  Workspace work;
  advance(campaign, run, moves, work);
  return run;
}

// What lies beyond a stage that begins afresh is the same whatever the player does now.
GameProblem to_end_of_leg(const Campaign& campaign, const RunState& run) {
  GameProblem goal = GameProblem::onward(campaign, run);
  for (int index = run.stage_index; index < goal.last_index; ++index) {
    if (begins_afresh(campaign, index + 1)) goal.last_index = index;
  }
  return goal;
}

// The steps after which the run came to its present floor, and to its present leg.
struct Arrivals {
  int at_floor = 0;
  int at_leg = 0;
};

Arrivals arrivals_in(const Campaign& campaign, const Moves& history) {
  RunState run = begin_run(campaign);
  Workspace work;
  int at_leg = 0;
  for (const Action action : history) {
    const int deepest = run.deepest_index;
    advance(campaign, run, action, work);
    if (run.deepest_index > deepest && begins_afresh(campaign, run.stage_index)) at_leg = run.arrived_at;
  }
  return {run.arrived_at, at_leg};
}

int shared_opening(const Moves& a, const Moves& b) {
  return static_cast<int>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

Moves until_next_stage(const Campaign& campaign, RunState run, Moves moves) {
  Workspace work;
  const int index = run.stage_index;
  const int arrived_at = run.arrived_at;
  // In a chain, a trip back to an earlier stage is part of the way out of this one.
  const auto is_there = [&] {
    return campaign.graph().is_chain() ? run.stage_index <= index : run.arrived_at == arrived_at;
  };
  std::size_t played = 0;
  while (played < moves.size() && is_there()) advance(campaign, run, moves[played++], work);
  moves.resize(played);
  return moves;
}

// Whether the moves end on a new floor, nearer the end, or deeper where there is no end. Following such moves
// again and again cannot come back to where it began.
bool makes_headway(const GameProblem& goal, const Moves& moves) {
  RunState end = goal.from;
  Workspace work;
  advance(goal.campaign, end, moves, work);
  const Site from = goal.from.site();
  const Site to = end.site();
  if (!has_been_to(goal.from, to)) return true;
  const RouteDistances distances(goal);
  const bool is_deeper = to.dungeon == from.dungeon && to.depth > from.depth;
  return distances.from(to) < distances.from(from) ||
         (is_deeper && distances.from(from) == RouteDistances::kNoWay);
}

}  // namespace

// If a later floor is too hard to search, the player should still get a hint for this one.
Advisor::Finding Advisor::search_onward(const GameProblem& goal, std::int64_t positions,
                                        const KeepGoing& keep_going) {
  // Among dungeons nearly all the work is done by bots.
  SearchBudget budget(goal.campaign.graph().is_chain() ? positions : positions / kPositionsToABotStep,
                      keep_going);
  GameSearchResult result = search_game(goal, budget);
  if (result.verdict.answer != Answer::Unknown || result.farthest.empty()) return {std::move(result.verdict)};
  if (makes_headway(goal, result.farthest))
    return {.verdict = Verdict::beatable(std::move(result.farthest)), .is_partial = true};
  return {.verdict =
              Verdict::unknown("the search reached only floors that you have seen; a lock may need something "
                               "that it could not find"),
          .goes_in_circles = true};
}

Advisor::Finding Advisor::search_after(const Moves& history, int steps, std::int64_t positions,
                                       const KeepGoing& keep_going) {
  for (const Way& way : known_ways_) {
    if (shared_opening(history, way.moves) >= steps && way.moves.size() > to_index(steps))
      return {Verdict::beatable({way.moves.begin() + steps, way.moves.end()}), way.is_partial};
  }
  const Campaign& campaign = *campaign_;
  const Campaign watched = campaign.watched_by([&] {
    if (!keep_going({})) throw OutOfTime();
  });
  RunState run;
  std::optional<Moves> stored;
  try {
    run = state_after(watched, std::span(history).first(to_index(steps)));
    if (const std::optional<Proof>& proof = campaign.game().proof; proof && steps == 0) {
      // A proof in one piece can be followed in later stages only if all of it is known now.
      if (proof_parts(campaign.game()).empty())
        stored = winning_part(GameProblem::onward(watched, run), *proof);
      if (!stored) stored = winning_part(to_end_of_leg(watched, run), *proof);
    }
  } catch (const OutOfTime&) {
    return {Verdict::unknown("the time ran out")};
  }
  const GameProblem leg = to_end_of_leg(campaign, run);
  Finding finding = stored ? Finding{Verdict::beatable(*stored)} : search_onward(leg, positions, keep_going);
  Verdict& verdict = finding.verdict;
  if (verdict.answer == Answer::Beatable) {
    // A floor's own proof may wander, and a hint should not.
    if (campaign.graph().is_chain() && steps == std::ssize(history) && leg.last_index == run.stage_index &&
        winning_part(leg, verdict.moves) == verdict.moves) {
      SearchBudget for_shortening(positions, keep_going);
      ParSearch(leg, verdict.moves).try_quickly(for_shortening);
    }
    Moves way(history.begin(), history.begin() + steps);
    way.insert(way.end(), verdict.moves.begin(), verdict.moves.end());
    known_ways_.push_back({std::move(way), finding.is_partial});
  }
  return finding;
}

// Looks back in doubling strides until a position is winnable, then halves the gap.
std::optional<int> Advisor::last_winnable(const Moves& history, bool takes_partial,
                                          const KeepGoing& keep_going) {
  if (!keep_going({})) return std::nullopt;
  const auto is_winnable = [&](int steps) {
    const Finding finding = search_after(history, steps, kPositionsForAProbe, keep_going);
    return finding.verdict.answer == Answer::Beatable && (takes_partial || !finding.is_partial);
  };
  // This leg starts afresh, so going back into an earlier leg cannot help.
  const auto [arrival, earliest] = arrivals_in(*campaign_, history);
  int bad = static_cast<int>(history.size());
  int good = -1;
  for (int stride = 1; good < 0 && bad > earliest && keep_going({}); stride *= 2) {
    // The strides stop once at the moment of arriving on this floor, since a stored proof may win from there.
    const int probe = std::max(bad - stride, bad > arrival ? arrival : earliest);
    (is_winnable(probe) ? good : bad) = probe;
  }
  if (good < 0) return std::nullopt;
  while (bad - good > 1 && keep_going({})) {
    const int probe = (good + bad) / 2;
    (is_winnable(probe) ? good : bad) = probe;
  }
  return good;
}

Advice Advisor::advise(const Moves& history, const KeepGoing& keep_going) {
  // The stored proof is played first, so that a player who is following it needs no search.
  if (known_ways_.empty() && campaign_->game().proof) search_after(history, 0, 1, keep_going);
  if (const int at_leg = arrivals_in(*campaign_, history).at_leg; at_leg > 0 && at_leg < std::ssize(history))
    search_after(history, at_leg, 1, keep_going);
  Finding finding = search_after(history, static_cast<int>(history.size()), kPositionsForAHint, keep_going);
  Advice advice{std::move(finding.verdict), std::nullopt};
  if (advice.verdict.answer == Answer::Beatable) {
    advice.verdict.moves =
        until_next_stage(*campaign_, state_after(*campaign_, history), std::move(advice.verdict.moves));
  } else {
    // If the search went in circles, a partial way would lead back here, so only a full win counts.
    advice.rewind_to = last_winnable(history, !finding.goes_in_circles, keep_going);
  }
  return advice;
}

}  // namespace grotto
