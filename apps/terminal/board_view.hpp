#pragma once

#include <functional>
#include <map>

#include "sim/stage.hpp"
#include "terminal/canvas.hpp"
#include "terminal/theme.hpp"

namespace grotto::ui {

// A board as drawn or a board in play. It refers to what it was made from.
struct Scene {
  Size size;
  std::function<Sight(Point)> at;
};

Sight sight_of(const Board& board, CreatureKindId kind);
Sight sight_of(const Board& board, ItemId item);
Sight sight_of(const Board& board, Piece piece);

Scene scene_of(const Board& board);
Scene scene_of(const Stage& stage, const BoardState& state);

// Each shows without colour too.
enum class Highlight : std::uint8_t {
  Cursor,
  Selected,
  Problem,
  Path,
  Target,
  Omen,
  SpawnZone,
  Boundary,
  Aggression,
  Door
};
using Highlights = std::map<Point, Highlight>;

// What shows on bare floor for an omen or one of the borders that follow it.
Sprite area_mark(Highlight highlight);

// The part of the screen that so many cells take.
Size drawn_size(const Theme& theme, Size cells);
// How many cells fit in an area of the screen.
Size cells_fitting(const Theme& theme, Size area);

// Draws the cells in `window`, which a Viewport chooses, in the middle of the area.
void draw_board(Canvas& canvas, Rect area, const Theme& theme, const Scene& scene, Rect window,
                const Highlights& highlights = {});

}  // namespace grotto::ui
