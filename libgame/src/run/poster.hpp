#pragma once

#include "campaign/campaign.hpp"
#include "formats/picture.hpp"

namespace grotto {

struct Poster {
  Picture picture;
  // Stages for which even the smallest scale left no room.
  std::size_t left_out = 0;
};

// A level as a hero first finds it: one board, a sheet of stages, or the first floor of a dungeon.
Poster poster_of(const Campaign& campaign);

}  // namespace grotto
