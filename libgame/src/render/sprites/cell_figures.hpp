#pragma once

#include <optional>

#include "play/view/scene.hpp"
#include "render/sprites/figure.hpp"

namespace grotto {

// What a cell is drawn from, in pictures and on the page alike. Each lies over the one before.
struct CellFigures {
  Figure floor;
  // The level's own ground and mark.
  std::optional<Figure> paving;
  std::optional<Figure> mark;
  // What an actor stands on, a sign or a label.
  std::optional<Figure> ground;
  std::optional<Figure> top;
  // A small mark of a state, such as resting.
  std::optional<Figure> badge;
};

// The topmost thing alone. Where its author gave it no art, a creature's or an item's shape follows its role
// or type, or a word in its name, or else its glyph.
Figure figure_of(const CellView& cell);
std::optional<Figure> badge_of(const CellView& cell);
Figure heart_figure();
Figure sign_figure();

// The cells of a part of a scene. Shadows and dug edges depend on a cell's neighbours, so each is looked at
// once.
class SceneFigures {
 public:
  // Refers to the catalog.
  SceneFigures(const Scene& scene, const Catalog& catalog, Area area);

  const CellView& view(Point p) const { return views_[p - corner_]; }
  CellFigures at(Point p) const;

 private:
  const Catalog& catalog_;
  // With a ring round the area. Beyond the scene's edge, all is border.
  Point corner_;
  Grid<CellView> views_;
};

}  // namespace grotto
