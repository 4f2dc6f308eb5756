#include "formats/encoding/clean_text.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <utility>

namespace grotto {
namespace {

constexpr std::size_t kMostInvalidLines = 5;

std::string normalise_lines(std::string text) {
  std::size_t from = 0;
  while (std::string_view(text).substr(from).starts_with(kByteOrderMark)) from += kByteOrderMark.size();
  // Old DOS editors end a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.pop_back();
  text.erase(0, from);
  from = std::min(text.find('\r'), text.size());
  std::size_t kept = from;
  while (from < text.size()) {
    if (text[from] != '\r') {
      text[kept++] = text[from++];
      continue;
    }
    // CR CR LF, from a conversion done twice, is one line end.
    const std::size_t after = std::min(text.find_first_not_of('\r', from), text.size());
    if (after == text.size() || text[after] != '\n') {
      for (; from < after; ++from) text[kept++] = '\n';
    }
    from = after;
  }
  text.resize(kept);
  return text;
}

}  // namespace

CleanText clean_text(std::string decoded, const std::string& file) {
  std::string lines = normalise_lines(std::move(decoded));
  CleanText clean;
  std::size_t next_line = 0;
  for (auto from = lines.begin();;) {
    const auto invalid = utf8::find_invalid(from, lines.end());
    if (invalid == lines.end() && clean.invalid.empty()) return {std::move(lines), {}};
    clean.text.append(from, invalid);
    if (invalid == lines.end()) return clean;
    const std::size_t at = to_index(invalid - lines.begin());
    if (at >= next_line && clean.invalid.size() < kMostInvalidLines) {
      clean.invalid.push_back(Place::at_offset(file, lines, at));
      next_line = lines.find('\n', at);
    }
    clean.text += "\uFFFD";
    from = invalid + 1;
  }
}

}  // namespace grotto
