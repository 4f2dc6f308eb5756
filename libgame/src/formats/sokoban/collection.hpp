#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

// A collection as either kind of file gives it.
struct SokobanLevel {
  Place place;
  // With their run lengths expanded.
  std::vector<std::string> rows;
  Credits credits{};
  struct Solution {
    std::string lurd;
    Place place;
  };
  std::vector<Solution> solutions{};
};

struct SokobanCollection {
  Credits credits;
  std::vector<SokobanLevel> levels;
  // All that run lengths have come to, in lines that proved to be no rows too.
  std::size_t expanded_bytes = 0;
};

// All of these throw InputError.
SokobanCollection read_sokoban_text(std::string_view text, const std::string& file);
SokobanCollection read_sokoban_xml(std::string_view text, const std::string& file);
// The rows that one line of a level stands for, since `|` ends a row. Nothing if it is no such line.
std::optional<std::vector<std::string>> sokoban_rows_in(SokobanCollection& collection, std::string_view line,
                                                        const Place& place);
// Throws InputError that says why the line is none.
[[noreturn]] void fail_as_bad_row(std::string_view line, Place place);
void add_sokoban_level(SokobanCollection& collection, const Place& place);
void add_sokoban_rows(SokobanLevel& level, std::vector<std::string> rows, const Place& place);

}  // namespace grotto
