#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "formats/sokoban/collection.hpp"

namespace grotto {

// A line that is neither blank nor a row of a level.
struct SokobanTextLine {
  std::string_view text;
  int number = 0;
  // A blank line, or one that only sets things apart, comes before it.
  bool starts_paragraph = false;
};

// The lines between one level and the next.
struct SokobanGap {
  std::vector<SokobanTextLine> lines;
  // No blank line comes between them and the level below.
  bool touches_below = false;
};

// Adds the levels of a plain text to the collection, and returns the gap above each and the one after the
// last. Throws InputError for a limit on the whole file.
std::vector<SokobanGap> find_sokoban_levels(std::string_view text, const std::string& file,
                                            SokobanCollection& collection);

// Whether the line is Comment-End:, however it is spelt.
bool ends_sokoban_comment(std::string_view line);

}  // namespace grotto
