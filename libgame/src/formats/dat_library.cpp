#include "formats/dat_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

// Many programs name their data .dat, and theirs is not ours to read.
bool begins_as_dat(const Path& file) {
  std::string start(std::size_t{1} << 16U, '\0');
  std::ifstream stream(file, std::ios::binary);
  start.resize(slot(stream.read(start.data(), std::ssize(start)).gcount()));
  return looks_like_dat(normalise_text(start));
}

}  // namespace

std::optional<DatRange> dat_range(const DatValue* low, const DatValue* high, double least, double most) {
  if (low == nullptr && high == nullptr) return std::nullopt;
  const DatValue& first = low != nullptr ? *low : *high;
  const DatValue& second = high != nullptr ? *high : first;
  const DatRange range{dat_number(first, least, most), dat_number(second, least, most)};
  if (range.least <= range.most) return range;
  throw InputError(first.place, fmt::format("the minimum {} ({}) is above the maximum {} ({}); swap them",
                                            first.key, first.text, second.key, second.text));
}

DatLibrary::DatLibrary(std::string_view text, Path file, Warnings& warnings)
    : file_(std::move(file)), warnings_(warnings) {
  allowance_.spend_bytes(text.size(), {file_.string()});
  add(parse_dat(text, file_.string()));
}

void DatLibrary::add(std::vector<DatSection> sections) {
  for (DatSection& parsed : sections) {
    const DatSection& section = sections_.emplace_back(std::move(parsed));
    if (const DatValue* name = section.find("NAME"))
      named_.emplace(std::pair(section.name, lowercase(dat_plain_text(name->text))), &section);
  }
}

const DatSection& DatLibrary::main_dungeon() const {
  const auto found = std::find_if(sections_.begin(), sections_.end(),
                                  [](const DatSection& section) { return section.name == "DUNGEON"; });
  if (found != sections_.end()) return *found;
  if (sections_.empty())
    throw InputError({file_.string()}, "this .dat file is empty; begin it with [DUNGEON]");
  const DatSection& first = sections_.front();
  throw InputError(
      first.place,
      first.name == "SPAWNCLASS"
          ? "there is no [DUNGEON] here; name the dungeon's file, and its spawn classes are found beside it"
          : fmt::format("there is no [DUNGEON] here, only [{}]; a dungeon's file begins with [DUNGEON]",
                        first.name));
}

void DatLibrary::read_neighbours() {
  std::set<Path> files;
  std::error_code error;
  std::filesystem::directory_iterator entry(file_.has_parent_path() ? file_.parent_path() : ".", error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    std::error_code unknown;
    const Path file = file_.parent_path() / entry->path().filename();
    // A link could lead out of the folder.
    if (extension_of(file) == ".dat" && file != file_ && is_file(file) && !entry->is_symlink(unknown))
      files.insert(file);
  }
  for (const Path& file : files) {
    if (begins_as_dat(file)) read_neighbour(file);
  }
}

void DatLibrary::read_neighbour(const Path& file) {
  const std::string text = read_text(file);
  allowance_.spend_bytes(text.size(), {file.string()});
  allowance_.spend_values(slot(std::count(text.begin(), text.end(), '\n')), {file.string()});
  try {
    add(parse_dat(text, file.string()));
  } catch (const InputError& fault) {
    constexpr std::string_view kNameKey = ">name:";
    const std::string lower = lowercase(text);
    for (std::string_view rest = lower; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      if (const std::size_t key = line.find(kNameKey); key != std::string_view::npos)
        broken_.emplace(dat_plain_text(line.substr(key + kNameKey.size())), fault);
    }
  }
}

const DatSection* DatLibrary::find(std::string_view section, std::string_view name) {
  if (!std::exchange(has_read_neighbours_, true)) read_neighbours();
  const std::string wanted = lowercase(dat_plain_text(name));
  if (const auto found = named_.find({std::string(section), wanted}); found != named_.end())
    return found->second;
  if (const auto broken = broken_.find(wanted); broken != broken_.end()) throw InputError(broken->second);
  return nullptr;
}

void DatLibrary::note_use(const DatSection& section, const std::set<std::string>& known) {
  std::set<std::string_view> seen;
  for (const DatValue& value : section.values) {
    if (!known.contains(value.key)) {
      unknown_keys_.insert(value.key);
    } else if (!seen.insert(value.key).second && value.key != "QUEST") {
      warn(value.place, fmt::format("{} is given again; the last one counts", value.key));
    }
  }
  for (const DatSection& inner : section.sections) {
    if (const std::string header = "[" + inner.name + "]"; !known.contains(header))
      unknown_keys_.insert(header);
  }
}

void DatLibrary::sum_up() {
  const Place place = Place::whole(file_.string());
  if (!unknown_keys_.empty())
    warn(place,
         fmt::format("these keys are not known, and have no effect: {}", fmt::join(unknown_keys_, ", ")));
  for (const auto& [what, names] : stand_ins_)
    warn(place, fmt::format("built-in stand-ins serve for these {}, which were not found: {}", what,
                            fmt::join(names, ", ")));
}

std::string DatLibrary::entry_for(const DatSection& object, UnitUse use) {
  note_use(object, {"UNIT", "UNITTYPE", "SPAWNCLASS", "WEIGHT", "MINCOUNT", "MAXCOUNT"});
  const DatValue* weight = object.find("WEIGHT");
  const long share = weight == nullptr ? 1 : std::lround(dat_number(*weight, -1, kMostCatalogNumber));
  std::string entry = share <= 0 ? "always = true" : fmt::format("weight = {}", share);

  DatRange count =
      dat_range(object.find("MINCOUNT"), object.find("MAXCOUNT"), 0, 100).value_or(DatRange{1, 1});
  if (object.find("MINCOUNT") == nullptr) count.least = std::min(1.0, count.most);
  const DatValue* nested = object.find("SPAWNCLASS");
  const DatValue* unit = object.find("UNIT") != nullptr ? object.find("UNIT") : object.find("UNITTYPE");
  const DatValue* what = nested != nullptr && !nested->text.empty() ? nested : unit;
  if (what == nullptr || what->text.empty() || lowercase(what->text) == "none")
    return share <= 0 ? "" : "{ " + entry + " }";
  if (what == nested) {
    entry += fmt::format(", table = '{}'", table_for(what->text, use, what->place));
  } else {
    note_stand_in("units", what->text);
    entry += fmt::format(", {} = '{}'", use == UnitUse::Item ? "item" : "creature",
                         catalog_.unit(dat_plain_text(what->text), use));
    if (catalog_.unit_count() > slot(kMostCatalogRows))
      fail_over_limit(what->place, kMostCatalogRows, "units", "remove some");
  }
  return fmt::format("{{ {}, count = [{}, {}] }}", entry, std::lround(count.least), std::lround(count.most));
}

std::string DatLibrary::table_for(const std::string& spawn_class, UnitUse use, const Place& place) {
  std::string name = row_name_for(spawn_class, use) + (use == UnitUse::Item ? "_items" : "");
  if (std::find(unfinished_.begin(), unfinished_.end(), name) != unfinished_.end()) {
    throw InputError(place,
                     fmt::format("the spawn class {} contains itself; take this object out", spawn_class));
  }
  if (unfinished_.size() >= slot(kMaxNesting))
    throw InputError(place, "spawn classes are nested over the limit of 64 deep");
  if (!tables_.insert(name).second) return name;
  if (std::ssize(tables_) >= kMostCatalogRows)
    fail_over_limit(place, kMostCatalogRows, "spawn classes", "remove some");

  std::vector<std::string> entries;
  if (const DatSection* section = find("SPAWNCLASS", spawn_class)) {
    note_use(*section, {"NAME", "[OBJECT]"});
    unfinished_.push_back(name);
    for (const DatSection& object : section->sections) {
      if (object.name == "OBJECT") entries.push_back(entry_for(object, use));
    }
    unfinished_.pop_back();
    std::erase(entries, "");
  } else {
    note_stand_in("spawn classes", spawn_class);
    for (const std::string_view unit : stand_in_units(spawn_class, use)) {
      entries.push_back(fmt::format("{{ {} = '{}' }}", use == UnitUse::Item ? "item" : "creature",
                                    catalog_.unit(unit, use)));
    }
  }
  catalog_.add_table(name, entries);
  return name;
}

}  // namespace grotto
