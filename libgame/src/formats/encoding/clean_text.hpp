#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace grotto {

inline constexpr std::string_view kByteOrderMark = "\uFEFF";

struct CleanText {
  // Valid UTF-8, with LF for every line end, and with no byte-order mark or closing Ctrl-Z.
  std::string text;
  // A byte that was not valid is now U+FFFD. This is the first on each of the first few lines that had one.
  std::vector<Place> invalid;
};

CleanText clean_text(std::string decoded, const std::string& file);

// No format does, so such a text is in some other encoding, or is none.
inline bool starts_with_zero_bytes(std::string_view text) {
  return text.substr(0, 12).find('\0') != std::string_view::npos;
}

}  // namespace grotto
