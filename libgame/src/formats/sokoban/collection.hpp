#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

// Something to tell the user, about one level or solution.
struct SokobanFault {
  Place place;
  std::string cause;
};

// With their run lengths expanded.
using SokobanRows = std::vector<std::string>;

// A collection as either kind of file gives it.
struct SokobanLevel {
  Place place;
  SokobanRows rows;
  Credits credits{};
  struct Solution {
    std::string lurd;
    Place place;
    // It is not expected to win.
    bool is_saved_game = false;
  };
  std::vector<Solution> solutions{};
  // The first reason why it cannot be played.
  std::optional<SokobanFault> fault{};

  void fail(const Place& at, std::string cause);
  void add_rows(SokobanRows more, const Place& at);
};

struct SokobanCollection {
  Credits credits;
  std::vector<SokobanLevel> levels;
  // What the reader guessed or left out, short of a whole level.
  std::vector<SokobanFault> doubts{};
  // All that run lengths have come to, in lines that proved to be no rows too.
  std::size_t expanded_bytes = 0;
};

// What one line of a level stands for.
struct SokobanLine {
  // Several, since `|` ends a row. None if there is a fault.
  SokobanRows rows;
  std::optional<SokobanFault> fault{};
  // The offset of the fault.
  std::size_t fault_at = 0;
  bool is_too_long = false;
};

// These throw InputError, but only for a limit on the whole file.
SokobanCollection read_sokoban_text(std::string_view text, const std::string& file);
SokobanCollection read_sokoban_xml(std::string_view text, const std::string& file);
SokobanLine read_sokoban_line(SokobanCollection& collection, std::string_view line, Place place);
SokobanLevel& add_sokoban_level(SokobanCollection& collection, SokobanLevel level);

}  // namespace grotto
