#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "play/view/motion.hpp"
#include "play/view/view.hpp"
#include "render/sprites/cell_figures.hpp"

namespace grotto::web {

// The page draws each figure once, and then knows it by this. 0 is none.
enum class FigureId : std::int32_t {};

// What the page's canvas is drawn from.
class BoardCells {
 public:
  // The page reads these straight from memory; see `Cells` in engine.ts.
  struct Cell {
    FigureId floor{};
    FigureId paving{};
    FigureId mark{};
    FigureId ground{};
    FigureId top{};
    FigureId badge{};
    // Where the top has come from, relative to here.
    std::int32_t from_x = 0;
    std::int32_t from_y = 0;
    std::int32_t health_percent = 0;
    std::int32_t is_dark = 0;
    // A Highlight, counted from 1.
    std::int32_t highlight = 0;
  };

  // For another run, whose art lies elsewhere.
  void reset() { *this = {}; }
  // After anything that may have changed the run. Returns what its latest step has to show, once, in the
  // screen's places.
  std::vector<Cue> follow(const View& view);
  // Grows each time that the board changes.
  int changes() const { return changes_; }
  // Row after row. The area must lie within the scene.
  const std::vector<Cell>& cells(const View& view, Area area);

  FigureId id_of(const std::optional<Figure>& figure);
  const Figure& figure(FigureId id) const { return figures_.at(to_index(id) - 1); }

 private:
  std::vector<Figure> figures_;
  std::unordered_map<std::uint64_t, FigureId> ids_;
  std::vector<Cell> cells_;
  // As last followed.
  BoardState board_;
  int steps_ = -1;
  int rounds_left_ = 0;
  // While a step's rounds are shown: the board before it.
  std::optional<BoardState> step_start_;
  int arrivals_ = 0;
  int changes_ = 0;
  std::map<Point, Point> motions_;
};

}  // namespace grotto::web
