#include "check/par_search.hpp"

#include <algorithm>
#include "check/run_world.hpp"
#include "solve/par.hpp"
#include "solve/simplified.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kSecondProofBudget = 600'000;
// In a game of dungeons, par is proved only for wins up to this length. Longer ones cross too many floors to
// search.
constexpr std::size_t kLongestWorldProved = 100;

}  // namespace

ParSearch::ParSearch(const GameProblem& goal, Moves& moves) : goal_(goal), moves_(moves), arrivals_(goal) {
  if (goes_straight_through()) stages_.resize(to_index(goal.last_index - goal.from.stage_index + 1));
}

bool ParSearch::goes_straight_through() const {
  if (goal_.campaign.generates_floors()) return false;
  if (goal_.last_index == goal_.from.stage_index && goal_.from.stage->way_back == WayBack::Closed)
    return true;
  int segments = 0;
  for_each_segment(goal_, moves_, [&](const Segment&) { ++segments; });
  return segments == goal_.last_index - goal_.from.stage_index + 1;
}

bool ParSearch::is_proved(std::size_t stage) const {
  return whole_ == Standing::Proved || (stage < stages_.size() && stages_[stage] == Standing::Proved);
}

bool ParSearch::is_proved() const {
  return whole_ == Standing::Proved ||
         (!stages_.empty() &&
          std::count(stages_.begin(), stages_.end(), Standing::Proved) == std::ssize(stages_));
}

void ParSearch::try_quickly(SearchBudget& budget) {
  search_stages(kQuickProofBudget, budget);
  // Wins through generated floors are not shortened. Those floors are printed with the proofs that they were
  // made with, and in a dungeon a change on one floor would alter all that follow.
  if (is_proved() || goal_.campaign.generates_floors()) return;
  moves_ = shortened(goal_, moves_, budget, [&](std::size_t stage) { return !is_proved(stage); });
}

void ParSearch::try_fully(SearchBudget& budget) {
  // The small stages first, so that one large one does not take their time.
  if (std::count(stages_.begin(), stages_.end(), Standing::Open) > 1)
    search_stages(kSecondProofBudget, budget);
  search_stages(SearchBudget::kUnlimited, budget);
  search_whole_game(SearchBudget::kUnlimited, budget);
}

void ParSearch::search_stages(std::int64_t positions, SearchBudget& budget) {
  if (whole_ == Standing::Proved || std::count(stages_.begin(), stages_.end(), Standing::Open) == 0 ||
      !budget.spend(0))
    return;
  RunState run = goal_.from;
  Workspace work;
  std::size_t first = 0;
  bool is_all_plain = true;
  for (Standing& standing : stages_) {
    if (!budget.spend(0)) return;
    const auto segment_from = [&](RunState& end) {
      Segment segment{end, {}, {}, {}};
      while (end.stage == segment.arrival.stage && first + segment.moves.size() < moves_.size())
        advance(goal_.campaign, end, segment.moves.emplace_back(moves_[first + segment.moves.size()]), work);
      return segment;
    };
    is_all_plain = is_all_plain && plays_plainly(*run.stage, run.board);
    Segment segment = segment_from(run);
    const std::size_t length = moves_.size();
    if (standing == Standing::Open) standing = search_stage(segment, first, is_all_plain, positions, budget);
    if (moves_.size() != length) {
      run = segment.arrival;
      segment = segment_from(run);
    }
    first += segment.moves.size();
  }
}

// Searches from the best that the hero could arrive with, since no real arrival can do better than that.
ParSearch::Standing ParSearch::search_stage(const Segment& segment, std::size_t first_move, bool is_all_plain,
                                            std::int64_t positions, SearchBudget& budget) {
  const RunState& arrival = segment.arrival;
  const Stage& stage = *arrival.stage;
  // If the hero is only a kit of health, arrows and teleports, there is a best state to arrive in: the one
  // with the most of each. A character with items and stats has no such state.
  const bool has_best =
      is_all_plain || !stage.settings.carry || (first_move == 0 && stage.way_back == WayBack::Closed);
  const bool needs_best = has_best && first_move > 0 && stage.settings.carry;
  const auto search_from = [&](const BoardState& start, Retreat retreat) {
    const ShorterWin<Action> found = find_shorter_win(Simplified({stage, start, {}, retreat}).problem(),
                                                      segment.moves.size(), positions, budget);
    if (!found.is_settled())
      return found.status == SearchStatus::TooLarge ? Standing::TooLarge : Standing::Open;
    return found.status == SearchStatus::NoWin || replace(segment, first_move, found.moves, budget)
               ? Standing::Proved
               : Standing::DependsOnOthers;
  };
  const Standing standing = search_from(needs_best ? arrivals_.state(arrival.stage_index) : arrival.board,
                                        has_best ? Retreat::Returns : Retreat::Loses);
  // The shorter win needed more than the hero brings. Search from the real arrival too, before a later
  // stage's shortcut spends those supplies.
  if (needs_best && standing == Standing::DependsOnOthers) search_from(arrival.board, Retreat::Loses);
  return standing == Standing::Proved && !has_best ? Standing::DependsOnOthers : standing;
}

// Puts the better moves in place of the segment's, unless the game would then no longer be won.
bool ParSearch::replace(const Segment& segment, std::size_t first_move, const Moves& better,
                        SearchBudget& budget) {
  Moves shorter = moves_;
  const auto first = shorter.begin() + static_cast<std::ptrdiff_t>(first_move);
  shorter.insert(shorter.erase(first, first + std::ssize(segment.moves)), better.begin(), better.end());
  if (moves_to_win({*segment.arrival.stage, segment.arrival.board}, better, budget) != better.size() ||
      winning_part(goal_, shorter) != shorter)
    return false;
  moves_ = std::move(shorter);
  return true;
}

void ParSearch::search_whole_game(std::int64_t positions, SearchBudget& budget) {
  const auto is_small = [](Standing standing) {
    return standing == Standing::Proved || standing == Standing::DependsOnOthers;
  };
  if (is_proved() || whole_ != Standing::Open || !std::all_of(stages_.begin(), stages_.end(), is_small) ||
      goal_.campaign.is_endless() ||
      (!goal_.campaign.graph().is_chain() && moves_.size() > kLongestWorldProved) || !budget.spend(0))
    return;
  ShorterWin<Action> found = find_shorter_win(RunWorld(goal_), goal_.from, moves_.size(), positions, budget);
  if (found.status == SearchStatus::Won) moves_ = std::move(found.moves);
  whole_ = found.is_settled()                       ? Standing::Proved
           : found.status == SearchStatus::TooLarge ? Standing::TooLarge
                                                    : Standing::Open;
}

}  // namespace grotto
