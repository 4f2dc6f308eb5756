#include "formats/sokoban/collection.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/sokoban/run_lengths.hpp"

namespace grotto {
namespace {

constexpr std::string_view kSokobanGlyphs = "#@+$*. -_pPbB|\t";
constexpr std::string_view kNoBreakSpace = "\u00A0";

constexpr std::size_t kBytesForRow = 8;
constexpr std::size_t kLongestLevel = std::size_t{kMaxBoardSide + 1} * kMaxBoardSide;

std::string too_large_a_level() {
  return fmt::format("this level is over the limit of {0} by {0} cells; make it smaller", kMaxBoardSide);
}

// A level that was copied from a web page has no-break spaces for floor.
std::string with_plain_spaces(std::string_view line) {
  std::string plain;
  for (std::size_t at = 0; (at = line.find(kNoBreakSpace)) != std::string_view::npos;) {
    plain.append(line.substr(0, at)).push_back(' ');
    line.remove_prefix(at + kNoBreakSpace.size());
  }
  return plain.append(line);
}

}  // namespace

void SokobanLevel::fail(const Place& at, std::string cause) {
  if (!fault) fault = {at, std::move(cause)};
}

void SokobanLevel::add_rows(SokobanRows more, const Place& at) {
  for (std::string& row : more) {
    if (std::ssize(row) > kMaxBoardSide || std::ssize(rows) == kMaxBoardSide)
      return fail(at, too_large_a_level());
    rows.push_back(std::move(row));
  }
}

SokobanLine read_sokoban_line(SokobanCollection& collection, std::string_view line, Place place) {
  const std::string plain = with_plain_spaces(line);
  const Expansion expanded = expand_run_lengths(trim_end(plain), kSokobanGlyphs, kLongestLevel);
  // A row takes room even if it is empty.
  collection.expanded_bytes +=
      expanded.text.size() +
      kBytesForRow * to_index(std::count(expanded.text.begin(), expanded.text.end(), '|'));
  if (collection.expanded_bytes > kMaxFileBytes)
    throw InputError(place, "the levels together are over the limit of 64 MiB; split the collection");
  SokobanLine read;
  if (expanded.fault.empty()) {
    // One row too many is enough to tell.
    for (std::string_view rest = expanded.text; !rest.empty() && std::ssize(read.rows) <= kMaxBoardSide;)
      read.rows.emplace_back(take_until(rest, '|'));
    return read;
  }
  read.fault_at = expanded.fault_at;
  // A title such as "20050314 #2" is no count of spaces.
  read.is_too_long = expanded.is_too_long && plain[expanded.fault_at] != ' ';
  place.column += static_cast<int>(expanded.fault_at);
  read.fault = {std::move(place),
                read.is_too_long
                    ? too_large_a_level()
                    : fmt::format("in this row of a level, {}; use # @ + $ * . and a space", expanded.fault)};
  return read;
}

SokobanLevel& add_sokoban_level(SokobanCollection& collection, SokobanLevel level) {
  if (collection.levels.size() == kMostGameBoards)
    fail_over_limit(level.place, kMostGameBoards, "levels", "split the collection");
  return collection.levels.emplace_back(std::move(level));
}

}  // namespace grotto
