#include "formats/toml_editor.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace grotto {
namespace {

// `[ "a" . b ]` gives `a.b`.
std::string plain_name(std::string_view written) {
  std::string name;
  char quote = 0;
  for (const char symbol : written) {
    if (quote == 0 ? symbol == '"' || symbol == '\'' : symbol == quote) {
      quote = quote == 0 ? symbol : '\0';
    } else if (quote != 0) {
      // A quoted dot does not divide the name.
      name += symbol == '.' ? '\n' : symbol;
    } else if (std::string_view("[] \t").find(symbol) == std::string_view::npos) {
      name += symbol;
    }
  }
  return name;
}

}  // namespace

TomlEditor::TomlEditor(std::string_view text) : text_(text), tables_(1) {
  if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  for (const TomlStatement statement : toml_statements(text, "")) {
    const std::size_t name_end = statement.is_header() ? statement.end : statement.equals;
    std::string name = plain_name(text.substr(statement.begin, name_end - statement.begin));
    if (statement.is_header()) {
      tables_.push_back({std::move(name), statement, {}});
    } else {
      tables_.back().keys.push_back({std::move(name), statement});
    }
  }
}

std::vector<const TomlEditor::Table*> TomlEditor::tables(std::string_view name) const {
  std::vector<const Table*> found;
  for (const Table& table : tables_) {
    if (table.name == name) found.push_back(&table);
  }
  return found;
}

std::vector<const TomlEditor::Table*> TomlEditor::tables_inside(const Table& table) const {
  std::vector<const Table*> found;
  for (std::size_t index = slot(&table - tables_.data()) + 1;
       index < tables_.size() && tables_[index].name != table.name; ++index) {
    if (tables_[index].name.starts_with(table.name + ".")) found.push_back(&tables_[index]);
  }
  return found;
}

void TomlEditor::set(const Table& table, const TomlEntry& entry) {
  for (const Key& key : table.keys) {
    if (key.name != plain_name(entry.key)) continue;
    edits_.push_back(
        {text_.find_first_not_of(" \t", key.statement.equals + 1), key.statement.end, entry.value});
    return;
  }
  erase(table, entry.key);
  const std::size_t after =
      next_line(table.keys.empty() ? table.header.end : table.keys.back().statement.end);
  edits_.push_back({after, after, entry.line()});
}

void TomlEditor::erase(const Table& table, std::string_view key) {
  for (const Key& candidate : table.keys) {
    std::string_view parts = candidate.name;
    if (take_until(parts, '.') == plain_name(key)) erase_statement(candidate.statement);
  }
  for (const Table* inner : tables_inside(table)) {
    if (inner->name == table.name + "." + plain_name(key)) erase_lines(*inner);
  }
}

void TomlEditor::erase(const Table& table) {
  for (const Table* inner : tables_inside(table)) erase_lines(*inner);
  erase_lines(table);
}

void TomlEditor::erase_lines(const Table& table) {
  const std::size_t begin = table.header.begin;
  if (std::string_view(text_).substr(0, begin).ends_with("\n\n")) edits_.push_back({begin - 1, begin, ""});
  erase_statement(table.header);
  for (const Key& key : table.keys) erase_statement(key.statement);
}

void TomlEditor::erase_statement(TomlStatement statement) {
  const std::size_t after = text_.find_first_not_of(" \t", statement.end);
  if (text_[after] == '#') {
    edits_.push_back({statement.begin, after, ""});
  } else {
    edits_.push_back({text_.rfind('\n', statement.begin) + 1, after + 1, ""});
  }
}

std::string TomlEditor::result() const {
  std::vector<Edit> edits = edits_;
  std::stable_sort(edits.begin(), edits.end(), [](const Edit& a, const Edit& b) {
    return std::tie(a.begin, a.end) < std::tie(b.begin, b.end);
  });
  std::string text;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    if (edit.begin > copied) text.append(text_, copied, edit.begin - copied);
    text += edit.text;
    copied = std::max(copied, edit.end);
  }
  return text.append(text_, copied).append(appended_);
}

}  // namespace grotto
