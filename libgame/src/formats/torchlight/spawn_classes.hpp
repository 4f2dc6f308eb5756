#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/torchlight/library.hpp"
#include "formats/torchlight/stand_ins.hpp"

namespace grotto {

// Turns spawn classes into a catalog's tables, cut down to what a catalog can hold.
class DatClasses {
 public:
  DatClasses(DatLibrary& library, StandInCatalog& catalog) : library_(library), catalog_(catalog) {}

  // The name of the table, which is made if need be. Throws InputError.
  std::string table_for(const std::string& spawn_class, UnitUse use, const Place& place);

 private:
  struct Entry {
    // At 0 it always spawns.
    int weight = 1;
    // Such as `creature = 'rat'`. Empty for nothing.
    std::string gives{};
    Range count{1, 1};
    // The most that one of it can yield.
    int things = 1;
  };

  std::string make_table(const std::string& spawn_class, UnitUse use, const Place& place);
  std::optional<Entry> entry_for(const DatSection& object, UnitUse use);
  std::string unit_key(std::string_view unit, UnitUse use);
  // Returns the most that a draw can then yield.
  int cut_to_fit(std::vector<Entry>& entries, const Place& place);

  DatLibrary& library_;
  StandInCatalog& catalog_;
  // The most that each can yield.
  std::map<std::string, int> tables_;
  std::vector<std::string> unfinished_;
};

}  // namespace grotto
