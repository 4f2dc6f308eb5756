#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>

#include "base/input_budget.hpp"
#include "formats/torchlight/neighbours.hpp"
#include "formats/torchlight/parser.hpp"

namespace grotto {

struct DatRange {
  double least = 0;
  double most = 0;
};

// The sections of one .dat file and of the neighbours that it needs, and what reading them has had to pass
// over, mend or make up.
class DatLibrary {
 public:
  DatLibrary(std::string_view text, SourceFile file, Warnings& warnings);

  // The file's own first dungeon.
  const DatSection& main_dungeon() const;
  // By its NAME, in any case. Throws InputError if a file that mentions the name is broken, and no other has
  // it.
  const DatSection* find(std::string_view section, std::string_view name);

  // Held within these bounds, with a warning. Throws InputError for what is no number.
  double number(const DatValue& value, double least, double most);
  // One end alone stands for both, and so, with a warning, does a minimum that is above its maximum.
  std::optional<DatRange> range(const DatValue* low, const DatValue* high, double least, double most);

  // Warns of repeated keys, and notes the keys and sections that are not `known`.
  void note_use(const DatSection& section, const std::set<std::string>& known);
  void note_stand_in(std::string_view what, std::string_view name) {
    stand_ins_[std::string(what)].insert(excerpt(name));
  }
  void warn(const Place& place, std::string_view message) { warnings_.add(place, message); }
  void warn_of_whole(std::string_view message) { warn(Place::whole(file_.string()), message); }
  // One warning for the unknown keys, and one for each kind of stand-in.
  void sum_up();

 private:
  void add(std::string_view text, const Path& file);
  const DatSection* find_in(const Path& file, std::string_view section, std::string_view name) const;

  SourceFile file_;
  Warnings& warnings_;
  // The file's own come first.
  std::deque<DatSection> sections_;
  // Listed when a name is first missed.
  std::optional<DatNeighbours> neighbours_;
  // For each file that has been parsed: its first section of each kind and NAME, the latter in lower case.
  std::map<Path, std::map<std::pair<std::string, std::string>, const DatSection*>> named_;
  InputBudget input_budget_;
  std::set<std::string> unknown_keys_;
  std::map<std::string, std::set<std::string>> stand_ins_;
};

}  // namespace grotto
