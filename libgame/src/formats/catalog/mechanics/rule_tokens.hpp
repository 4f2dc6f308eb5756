#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include "base/diagnostic.hpp"
#include "formats/catalog/fields.hpp"

namespace grotto {

struct RuleToken {
  enum class Kind : std::uint8_t { Word, Text, Open, Close, Bar, Arrow, Gap, Plus, End };

  Kind kind = Kind::End;
  // A word as written, or a text without its quotes.
  std::string text;
  Place place;
};

// The tokens of each line that has any, ending in an End. Comments may nest, and span lines.
// A line with an error has no tokens at all.
std::vector<std::vector<RuleToken>> tokenize_rules(const std::vector<TextLine>& lines, const Errors& errors);

// The tokens as one line, evenly spaced.
std::string spelled(const std::vector<RuleToken>& tokens);

}  // namespace grotto
