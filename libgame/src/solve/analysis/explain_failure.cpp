#include "solve/analysis/explain_failure.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "solve/search/beam.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsToExplain = 30'000;

bool is_quickly_won(const Stage& stage, const BoardState& start, SearchBudget& time) {
  if (time.is_cancelled()) return false;
  SearchBudget budget(kPositionsToExplain, [&](const Progress&) { return !time.is_cancelled(); });
  return beam_search({stage, start}, {.width = 16}, budget).won;
}

// The kind of piece without which the board is easily won, if there is one.
std::optional<Verdict> blame_a_piece(const Problem& problem, SearchBudget& time) {
  for (const Tile suspect :
       {Tile::Monster, Tile::Trap, Tile::Guardian, Tile::Butterfly, Tile::Patroller, Tile::Sidewalker,
        Tile::Bomb, Tile::Fire, Tile::Amoeba, Tile::Rock, Tile::Balloon}) {
    if (problem.start.terrain.count(suspect) == 0) continue;
    BoardState without = problem.start;
    std::vector<Point> cells;
    for_each_point(without.terrain.size(), [&](Point p) {
      const CellIndex at = without.terrain.index_of(p);
      const Cell cell = without.terrain[at];
      if (cell.top != suspect) return;
      if (suspect == Tile::Monster) without.creatures[cell.actor_number()].health = 0;
      without.terrain.put(at, {cell.ground});
      cells.push_back(p);
    });
    if (!is_quickly_won(problem.stage, without, time)) continue;
    const bool is_catalogued = suspect == Tile::Monster && !problem.stage.catalog().is_plain();
    const std::string_view name = is_catalogued ? "creature" : info(suspect).name;
    std::string reason =
        cells.size() == 1
            ? fmt::format("there is no getting past the {} at {}", name, describe(cells[0]))
            : fmt::format("there is no getting past the {}s, the first at {}", name, describe(cells[0]));
    return Verdict::impossible(std::move(reason), std::move(cells));
  }
  return std::nullopt;
}

std::optional<Verdict> blame_a_lock(const Problem& problem, SearchBudget& time) {
  BoardState without = problem.start;
  for (const StageLock& lock : problem.stage.locks) {
    const CellIndex at = without.terrain.index_of(lock.at);
    if (without.terrain.top(at) != Tile::LockedDoor) continue;
    without.terrain.put(at, {without.terrain[at].ground});
    if (is_quickly_won(problem.stage, without, time))
      return Verdict::impossible(fmt::format("the hero cannot open the door at {}", describe(lock.at)),
                                 {lock.at});
  }
  return std::nullopt;
}

Verdict likeliest_cause(const Problem& problem, int most_collected, SearchBudget& time) {
  const Stage& stage = problem.stage;
  if (stage.is_timed()) {
    Stage untimed = stage;
    untimed.last_step = 0;
    if (is_quickly_won(untimed, problem.start, time)) {
      return Verdict::impossible(
          fmt::format("the clock runs out after {}; raise timeLimit", counted(stage.last_step, "step")),
          stage.exit_sites);
    }
  }
  if (auto verdict = blame_a_lock(problem, time)) return *verdict;
  if (auto verdict = blame_a_piece(problem, time)) return *verdict;
  if (loot_needed(stage, problem.start) > 0 && most_collected < stage.settings.required_count) {
    return Verdict::impossible(fmt::format("no way gathers the {} and then reaches an exit",
                                           counted(stage.settings.required_count, "diamond")),
                               stage.board->find(Tile::Diamond));
  }
  if (!stage.conditions().empty() && stage.board->count(Tile::OpenExit) == 0) {
    std::vector<std::string> texts;
    for (const CompiledCondition& compiled : stage.conditions())
      texts.push_back(printable(compiled.condition->text));
    return Verdict::impossible(fmt::format("no way meets '{}'{}", fmt::join(texts, "' and '"),
                                           stage.has_exit ? " and then reaches an exit" : ""));
  }
  if (!stage.has_exit) return Verdict::impossible("no way leads to a rule that wins");
  std::vector<Point> exits = stage.exit_sites.empty() ? stage.board->find(Tile::OpenExit) : stage.exit_sites;
  std::string reason =
      fmt::format("the exit at {} cannot be reached alive while it is open", describe(exits.at(0)));
  return Verdict::impossible(std::move(reason), std::move(exits));
}

}  // namespace

Verdict explain_failure(const Problem& problem, std::size_t positions, int most_collected,
                        SearchBudget& time) {
  Verdict verdict = likeliest_cause(problem, most_collected, time);
  verdict.reason +=
      fmt::format(" (every way was tried: {})", counted(static_cast<long long>(positions), "position"));
  return verdict;
}

}  // namespace grotto
