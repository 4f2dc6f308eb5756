#pragma once

#include "tui/terminal.hpp"

namespace grotto::ui {

// Leaves the status in view. Any key closes it, except that Space goes on while there is more to read.
void show_story(Terminal& terminal, const Painter& backdrop, const std::string& title,
                const std::string& story);

}  // namespace grotto::ui
