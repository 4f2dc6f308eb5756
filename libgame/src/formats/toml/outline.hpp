#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/settings.hpp"

// Finds the statements of a TOML text, and what it would cost a parser. Reading values is in fields.hpp.
namespace grotto {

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

// What stands between the parts of a value that runs over several lines.
struct TomlValueLayout {
  std::vector<std::string_view> comments;
  // In a list: the offset just past what comes last before the closing bracket, comments aside.
  std::size_t last_part_end = 0;
};

TomlValueLayout layout_of(std::string_view value);

inline std::vector<TomlStatement> toml_statements(std::string_view text, const std::string& file) {
  return outline_toml(text, file).statements;
}

}  // namespace grotto
