#pragma once

#include "run/run.hpp"
#include "tui/options.hpp"
#include "tui/terminal.hpp"

namespace grotto::ui {

// The keys, and a legend that begins with the pieces of this stage.
void show_help(Terminal& terminal, const Options& options, const Run& run);

}  // namespace grotto::ui
