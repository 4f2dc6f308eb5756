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
  // The routine with the blows added up, for a small screen.
  std::string brief;
};

Tidings tidings_of(const Run& run);
// What killed the hero, with a champion by its name.
std::string death_in_words(const Run& run);

}  // namespace grotto::ui
