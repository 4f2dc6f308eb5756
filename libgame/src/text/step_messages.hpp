#pragma once

#include <string>

#include "run/run.hpp"

namespace grotto {

// The last step of a run on a board with a catalog, in sentences.
struct StepMessages {
  // Blows, finds and trades.
  std::string routine;
  // What the player must not miss.
  std::string news;
  // The routine with the blows added up, for a small screen.
  std::string brief;
};

StepMessages messages_of_step(const Run& run);
// What killed the hero, with a champion by its name.
std::string death_in_words(const Run& run);

}  // namespace grotto
