#pragma once

#include <deque>
#include <map>
#include <set>

#include "base/allowance.hpp"
#include "base/files.hpp"
#include "formats/dat_stand_ins.hpp"
#include "formats/dat_text.hpp"

namespace grotto {

// The sections of one .dat file and of those beside it, and what reading them has had to pass over or make
// up.
class DatLibrary {
 public:
  DatLibrary(std::string_view text, Path file, Warnings& warnings);

  // The file's own first dungeon.
  const DatSection& main_dungeon() const;
  // By its NAME, in any case. Throws InputError if a file that mentions the name is broken, and no other has
  // it.
  const DatSection* find(std::string_view section, std::string_view name);

  // Warns of repeated keys, and notes the keys and sections that are not `known`.
  void note_use(const DatSection& section, const std::set<std::string>& known);
  void note_stand_in(std::string_view what, std::string_view name) {
    stand_ins_[std::string(what)].emplace(name);
  }
  void warn(const Place& place, std::string_view message) { warnings_.add(place, message); }
  // One warning for the unknown keys, and one for each kind of stand-in.
  void sum_up();

  // The catalog's table for a spawn class, made if need be.
  std::string table_for(const std::string& spawn_class, UnitUse use, const Place& place);
  StandInCatalog& catalog() { return catalog_; }

 private:
  void add(std::vector<DatSection> sections);
  void read_neighbours();
  void read_neighbour(const Path& file);
  std::string entry_for(const DatSection& object, UnitUse use);

  Path file_;
  Warnings& warnings_;
  // The file's own come first.
  std::deque<DatSection> sections_;
  bool has_read_neighbours_ = false;
  // The first of each kind and NAME, the latter in lower case.
  std::map<std::pair<std::string, std::string>, const DatSection*> named_;
  // For each NAME in a neighbour that could not be parsed, why not.
  std::map<std::string, InputError> broken_;
  Allowance allowance_;
  std::set<std::string> unknown_keys_;
  std::map<std::string, std::set<std::string>> stand_ins_;
  std::set<std::string> tables_;
  std::vector<std::string> unfinished_;
  StandInCatalog catalog_;
};

// A minimum and a maximum, either of which may be missing: one alone stands for both. Throws InputError.
struct DatRange {
  double least = 0;
  double most = 0;
};
std::optional<DatRange> dat_range(const DatValue* low, const DatValue* high, double least, double most);

}  // namespace grotto
