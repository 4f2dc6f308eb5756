#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>
#include "formats/sokoban/collection.hpp"

// What can be told of a level from its rows alone.
namespace grotto {

inline constexpr std::string_view kHeroGlyphs = "@+pP";
inline constexpr std::string_view kCrateGlyphs = "$*bB";
inline constexpr std::string_view kGoalGlyphs = ".*+BP";

std::ptrdiff_t count_of(const SokobanRows& rows, std::string_view glyphs);

// The rows of the walls above and below all that the hero could walk on.
struct Enclosure {
  std::size_t top = 0;
  std::size_t bottom = 0;
};

// Nothing if there is no hero, or the walls have a gap.
std::optional<Enclosure> enclosure_of(const SokobanRows& rows);

// Turns tabs into floor, and gives the level a fault if it cannot be played. What is odd about one that can
// goes to `doubts`.
void settle_level(SokobanLevel& level, std::vector<SokobanFault>& doubts);

}  // namespace grotto
