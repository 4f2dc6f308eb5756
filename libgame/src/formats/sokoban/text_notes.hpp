#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include "formats/sokoban/text_levels.hpp"

namespace grotto {

// A line of text, or all the lines of a solution.
struct SokobanNote {
  enum class Key : std::uint8_t {
    None,
    // A bare line that has been found to be its level's title.
    TitleLine,
    Title,
    Author,
    Copyright,
    Collection,
    Comment,
    Solution,
    SavedGame,
    Other
  };

  Key key = Key::None;
  // Without its key, unless that is Other.
  std::string text;
  SokobanTextLine line;

  bool is_moves() const { return key == Key::Solution || key == Key::SavedGame; }
};

enum class GapPlace : std::uint8_t { BeforeFirst, Between, AfterLast };

// What each line is, though not yet which level it is about.
std::vector<SokobanNote> sokoban_notes_in(const SokobanGap& gap, GapPlace place);

}  // namespace grotto
