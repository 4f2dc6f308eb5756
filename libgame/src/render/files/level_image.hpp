#pragma once

#include "campaign/campaign.hpp"
#include "render/sprites/picture.hpp"

namespace grotto {

struct LevelImage {
  Picture picture;
  // Stages for which even the smallest scale left no room.
  std::size_t left_out = 0;
};

// A level as a hero first finds it: one board, a sheet of stages, or the first floor of a dungeon.
LevelImage level_image(const Campaign& campaign);

}  // namespace grotto
