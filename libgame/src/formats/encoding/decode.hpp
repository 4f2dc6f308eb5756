#pragma once

#include <string>
#include <string_view>

namespace grotto {

struct Encoding {
  // As iconv knows it.
  std::string name = "UTF-8";
  // Bytes in a code unit.
  std::size_t unit = 1;
};

// What the file declares, by a byte-order mark or as XML. Otherwise UTF-8.
Encoding encoding_of(std::string_view bytes);

// The text in UTF-8, with a byte that is not valid there for each code unit that was not valid.
std::string decode(std::string_view bytes, const Encoding& encoding);
std::string encode(std::string_view text, const Encoding& encoding);

// A file as any editor saves it, as valid UTF-8 with LF.
std::string normalise_text(std::string_view bytes);

}  // namespace grotto
