#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/toml/outline.hpp"
#include "formats/toml/writer.hpp"

namespace grotto {

using TomlEntries = std::vector<TomlEntry>;

// Changes valid TOML statement by statement. Every comment and all other text stay as they are.
class TomlEditor {
 public:
  struct Key {
    std::string name;  // with dots between its parts
    TomlStatement statement;
  };
  struct Table {
    std::string name;
    TomlStatement header;
    std::vector<Key> keys;
  };

  explicit TomlEditor(std::string_view text);

  // These show the text as it was given, whatever has been changed since.
  const Table& root() const { return tables_.front(); }
  std::vector<const Table*> tables(std::string_view name) const;
  std::span<const Table> headed_tables() const { return std::span(tables_).subspan(1); }

  void set(const Table& table, const TomlEntry& entry);
  void erase(const Table& table, std::string_view key);
  // With the tables inside it.
  void erase(const Table& table);
  // Every key and table of that name, with those inside.
  void erase_all(std::string_view name);
  // Sets and erases the keys in which `after` differs from `before`.
  void update(const Table& table, const TomlEntries& before, const TomlEntries& after);
  // The same for [name], which is added if it is needed, and erased once it is empty.
  void update(const std::string& name, const TomlEntries& before, const TomlEntries& after);
  void append(const TomlSection& section) { appended_ += section.text(); }
  void append(std::string_view tables) { appended_ += tables; }

  std::string result() const;

 private:
  struct Edit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
  };

  std::vector<const Table*> tables_inside(const Table& table) const;
  std::string_view value_of(TomlStatement statement) const;
  void replace_value(TomlStatement statement, const std::string& value);
  // Puts the comments that stand inside the value on lines above its key.
  void rescue_comments(TomlStatement statement);
  void erase_lines(const Table& table);
  void erase_statement(TomlStatement statement);
  std::size_t next_line(std::size_t offset) const { return text_.find('\n', offset) + 1; }

  std::string text_;
  std::vector<Table> tables_;
  std::vector<Edit> edits_;
  std::string appended_;
};

struct TableText {
  std::string name;
  // From the comments directly above its header, and the blank line above those.
  std::string text;
  // Where the line after the header begins in that.
  std::size_t keys = 0;
  bool is_repeated = false;
};

// Cuts a text that ends with a line end, valid or not. The first has no name, and holds the keys at the top.
std::vector<TableText> split_tables(std::string_view text);

// If a top-level table, or list of them, is written in braces or with dotted keys, moves it under headers,
// where an editor can change its keys.
std::string unfolded(std::string_view text, std::string_view key);

}  // namespace grotto
