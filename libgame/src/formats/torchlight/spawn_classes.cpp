#include "formats/torchlight/spawn_classes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/catalog/rows.hpp"

namespace grotto {
namespace {

constexpr int kLargestGroup = 100;

std::string table_name_for(std::string_view spawn_class, UnitUse use) {
  return row_name_for(spawn_class, use) + (use == UnitUse::Item ? "_items" : "");
}

// The first of these keys that has a value.
const DatValue* first_given(const DatSection& section, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const DatValue* value = section.find(key); value != nullptr && !value->text.empty()) return value;
  }
  return nullptr;
}

}  // namespace

std::string DatClasses::table_for(const std::string& spawn_class, UnitUse use, const Place& place) {
  if (tables_.size() < kMostStandInRows || tables_.contains(table_name_for(spawn_class, use)))
    return make_table(spawn_class, use, place);
  library_.warn_of_whole(fmt::format("spawn classes past the first {} share a stand-in", kMostStandInRows));
  return make_table("any other", use, place);
}

std::string DatClasses::unit_key(std::string_view unit, UnitUse use) {
  if (catalog_.is_full(use))
    library_.warn_of_whole(fmt::format("units past the first {} share a stand-in", kMostStandInRows));
  return fmt::format("{} = '{}'", use == UnitUse::Item ? "item" : "creature", catalog_.unit(unit, use));
}

std::optional<DatClasses::Entry> DatClasses::entry_for(const DatSection& object, UnitUse use) {
  library_.note_use(object, {"UNIT", "UNITTYPE", "SPAWNCLASS", "WEIGHT", "MINCOUNT", "MAXCOUNT"});
  Entry entry;
  if (const DatValue* weight = object.find("WEIGHT"))
    entry.weight = std::max(0, dat_whole(library_.number(*weight, -1, kMostCatalogNumber)));
  const DatValue* what = first_given(object, {"SPAWNCLASS", "UNIT", "UNITTYPE"});
  if (what == nullptr || lowercase(what->text) == "none")
    return entry.weight == 0 ? std::nullopt : std::optional(entry);

  const DatValue* fewest = object.find("MINCOUNT");
  const DatRange count =
      library_.range(fewest, object.find("MAXCOUNT"), 0, kLargestGroup).value_or(DatRange{1, 1});
  entry.count = {dat_whole(fewest != nullptr ? count.least : std::min(1.0, count.most)),
                 dat_whole(count.most)};
  if (what->key == "SPAWNCLASS") {
    const std::string table = table_for(what->text, use, what->place);
    entry.gives = fmt::format("table = '{}'", table);
    entry.things = tables_.at(table);
  } else {
    library_.note_stand_in("units", what->text);
    entry.gives = unit_key(dat_plain_text(what->text), use);
  }
  return entry;
}

int DatClasses::cut_to_fit(std::vector<Entry>& entries, const Place& place) {
  while (true) {
    std::int64_t always = 0;
    std::int64_t drawn = 0;
    for (const Entry& entry : entries) {
      const int things = std::max(1, entry.count.most) * entry.things;
      if (entry.weight == 0) always += things;
      if (entry.weight > 0) drawn = std::max<std::int64_t>(drawn, things);
    }
    if (always + drawn <= kMostDrops && std::ssize(entries) <= kMostCatalogRows)
      return static_cast<int>(std::max<std::int64_t>(1, always + drawn));
    library_.warn(place,
                  "this spawn class holds too much, so its counts are lowered or its last objects left out");
    const auto is_group = [](const Entry& entry) { return entry.count.most > 1; };
    if (std::ssize(entries) > kMostCatalogRows || std::none_of(entries.begin(), entries.end(), is_group)) {
      entries.resize(std::min(entries.size() - 1, to_index(kMostCatalogRows)));
      continue;
    }
    for (Entry& entry : entries) entry.count = {(entry.count.least + 1) / 2, (entry.count.most + 1) / 2};
  }
}

std::string DatClasses::make_table(const std::string& spawn_class, UnitUse use, const Place& place) {
  std::string name = table_name_for(spawn_class, use);
  if (std::find(unfinished_.begin(), unfinished_.end(), name) != unfinished_.end()) {
    throw InputError(
        place, fmt::format("the spawn class {} contains itself; take this object out", excerpt(spawn_class)));
  }
  if (unfinished_.size() >= to_index(kMaxNesting))
    throw InputError(place, "spawn classes are nested over the limit of 64 deep");
  if (!tables_.emplace(name, 1).second) return name;

  std::vector<Entry> entries;
  if (const DatSection* section = library_.find("SPAWNCLASS", spawn_class)) {
    library_.note_use(*section, {"NAME", "[OBJECT]"});
    unfinished_.push_back(name);
    for (const DatSection& object : section->sections) {
      if (object.name != "OBJECT") continue;
      if (std::optional<Entry> entry = entry_for(object, use)) entries.push_back(std::move(*entry));
    }
    unfinished_.pop_back();
    tables_[name] = cut_to_fit(entries, section->place);
  } else {
    library_.note_stand_in("spawn classes", spawn_class);
    for (const std::string_view unit : stand_in_units(spawn_class, use))
      entries.push_back({.gives = unit_key(unit, use)});
  }
  std::vector<std::string> texts(entries.size());
  std::transform(entries.begin(), entries.end(), texts.begin(), [](const Entry& entry) {
    const std::string share = entry.weight == 0 ? "always = true" : fmt::format("weight = {}", entry.weight);
    return entry.gives.empty() ? fmt::format("{{ {} }}", share)
                               : fmt::format("{{ {}, {}, count = [{}, {}] }}", share, entry.gives,
                                             entry.count.least, entry.count.most);
  });
  catalog_.add_table(name, texts);
  return name;
}

}  // namespace grotto
