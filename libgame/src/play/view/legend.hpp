#pragma once

#include <string>
#include <vector>

#include "play/view/scene.hpp"

namespace grotto {

struct LegendEntry {
  CellView look;
  std::string words;
  // It stands for the mark of a coming wave, and not for `look`.
  bool is_omen = false;
};

struct Legend {
  // What is on this stage, or can be called to it.
  std::vector<LegendEntry> here;
  // The other built-in pieces.
  std::vector<LegendEntry> elsewhere;
};

Legend legend_of(const Stage& stage, const BoardState& state);

}  // namespace grotto
