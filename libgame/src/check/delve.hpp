#pragma once

#include <exception>

#include "check/chain.hpp"

namespace grotto {

struct Delving {
  Verdict verdict;
  // If it is unknown: the moves of the try that saw the most floors, up to its last arrival.
  Moves farthest;
  // The InputError of a floor that could not be generated, which ended the search.
  std::exception_ptr fault{};
};

// Plays a game of dungeons floor after floor with the real hero, again and again with other habits, until
// one try wins or the effort runs out.
Delving delve(const Journey& journey, Effort& effort, int threads = 1);

}  // namespace grotto
