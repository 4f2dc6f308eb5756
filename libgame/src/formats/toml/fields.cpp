#include "formats/toml/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <tuple>

#include "base/text.hpp"
#include "formats/format_number.hpp"
#include "formats/toml/advice.hpp"
#include "formats/toml/long_strings.hpp"
#include "formats/toml/outline.hpp"
#include "formats/toml/stray_keys.hpp"
#include "formats/toml/writer.hpp"

namespace grotto {
namespace {

// toml++ 3.3 asserts, and does not check, that a header's name starts with a key.
void check_header(std::string_view text, TomlStatement statement, const std::string& file) {
  if (text[statement.begin] != '[') return;
  const std::size_t name = statement.begin + (text.substr(statement.begin).starts_with("[[") ? 2 : 1);
  const std::size_t first = text.find_first_not_of(" \t", name);
  const char lead = first == std::string_view::npos ? '\n' : text[first];
  const bool is_letter = (lead >= 'a' && lead <= 'z') || (lead >= 'A' && lead <= 'Z');
  if (is_letter || std::string_view("0123456789_-\"'").find(lead) != std::string_view::npos) return;
  throw InputError(Place::at_offset(file, text, name), "a table's name must follow '[', as in [rules]");
}

// toml++ quotes a key or a number whole, however long it is.
std::string with_short_quotes(std::string_view message) {
  constexpr int kMostQuotes = 3;
  std::string shorter(take_until(message, '\''));
  for (int quote = 0; quote < kMostQuotes && !message.empty(); ++quote) {
    shorter += "'" + excerpt(take_until(message, '\'')) + "'";
    shorter += take_until(message, '\'').substr(0, 80);
  }
  return shorter;
}

Diagnostic syntax_error(const toml::parse_error& error, const Place& place, std::string_view line) {
  return Diagnostic::of(
      Severity::Error, place,
      fmt::format("{}; {}", with_short_quotes(error.description()), toml_advice(line, error.description())));
}

bool is_one_line_with_key(std::string_view text, TomlStatement statement) {
  const std::string_view whole = text.substr(statement.begin, statement.end - statement.begin);
  return !statement.is_header() && std::isalpha(static_cast<unsigned char>(whole.front())) != 0 &&
         whole.find('\n') == std::string_view::npos;
}

// toml++ stops at its first error, so each later statement is parsed alone. That ends at a fault in anything
// but a line of KEY = VALUE, since a lost quote or bracket makes nonsense of what follows it.
void add_later_syntax_errors(std::string_view text, const std::vector<TomlStatement>& statements,
                             std::vector<Diagnostic>& found) {
  const Place first = found.front().place;
  int line = 1;
  std::size_t counted_to = 0;
  bool is_past_first = false;
  for (const TomlStatement statement : statements) {
    line += static_cast<int>(std::count(text.begin() + static_cast<std::ptrdiff_t>(counted_to),
                                        text.begin() + static_cast<std::ptrdiff_t>(statement.begin), '\n'));
    counted_to = statement.begin;
    if (line == first.line) is_past_first = is_one_line_with_key(text, statement);
    if (line <= first.line) continue;
    if (!is_past_first || found.size() == kMostErrors) return;
    const std::string_view whole =
        text.substr(0, statement.end).substr(text.rfind('\n', statement.begin) + 1);
    try {
      std::ignore = toml::parse(std::string(whole) + '\n');
    } catch (const toml::parse_error& error) {
      if (!is_one_line_with_key(text, statement)) return;
      found.push_back(syntax_error(error, {first.file, line, place_of(error.source()).column}, whole));
    }
  }
}

}  // namespace

toml::table parse_toml(std::string_view text, const std::string& file, int first_line) {
  InputBudget input_budget;
  return parse_toml(text, file, input_budget, first_line);
}

toml::table parse_toml(std::string_view text, const std::string& file, InputBudget& input_budget,
                       int first_line) {
  const std::string padded = std::string(to_index(first_line - 1), '\n').append(text);
  const TomlOutline outline = outline_toml(padded, file);
  input_budget.spend_values(outline.values, {file});
  for (const TomlStatement statement : outline.statements) check_header(padded, statement, file);
  const LongStrings long_strings(padded, outline.statements);
  try {
    toml::table document = toml::parse(long_strings.text_without(), std::string_view(file));
    long_strings.put_back(document);
    return document;
  } catch (const toml::parse_error& error) {
    Place place = place_of(error.source());
    place.file = file;
    std::string_view rest = padded;
    for (int line = 1; line < place.line; ++line) take_until(rest, '\n');
    std::vector found{syntax_error(error, place, take_until(rest, '\n'))};
    add_later_syntax_errors(padded, outline.statements, found);
    throw InputError(std::move(found));
  }
}

Place place_of(const toml::source_region& source) {
  return {source.path ? *source.path : "", std::max(1, static_cast<int>(source.begin.line)),
          std::max(1, static_cast<int>(source.begin.column)),
          source.end.line == source.begin.line && source.end.column > source.begin.column
              ? static_cast<int>(source.end.column - source.begin.column)
              : 0};
}

Place Fields::place(std::string_view key) const {
  const auto found = table_->find(key);
  return found == table_->end() ? place() : place_of(found->first.source());
}

bool Fields::is_faulty(std::string_view key) const {
  if (errors_.count() == 0) return false;
  if (const toml::node* value = table_->get(key)) {
    const toml::source_position end = value->source().end;
    return errors_.any_within(place(key), {{}, static_cast<int>(end.line), static_cast<int>(end.column)});
  }
  return std::any_of(table_->begin(), table_->end(), [&](const auto& entry) {
    const Place other = place(entry.first.str());
    return errors_.any_within(other, other) && !suggestion(entry.first.str(), {key}).empty();
  });
}

const toml::node& Fields::required(std::string_view key) const {
  const toml::node* node = table_->get(key);
  if (node == nullptr && is_faulty(key)) Errors::skip();
  if (node == nullptr) throw InputError(place(), fmt::format("'{}' is missing from this table; add it", key));
  return *node;
}

void Fields::fail(std::string_view key, std::string_view expected) const {
  if (!has(key) && is_faulty(key)) Errors::skip();
  throw InputError(place(key), fmt::format("'{}' must be {}", excerpt(key), expected));
}

void Fields::refuse_shape(std::string_view key, std::string_view expected) const {
  attempt([&] { fail(key, expected); });
  excuse_contents(errors_, required(key));
}

std::string Fields::text(std::string_view key) const {
  const auto* value = required(key).as_string();
  if (value == nullptr) fail(key, "text in quotes");
  return value->get();
}

std::string Fields::text_or(std::string_view key, std::string_view otherwise) const {
  std::string value(otherwise);
  if (has(key)) attempt([&] { value = text(key); });
  return value;
}

bool Fields::flag(std::string_view key) const {
  const auto* value = required(key).as_boolean();
  if (value == nullptr) fail(key, "true or false");
  return value->get();
}

std::int64_t Fields::integer(std::string_view key, std::int64_t least, std::int64_t most) const {
  const auto* value = required(key).as_integer();
  if (value == nullptr) fail(key, "a whole number, without quotes");
  if (value->get() < least || value->get() > most) {
    fail(key, fmt::format("from {} to {}, not {}", least, most, value->get()));
  }
  return value->get();
}

std::size_t Fields::choice(std::string_view key, const KeyNames& words) const {
  const std::string word = text(key);
  const auto found = std::find(words.begin(), words.end(), word);
  if (found == words.end())
    fail(key, fmt::format("\"{}\", not \"{}\"", fmt::join(words, "\" or \""), excerpt(word)));
  return to_index(found - words.begin());
}

std::string Fields::scalar(std::string_view key) const {
  const toml::node& node = required(key);
  if (const auto* value = node.as_integer()) return std::to_string(value->get());
  if (const auto* value = node.as_floating_point()) return fmt::format("{}", value->get());
  if (const auto* value = node.as_boolean()) return value->get() ? "true" : "false";
  if (!node.is_string()) fail(key, "a number, true, false or a word in quotes");
  return text(key);
}

Overrides Fields::settings(std::string_view key) const {
  Overrides overrides;
  if (const std::optional<Fields> fields = table(key)) {
    for (const auto& entry : fields->raw()) {
      const std::string_view name = entry.first.str();
      const bool is_setting = find_setting(name) != nullptr;
      if (const std::string advice = is_setting ? "" : advice_on_stray(*fields, name); !advice.empty())
        errors_.add(fields->place(name), fmt::format("{} is no setting{}", name, advice));
      else
        attempt([&] { overrides.parse(name, fields->scalar(name), fields->place(name)); });
      if (!is_setting) excuse_stray(*fields, name);
    }
  }
  return overrides;
}

std::optional<Fields> Fields::table(std::string_view key) const {
  if (!has(key)) return std::nullopt;
  const toml::table* inner = required(key).as_table();
  if (inner != nullptr) return Fields(*inner, errors_);
  refuse_shape(key, "a table, under a header in single brackets");
  return std::nullopt;
}

std::vector<Fields> Fields::tables(std::string_view key) const {
  std::vector<Fields> all;
  if (!has(key)) return all;
  const toml::array* list = required(key).as_array();
  if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
    refuse_shape(key, "a list of tables, each under a header in double brackets");
    return all;
  }
  for (const toml::node& node : *list) all.emplace_back(*node.as_table(), errors_);
  return all;
}

void Fields::warn_of_unknown_keys(const KeyNames& known, Warnings& warnings) const {
  for (const auto& entry : *table_) {
    if (is_full(warnings)) return;
    const std::string_view key = entry.first.str();
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    const bool is_table = entry.second.is_table() || entry.second.is_array_of_tables();
    std::string advice = advice_on_stray(*this, key);
    if (advice.empty()) advice = suggestion(key, known);
    const std::string message =
        fmt::format("unknown {} '{}' is ignored{}", is_table ? "table" : "key", excerpt(key), advice);
    warnings.add(place(key), message);
    // It becomes an error if the level needs what it defines.
    if (!advice.empty() && find_setting(key) == nullptr)
      excuse_stray(*this, key, Diagnostic::of(Severity::Error, place(key), message));
  }
}

void Fields::refuse_newer_format(int newest) const {
  if (!has("format")) return;
  const std::int64_t format = integer("format", 1);
  check_format_number(format, newest, place("format"));
}

}  // namespace grotto
