#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace grotto {

struct Encoding {
  const char* name;
  std::string_view mark;
  // Bytes in a code unit.
  std::size_t unit;
};

// UTF-8, unless a byte-order mark says UTF-16.
const Encoding& encoding_of(std::string_view bytes);

struct Decoded {
  // UTF-8, with U+FFFD for each code unit that is not valid.
  std::string text;
  // The offset of the first such on each of the first few lines that have one.
  std::vector<std::size_t> invalid;
};

Decoded decode(std::string_view bytes, const Encoding& encoding);
std::string encode(std::string_view text, const Encoding& encoding);

// Decoded text with LF for every line end, and with no byte-order mark or closing Ctrl-Z.
std::string normalise_lines(std::string text);

// No format does, so such a text is in some other encoding, or is none.
inline bool starts_with_zero_bytes(std::string_view text) {
  return text.substr(0, 12).find('\0') != std::string_view::npos;
}

// A file as any editor saves it (byte-order mark, UTF-16 with one, CRLF, CR) as UTF-8 with LF.
std::string normalise_text(std::string_view bytes);

}  // namespace grotto
