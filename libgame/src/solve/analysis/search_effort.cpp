#include "solve/analysis/search_effort.hpp"

#include "solve/bots/combat_bot.hpp"
#include "solve/bots/greedy_bot.hpp"
#include "solve/planner/planner.hpp"
#include "solve/search/beam.hpp"
#include "solve/search/board_world.hpp"
#include "solve/search/macro_search.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsForAMethod = 200'000;
// What a beam's width, and each bot that has to be more careful, are taken to be worth.
constexpr std::int64_t kChoicesToAWidth = 16;
constexpr int kWidestRatingBeam = 256;
constexpr std::int64_t kChoicesOfAHardFight = 2'000;
constexpr std::int64_t kPositionsForABlindSearch = 40'000;

std::optional<SearchEffort> by_planner(const Problem& problem, SearchBudget& time) {
  SearchBudget budget(kPositionsForAMethod, time);
  std::optional<PieceModel> model = PieceModel::learn(problem, budget);
  if (!model || !model->is_whole) return std::nullopt;
  Planner planner(std::move(*model));
  if (planner.search(budget) != SearchStatus::Won || planner.plan().empty()) return std::nullopt;
  return SearchEffort{planner.positions(), planner.plan()};
}

std::optional<SearchEffort> by_macros(const Problem& problem, SearchBudget& time) {
  SearchBudget budget(kPositionsForAMethod, time);
  MacroSearch search(problem);
  if (search.search(budget) != SearchStatus::Won) return std::nullopt;
  return SearchEffort{search.positions(), search.winning_moves()};
}

// Only widths that would be less effort than `to_beat` are tried.
std::optional<SearchEffort> by_beams(const Problem& problem, std::int64_t to_beat, SearchBudget& time) {
  SearchBudget budget(kPositionsForAMethod, time);
  for (int width = 1; width <= kWidestRatingBeam && width * kChoicesToAWidth < to_beat; width *= 2) {
    // Each width is tried with several sets of weights, since lucky weights help as much as more width does.
    for (int number = 0; number < 3 && !budget.is_over(); ++number) {
      BeamResult result = beam_search(problem, {.width = width, .number = number}, budget);
      if (result.won) return SearchEffort{width * kChoicesToAWidth, std::move(result.moves)};
    }
  }
  return std::nullopt;
}

// Searches are poor at long chains of fetching that any player finds easy.
std::optional<SearchEffort> by_combat_bots(const Problem& problem, SearchBudget& time) {
  SearchBudget budget(kPositionsForAMethod, time);
  for (const auto& [profile, widths] :
       {std::pair(BotProfile::reckless(), 1), {BotProfile{}, 8}, {BotProfile::careful(), 32}}) {
    Playout playout = play_with_bot(problem, profile, budget);
    if (problem.is_solved(playout.end))
      return SearchEffort{widths * kChoicesToAWidth, std::move(playout.moves)};
  }
  return std::nullopt;
}

// The steps in which a rule changes more than where the hero stands.
int deeds_in(const Problem& problem, const Moves& moves, SearchBudget& time) {
  BoardState state = problem.start;
  Workspace work;
  int deeds = 0;
  for (auto action = moves.begin(); action != moves.end() && time.spend(0); ++action) {
    const std::uint64_t before = key_without_place(problem.stage, state);
    step(problem.stage, state, *action, work);
    deeds += !work.rules.fired.empty() && key_without_place(problem.stage, state) != before ? 1 : 0;
  }
  return deeds;
}

// With mechanics that it knows nothing of, a guided search of a small room may hit on a deep win at once,
// which no player would. So its effort is averaged with that of a blind search, in which each use of a rule
// is one choice among about four.
SearchEffort without_luck(const Problem& problem, SearchEffort guided, SearchBudget& time) {
  if (guided.choices >= kPositionsForABlindSearch || deeds_in(problem, guided.moves, time) == 0)
    return guided;
  SearchBudget budget(kPositionsForABlindSearch, time);
  Exhaustive<BoardWorld> blind(BoardWorld(problem), problem.start);
  if (blind.search(budget) == SearchStatus::Won) guided.moves = blind.winning_moves();
  const std::int64_t ways = std::int64_t{1} << 2 * std::min(deeds_in(problem, guided.moves, time), 16);
  const std::int64_t product = guided.choices * std::min(ways, static_cast<std::int64_t>(blind.positions()));
  while (guided.choices * guided.choices < product) ++guided.choices;
  return guided;
}

}  // namespace

std::optional<SearchEffort> least_search_effort(const Problem& problem, SearchBudget& time) {
  if (auto moves = greedy_win(problem, time)) return SearchEffort{0, std::move(*moves)};
  if (time.is_over()) return std::nullopt;
  const bool is_for_bots = CombatBot::suits(problem);
  std::optional<SearchEffort> least = is_for_bots ? by_combat_bots(problem, time) : std::nullopt;
  if (!least && MacroSearch::suits(problem)) {
    if (auto planned = by_planner(problem, time)) return planned;
    least = by_macros(problem, time);
  }
  if (auto beamed = by_beams(problem, least ? least->choices : SearchBudget::kUnlimited, time))
    least = std::move(beamed);
  if (least && !is_for_bots) return without_luck(problem, std::move(*least), time);
  if (least || !is_for_bots) return least;
  SearchBudget budget(kPositionsForAMethod / 10, time);
  Verdict verdict = solve(problem, budget);
  return verdict.answer == Answer::Beatable
             ? std::optional(SearchEffort{kChoicesOfAHardFight, std::move(verdict.moves)})
             : std::nullopt;
}

}  // namespace grotto
