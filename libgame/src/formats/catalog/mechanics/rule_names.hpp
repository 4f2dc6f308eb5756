#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "formats/catalog/rows.hpp"
#include "model/catalog.hpp"

namespace grotto {

// The names that a catalog's rules may use. All of these throw InputError.
class RuleNames {
 public:
  // The catalog's creatures and items must have their names, and its tiles their layers. It gains the
  // meanings.
  explicit RuleNames(Catalog& catalog);

  // Takes in the names of a mechanic's `groups`. Do so for every mechanic before entering any.
  void declare_groups(const RowSource& mechanic);
  // Begins a mechanic. A stock mechanic sees only its own tiles and groups and what is built in, so that no
  // row of the level can break it. Any other also sees the groups of the level's other mechanics, under the
  // names that mean nothing else to it.
  void enter(const RowSource& mechanic, const KeyNames* stock_tiles);

  MeaningId look_up(const Word& name);
  ItemId item(const Word& name) const;
  // Whether a row or a group that this mechanic sees has the name.
  bool is_taken(std::string_view name);
  // Refuses a word of the notation that is also some row's name.
  void check_keyword(const Word& word);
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

  struct Group {
    enum class State : std::uint8_t { Unread, Reading, Read, Faulty };

    const RowSource* mechanic = nullptr;
    // The mechanic's `groups`, and this one's key there.
    Fields table;
    std::string name;
    State state = State::Unread;
    Entry entry{};
  };

  void add(std::string_view name, std::string_view sort, const ThingSet& things, bool is_built_in);
  Meaning meaning_of(const ThingSet& things) const;
  std::vector<Entry*> entries_for(const std::string& key);
  [[noreturn]] void fail_as_unknown(const Word& name) const;
  Entry& entry_of(Group& group);
  void read_group(Group& group);
  Group* own_group(const std::string& key);
  Entry* shared_group(const Word& name);

  Catalog& catalog_;
  // By name, in lower case and with `_` for a space.
  std::multimap<std::string, Entry> entries_;
  std::multimap<std::string, Group> groups_;
  const RowSource* mechanic_ = nullptr;
  std::optional<KeyNames> stock_tiles_;
  int groups_being_read_ = 0;
  MeaningId any_object_{};
};

// Refuses by name a word of PuzzleScript that this notation lacks.
void refuse_foreign_word(const Word& word);

}  // namespace grotto
