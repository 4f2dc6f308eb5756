#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include "model/settings.hpp"

namespace grotto {

// Writing TOML.

// A TOML string on one line.
std::string toml_string(std::string_view text);
std::string toml_list(const std::vector<std::string>& texts);
std::string toml_value(const SettingInfo& setting, SettingValue value);
// An inline table of these `key = value` pairs.
std::string toml_braces(const std::vector<std::string>& pairs);
// `{ arrows = 3, clock = "turn" }`
std::string toml_inline_table(const Overrides& settings);

struct TomlEntry {
  std::string key;
  std::string value;  // as TOML

  std::string line() const { return key + " = " + value + "\n"; }
  friend bool operator==(const TomlEntry&, const TomlEntry&) = default;
};

std::string toml_lines(const std::vector<TomlEntry>& entries);

struct TomlSection {
  enum class Kind : std::uint8_t { Single, Repeated };

  std::string name;
  Kind kind = Kind::Single;
  std::vector<TomlEntry> entries;

  // A blank line, the header with `parent` before its name, and the entries. Nothing if there are none.
  std::string text(std::string_view parent = {}) const;
};

}  // namespace grotto
