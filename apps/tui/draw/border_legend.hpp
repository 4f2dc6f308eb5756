#pragma once

#include "tui/widgets/widgets.hpp"

namespace grotto::ui {

// What the marks of play/borders.hpp stand for.
Line border_legend(int width);

}  // namespace grotto::ui
