#pragma once

#include "formats/toml/fields.hpp"

// The kinds of value that catalogs and locks hold. All throw InputError at the value's place.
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

template <typename Enum, typename Words>
void read_choice(const Fields& fields, std::string_view key, const Words& words, Enum& value) {
  if (fields.has(key)) value = static_cast<Enum>(fields.choice(key, KeyNames(words.begin(), words.end())));
}

template <typename Row>
void read_row_glyph(const Fields& fields, Row& row) {
  if (fields.has("glyph")) row.glyph = read_glyph(read_word(fields, "glyph"));
}

KeyNames operator+(KeyNames some, const KeyNames& more);
KeyNames stat_keys();
KeyNames row_keys();

// Refuses every key but the `useful`. Those among `elsewhere` are said to have no effect on `what`.
void allow_keys(const Fields& fields, const KeyNames& useful, const KeyNames& elsewhere = {},
                std::string_view what = {});

// "unknown zone 'x'", and the likeliest fix.
std::string unknown_name(std::string_view what, std::string_view name, const KeyNames& known);

CreatureKindId creature_id(const Catalog& catalog, const Word& name);
ItemId item_id(const Catalog& catalog, const Word& name);
TableId table_id(const Catalog& catalog, const Word& name);
ClassId class_id(const Catalog& catalog, const Word& name);

}  // namespace grotto
