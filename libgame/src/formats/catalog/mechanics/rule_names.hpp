#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "formats/catalog/fields.hpp"
#include "model/catalog.hpp"

namespace grotto {

// The names that a catalog's rules may use. All of these throw InputError.
class RuleNames {
 public:
  // The catalog's creatures and items must have their names, and its tiles their layers. It gains the
  // meanings.
  explicit RuleNames(Catalog& catalog);

  // Begins a mechanic, and takes in its `groups`. A stock mechanic sees only its own tiles and what is built
  // in, so that no row of the level can break it.
  void enter(const Fields& mechanic, const KeyNames* stock_tiles);

  MeaningId look_up(const Word& name);
  ItemId item(const Word& name) const;
  // Whether a row or a group that this mechanic sees has the name.
  bool is_taken(std::string_view name) const;
  // Refuses a word of the notation that is also some row's name.
  void check_keyword(const Word& word) const;
  // `floor` is no thing, but the absence of an object.
  bool is_floor(const Word& name) const;
  MeaningId any_object() const { return any_object_; }

  const Catalog& catalog() const { return catalog_; }

 private:
  struct Entry {
    // As in "a tile".
    std::string_view sort;
    Meaning meaning;
    bool is_built_in = false;
    std::optional<MeaningId> id{};
  };

  void add(std::string_view name, std::string_view sort, const ThingSet& things, bool is_built_in);
  Meaning meaning_of(const ThingSet& things) const;
  std::vector<Entry*> entries_for(const std::string& key);
  [[noreturn]] void fail_as_unknown(const Word& name) const;
  void add_group(const Fields& groups, const std::string& name, std::vector<std::string>& open);

  Catalog& catalog_;
  // By name, in lower case and with `_` for a space.
  std::multimap<std::string, Entry> entries_;
  std::map<std::string, Entry> groups_;
  std::optional<KeyNames> stock_tiles_;
  std::size_t group_count_ = 0;
  MeaningId any_object_{};
};

// Refuses by name a word of PuzzleScript that this notation lacks.
void refuse_foreign_word(const Word& word);

}  // namespace grotto
