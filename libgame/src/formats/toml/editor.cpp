#include "formats/toml/editor.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <optional>
#include <sstream>
#include <tuple>

#include "base/text.hpp"
#include "formats/toml/fields.hpp"

namespace grotto {
namespace {

// The parser reads the escapes.
std::string unescaped_name(std::string_view written) {
  const toml::table document = parse_toml(std::string(written) + (written.starts_with('[') ? "" : "= 0"), "");
  std::string name;
  for (const toml::table* table = &document; table != nullptr && !table->empty();) {
    const auto entry = table->cbegin();
    std::string part(entry->first.str());
    std::replace(part.begin(), part.end(), '.', '\n');
    name += (table == &document ? "" : ".") + part;
    table = entry->second.as_table();
  }
  return name;
}

// `[ "a" . b ]` gives `a.b`.
std::string plain_name(std::string_view written) {
  if (written.find('\\') != std::string_view::npos) return unescaped_name(written);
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

bool has_key(const TomlEntries& entries, std::string_view key) {
  return std::any_of(entries.begin(), entries.end(),
                     [&](const TomlEntry& entry) { return entry.key == key; });
}

TomlEntries changed_entries(const TomlEntries& before, TomlEntries after) {
  std::erase_if(after, [&](const TomlEntry& entry) {
    return std::find(before.begin(), before.end(), entry) != before.end();
  });
  return after;
}

// The words that the second list adds at the end of the first. Nothing if it differs in another way.
std::optional<std::vector<std::string>> words_added(std::string_view before, std::string_view after) {
  const toml::table both = parse_toml(fmt::format("before = {}\nafter = {}", before, after), "");
  const toml::array* const first = both["before"].as_array();
  const toml::array* const second = both["after"].as_array();
  if (first == nullptr || second == nullptr || second->size() < first->size()) return std::nullopt;
  std::vector<std::string> added;
  for (std::size_t index = 0; index < second->size(); ++index) {
    const std::optional<std::string> word = (*second)[index].value_exact<std::string>();
    if (!word || (index < first->size() && (*first)[index].value_exact<std::string>() != word))
      return std::nullopt;
    if (index >= first->size()) added.push_back(*word);
  }
  return added;
}

// A table begins with the comments directly above its header, and the blank line above those.
std::size_t start_of_table(std::string_view text, std::size_t header, std::size_t least) {
  std::size_t start = text.rfind('\n', header) + 1;
  while (start > least) {
    const std::size_t above = start < 2 ? 0 : text.rfind('\n', start - 2) + 1;
    const std::string_view line = trim(text.substr(above, start - above));
    if (above < least || !(line.empty() || line.starts_with('#'))) break;
    start = above;
    if (line.empty()) break;
  }
  return start;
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
  for (std::size_t index = to_index(&table - tables_.data()) + 1;
       index < tables_.size() && tables_[index].name != table.name; ++index) {
    if (tables_[index].name.starts_with(table.name + ".")) found.push_back(&tables_[index]);
  }
  return found;
}

void TomlEditor::set(const Table& table, const TomlEntry& entry) {
  for (const Key& key : table.keys) {
    if (key.name == plain_name(entry.key)) return replace_value(key.statement, entry.value);
  }
  erase(table, entry.key);
  const std::size_t after = !table.keys.empty() ? next_line(table.keys.back().statement.end)
                            : &table == &root() ? 0
                                                : next_line(table.header.end);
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

void TomlEditor::erase_all(std::string_view name) {
  erase(root(), name);
  for (const Table& table : headed_tables()) {
    if (table.name == name || table.name.starts_with(std::string(name) + ".")) erase_lines(table);
  }
}

void TomlEditor::update(const Table& table, const TomlEntries& before, const TomlEntries& after) {
  for (const TomlEntry& entry : before) {
    if (!has_key(after, entry.key)) erase(table, entry.key);
  }
  for (const TomlEntry& entry : changed_entries(before, after)) set(table, entry);
}

void TomlEditor::update(const std::string& name, const TomlEntries& before, const TomlEntries& after) {
  const std::vector<const Table*> found = tables(name);
  if (found.empty()) return append({name, TomlSection::Kind::Single, changed_entries(before, after)});
  const std::vector<Key>& keys = found.front()->keys;
  const bool all_known = std::all_of(keys.begin(), keys.end(), [&](const Key& key) {
    return std::any_of(before.begin(), before.end(),
                       [&](const TomlEntry& entry) { return plain_name(entry.key) == key.name; });
  });
  if (after.empty() && !before.empty() && all_known) {
    erase(*found.front());
  } else {
    update(*found.front(), before, after);
  }
}

std::string_view TomlEditor::value_of(TomlStatement statement) const {
  const std::size_t begin = text_.find_first_not_of(" \t", statement.equals + 1);
  return std::string_view(text_).substr(begin, statement.end - begin);
}

void TomlEditor::replace_value(TomlStatement statement, const std::string& value) {
  const std::string_view old = value_of(statement);
  const std::size_t begin = statement.end - old.size();
  const auto added = old.starts_with('[') && old.find('\n') != std::string_view::npos
                         ? words_added(old, value)
                         : std::nullopt;
  if (!added) {
    rescue_comments(statement);
    return edits_.push_back({begin, statement.end, value});
  }
  // A list that is laid out on lines stays so, and each new word gets one.
  const std::size_t last = begin + layout_of(old).last_part_end;
  if (text_[last - 1] != ',' && text_[last - 1] != '[') edits_.push_back({last, last, ","});
  const std::size_t at = std::max(last, text_.rfind('\n', statement.end - 1));
  for (const std::string& word : *added) edits_.push_back({at, at, "\n  " + toml_string(word) + ","});
}

void TomlEditor::rescue_comments(TomlStatement statement) {
  if (statement.is_header()) return;
  const std::size_t line = text_.rfind('\n', statement.begin) + 1;
  for (const std::string_view comment : layout_of(value_of(statement)).comments)
    edits_.push_back({line, line, std::string(comment) + "\n"});
}

void TomlEditor::erase_lines(const Table& table) {
  const std::size_t begin = table.header.begin;
  if (std::string_view(text_).substr(0, begin).ends_with("\n\n")) edits_.push_back({begin - 1, begin, ""});
  erase_statement(table.header);
  for (const Key& key : table.keys) erase_statement(key.statement);
}

void TomlEditor::erase_statement(TomlStatement statement) {
  rescue_comments(statement);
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

std::vector<TableText> split_tables(std::string_view text) {
  const TomlEditor editor(text);
  std::vector<TableText> tables(1);
  std::size_t copied = 0;
  std::size_t last_statement = editor.root().keys.empty() ? 0 : editor.root().keys.back().statement.end;
  for (const TomlEditor::Table& table : editor.headed_tables()) {
    const std::size_t start = start_of_table(text, table.header.begin, last_statement);
    tables.back().text = text.substr(copied, start - copied);
    copied = start;
    last_statement = table.keys.empty() ? table.header.end : table.keys.back().statement.end;
    tables.push_back({table.name, "", text.find('\n', table.header.end) + 1 - start,
                      text.substr(table.header.begin).starts_with("[[")});
  }
  tables.back().text = text.substr(copied);
  return tables;
}

std::string unfolded(std::string_view text, std::string_view key) {
  TomlEditor editor(text);
  const std::vector<TomlEditor::Key>& keys = editor.root().keys;
  const auto is_part = [&](const TomlEditor::Key& part) {
    return part.name.substr(0, part.name.find('.')) == key;
  };
  if (std::none_of(keys.begin(), keys.end(), is_part)) return std::string(text);

  toml::table document = parse_toml(text.substr(0, keys.back().statement.end), "");
  toml::node& value = *document.get(key);
  editor.erase(editor.root(), key);
  if (toml::table* table = value.as_table()) {
    table->is_inline(false);
  } else if (value.is_array_of_tables()) {
    for (toml::node& row : *value.as_array()) row.as_table()->is_inline(false);
  } else {
    return editor.result();  // an empty list
  }
  toml::table alone;
  alone.insert(key, std::move(value));
  std::ostringstream tables;
  tables << '\n' << toml::toml_formatter(alone, toml::format_flags::allow_unicode_strings) << '\n';
  editor.append(tables.str());
  return editor.result();
}

}  // namespace grotto
