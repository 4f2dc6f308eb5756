#include "solve/post_mortem.hpp"

#include <fmt/core.h>

#include "solve/beam.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsToExplain = 30'000;

bool is_quickly_won(const Stage& stage, const BoardState& start) {
  Effort effort(kPositionsToExplain);
  return beam_search({stage, start}, {.width = 16}, effort).won;
}

// The kind of piece without which the board is easily won, if there is one.
std::optional<Verdict> blame_a_piece(const Problem& problem) {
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
    if (!is_quickly_won(problem.stage, without)) continue;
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

std::optional<Verdict> blame_a_lock(const Problem& problem) {
  BoardState without = problem.start;
  for (const StageLock& lock : problem.stage.locks) {
    const CellIndex at = without.terrain.index_of(lock.at);
    if (without.terrain.top(at) != Tile::LockedDoor) continue;
    without.terrain.put(at, {without.terrain[at].ground});
    if (is_quickly_won(problem.stage, without))
      return Verdict::impossible(fmt::format("the hero cannot open the door at {}", describe(lock.at)),
                                 {lock.at});
  }
  return std::nullopt;
}

Verdict likeliest_cause(const Problem& problem, int most_collected) {
  const Stage& stage = problem.stage;
  if (stage.is_timed()) {
    Stage untimed = stage;
    untimed.last_step = 0;
    if (is_quickly_won(untimed, problem.start)) {
      return Verdict::impossible(
          fmt::format("the clock runs out after {}; raise timeLimit", counted(stage.last_step, "step")),
          stage.exit_sites);
    }
  }
  if (auto verdict = blame_a_lock(problem)) return *verdict;
  if (auto verdict = blame_a_piece(problem)) return *verdict;
  if (loot_needed(stage, problem.start) > 0 && most_collected < stage.settings.required_count) {
    return Verdict::impossible(fmt::format("no way gathers the {} and then reaches an exit",
                                           counted(stage.settings.required_count, "diamond")),
                               stage.board.find(Tile::Diamond));
  }
  std::vector<Point> exits = stage.exit_sites.empty() ? stage.board.find(Tile::OpenExit) : stage.exit_sites;
  std::string reason =
      fmt::format("the exit at {} cannot be reached alive while it is open", describe(exits.at(0)));
  return Verdict::impossible(std::move(reason), std::move(exits));
}

}  // namespace

Verdict explain_defeat(const Problem& problem, std::size_t positions, int most_collected) {
  Verdict verdict = likeliest_cause(problem, most_collected);
  verdict.reason +=
      fmt::format(" (every way was tried: {})", counted(static_cast<long long>(positions), "position"));
  return verdict;
}

}  // namespace grotto
