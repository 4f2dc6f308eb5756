#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/dungeon.hpp"

// Torchlight's files name rulesets and units that only its own game holds. These stand in for them, chosen
// from their names by the files of games/torchlight/, which are built into the library.
namespace grotto {

// Of tables, creatures or items. The rest of a catalog's rows are for the basic ones, and those that are
// shared.
inline constexpr std::size_t kMostStandInRows = kMostCatalogRows - 12;

// What a unit is wanted as, which decides what kind of row it becomes.
enum class UnitUse : std::uint8_t { Monster, Prop, Npc, Creep, Item };

Ruleset stand_in_ruleset(std::string_view path);
// The units of a class that was not found.
std::vector<std::string> stand_in_units(std::string_view spawn_class, UnitUse use);

// Any text as a row's name. Texts that differ only in case give the same.
std::string row_name_for(std::string_view text, UnitUse use = UnitUse::Monster);

// A catalog, as TOML, that starts with a hero, loot and townsfolk.
class StandInCatalog {
 public:
  StandInCatalog();

  // These add a row unless it is there, and return its name. Once it is full, new units share a row.
  std::string unit(std::string_view name, UnitUse use);
  std::string quest(std::string_view name);
  void add_table(const std::string& name, const std::vector<std::string>& entries);

  bool is_full(UnitUse use) const {
    return (use == UnitUse::Item ? items_ : creatures_).size() >= kMostStandInRows;
  }
  const std::string& toml() const { return toml_; }

 private:
  // `glyph = "r"` and a line break, for the first letter of the name that is still free.
  std::string glyph_line(std::string_view name);

  std::string toml_;
  std::set<std::string> creatures_;
  std::set<std::string> items_;
  std::set<std::string> quests_;
  std::string glyphs_;
};

}  // namespace grotto
