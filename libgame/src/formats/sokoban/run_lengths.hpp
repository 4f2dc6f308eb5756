#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace grotto {

// Sokoban's files shorten both rows and solutions with counts, which may nest: 2(3#-) is ###-###-.
struct Expansion {
  // As far as it got.
  std::string text;
  // If it could not be expanded: why, and the offset of the fault.
  std::string fault{};
  std::size_t fault_at = 0;
  bool is_too_long = false;
};

// `letters` are those that may be repeated.
Expansion expand_run_lengths(std::string_view text, std::string_view letters, std::size_t most);

}  // namespace grotto
