#pragma once

#include <vector>

#include "play/view/scene.hpp"

namespace grotto {

// An area that a designer may want to see.
struct Border {
  Area area;
  Highlight kind;
};

// Where they overlap, the earlier one shows.
std::vector<Border> borders_of(const Stage& stage, const BoardState& state);
// Marks the cells of the window that have no highlight yet.
void mark_borders(Highlights& highlights, const std::vector<Border>& borders, const Scene& scene,
                  Area window);

}  // namespace grotto
