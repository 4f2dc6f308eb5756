#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/settings.hpp"

// TOML as text: writing it, and finding its statements. Reading values is in toml_fields.hpp.
namespace grotto {

// A TOML string on one line.
std::string toml_string(std::string_view text);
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

// A table's header, or a key with its value. The numbers are offsets in the text.
struct TomlStatement {
  std::size_t begin = 0;
  std::size_t equals = 0;  // 0 in a header
  std::size_t end = 0;     // before any comment

  bool is_header() const { return equals == 0; }
};

struct TomlOutline {
  std::vector<TomlStatement> statements;
  // Tables, keys and the elements of lists.
  std::size_t values = 0;
};

// Takes any text, valid or not. Throws InputError if it is too deep or holds too much for a parser.
TomlOutline outline_toml(std::string_view text, const std::string& file);

inline std::vector<TomlStatement> toml_statements(std::string_view text, const std::string& file) {
  return outline_toml(text, file).statements;
}

}  // namespace grotto
