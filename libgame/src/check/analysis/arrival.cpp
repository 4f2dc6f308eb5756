#include "check/analysis/arrival.hpp"

#include "check/best_arrivals.hpp"
#include "check/game_search.hpp"
#include "check/segments.hpp"
#include "model/proof_parts.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsToKeepMore = 100'000;

Arrival arrival_of(const Campaign& campaign, const RunState& run, Moves known) {
  return {run.stage,
          campaign.stage_settings(),
          run.hero().kit,
          run.board.characters,
          run.steps > 0 && run.stage->settings.carry,
          std::move(known),
          {}};
}

struct Belongings {
  Kit kit;
  std::vector<Character> characters;
};

// Nothing unless the moves win.
std::optional<Belongings> belongings_after(const Problem& problem, const Moves& moves, SearchBudget& time) {
  if (moves_to_win(problem, moves, time) == 0) return std::nullopt;
  const BoardState end = state_after(problem, moves);
  return Belongings{end.leader().kit, end.characters};
}

// The most that the hero can leave with: teleports first, then arrows, then health.
Belongings richest_exit(const Arrival& arrival, SearchBudget& budget, SearchBudget& time) {
  if (time.is_cancelled()) return {arrival.kit, arrival.characters};
  const BoardState start = arrival.start();
  const Kit most = with_supplies(arrival.kit, start.terrain);
  Problem problem{*arrival.stage, start};
  const auto try_to_win = [&]() -> std::optional<Belongings> {
    if (auto belongings = belongings_after(problem, arrival.known, time)) return belongings;
    if (!most.covers(problem.keep)) return std::nullopt;
    SearchBudget part(kPositionsToKeepMore, budget);
    return belongings_after(problem, solve(problem, part).moves, time);
  };
  // If the stage cannot be won, the hero goes on with what was brought, so that later stages can still be
  // analysed.
  Belongings richest = try_to_win().value_or(Belongings{arrival.kit, arrival.characters});
  for (int Kit::*supply : {&Kit::teleports, &Kit::arrows, &Kit::health}) {
    // A character could nearly always save one more point of health in some fight, so asking for more would
    // take too long.
    if (supply == &Kit::health && !arrival.characters.empty()) break;
    for (std::optional<Belongings> richer = richest; richer; richer = try_to_win()) {
      richest = *richer;
      problem.keep.*supply = richest.kit.*supply + 1;
    }
    problem.keep.*supply = richest.kit.*supply;
  }
  return richest;
}

// Another way through the stage before may miss an item that this one needs, so the known win has to hold.
void bring_more(Arrival& arrival, Belongings richest, SearchBudget& time) {
  if (richest.kit.teleports <= arrival.kit.teleports && richest.kit.arrows <= arrival.kit.arrows) return;
  Arrival richer = arrival;
  richer.kit = richest.kit;
  richer.characters = std::move(richest.characters);
  const BoardState start = richer.start();
  if (moves_to_win({*richer.stage, start}, richer.known, time) > 0) arrival = std::move(richer);
}

// The board's own proof, or else its part of the game's.
Moves intended_moves(const Campaign& campaign, const Arrival& arrival, std::string_view part,
                     SearchBudget& time) {
  if (time.is_cancelled()) return {};
  const BoardState start = arrival.start();
  const std::optional<Proof>& own = arrival.stage->board->proof;
  for (const std::string_view proof : {own ? own->moves : std::string_view(), part}) {
    Moves moves = moves_of(proof, campaign.catalog());
    moves.resize(moves_to_win({*arrival.stage, start}, moves, time));
    if (!moves.empty()) return moves;
  }
  return {};
}

// As many as there is time to play to. Without a win there is only the start.
std::vector<Arrival> arrivals_on_the_win(const Campaign& campaign, const Report& report, SearchBudget& time) {
  const Campaign watched = campaign.watched_by([&] { stop_if_over(time); });
  std::vector<Arrival> arrivals;
  try {
    // Only a floor that has to be generated can take long to begin.
    const RunState start = begin_run(campaign.generates_floors() ? watched : campaign);
    arrivals.push_back(arrival_of(campaign, start, {}));
    if (!campaign.generates_floors() && report.stages.size() == 1) {
      arrivals.front().known = report.verdict.moves;
      arrivals.front().is_known_to_win = true;
      return arrivals;
    }
    std::size_t row = 0;
    for_each_segment(GameProblem::onward(watched, start), report.verdict.moves, [&](const Segment& segment) {
      if (campaign.graph().is_chain() && to_index(segment.arrival.stage_index - start.stage_index) != row)
        return;
      arrivals.resize(++row);
      arrivals.back() = arrival_of(campaign, segment.arrival, segment.moves);
    });
  } catch (const OutOfTime&) {
    // The rest count as not reached.
  }
  return arrivals;
}

}  // namespace

std::vector<Arrival> arrivals_of(const Campaign& campaign, const Report& report, SearchBudget& budget,
                                 const KeepGoing& may_finish) {
  SearchBudget time(SearchBudget::kUnlimited, may_finish);
  std::vector<Arrival> arrivals = arrivals_on_the_win(campaign, report, time);
  const Game& game = campaign.game();
  std::vector<std::string> parts = proof_parts(game);
  if (game.boards.size() == 1 && game.proof) parts = {game.proof->moves};
  for (std::size_t row = 0, index = to_index(campaign.first_stage());
       index < to_index(campaign.stage_count()); ++row, ++index) {
    const std::shared_ptr<const Stage> stage = campaign.stage(static_cast<int>(index));
    const bool is_reached = row < arrivals.size();
    if (!is_reached)
      arrivals.push_back({stage,
                          campaign.stage_settings(),
                          Kit::starting(stage->settings),
                          {},
                          stage->settings.carry,
                          {},
                          {}});
    Arrival& arrival = arrivals[row];
    if (arrival.is_carrying && (!is_reached || !stage->has_characters()))
      arrival.kit = richest_exit(arrivals[row - 1], budget, time).kit;
    else if (arrival.is_carrying)
      bring_more(arrival, richest_exit(arrivals[row - 1], budget, time), time);
    arrival.intended =
        intended_moves(campaign, arrival, index < parts.size() ? parts[index] : std::string_view(), time);
  }
  return arrivals;
}

}  // namespace grotto
