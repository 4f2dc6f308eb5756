#pragma once

#include "formats/toml/fields.hpp"

// The kinds of value that catalogs and locks hold. An error is at the value's place. Those that return the
// value throw it, and those that fill one in add it to the table's Errors.
namespace grotto {

inline constexpr int kWholePercent = 100;

struct Word {
  std::string text;
  Place place;
};

struct CountedWord {
  Word name;
  int count = 1;
};

inline Word read_word(const Fields& fields, std::string_view key) {
  return {fields.text(key), fields.place(key)};
}
// One text or a list of them. These three give nothing for a key that is missing.
std::vector<Word> read_words(const Fields& fields, std::string_view key);
std::vector<CountedWord> read_counts(const Fields& fields, std::string_view key);
std::vector<Amount> read_amounts(const Fields& fields, std::string_view key, const Catalog& catalog);

struct TextLine {
  std::string_view text;
  // Of its first character.
  Place place;
};

inline constexpr std::size_t kMostLines = 10'000;
// The lines of a string, each with its place in the file.
std::vector<TextLine> lines_of(const toml::value<std::string>& node);

bool is_row_name(std::string_view name);
// Text that could stand in a move.
std::string read_name(const Fields& fields, std::string_view key);
char read_glyph(const Word& word);
// Every [[key]], up to the limit.
std::vector<Fields> read_list(const Fields& fields, std::string_view key,
                              std::size_t most = kMostCatalogRows);

// These leave the value as it is if the key is missing.
void read_number(const Fields& fields, std::string_view key, int& value, int least = 0,
                 int most = kMostCatalogNumber);
void read_range(const Fields& fields, std::string_view key, Range& range, int least = 0,
                int most = kMostCatalogNumber);
void read_stats(const Fields& fields, Stats& stats);
// The same, for a key that must be given.
void require_number(const Fields& fields, std::string_view key, int& value, int least,
                    int most = kMostCatalogNumber);

// Calls `use` with each of the key's words.
template <typename Use>
bool each_word(const Fields& fields, std::string_view key, Use use) {
  return fields.attempt([&] { fields.errors().each(read_words(fields, key), use); });
}

// Returns whether the value can be relied on.
template <typename Enum, typename Words>
bool read_choice(const Fields& fields, std::string_view key, const Words& words, Enum& value) {
  if (!fields.has(key)) return !fields.is_faulty(key);
  return fields.attempt(
      [&] { value = static_cast<Enum>(fields.choice(key, KeyNames(words.begin(), words.end()))); });
}

template <typename Row>
void read_row_glyph(const Fields& fields, Row& row) {
  if (fields.has("glyph")) fields.attempt([&] { row.glyph = read_glyph(read_word(fields, "glyph")); });
}

KeyNames operator+(KeyNames some, const KeyNames& more);
KeyNames stat_keys();
KeyNames row_keys();

// Refuses the keys that are in neither list.
void refuse_unknown_keys(const Fields& fields, const KeyNames& useful, const KeyNames& elsewhere = {});
// Refuses every key but the `useful`. Those among `elsewhere` are said to have no effect on `what`.
void allow_keys(const Fields& fields, const KeyNames& useful, const KeyNames& elsewhere = {},
                std::string_view what = {});

// "unknown zone 'x'", and the likeliest fix.
std::string unknown_name(std::string_view what, std::string_view name, const KeyNames& known);
NameError unknown_name(std::string_view what, const Word& name, const KeyNames& known);

CreatureKindId creature_id(const Catalog& catalog, const Word& name);
ItemId item_id(const Catalog& catalog, const Word& name);
TableId table_id(const Catalog& catalog, const Word& name);
ClassId class_id(const Catalog& catalog, const Word& name);

}  // namespace grotto
