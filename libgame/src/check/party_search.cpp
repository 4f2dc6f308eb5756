#include "check/party_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "check/party_world.hpp"
#include "check/route_bounds.hpp"
#include "solve/par.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kFirstPartyPositions = 50'000;
constexpr std::size_t kMostHeadStartsTried = 80;
// A route that comes to more floors than this for each that it must cross is going round in circles.
constexpr int kVisitsToAFloor = 64;

bool party_wins(const Problem& problem, const PartyMoves& moves, SearchBudget& budget) {
  BoardState state = problem.start;
  Workspace work;
  for (const PartyMove& move : moves) {
    if (state.outcome != Outcome::Playing || budget.is_cancelled()) return false;
    step(problem.stage, state, move.actions(), work);
  }
  return state.outcome == Outcome::Exited;
}

// One hero's way out, while the others wait.
struct Leg {
  std::size_t hero = 0;
  Moves moves;
  std::size_t first_step = 0;
};

PartyMoves played_together(const std::vector<Leg>& legs) {
  PartyMoves moves;
  for (const Leg& leg : legs) {
    moves.resize(std::max(moves.size(), leg.first_step + leg.moves.size()));
    for (std::size_t index = 0; index < leg.moves.size(); ++index)
      moves[leg.first_step + index].set(leg.hero, leg.moves[index]);
  }
  return moves;
}

// Lets each hero set out as early as the party still wins.
PartyMoves overlapped(const Problem& problem, std::vector<Leg> legs, SearchBudget& budget) {
  for (std::size_t index = 1; index < legs.size(); ++index) {
    const std::size_t earliest = legs[index - 1].first_step;
    for (std::size_t sooner = legs[index].first_step - earliest, tries = 0;
         sooner > 0 && tries < kMostHeadStartsTried && budget.spend(1); --sooner, ++tries) {
      std::vector<Leg> tried = legs;
      for (std::size_t later = index; later < legs.size(); ++later) tried[later].first_step -= sooner;
      if (!party_wins(problem, played_together(tried), budget)) continue;
      legs = std::move(tried);
      break;
    }
  }
  return played_together(legs);
}

// The heroes leave one after another, each by the ordinary search. `first` is tried first.
std::optional<PartyMoves> leave_in_file(const Problem& problem, std::size_t first, std::int64_t positions,
                                        SearchBudget& budget) {
  BoardState state = problem.start;
  Workspace work;
  std::vector<Leg> legs;
  std::size_t steps = 0;
  for (std::size_t failures = 0, hero = first; state.outcome == Outcome::Playing;
       hero = (hero + 1) % state.hero_count) {
    if (++failures > state.hero_count) return std::nullopt;
    state.viewed_hero = hero;
    if (!leader_plays(state)) continue;
    SearchBudget part(positions, budget);
    const Verdict verdict = solve({problem.stage, state}, part);
    if (verdict.answer != Answer::Beatable) continue;
    for (const Action action : verdict.moves) step(problem.stage, state, action, work);
    legs.push_back({hero, verdict.moves, std::exchange(steps, steps + verdict.moves.size())});
    failures = 0;
  }
  return state.outcome == Outcome::Exited ? std::optional(overlapped(problem, std::move(legs), budget))
                                          : std::nullopt;
}

// Searches for the party's way across one floor, and stores the moves in `crossing`.
Verdict cross(PartyFinding::Crossing& crossing, SearchBudget& budget) {
  const Problem problem{*crossing.arrival.stage, crossing.arrival.board};
  bool has_tried_all = true;
  Exhaustive<PartyWorld> together(PartyWorld(problem, has_tried_all), problem.start);
  std::size_t first = 0;
  for (std::int64_t positions = kFirstPartyPositions; budget.spend(1);
       positions = std::min(2 * positions, SearchBudget::kUnlimited / 4)) {
    SearchBudget part(positions, budget);
    const SearchStatus status = together.search(part);
    if (status == SearchStatus::NoWin && has_tried_all)
      return Verdict::impossible(
          fmt::format("no way wins it for {} heroes (every way was tried: {})", problem.start.hero_count,
                      counted(static_cast<long long>(together.positions()), "position")));
    crossing.is_shortest = status == SearchStatus::Won && has_tried_all;
    std::optional<PartyMoves> moves =
        status == SearchStatus::Won
            ? together.winning_moves()
            : leave_in_file(problem, first++ % problem.start.hero_count, positions, budget);
    if (!moves) continue;
    crossing.moves = std::move(*moves);
    return Verdict::beatable({});
  }
  return Verdict::unknown(how_far(budget.progress()));
}

// Looks for the party's shortest win. This is only for a game of one stage, since later stages would depend
// on the moves.
void prove_shortest(PartyFinding::Crossing& crossing, SearchBudget& budget) {
  const Problem problem{*crossing.arrival.stage, crossing.arrival.board};
  bool has_tried_all = true;
  ShorterWin<PartyMove> found = find_shorter_win(PartyWorld(problem, has_tried_all), problem.start,
                                                 crossing.moves.size(), SearchBudget::kUnlimited, budget);
  crossing.is_shortest = found.is_settled() && has_tried_all;
  if (found.status == SearchStatus::Won) crossing.moves = std::move(found.moves);
}

// Whether the party would come to this stage in the same state, however it had crossed those before. Even
// where nothing is carried, kills earn achievements, and a companion who stayed away is still away.
bool arrives_afresh(const RunState& run, const PartyFinding& so_far) {
  const auto began_with_one_away = [](const PartyFinding::Crossing& crossing) {
    return has_hero_who_is(Presence::Away, crossing.arrival.board);
  };
  return !run.stage->settings.carry && !run.stage->catalog().has_achievements() &&
         std::none_of(so_far.crossings.begin(), so_far.crossings.end(), began_with_one_away);
}

int falls_in(const PartyFinding::Crossing& crossing) {
  BoardState state = crossing.arrival.board;
  Workspace work;
  for (const PartyMove& move : crossing.moves) step(*crossing.arrival.stage, state, move.actions(), work);
  const std::span<const Hero> heroes = state.heroes();
  return static_cast<int>(std::count_if(heroes.begin(), heroes.end(),
                                        [](const Hero& hero) { return hero.presence == Presence::Fallen; }));
}

}  // namespace

PartyFinding search_for_party(const GameProblem& goal, SearchBudget& budget) {
  PartyFinding finding{Verdict::beatable({})};
  Workspace work;
  for (RunState run = goal.from; !goal.is_solved(run);) {
    const bool has_one_arrival = goal.campaign.graph().is_chain() && run.stage->way_back == WayBack::Closed &&
                                 (finding.crossings.empty() || arrives_afresh(run, finding));
    PartyFinding::Crossing& crossing = finding.crossings.emplace_back(PartyFinding::Crossing{run, {}});
    Verdict verdict = std::ssize(finding.crossings) > std::int64_t{kVisitsToAFloor} * (goal.last_index + 1)
                          ? Verdict::unknown("the party's way led round in circles")
                          : cross(crossing, budget);
    if (verdict.answer == Answer::Impossible && !has_one_arrival)
      verdict = Verdict::unknown(verdict.reason +
                                 ", with what the party brought; other ways of arriving were not tried");
    if (verdict.answer != Answer::Beatable)
      return {about_floor(std::move(verdict), goal.campaign, run.floor)};
    for (const PartyMove& move : crossing.moves) advance(goal.campaign, run, move, work);
    // Quests may have changed the board on the way.
    if (!goal.is_solved(run) && (run.status != Status::Playing || run.arrived_at != run.steps))
      return {about_floor(Verdict::unknown("the way that was found does not hold in a whole run"),
                          goal.campaign, run.floor)};
    crossing.is_shortest = crossing.is_shortest && has_one_arrival;
  }
  if (finding.crossings.size() == 1 && !finding.crossings[0].is_shortest && !goal.campaign.generates_floors())
    prove_shortest(finding.crossings[0], budget);
  for (PartyFinding::Crossing& crossing : finding.crossings) crossing.falls = falls_in(crossing);
  return finding;
}

}  // namespace grotto
