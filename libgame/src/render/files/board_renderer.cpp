#include "render/files/board_renderer.hpp"

#include <algorithm>
#include <map>

#include "base/hash.hpp"
#include "render/sprites/cell_figures.hpp"

namespace grotto {
namespace {

// In a smaller cell there is no room for shadows, marks and bars.
constexpr int kDetailedCellPixels = 16;

Picture cell_picture(CellFigures figures, int pixels) {
  if (pixels < kDetailedCellPixels) {
    figures.floor.edges = 0;
    if (figures.top) figures.top->edges = 0;
    figures.badge.reset();
  }
  Picture picture({pixels, pixels});
  draw_figure(picture, figures.floor, {}, pixels);
  for (const std::optional<Figure>& figure :
       {figures.paving, figures.mark, figures.ground, figures.top, figures.badge}) {
    if (figure) draw_image(picture, image_of(*figure), {}, pixels);
  }
  return picture;
}

void draw_health(Picture& picture, int percent, Point corner, int pixels) {
  const int height = 2 * pixels / kSpriteSide;
  fill_box(picture, corner, {pixels, height}, art_ink("dark red"));
  fill_box(picture, corner, {std::max(1, pixels * percent / 100), height}, art_ink("green"));
}

}  // namespace

void draw_board_picture(Picture& picture, const Stage& stage, const BoardState& state,
                        const Framing& framing) {
  const int pixels = framing.cell_pixels;
  const SceneFigures scene(scene_of(stage, state), stage.catalog(), framing.cells);
  // A board repeats a few cells many times, so each is drawn once and then copied.
  std::map<std::uint64_t, Picture> drawn;
  for_each_point(framing.cells.size, [&](Point offset) {
    const CellFigures figures = scene.at(framing.cells.corner + offset);
    Digest key;
    for (const std::optional<Figure>& figure : {std::optional(figures.floor), figures.paving, figures.mark,
                                                figures.ground, figures.top, figures.badge})
      key.add(figure ? figure->key() : 0);
    Picture& cell = drawn[key.value()];
    if (cell.cells().empty()) cell = cell_picture(figures, pixels);

    const Point corner = framing.corner + offset * pixels;
    for (int y = 0; y < pixels; ++y) std::copy_n(&cell[{0, y}], pixels, &picture[corner + Point{0, y}]);
    const int health = scene.view(framing.cells.corner + offset).health_percent;
    if (health < 100 && pixels >= kDetailedCellPixels) draw_health(picture, health, corner, pixels);
  });
}

}  // namespace grotto
