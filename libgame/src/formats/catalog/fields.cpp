#include "formats/catalog/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/toml/stray_keys.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

constexpr std::size_t kLongestRowName = 64;
constexpr std::size_t kMostNamesListed = 16;

bool is_name_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_' || letter == '-';
}

bool lists(const KeyNames& keys, std::string_view key) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

void check_list_length(const Fields& fields, std::string_view key, std::size_t length, std::size_t most) {
  if (length <= most) return;
  throw LimitError(fields.place(key),
                   fmt::format("'{}' must be at most {} long, not {}", excerpt(key), most, length));
}

template <typename Id, typename Row>
Id id_among(const std::vector<Row>& rows, std::string_view what, const Word& name) {
  if (const std::optional<Id> id = find_named<Id>(rows, name.text)) return *id;
  throw unknown_name(what, name, names_of(rows));
}

Range range_under(const Fields& fields, std::string_view key, int least, int most) {
  const toml::node& node = *fields.raw().get(key);
  if (node.is_integer()) return {fields.number(key, least, most), fields.number(key, least, most)};
  const toml::array* pair = node.as_array();
  if (pair == nullptr || pair->size() != 2 || !pair->is_homogeneous(toml::node_type::integer)) {
    fields.fail(key, "a whole number, or two as [min, max]");
  }
  const std::int64_t low = pair->front().as_integer()->get();
  const std::int64_t high = pair->back().as_integer()->get();
  if (low > high) {
    throw InputError(
        fields.place(key),
        fmt::format("the minimum {0} of '{2}' is above its maximum {1}; write [{1}, {0}]", low, high, key));
  }
  if (low < least || high > most) fields.fail(key, fmt::format("from {} to {}", least, most));
  return {static_cast<int>(low), static_cast<int>(high)};
}

Hundredths hundredths_under(const Fields& fields, std::string_view key, int most) {
  const toml::value<double>* decimal = fields.raw().get(key)->as_floating_point();
  if (decimal == nullptr) return Hundredths{std::int64_t{100} * fields.number(key, 0, most)};
  const double hundredths = 100 * decimal->get();
  const bool fits =
      hundredths >= 0 && decimal->get() <= most && std::round(hundredths) / 100 == decimal->get();
  if (!fits) fields.fail(key, fmt::format("from 0 to {}, with at most two decimals", most));
  return Hundredths{std::llround(hundredths)};
}

std::string fix_for_unknown_key(const Fields& fields, std::string_view key, const KeyNames& useful,
                                const KeyNames& elsewhere) {
  // Many rows have keys of these names too, so they say nothing of where the key belongs.
  const bool is_common = lists(row_keys() + stat_keys() + KeyNames{"arrows", "teleports"}, key);
  std::string fix = is_common ? "" : advice_on_stray(fields, key);
  if (fix.empty()) fix = suggestion(key, useful + elsewhere);
  return fix.empty() ? fmt::format("; use one of {}", fmt::join(useful, ", ")) : fix;
}

}  // namespace

std::vector<Word> read_words(const Fields& fields, std::string_view key) {
  if (!fields.has(key)) return {};
  const toml::array* list = fields.raw().get(key)->as_array();
  if (list == nullptr) return {read_word(fields, key)};
  check_list_length(fields, key, list->size(), kMostCatalogRows);
  std::vector<Word> words;
  for (const toml::node& node : *list) {
    if (!node.is_string()) fields.fail(key, "text in quotes, or a list of such");
    words.push_back({node.as_string()->get(), place_of(node.source())});
  }
  return words;
}

std::vector<CountedWord> read_counts(const Fields& fields, std::string_view key) {
  if (!fields.has(key)) return {};
  const toml::table* table = fields.raw().get(key)->as_table();
  if (table == nullptr) fields.fail(key, "counts by name, as in { name = 2 }");
  const Fields counts(*table, fields.errors());
  std::vector<CountedWord> words;
  for (const auto& entry : *table) {
    const std::string name(entry.first.str());
    words.push_back({{name, counts.place(name)}});
    read_number(counts, name, words.back().count, 1);
  }
  return words;
}

std::vector<Amount> read_amounts(const Fields& fields, std::string_view key, const Catalog& catalog) {
  std::vector<Amount> amounts;
  fields.attempt([&] {
    fields.errors().each(read_counts(fields, key), [&](const CountedWord& word) {
      amounts.push_back({item_id(catalog, word.name), word.count});
    });
  });
  return amounts;
}

std::vector<TextLine> lines_of(const toml::value<std::string>& node) {
  const std::string& text = node.get();
  Place place = place_of(node.source());
  place.length = 0;
  if (to_index(std::count(text.begin(), text.end(), '\n')) > kMostLines)
    fail_over_limit(place, kMostLines, "lines in a text", "remove some");
  const auto breaks = static_cast<int>(node.source().end.line - node.source().begin.line);
  const int width = static_cast<int>(node.source().end.column) - place.column;
  place.column += breaks > 0 || width == count_characters(text) + 6 ? 3 : 1;
  // TOML drops a line break that follows the opening quotes.
  if (breaks > std::count(text.begin(), text.end(), '\n')) place = {place.file, place.line + 1, 1};
  std::vector<TextLine> lines;
  for (const std::string_view line : split(text, '\n')) {
    lines.push_back({line, place});
    // On one line of the file, a break was written as two characters.
    place = breaks > 0 ? Place{place.file, place.line + 1, 1}
                       : Place{place.file, place.line, place.column + count_characters(line) + 2};
  }
  return lines;
}

bool is_row_name(std::string_view name) {
  return !name.empty() && name.size() <= kLongestRowName &&
         std::all_of(name.begin(), name.end(), is_name_letter);
}

std::string read_name(const Fields& fields, std::string_view key) {
  std::string name = fields.text(key);
  if (!is_row_name(name)) {
    fields.fail(key,
                fmt::format("1 to {} letters, digits, _ or -; a title may hold anything", kLongestRowName));
  }
  return name;
}

char read_glyph(const Word& word) {
  if (word.text.size() == 1 && is_free_glyph(word.text.front())) return word.text.front();
  std::string free;
  for (char glyph = '!'; glyph <= '~'; ++glyph) {
    if (is_free_glyph(glyph)) free += glyph;
  }
  const std::optional<Tile> tile =
      word.text.size() == 1 ? tile_from_glyph(static_cast<unsigned char>(word.text.front())) : std::nullopt;
  throw InputError(
      word.place,
      fmt::format("'{}' {}; use one of {}", word.text,
                  tile ? fmt::format("already draws the {}", info(*tile).name) : "cannot be a glyph", free));
}

std::vector<Fields> read_list(const Fields& fields, std::string_view key, std::size_t most) {
  std::vector<Fields> list = fields.tables(key);
  check_list_length(fields, key, list.size(), most);
  return list;
}

void read_number(const Fields& fields, std::string_view key, int& value, int least, int most) {
  if (fields.has(key)) require_number(fields, key, value, least, most);
}

void require_number(const Fields& fields, std::string_view key, int& value, int least, int most) {
  fields.attempt([&] { value = fields.number(key, least, most); });
}

void read_range(const Fields& fields, std::string_view key, Range& range, int least, int most) {
  if (fields.has(key)) fields.attempt([&] { range = range_under(fields, key, least, most); });
}

void read_stats(const Fields& fields, Stats& stats) {
  for (std::size_t index = 0; index < kStatNames.size(); ++index) {
    const auto stat = static_cast<Stat>(index);
    const std::string_view key = kStatNames[index];
    const int most = stat == Stat::Critical ? kWholePercent : kMostCatalogNumber;
    if (fields.has(key)) fields.attempt([&] { stats.set(stat, hundredths_under(fields, key, most)); });
  }
}

KeyNames operator+(KeyNames some, const KeyNames& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

KeyNames stat_keys() { return {kStatNames.begin(), kStatNames.end()}; }

KeyNames row_keys() { return {"name", "title", "description"}; }

void refuse_unknown_keys(const Fields& fields, const KeyNames& useful, const KeyNames& elsewhere) {
  for (const auto& entry : fields.raw()) {
    const std::string_view key = entry.first.str();
    if (lists(useful, key) || lists(elsewhere, key) || fields.is_faulty(key)) continue;
    fields.errors().add(fields.place(key), fmt::format("unknown key '{}'{}", excerpt(key),
                                                       fix_for_unknown_key(fields, key, useful, elsewhere)));
    excuse_stray(fields, key);
  }
}

void allow_keys(const Fields& fields, const KeyNames& useful, const KeyNames& elsewhere,
                std::string_view what) {
  refuse_unknown_keys(fields, useful, elsewhere);
  for (const std::string_view key : elsewhere) {
    if (fields.has(key) && !lists(useful, key) && !fields.is_faulty(key))
      fields.errors().add(fields.place(key), fmt::format("'{}' has no effect on {}; remove it", key, what));
  }
}

NameError unknown_name(std::string_view what, const Word& name, const KeyNames& known) {
  return {name.place, unknown_name(what, name.text, known), {name.text}};
}

std::string unknown_name(std::string_view what, std::string_view name, const KeyNames& known) {
  std::string fix = suggestion(name, known);
  if (fix.empty()) {
    const bool can_list = !known.empty() && known.size() <= kMostNamesListed;
    fix = can_list ? fmt::format("; define it, or use one of {}", fmt::join(known, ", ")) : "; define it";
  }
  return fmt::format("unknown {} '{}'{}", what, excerpt(name), fix);
}

CreatureKindId creature_id(const Catalog& catalog, const Word& name) {
  return id_among<CreatureKindId>(catalog.creatures, "creature", name);
}

ItemId item_id(const Catalog& catalog, const Word& name) {
  return id_among<ItemId>(catalog.items, "item", name);
}

TableId table_id(const Catalog& catalog, const Word& name) {
  return id_among<TableId>(catalog.tables, "table", name);
}

ClassId class_id(const Catalog& catalog, const Word& name) {
  return id_among<ClassId>(catalog.classes, "class", name);
}

}  // namespace grotto
