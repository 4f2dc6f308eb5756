#pragma once

#include "cli/arguments.hpp"
#include "model/game.hpp"

namespace grotto {

bool asks_for_progress_file(const Arguments& arguments);
// --export-progress and --import-progress, for that game or with null for all.
void move_progress(const Game* level, const Arguments& arguments);

}  // namespace grotto
