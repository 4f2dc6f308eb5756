#include "check/analysis/arrival.hpp"

#include "check/best_arrivals.hpp"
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

Belongings belongings_after(const Problem& problem, const Moves& moves) {
  const BoardState end = state_after(problem, moves);
  return {end.leader().kit, end.characters};
}

// The most that the hero can leave with: teleports first, then arrows, then health.
Belongings richest_exit(const Arrival& arrival, SearchBudget& budget) {
  const BoardState start = arrival.start();
  const Kit most = with_supplies(arrival.kit, start.terrain);
  Problem problem{*arrival.stage, start};
  const auto try_to_win = [&]() -> std::optional<Belongings> {
    if (moves_to_win(problem, arrival.known) > 0) return belongings_after(problem, arrival.known);
    SearchBudget part(kPositionsToKeepMore, budget);
    const Verdict verdict = most.covers(problem.keep) ? solve(problem, part) : Verdict{};
    return verdict.answer == Answer::Beatable ? std::optional(belongings_after(problem, verdict.moves))
                                              : std::nullopt;
  };
  // Past a stage that cannot be won, the later ones are still worth a look.
  Belongings richest = try_to_win().value_or(Belongings{arrival.kit, arrival.characters});
  for (int Kit::*supply : {&Kit::teleports, &Kit::arrows, &Kit::health}) {
    // In a fight there is always one more point to save.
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
void bring_more(Arrival& arrival, Belongings richest) {
  if (richest.kit.teleports <= arrival.kit.teleports && richest.kit.arrows <= arrival.kit.arrows) return;
  Arrival richer = arrival;
  richer.kit = richest.kit;
  richer.characters = std::move(richest.characters);
  const BoardState start = richer.start();
  if (moves_to_win({*richer.stage, start}, richer.known) > 0) arrival = std::move(richer);
}

// The board's own proof, or else its part of the game's.
Moves intended_moves(const Campaign& campaign, const Arrival& arrival, std::string_view part) {
  const BoardState start = arrival.start();
  const std::optional<Proof>& own = arrival.stage->board->proof;
  for (const std::string_view proof : {own ? own->moves : std::string_view(), part}) {
    Moves moves = moves_of(proof, campaign.catalog());
    moves.resize(moves_to_win({*arrival.stage, start}, moves));
    if (!moves.empty()) return moves;
  }
  return {};
}

}  // namespace

std::vector<Arrival> arrivals_of(const Campaign& campaign, const Report& report, SearchBudget& budget) {
  const RunState start = begin_run(campaign);
  const bool is_chain = campaign.graph().is_chain();
  std::vector<Arrival> arrivals;
  for_each_segment(GameProblem::onward(campaign, start), report.verdict.moves, [&](const Segment& segment) {
    if (!is_chain || segment.arrival.stage_index - start.stage_index == std::ssize(arrivals))
      arrivals.push_back(arrival_of(campaign, segment.arrival, segment.moves));
  });
  if (arrivals.empty()) arrivals.push_back(arrival_of(campaign, start, {}));
  const Game& game = campaign.game();
  if (campaign.generates_floors()) return arrivals;
  std::vector<std::string> parts = proof_parts(game);
  if (game.boards.size() == 1 && game.proof) parts = {game.proof->moves};
  for (std::size_t row = 0, index = to_index(start.stage_index); index < game.boards.size(); ++row, ++index) {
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
      arrival.kit = richest_exit(arrivals[row - 1], budget).kit;
    else if (arrival.is_carrying)
      bring_more(arrival, richest_exit(arrivals[row - 1], budget));
    arrival.intended =
        intended_moves(campaign, arrival, index < parts.size() ? parts[index] : std::string_view());
  }
  return arrivals;
}

}  // namespace grotto
