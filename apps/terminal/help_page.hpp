#pragma once

#include "sim/stage.hpp"
#include "terminal/options.hpp"
#include "terminal/terminal.hpp"

namespace grotto::ui {

// Whether the stage has any use for the command.
bool has_use(Command command, const Stage& stage);

// The keys, and a legend that begins with the pieces of this stage.
void show_help(Terminal& terminal, const Options& options, const Stage& stage, const BoardState& state);

}  // namespace grotto::ui
