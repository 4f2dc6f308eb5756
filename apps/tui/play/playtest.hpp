#pragma once

#include <optional>

#include "model/board.hpp"
#include "sim/action.hpp"
#include "tui/options.hpp"
#include "tui/terminal.hpp"

namespace grotto::ui {

// Plays the board until the author wins or leaves, and stores nothing. Returns the moves if they won.
// Throws InputError if the board has no start.
std::optional<Moves> playtest(Terminal& terminal, Options& options, const Board& board,
                              const Overrides& overrides, bool shows_borders);

}  // namespace grotto::ui
