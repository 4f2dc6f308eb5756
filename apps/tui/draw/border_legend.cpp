#include "tui/draw/border_legend.hpp"

#include "tui/draw/board_view.hpp"

namespace grotto::ui {

Line border_legend(int width) {
  constexpr int kWideBorderLegend = 56;
  const bool wide = width >= kWideBorderLegend;
  Line line;
  const auto add = [&](Highlight kind, const char* words) {
    const Sprite mark = area_mark(kind);
    line.push_back({mark.text, mark.style});
    line.push_back({std::string(" ") + words + (wide ? "  " : " ")});
  };
  add(Highlight::SpawnZone, wide ? "spawn zone" : "spawn");
  add(Highlight::Boundary, "boundary");
  add(Highlight::Aggression, wide ? "aggression range" : "range");
  add(Highlight::Door, "door");
  return line;
}

}  // namespace grotto::ui
