#include "solve/search/few_pieces.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "solve/search/board_world.hpp"
#include "solve/search/exhaustive.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsForAFew = 150'000;
constexpr std::int64_t kPositionsForAllTries = 600'000;
constexpr std::size_t kMostPiecesKept = 8;
constexpr std::size_t kMostPlacesTried = 8;
constexpr int kMostCellsForAFew = 64 * 64;

bool pieces_only_obstruct(const Problem& problem) {
  const Stage& stage = problem.stage;
  const BoardState& start = problem.start;
  // A row that is pushed as one lets a piece act at a distance, and a piece may be what a teleport stops
  // short of.
  if (stage.program || stage.bans || problem.door || stage.settings.gravity ||
      stage.settings.max_push_rocks != 1 || stage.has_characters() || start.hero_count > 1 ||
      start.leader().kit.teleports > 0 || start.leader().pushing ||
      start.terrain.size().area() > kMostCellsForAFew)
    return false;
  constexpr std::array kStill{Tile::Floor,   Tile::Wall, Tile::Border, Tile::Hero,       Tile::Rock,
                              Tile::Diamond, Tile::Dirt, Tile::Gate,   Tile::ClosedExit, Tile::OpenExit};
  for (const TileInfo& row : kTiles) {
    if (start.terrain.count(row.tile) > 0 && std::count(kStill.begin(), kStill.end(), row.tile) == 0)
      return false;
  }
  return true;
}

std::vector<Point> cells_where(const Terrain& terrain, const auto& fits) {
  std::vector<Point> cells;
  for_each_point(terrain.size(), [&](Point p) {
    if (fits(terrain.top(terrain.index_of(p)))) cells.push_back(p);
  });
  return cells;
}

bool cannot_be_won_with(const Problem& problem, const std::vector<Point>& all, const std::vector<Point>& kept,
                        SearchBudget& budget) {
  Stage untimed = problem.stage;
  untimed.last_step = 0;
  BoardState start = problem.start;
  // Here there is nothing to shoot.
  start.hero_slots[0].kit.arrows = 0;
  for (const Point p : all) {
    if (std::count(kept.begin(), kept.end(), p) == 0) start.terrain.put(start.terrain.index_of(p), {});
  }
  SearchBudget part(kPositionsForAFew, budget);
  return Exhaustive<BoardWorld>(BoardWorld({untimed, start}), start).search(part) == SearchStatus::NoWin;
}

Verdict blaming(std::vector<Point> cells) {
  std::sort(cells.begin(), cells.end());
  std::vector<std::string> places;
  places.reserve(cells.size());
  for (const Point p : cells) places.push_back(describe(p));
  std::string reason = fmt::format("there is no getting past the {} at {}, however {} pushed",
                                   cells.size() == 1 ? "piece" : "pieces", fmt::join(places, " and "),
                                   cells.size() == 1 ? "it is" : "they are");
  return Verdict::impossible(std::move(reason), std::move(cells));
}

}  // namespace

std::optional<Verdict> blame_a_few_pieces(const Problem& problem, SearchBudget& budget) {
  if (!pieces_only_obstruct(problem)) return std::nullopt;
  const Terrain& terrain = problem.start.terrain;
  std::vector<Point> pieces = cells_where(terrain, [](Tile tile) { return has(tile, Trait::Pushable); });
  std::vector<Point> places =
      cells_where(terrain, [](Tile tile) { return tile == Tile::ClosedExit || tile == Tile::OpenExit; });
  for (const Point loot : cells_where(terrain, [](Tile tile) { return tile == Tile::Diamond; }))
    places.push_back(loot);
  places.resize(std::min(places.size(), kMostPlacesTried));
  SearchBudget tries(kPositionsForAllTries, budget);
  for (std::size_t count = 2; count <= kMostPiecesKept && count < pieces.size(); count += 2) {
    for (const Point place : places) {
      std::sort(pieces.begin(), pieces.end(), [&](Point a, Point b) {
        return std::pair(squared_distance(a, place), a) < std::pair(squared_distance(b, place), b);
      });
      std::vector<Point> kept(pieces.begin(), pieces.begin() + static_cast<std::ptrdiff_t>(count));
      if (tries.is_over()) return std::nullopt;
      if (!cannot_be_won_with(problem, pieces, kept, tries)) continue;
      // Name only those that the argument needs.
      for (std::size_t index = kept.size(); index-- > 0 && kept.size() > 1;) {
        std::vector<Point> fewer = kept;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (cannot_be_won_with(problem, pieces, fewer, budget)) kept = std::move(fewer);
      }
      // If the pieces are not the cause, the search of the whole board will tell what is.
      return cannot_be_won_with(problem, pieces, {}, budget) ? std::nullopt
                                                             : std::optional(blaming(std::move(kept)));
    }
  }
  return std::nullopt;
}

}  // namespace grotto
