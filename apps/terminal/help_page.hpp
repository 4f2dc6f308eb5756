#pragma once

#include "run/run.hpp"
#include "terminal/options.hpp"
#include "terminal/terminal.hpp"

namespace grotto::ui {

// Whether the present stage has any use for the command.
bool has_use(Command command, const Run& run);

// The keys, and a legend that begins with the pieces of this stage.
void show_help(Terminal& terminal, const Options& options, const Run& run);

}  // namespace grotto::ui
