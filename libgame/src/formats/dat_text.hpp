#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

// The syntax of Torchlight's text files: nested [SECTIONS] of <TYPE>KEY:VALUE lines.
namespace grotto {

struct DatValue {
  // In upper case.
  std::string key;
  std::string text;
  Place place;
};

struct DatSection {
  // In upper case.
  std::string name;
  Place place;
  std::vector<DatValue> values;
  std::vector<DatSection> sections;

  // The last with this key.
  const DatValue* find(std::string_view key) const;
};

bool looks_like_dat(std::string_view text);

// The top-level sections. Throws InputError for bad syntax, or a value that is not of its type.
std::vector<DatSection> parse_dat(std::string_view text, const std::string& file);

// These throw InputError.
bool dat_flag(const DatValue& value);
double dat_number(const DatValue& value, double least, double most);

// Without colour codes such as |c00FFD700 and |u.
std::string dat_plain_text(std::string_view text);

}  // namespace grotto
