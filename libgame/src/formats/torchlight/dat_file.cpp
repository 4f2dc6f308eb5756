#include "formats/torchlight/dat_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/native/dungeon_checks.hpp"
#include "formats/torchlight/keys.hpp"
#include "formats/torchlight/spawn_classes.hpp"

namespace grotto {
namespace {

struct DatGroup {
  std::string_view stem;
  UnitUse use;
};

// In the order of SpawnGroup.
constexpr auto kDatGroups = std::to_array<DatGroup>({{"MONSTER", UnitUse::Monster},
                                                     {"CHAMPION", UnitUse::Monster},
                                                     {"PROP", UnitUse::Prop},
                                                     {"NPC", UnitUse::Npc},
                                                     {"CREEP", UnitUse::Creep},
                                                     {"GOLD", UnitUse::Item}});

Decimal exact(double number) { return Decimal{std::llround(number * kMillion)}; }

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

// Without as many of its folders as would keep a message from showing the file's own name.
std::string_view end_of_dat_path(std::string_view path) {
  while (excerpt(path) != path && path.find_first_of("/\\") != std::string_view::npos)
    path.remove_prefix(path.find_first_of("/\\") + 1);
  return path;
}

bool says_town(DatKeys& keys) { return lowercase(keys.text("TYPE")) == "town"; }

class DatReader {
 public:
  DatReader(std::string_view text, const SourceFile& file, Warnings& warnings)
      : file_(file), library_(text, file, warnings), warnings_(warnings) {}

  Game read() {
    sources_.push_back(&library_.main_dungeon());
    returns_to_.emplace_back();
    // Reading one may add those that it names.
    while (game_.dungeons.size() < sources_.size())
      game_.dungeons.push_back(read_dungeon(game_.dungeons.size()));
    for (Dungeon& dungeon : game_.dungeons) give_floors(dungeon);
    warn_if_outmatched(game_.dungeons.front());
    library_.sum_up();
    const Dungeon& first = game_.dungeons.front();
    game_.credits.name = first.title();
    game_.own_catalog = read_catalog(catalog_.toml(), file_.string() + " (its stand-ins)", warnings_);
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
                                              excerpt(value->text), consequence));
      return "";
    }
    if (std::find(sources_.begin(), sources_.end(), section) == sources_.end()) {
      if (sources_.size() == to_index(kMostDungeons)) {
        library_.warn(value->place,
                      fmt::format("a game holds at most {} dungeons, so {}", kMostDungeons, consequence));
        return "";
      }
      sources_.push_back(section);
      returns_to_.push_back(from);
    }
    return dat_plain_text(section->find("NAME")->text);
  }

  Dungeon read_dungeon(std::size_t number) {
    const DatSection& section = *sources_[number];
    DatKeys keys(section, library_);
    Dungeon dungeon;
    dungeon.origin.place = section.place;
    dungeon.name = keys.text("NAME");
    if (dungeon.name.empty()) dungeon.name = title_from(file_.path());
    dungeon.display_name = keys.text("DISPLAYNAME");
    // Only the dungeon that was asked for wins; a parent or a town leads back to its child.
    dungeon.leads_to = returns_to_[number];
    dungeon.parent_dungeon =
        linked(keys.find("PARENT_DUNGEON"), dungeon.name, "its parent cannot be reached");
    dungeon.parent_town = linked(keys.find("PARENT_TOWN"), dungeon.name, "there is no town for portals");
    dungeon.level_match = keys.levels("PLAYER_LVL_MATCH");
    dungeon.level_offset =
        dat_whole(keys.number("PLAYER_LVL_MATCH_OFFSET", -kMostLevel, kMostLevel).value_or(0));
    dungeon.monster_level_mult = exact(keys.number("MONSTER_LVL_MULT", 0, kMostLevel).value_or(1));
    keys.flag("VOLATILE", dungeon.is_volatile);
    keys.flag("BOTTOMLESS", dungeon.bottomless);
    dungeon.thins = true;
    const bool is_town = says_town(keys);
    while (dungeon.strata.size() < to_index(kMostCatalogRows)) {
      const std::string name = fmt::format("STRATA{}", dungeon.strata.size());
      const auto layer = std::find_if(section.sections.begin(), section.sections.end(),
                                      [&](const DatSection& inner) { return inner.name == name; });
      if (layer == section.sections.end()) break;
      keys.known.insert("[" + name + "]");
      count_stratum(strata_, layer->place);
      dungeon.strata.push_back(read_stratum(*layer, dungeon.name, is_town));
    }
    if (dungeon.strata.empty()) {
      const std::string fault = fmt::format(
          "'{}' has no floor; give it a [STRATA0], since strata count from 0", excerpt(dungeon.name));
      if (number == 0) throw InputError(section.place, fault);
      library_.warn(section.place, fault + "; an empty one stands in");
      dungeon.strata.push_back(read_stratum({"", section.place, {}, {}}, dungeon.name, is_town));
    }
    library_.note_use(section, keys.known);
    return dungeon;
  }

  // Where it has none to list, or is bottomless and has none to draw, its last stratum serves.
  void give_floors(Dungeon& dungeon) {
    Stratum& last = dungeon.strata.back();
    const std::optional<int> pool = find_dungeon(game_.dungeons, last.pool);
    if (dungeon.bottomless ? (pool ? game_.dungeons[to_index(*pool)] : dungeon).can_be_drawn_from()
                           : dungeon.floor_count() > 0)
      return;
    library_.warn(last.origin.place.value_or(Place::whole(file_.string())),
                  fmt::format("'{}' has no stratum with FLOORS{} above 0, so this one gives its floors",
                              excerpt(dungeon.name), dungeon.bottomless ? " and WEIGHT" : ""));
    last.floors = std::max(1, last.floors);
    last.weight = std::max(1, last.weight);
    last.pool.clear();
  }

  // Floors are made as the hero comes to them, which is late to learn this.
  void warn_if_outmatched(const Dungeon& dungeon) {
    constexpr int kOutmatching = 3;
    const int hero = dungeon.level_match.least;
    for (const Stratum& stratum : dungeon.strata) {
      const int monsters = dungeon.monster_level(dungeon.level_for(hero), stratum);
      const bool has_fighters = !stratum[SpawnGroup::Monsters].from.name.empty() ||
                                !stratum[SpawnGroup::Champions].from.name.empty();
      // Strength grows with the level plus 4.
      if (stratum.is_town || !has_fighters || monsters + 4 < kOutmatching * (hero + 4)) continue;
      library_.warn(
          stratum.origin.place.value_or(Place::whole(file_.string())),
          fmt::format("its monsters are of level {} and the hero starts at {}, so floors that such a hero "
                      "cannot win are thinned; the setting heroLevel starts higher",
                      monsters, hero));
      return;
    }
  }

  std::string read_cinematic(DatKeys& keys) {
    std::string text = keys.text("CINEMATIC");
    if (!looks_like_dat_path(text)) return text;
    library_.warn(keys.find("CINEMATIC")->place,
                  fmt::format("CINEMATIC names the file {}, which cannot be shown, so there is no story card",
                              excerpt(end_of_dat_path(text))));
    return "";
  }

  Stratum read_stratum(const DatSection& section, const std::string& dungeon, bool is_in_town) {
    DatKeys keys(section, library_);
    Stratum stratum;
    stratum.origin.place = section.place;
    const std::string ruleset = keys.text("RULESET");
    if (!ruleset.empty()) library_.note_stand_in("rulesets", end_of_dat_path(ruleset));
    stratum.ruleset = stand_in_ruleset(ruleset);
    stratum.floors = dat_whole(keys.number("FLOORS", 0, kMostCatalogNumber).value_or(1));
    stratum.weight = dat_whole(keys.number("WEIGHT", 0, kMostCatalogNumber).value_or(1));
    stratum.name_override = keys.text("NAME_OVERRIDE");
    stratum.cinematic = read_cinematic(keys);
    stratum.pool = linked(keys.find("DUNGEON"), dungeon, "its own strata are drawn instead");
    stratum.monster_levels = keys.levels("MONSTER_LVL");
    keys.flag("ALLOW_PORTALS", stratum.allow_portals);
    keys.flag("ALLOW_PET_RETURN", stratum.allow_pet_return);
    stratum.is_town = says_town(keys) || is_in_town;
    keys.flag("IS_TOWN", stratum.is_town);
    keys.flag("DONT_STORE", stratum.dont_store);
    keys.flag("NO_RANDOM_QUESTS", stratum.no_random_quests);
    if (const auto mult = keys.number("CAMERAMULT", 0, 100)) stratum.camera_mult = exact(*mult);
    stratum.angle_offset = exact(keys.number("ANGLEOFFSET", -3600, 3600).value_or(0));
    for (std::size_t group = 0; group < kDatGroups.size(); ++group)
      stratum.populations[group] = read_population(keys, static_cast<SpawnGroup>(group), section.place);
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
    spawn_class.name = classes_.table_for(name->text, use, name->place);
    return spawn_class;
  }

  Population read_population(DatKeys& keys, SpawnGroup group, const Place& place) {
    const auto [stem, use] = kDatGroups[to_index(group)];
    Population population;
    if (const auto count = library_.range(keys.find_either(stem, "_MIN"), keys.find_either(stem, "_MAX"), 0,
                                          kMostCatalogNumber))
      population.count = Range{dat_whole(count->least), dat_whole(count->most)};
    const DatValue* thinnest = keys.find_either(stem, "_PER_METER_MIN");
    const DatValue* thickest = keys.find_either(stem, "_PER_METER_MAX");
    if (const auto density = library_.range(thinnest, thickest, 0, 1))
      population.per_cell = Density{exact(density->least), exact(density->most)};
    if (group == SpawnGroup::Gold) return population;
    if (lowercase(keys.text(fmt::format("{}SPAWNCLASS", stem))) == "none") population = {};
    const DatValue* least = thinnest != nullptr ? thinnest : thickest;
    if (least != nullptr && population.per_cell && !population.count && dat_number(*least) > 1)
      throw InputError(least->place,
                       "this asks for more creatures than cells; a metre is one cell, so keep it under 1");
    population.from = read_class(keys, stem, use);
    if (population.from.name.empty() && (population.count || population.per_cell)) {
      population.from.name = classes_.table_for(fmt::format("any {}", lowercase(stem)), use, place);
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
          names.push_back(catalog_.quest(dat_plain_text(value.text)));
      }
    }
    return names;
  }

  const SourceFile& file_;
  DatLibrary library_;
  StandInCatalog catalog_;
  DatClasses classes_{library_, catalog_};
  Warnings& warnings_;
  Game game_;
  std::size_t strata_ = 0;
  // For each dungeon, read or still to be.
  std::vector<const DatSection*> sources_;
  std::vector<std::string> returns_to_;
};

}  // namespace

Game read_dat(std::string_view text, const SourceFile& file, Warnings& warnings) {
  return DatReader(text, file, warnings).read();
}

}  // namespace grotto
