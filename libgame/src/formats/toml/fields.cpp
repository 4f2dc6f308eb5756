#include "formats/toml/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/format_number.hpp"
#include "formats/toml/advice.hpp"
#include "formats/toml/long_strings.hpp"
#include "formats/toml/outline.hpp"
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
    throw InputError(place, fmt::format("{}; {}", with_short_quotes(error.description()),
                                        toml_advice(take_until(rest, '\n'), error.description())));
  }
}

Place place_of(const toml::source_region& source) {
  return {source.path ? *source.path : "", std::max(1, static_cast<int>(source.begin.line)),
          std::max(1, static_cast<int>(source.begin.column))};
}

Place Fields::place(std::string_view key) const {
  const auto found = table_->find(key);
  return found == table_->end() ? place() : place_of(found->first.source());
}

const toml::node& Fields::required(std::string_view key) const {
  const toml::node* node = table_->get(key);
  if (node == nullptr) throw InputError(place(), fmt::format("'{}' is missing from this table; add it", key));
  return *node;
}

void Fields::fail(std::string_view key, std::string_view expected) const {
  throw InputError(place(key), fmt::format("'{}' must be {}", excerpt(key), expected));
}

std::string Fields::text(std::string_view key) const {
  const auto* value = required(key).as_string();
  if (value == nullptr) fail(key, "text in quotes");
  return value->get();
}

std::string Fields::text_or(std::string_view key, std::string_view otherwise) const {
  return has(key) ? text(key) : std::string(otherwise);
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
      if (name == "mechanics")
        throw InputError(fields->place(name), "mechanics is no setting; move it under [board]");
      overrides.parse(name, fields->scalar(name), fields->place(name));
    }
  }
  return overrides;
}

std::optional<Fields> Fields::table(std::string_view key) const {
  if (!has(key)) return std::nullopt;
  const toml::table* inner = required(key).as_table();
  if (inner == nullptr) fail(key, "a table, under a header in single brackets");
  return Fields(*inner);
}

std::vector<Fields> Fields::tables(std::string_view key) const {
  std::vector<Fields> all;
  if (!has(key)) return all;
  const toml::array* list = required(key).as_array();
  if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
    fail(key, "a list of tables, each under a header in double brackets");
  }
  for (const toml::node& node : *list) all.emplace_back(*node.as_table());
  return all;
}

void Fields::warn_of_unknown_keys(const KeyNames& known, Warnings& warnings) const {
  for (const auto& entry : *table_) {
    if (is_full(warnings)) return;
    const std::string_view key = entry.first.str();
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    const bool is_table = entry.second.is_table() || entry.second.is_array_of_tables();
    const bool is_setting = !is_table && find_setting(key) != nullptr;
    warnings.add(place(key),
                 fmt::format("unknown {} '{}' is ignored{}", is_table ? "table" : "key", excerpt(key),
                             is_setting ? "; move it under [rules]" : suggestion(key, known)));
  }
}

void Fields::refuse_newer_format(int newest) const {
  if (!has("format")) return;
  const std::int64_t format = integer("format", 1);
  check_format_number(format, newest, place("format"));
}

}  // namespace grotto
