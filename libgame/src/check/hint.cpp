#include "check/hint.hpp"

#include <algorithm>

#include "check/delve.hpp"
#include "check/legs.hpp"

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

int shared_opening(const Moves& a, const Moves& b) {
  return static_cast<int>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

Moves until_next_stage(const Campaign& campaign, RunState run, Moves moves) {
  Workspace work;
  const int index = run.stage_index;
  const int arrived_at = run.arrived_at;
  const auto is_there = [&] { return run.world ? run.arrived_at == arrived_at : run.stage_index <= index; };
  std::size_t played = 0;
  while (played < moves.size() && is_there()) advance(campaign, run, moves[played++], work);
  moves.resize(played);
  return moves;
}

// A later floor that is too hard to search should not cost the hint for this one.
Verdict way_through_dungeons(const Journey& journey, std::int64_t positions, const KeepGoing& keep_going) {
  Effort effort(positions / kPositionsToABotStep, keep_going);
  if (journey.from.status != Status::Playing) return solve_journey(journey, effort);
  Delving delving = delve(journey, effort);
  return delving.farthest.empty() ? std::move(delving.verdict)
                                  : Verdict::beatable(std::move(delving.farthest));
}

}  // namespace

Verdict Advisor::search_after(const Moves& history, int steps, std::int64_t positions,
                              const KeepGoing& keep_going) {
  for (const Moves& way : known_ways_) {
    if (shared_opening(history, way) >= steps && way.size() > slot(steps))
      return Verdict::beatable({way.begin() + steps, way.end()});
  }
  const Campaign& campaign = *campaign_;
  const RunState run = state_after(campaign, std::span(history).first(slot(steps)));
  const Journey whole = Journey::onward(campaign, run);

  const std::optional<Proof>& proof = campaign.game().proof;
  const std::optional<Moves> stored = proof && steps == 0 ? winning_part(whole, *proof) : std::nullopt;
  Effort for_whole(positions, keep_going);
  Verdict verdict = stored      ? Verdict::beatable(*stored)
                    : run.world ? way_through_dungeons(whole, positions, keep_going)
                                : solve_journey(whole, for_whole);
  // A later stage that is too hard to search should not cost the hint for this one.
  if (!run.world && verdict.answer == Answer::Unknown && verdict.stage_index > run.stage_index) {
    Effort for_stage(positions, keep_going);
    verdict = solve_journey({campaign, run, run.stage_index}, for_stage);
  }
  if (verdict.answer == Answer::Beatable) {
    // A floor's own proof may wander, and a hint should not.
    if (!run.world && steps == std::ssize(history) && whole.last_index == run.stage_index) {
      Effort for_shortening(positions, keep_going);
      verdict.moves = shortened(whole, verdict.moves, for_shortening);
    }
    Moves& way = known_ways_.emplace_back(history.begin(), history.begin() + steps);
    way.insert(way.end(), verdict.moves.begin(), verdict.moves.end());
  }
  return verdict;
}

// Looks back in doubling strides until a position is winnable, then halves the gap.
std::optional<int> Advisor::last_winnable(const Moves& history, const KeepGoing& keep_going) {
  const auto is_winnable = [&](int steps) {
    return search_after(history, steps, kPositionsForAProbe, keep_going).answer == Answer::Beatable;
  };
  const int arrival = state_after(*campaign_, history).arrived_at;
  int bad = static_cast<int>(history.size());
  int good = -1;
  for (int stride = 1; good < 0 && bad > 0 && keep_going({}); stride *= 2) {
    // The moment of arriving is worth a look of its own: a stored proof may hold there.
    const int probe = std::max(bad - stride, bad > arrival ? arrival : 0);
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
  // Knowing the stored proof first means that a player who is on it is never searched for.
  if (known_ways_.empty() && campaign_->game().proof) search_after(history, 0, 1, keep_going);
  Advice advice{search_after(history, static_cast<int>(history.size()), kPositionsForAHint, keep_going),
                std::nullopt};
  if (advice.verdict.answer == Answer::Beatable) {
    advice.verdict.moves =
        until_next_stage(*campaign_, state_after(*campaign_, history), std::move(advice.verdict.moves));
  } else {
    advice.rewind_to = last_winnable(history, keep_going);
  }
  return advice;
}

}  // namespace grotto
