// Giving rows other names, with everything that refers to them.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "formats/catalog/rows.hpp"
#include "model/board.hpp"

namespace grotto {

class Renames {
 public:
  // `rat` becomes `rat_2`, and the next time `rat_3`.
  void advance(const RowName& name) { ++numbers_.try_emplace(name, 1).first->second; }
  bool changes(const RowName& name) const { return numbers_.contains(name); }

  std::string name(RowKind kind, const std::string& old) const;
  // It keeps its title, so players see no change.
  toml::table row(RowKind kind, toml::table fields) const;
  // All but its grid and its catalog.
  void apply_to(Board& board) const;

 private:
  std::string in_text(std::string_view text) const;
  void rename_references(toml::table& fields) const;

  std::map<RowName, int> numbers_;
};

// All the words in a mechanic's rules, conditions and groups, as the names of things.
std::set<RowName> words_in(const toml::table& mechanic);

}  // namespace grotto
