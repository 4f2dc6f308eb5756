#pragma once

#include "sim/stage.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {

inline constexpr int kFoePanelWidth = 22;

// Empty only at nothing, and full only at the most.
std::string gauge(int value, int most, int columns);
Span health_bar(int health, int most, int columns);

// The foes, down a panel or along one row.
void draw_foe_panel(Canvas& canvas, Rect area, const Stage& stage, const BoardState& state);
void draw_foe_row(Canvas& canvas, int row, const Stage& stage, const BoardState& state);

}  // namespace grotto::ui
