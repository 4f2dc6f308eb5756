#include "formats/dat_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/catalog_file.hpp"
#include "formats/dat_library.hpp"
#include "formats/dungeon_checks.hpp"

namespace grotto {
namespace {

struct DatFolk {
  std::string_view stem;
  UnitUse use;
};

// In the order of Folk.
constexpr auto kDatFolk = std::to_array<DatFolk>({{"MONSTER", UnitUse::Monster},
                                                  {"CHAMPION", UnitUse::Monster},
                                                  {"PROP", UnitUse::Prop},
                                                  {"NPC", UnitUse::Npc},
                                                  {"CREEP", UnitUse::Creep},
                                                  {"GOLD", UnitUse::Item}});

int whole(double number) { return static_cast<int>(std::lround(number)); }
Decimal exact(double number) { return Decimal{std::llround(number * kMillion)}; }

// One section's keys, remembering which were asked for.
class DatKeys {
 public:
  explicit DatKeys(const DatSection& section) : section_(section) {}

  const DatValue* find(const std::string& key) {
    known.insert(key);
    return section_.find(key);
  }
  // Real files have both MONSTER_MIN and MONSTERS_MIN.
  const DatValue* find_either(std::string_view stem, std::string_view ending) {
    const DatValue* plural = find(fmt::format("{}S{}", stem, ending));
    const DatValue* singular = find(fmt::format("{}{}", stem, ending));
    return plural != nullptr ? plural : singular;
  }
  std::string text(const std::string& key) {
    const DatValue* value = find(key);
    return value == nullptr ? "" : dat_plain_text(value->text);
  }
  void flag(const std::string& key, bool& into) {
    if (const DatValue* value = find(key)) into = dat_flag(*value);
  }
  std::optional<double> number(const std::string& key, double least, double most) {
    const DatValue* value = find(key);
    return value == nullptr ? std::nullopt : std::optional(dat_number(*value, least, most));
  }
  // Each end that is missing, or 0, is open.
  Range levels(const std::string& stem) {
    const DatValue* low = find(stem + "_MIN");
    const DatValue* high = find(stem + "_MAX");
    if (high != nullptr && whole(dat_number(*high, 0, kMostLevel)) == 0) high = nullptr;
    const DatRange range = dat_range(low, high, 0, kMostLevel).value_or(DatRange{});
    return {low == nullptr ? 1 : std::max(1, whole(range.least)),
            high == nullptr ? kMostLevel : whole(range.most)};
  }

  std::set<std::string> known;

 private:
  const DatSection& section_;
};

// A crowd needs a floor to stand on, and the file cannot say how large its ruleset's floors are.
void make_room(Stratum& stratum) {
  constexpr int kCellsForEach = 16;
  constexpr int kWidest = 79;
  int crowd = 0;
  for (const Population& population : stratum.populations) crowd += population.count.value_or(Range{}).most;
  for (Ruleset& ruleset = stratum.ruleset;
       ruleset.width.least * ruleset.height.least < crowd * kCellsForEach && ruleset.width.most < kWidest;) {
    ruleset.width = {ruleset.width.least + 4, ruleset.width.most + 4};
    ruleset.height = {ruleset.height.least + 2, ruleset.height.most + 2};
  }
}

class DatReader {
 public:
  DatReader(std::string_view text, const Path& file, Warnings& warnings)
      : file_(file), library_(text, file, warnings), warnings_(warnings) {}

  Game read() {
    sources_.push_back(&library_.main_dungeon());
    returns_to_.emplace_back();
    // Reading one may add those that it names.
    while (game_.dungeons.size() < sources_.size())
      game_.dungeons.push_back(read_dungeon(game_.dungeons.size()));
    library_.sum_up();
    const Dungeon& first = game_.dungeons.front();
    game_.credits.name = first.display_name.empty() ? first.name : first.display_name;
    game_.own_catalog =
        read_catalog(library_.catalog().toml(), file_.string() + " (its stand-ins)", warnings_);
    check_dungeons(game_);
    return std::move(game_);
  }

 private:
  // The name of the dungeon that the value names, which will be read in its turn. Empty if there is none.
  std::string linked(const DatValue* value, const std::string& from, std::string_view consequence) {
    if (value == nullptr || value->text.empty()) return "";
    const DatSection* section = library_.find("DUNGEON", value->text);
    if (section == nullptr) {
      library_.warn(value->place, fmt::format("the dungeon {} is not in any .dat file beside this one, so {}",
                                              value->text, consequence));
      return "";
    }
    if (std::find(sources_.begin(), sources_.end(), section) == sources_.end()) {
      if (sources_.size() == slot(kMostDungeons))
        throw InputError(value->place, fmt::format("this links more than {} dungeons", kMostDungeons));
      sources_.push_back(section);
      returns_to_.push_back(from);
    }
    return dat_plain_text(section->find("NAME")->text);
  }

  Dungeon read_dungeon(std::size_t number) {
    const DatSection& section = *sources_[number];
    DatKeys keys(section);
    Dungeon dungeon;
    dungeon.origin.place = section.place;
    dungeon.name = keys.text("NAME");
    if (dungeon.name.empty()) dungeon.name = title_from(file_);
    dungeon.display_name = keys.text("DISPLAYNAME");
    // Only the dungeon that was asked for wins; a parent or a town leads back to its child.
    dungeon.leads_to = returns_to_[number];
    dungeon.parent_dungeon =
        linked(keys.find("PARENT_DUNGEON"), dungeon.name, "its parent cannot be reached");
    dungeon.parent_town = linked(keys.find("PARENT_TOWN"), dungeon.name, "there is no town for portals");
    dungeon.level_match = keys.levels("PLAYER_LVL_MATCH");
    dungeon.level_offset = whole(keys.number("PLAYER_LVL_MATCH_OFFSET", -kMostLevel, kMostLevel).value_or(0));
    dungeon.monster_level_mult = exact(keys.number("MONSTER_LVL_MULT", 0, kMostLevel).value_or(1));
    keys.flag("VOLATILE", dungeon.is_volatile);
    keys.flag("BOTTOMLESS", dungeon.bottomless);
    while (dungeon.strata.size() < slot(kMostCatalogRows)) {
      const std::string name = fmt::format("STRATA{}", dungeon.strata.size());
      const auto layer = std::find_if(section.sections.begin(), section.sections.end(),
                                      [&](const DatSection& inner) { return inner.name == name; });
      if (layer == section.sections.end()) break;
      keys.known.insert("[" + name + "]");
      count_stratum(strata_, layer->place);
      dungeon.strata.push_back(read_stratum(*layer, dungeon.name));
    }
    if (dungeon.strata.empty())
      throw InputError(
          section.place,
          fmt::format("'{}' has no floor; give it a [STRATA0], since strata count from 0", dungeon.name));
    library_.note_use(section, keys.known);
    return dungeon;
  }

  Stratum read_stratum(const DatSection& section, const std::string& dungeon) {
    DatKeys keys(section);
    Stratum stratum;
    stratum.origin.place = section.place;
    const std::string ruleset = keys.text("RULESET");
    if (!ruleset.empty()) library_.note_stand_in("rulesets", ruleset);
    stratum.ruleset = stand_in_ruleset(ruleset);
    stratum.floors = whole(keys.number("FLOORS", 0, kMostCatalogNumber).value_or(1));
    stratum.weight = whole(keys.number("WEIGHT", 0, kMostCatalogNumber).value_or(1));
    stratum.name_override = keys.text("NAME_OVERRIDE");
    stratum.cinematic = keys.text("CINEMATIC");
    stratum.pool = linked(keys.find("DUNGEON"), dungeon, "its own strata are drawn instead");
    stratum.monster_levels = keys.levels("MONSTER_LVL");
    keys.flag("ALLOW_PORTALS", stratum.allow_portals);
    keys.flag("ALLOW_PET_RETURN", stratum.allow_pet_return);
    keys.flag("IS_TOWN", stratum.is_town);
    keys.flag("DONT_STORE", stratum.dont_store);
    keys.flag("NO_RANDOM_QUESTS", stratum.no_random_quests);
    if (const auto mult = keys.number("CAMERAMULT", 0, 100)) stratum.camera_mult = exact(*mult);
    stratum.angle_offset = exact(keys.number("ANGLEOFFSET", -3600, 3600).value_or(0));
    for (std::size_t folk = 0; folk < kDatFolk.size(); ++folk)
      stratum.populations[folk] = read_population(keys, static_cast<Folk>(folk), section.place);
    stratum.fish = read_class(keys, "FISH", UnitUse::Item);
    stratum.quest_monsters = read_class(keys, "QUESTMONSTER", UnitUse::Monster);
    stratum.quest_items = read_class(keys, "QUESTITEM", UnitUse::Item);
    stratum.quest_champions = read_class(keys, "QUESTCHAMPION", UnitUse::Monster);
    stratum.grants = read_quests(section, "MUST_BE_COMPLETED_OR_ACTIVE", keys);
    stratum.completes = read_quests(section, "MUST_BE_COMPLETED", keys);
    make_room(stratum);
    library_.note_use(section, keys.known);
    return stratum;
  }

  SpawnClass read_class(DatKeys& keys, std::string_view stem, UnitUse use) {
    SpawnClass spawn_class;
    keys.flag(fmt::format("{}SPAWNCLASSRANDOMIZED", stem), spawn_class.randomized);
    const DatValue* name = keys.find(fmt::format("{}SPAWNCLASS", stem));
    if (name == nullptr || name->text.empty() || lowercase(name->text) == "none") return {};
    spawn_class.name = library_.table_for(name->text, use, name->place);
    return spawn_class;
  }

  Population read_population(DatKeys& keys, Folk folk, const Place& place) {
    const auto [stem, use] = kDatFolk[slot(folk)];
    Population population;
    constexpr double kFarTooMany = 1e8;
    if (const auto count =
            dat_range(keys.find_either(stem, "_MIN"), keys.find_either(stem, "_MAX"), 0, kFarTooMany)) {
      population.count =
          Range{whole(count->least),
                std::max(whole(count->least), std::min(whole(count->most), kMostCatalogNumber))};
    }
    const DatValue* thinnest = keys.find_either(stem, "_PER_METER_MIN");
    const DatValue* thickest = keys.find_either(stem, "_PER_METER_MAX");
    if (const auto density = dat_range(thinnest, thickest, 0, kFarTooMany)) {
      if (density->most > 1)
        throw InputError((thickest != nullptr ? thickest : thinnest)->place,
                         "this asks for more creatures than cells; a metre is one cell, so keep it under 1");
      population.per_cell = Density{exact(density->least), exact(density->most)};
    }
    if (folk == Folk::Gold) return population;
    if (lowercase(keys.text(fmt::format("{}SPAWNCLASS", stem))) == "none") population = {};
    population.from = read_class(keys, stem, use);
    if (population.from.name.empty() && (population.count || population.per_cell)) {
      population.from.name = library_.table_for(fmt::format("any {}", lowercase(stem)), use, place);
    }
    return population;
  }

  std::vector<std::string> read_quests(const DatSection& stratum, const std::string& list, DatKeys& keys) {
    keys.known.insert("[" + list + "]");
    std::vector<std::string> names;
    for (const DatSection& section : stratum.sections) {
      if (section.name != list) continue;
      library_.note_use(section, {"QUEST"});
      for (const DatValue& value : section.values) {
        if (value.key == "QUEST" && !value.text.empty())
          names.push_back(library_.catalog().quest(dat_plain_text(value.text)));
      }
    }
    return names;
  }

  const Path& file_;
  DatLibrary library_;
  Warnings& warnings_;
  Game game_;
  std::size_t strata_ = 0;
  // For each dungeon, read or still to be.
  std::vector<const DatSection*> sources_;
  std::vector<std::string> returns_to_;
};

}  // namespace

Game read_dat(std::string_view text, const Path& file, Warnings& warnings) {
  return DatReader(text, file, warnings).read();
}

}  // namespace grotto
