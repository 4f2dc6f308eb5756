#pragma once

#include "sim/stage.hpp"
#include "terminal/options.hpp"
#include "terminal/terminal.hpp"

namespace grotto::ui {

// The keys, and a legend that begins with the pieces of this stage.
void show_help(Terminal& terminal, const Options& options, const Stage& stage);

}  // namespace grotto::ui
