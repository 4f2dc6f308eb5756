#include "formats/sokoban/collection.hpp"

#include <fmt/format.h>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/sokoban/run_lengths.hpp"

namespace grotto {
namespace {

constexpr std::string_view kSokobanGlyphs = "#@+$*. -_pPbB|";

constexpr std::size_t kLongestLevel = std::size_t{kMaxBoardSide + 1} * kMaxBoardSide;

}  // namespace

std::optional<std::vector<std::string>> sokoban_rows_in(SokobanCollection& collection, std::string_view line,
                                                        const Place& place) {
  const Expansion expanded = expand_run_lengths(trim_end(line), kSokobanGlyphs, kLongestLevel);
  collection.expanded_bytes += expanded.text.size();
  if (collection.expanded_bytes > kMaxFileBytes)
    throw InputError(place, "the levels together are over the limit of 64 MiB; split the collection");
  // A title such as "20050314 #2" is no count of spaces.
  if (expanded.is_too_long && line.find('#') != std::string_view::npos && line[expanded.fault_at] != ' ')
    check_board_size(kMaxBoardSide + 1, 1, place);
  if (!expanded.fault.empty() || expanded.text.empty()) return std::nullopt;
  std::vector<std::string> rows;
  for (std::string_view rest = expanded.text; !rest.empty();) rows.emplace_back(take_until(rest, '|'));
  return rows;
}

void fail_as_bad_row(std::string_view line, Place place) {
  const Expansion expanded = expand_run_lengths(trim_end(line), kSokobanGlyphs, kLongestLevel);
  place.column += count_characters(line.substr(0, expanded.fault_at));
  const bool is_tab = line.substr(expanded.fault_at).starts_with('\t');
  throw InputError(
      place, is_tab ? "a tab stands in this level; use spaces for floor"
                    : fmt::format("in this row of a level, {}; use # @ + $ * . and a space", expanded.fault));
}

void add_sokoban_level(SokobanCollection& collection, const Place& place) {
  if (collection.levels.size() == kMostGameBoards)
    fail_over_limit(place, kMostGameBoards, "levels", "split the collection");
  collection.levels.push_back({place, {}});
}

void add_sokoban_rows(SokobanLevel& level, std::vector<std::string> rows, const Place& place) {
  for (std::string& row : rows) {
    check_board_size(std::ssize(row), std::ssize(level.rows) + 1, place);
    level.rows.push_back(std::move(row));
  }
}

}  // namespace grotto
