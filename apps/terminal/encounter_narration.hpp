#pragma once

#include <string>

#include "run/run.hpp"

namespace grotto::ui {

// The last step of a run on a board with a catalog, in sentences.
struct Tidings {
  // Blows, finds and dealings.
  std::string routine;
  // What the player must not miss.
  std::string news;
};

Tidings tidings_of(const Run& run);

}  // namespace grotto::ui
