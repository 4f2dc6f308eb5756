#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/art.hpp"
#include "model/catalog_rows.hpp"
#include "model/item_effect.hpp"
#include "model/mechanic.hpp"
#include "model/stats.hpp"
#include "model/things.hpp"
#include "model/tile.hpp"

// Creatures, items and all that goes with them, as data. Rows refer to each other by number, and to what is
// on a board (zones, doors) by name. Distances are in eight-way steps; chances are percentages.

namespace grotto {

enum class Movement : std::uint8_t { Stand, Roam, Chase };
// A passive creature fights back when hurt; a harmless one never does.
enum class Disposition : std::uint8_t { Aggressive, Passive, Harmless };
// A hero beside a bench or merchant may craft and upgrade, and trade with the merchant. A quest giver also
// offers random quests. Only a fighter can be hurt.
enum class Role : std::uint8_t { Fighter, Bench, Merchant, QuestGiver };

// The cells that a creature marks with one action, and strikes with its next.
enum class Signal : std::uint8_t { None, Cell, Sweep, Line, Ring, Cross };
inline constexpr std::array<std::string_view, 6> kSignalNames{"none", "cell", "sweep",
                                                              "line", "ring", "cross"};

enum class AbilityKind : std::uint8_t {
  Heal,    // `amount` to the most hurt ally within `range`, instead of acting
  Sting,   // `amount` more damage on a hit; then it dies with `death_chance`
  Slow,    // a hit takes `amount` from the victim's speed for `steps`
  Ranged,  // `amount` damage within `range` and in clear sight, instead of acting
};

struct Ability {
  AbilityKind kind{};
  int amount = 0;
  int range = 0;
  // It is ready on one step in this many, and is then used with `chance`.
  int every = 1;
  int chance = 100;
  int steps = 0;
  int death_chance = 0;
  // Whom it heals; any other creature if none.
  std::optional<CreatureKindId> ally;
};

enum class SpawnPlace : std::uint8_t { Boss, Target, Zones };

struct Minions {
  CreatureKindId kind{};
  int every = 1;
  Range count{1, 1};
  SpawnPlace place = SpawnPlace::Boss;
  // Any zone of the board that has one of these names.
  std::vector<std::string> zones;
  // Only while a hero is this near; 0 is always.
  int range = 0;
  // The most of this creature's minions that may live at once.
  int cap = 8;
};

struct Phase {
  // It begins when health has fallen to this share; 0 is death.
  int health_percent = 0;
  struct Spawn {
    CreatureKindId kind{};
    int count = 1;
  };
  std::vector<Spawn> spawns;
  // Where they appear; beside the creature if empty.
  std::string zone;
  // The name of a door that it opens.
  std::string opens;
  std::string says;
};

// The creature cannot be hurt while any of this kind lives on the board.
struct Guards {
  CreatureKindId kind{};
  // It calls up this many when it first acts, less those that are there.
  int count = 0;
  // Steps from the last one's fall until it calls them again; 0 is never.
  int window = 0;
};

// The creature appears, by the last kill or in `zone`, each time the weights of kills on a board reach
// `after`.
struct Rarity {
  int after = 1;
  struct Weight {
    CreatureKindId kind{};
    int weight = 1;
  };
  std::vector<Weight> kills;
  std::string zone;
};

struct Achievement {
  int kills = 1;
  Stats bonus;
};

struct CreatureKind : Named {
  // 0 if it has none, and then it shows as a monster.
  char glyph = 0;
  Art art;
  Role role = Role::Fighter;
  int level = 1;
  int health = 1;
  int attack = 0;
  int armour = 0;
  // Actions in a hundred steps, up to 200.
  int speed = 100;
  // It rests on every step of the stage that is a multiple of this.
  int rest_period = 0;
  Signal signal = Signal::None;
  // From how far away it may mark a blow.
  int reach = 1;

  Movement movement = Movement::Chase;
  // It has no target, and takes the shortest path to whichever hero is nearest. Where that is blocked, it
  // waits.
  bool hunts_any_hero = false;
  // A roamer stays in the zone of this name that it starts in, or else within `radius` of its start.
  std::string boundary;
  int radius = 4;
  Disposition disposition = Disposition::Aggressive;
  // How near a hero must come to be attacked; 0 is any distance.
  int range = 0;
  // Steps until one that was drawn on the board returns; 0 is never.
  int respawn = 0;

  std::vector<Ability> abilities;
  std::vector<Minions> minions;
  std::vector<Phase> phases;
  std::optional<Guards> guards;
  std::optional<Rarity> rarity;

  int experience = 0;
  Range gold;
  std::optional<int> points;
  std::optional<TableId> drops;
  std::vector<Achievement> achievements;
  std::vector<ItemId> sells;

  Colour colour() const { return art.main_colour.value_or(Colour::of(Hue::Red)); }
  bool rests_on(int step) const { return rest_period > 0 && step % rest_period == 0; }
};

enum class ItemType : std::uint8_t { Material, Key, Potion, Elixir, Equipment, Relic, Spell };
inline constexpr std::array<std::string_view, 7> kItemTypeNames{"material",  "key",   "potion", "elixir",
                                                                "equipment", "relic", "spell"};

// What a potion gives back. With a board's name or a class, only there or only to them.
struct PotionEffect {
  int health = 0;
  int teleports = 0;
  std::string board;
  std::optional<ClassId> hero_class;
  int mana = 0;
};

struct Upgrade {
  Stats adds;
  // The cost of the first upgrade. The second costs twice this, and so on.
  std::vector<Amount> cost;
  int most = 5;
};

struct Combination {
  Stats adds;
  // This many copies become one.
  int copies = 3;
  int most = 5;
};

struct Item : Named {
  // 0 if it has none, and then it shows as `&`.
  char glyph = 0;
  Art art;
  ItemType type = ItemType::Material;
  // A merchant asks this, and pays half. 0 is not for sale.
  int price = 0;
  // A potion gives all that apply.
  std::vector<PotionEffect> potion_effects;
  // Of equipment while worn, of each relic that is carried, and of an elixir for `steps`.
  Stats stats;
  int steps = 0;
  Slot slot{};
  std::optional<Upgrade> upgrade;
  std::optional<Combination> combination;
  // They apply whenever the item's stats do. A spell's apply when it is cast.
  std::vector<ItemEffect> effects;
  int mana_cost = 0;
  // The only class that may wear or cast it.
  std::optional<ClassId> hero_class;

  bool suits(std::optional<ClassId> wearer) const { return !hero_class || hero_class == wearer; }
  bool has_effect(EffectKind kind) const {
    return std::any_of(effects.begin(), effects.end(),
                       [&](const ItemEffect& effect) { return effect.kind == kind; });
  }
  bool gives_arrows() const { return has_effect(EffectKind::Arrows); }
  bool gives_teleports() const {
    return has_effect(EffectKind::Teleports) ||
           std::any_of(potion_effects.begin(), potion_effects.end(),
                       [](const PotionEffect& effect) { return effect.teleports > 0; });
  }
  bool is_used_alone() const {
    return type == ItemType::Potion || type == ItemType::Elixir || type == ItemType::Spell;
  }
  Colour colour() const { return art.main_colour.value_or(Colour::of(Hue::Yellow)); }
};

// A weighted draw. Entries of weight 0 always come; one of the others comes with each roll.
struct Table : Named {
  struct Entry {
    int weight = 1;
    Range count{1, 1};
    // At most one of these; with none, the entry is "nothing".
    std::optional<ItemId> item;
    std::optional<CreatureKindId> creature;
    std::optional<TableId> table;
  };
  int rolls = 1;
  std::vector<Entry> entries;
};

struct Recipe : Named {
  Amount makes;
  // These may include gold.
  std::vector<Amount> needs;
  // The bench or merchant that offers it; any if none.
  std::optional<CreatureKindId> at;
};

// Its health, arrows and teleports stand in for the defaults of those settings.
struct HeroClass : Named {
  Stats stats;
  std::optional<int> arrows;
  std::optional<int> teleports;
  // Equipment among them starts out worn.
  std::vector<Amount> items;
};

// `Arrive` is met only by coming to a stratum that completes the quest.
enum class GoalKind : std::uint8_t { Arrive, Kill, Collect, KillChampion };

struct Goal {
  GoalKind kind = GoalKind::Arrive;
  CreatureKindId creature{};
  // Items that are collected for the quest are taken from the hero.
  ItemId item{};
  int count = 1;
};

// Quests run only in a game of dungeons.
struct Quest : Named {
  Goal goal;
  // The bench, merchant or quest giver who gives it, if it is not granted by a stratum.
  std::optional<CreatureKindId> giver;
  int experience = 0;
  // These may include gold.
  std::vector<Amount> rewards;
};

struct Levelling {
  // Going from level N to the next takes N times this much experience.
  int experience = 20;
  int most = 50;
  // For each level after the first.
  Stats gains{{10, 1}};
};

// What adds to the score, besides diamonds and time.
struct Points {
  // For each level of a creature that names none of its own.
  int kill = 0;
  // For each piece that is won in a fight or found.
  int gold = 0;
  // For the first visit to a floor.
  int floor = 0;
  int win = 0;
};

struct Catalog {
  Catalog();

  std::vector<CreatureKind> creatures;
  std::vector<Item> items;
  std::vector<Table> tables;
  std::vector<Recipe> recipes;
  std::vector<HeroClass> classes;
  std::vector<Quest> quests;
  std::vector<OwnTile> tiles;
  // By id.
  std::vector<std::string> layer_names{kLayerNames.begin(), kLayerNames.end()};
  // From the bottom up.
  std::vector<LayerId> layers{LayerId::Ground, LayerId::Mark, LayerId::Object};
  std::vector<Mechanic> mechanics;
  // Those of all the mechanics.
  std::vector<Rule> rules;
  std::vector<Meaning> meanings;
  Levelling levelling;
  Points points;
  // The art of the built-in tiles.
  std::array<Art, kTileCount> looks;

  // With the stock, the TOML that gives exactly this catalog, which is how it is written out again.
  std::string source;
  // The stock mechanics that it has taken.
  std::vector<std::string> stock;
  // A digest of what that TOML says about play, however it is laid out. New art leaves it alone, so that
  // scores, proofs and progress outlast a change of looks. 0 if there is nothing but art.
  std::uint64_t digest = 0;
  bool needs_characters = false;

  // What players are told that a built-in tile is.
  std::string_view title_of(Tile tile) const {
    const std::string& title = looks[to_index(tile)].title;
    return title.empty() ? info(tile).name : title;
  }
  bool has_achievements() const;
  // Besides the plain monster, which every catalog has.
  bool has_own_creatures() const { return creatures.size() > 1; }
  // Art, tiles and mechanics alone give a hero no character.
  bool is_plain() const { return !needs_characters; }
  // Puts a new layer over the lowest `height` of those that there are. There may be 256 in all.
  LayerId add_layer(std::string name, std::size_t height);
  // How many layers lie below it.
  std::size_t height_of(LayerId layer) const {
    return to_index(std::find(layers.begin(), layers.end(), layer) - layers.begin());
  }
  std::vector<LayerId> layers_from_top() const { return {layers.rbegin(), layers.rend()}; }
  LayerId layer_of(Thing thing) const {
    return tile_of(thing) == Tile::Own ? (*this)[own_tile_of(thing)].layer : LayerId::Object;
  }
  std::optional<TileId> tile_named(std::string_view name) const;
  TileId id_of(const OwnTile& tile) const { return static_cast<TileId>(&tile - tiles.data() + 1); }

  const OwnTile& operator[](TileId id) const { return tiles[to_index(id) - 1]; }
  const Mechanic& operator[](MechanicId id) const { return mechanics[to_index(id)]; }
  const Rule& operator[](RuleId id) const { return rules[to_index(id)]; }
  const Meaning& operator[](MeaningId id) const { return meanings[to_index(id)]; }

  const CreatureKind& operator[](CreatureKindId id) const { return creatures[to_index(id)]; }
  const Item& operator[](ItemId id) const { return items[to_index(id)]; }
  const Table& operator[](TableId id) const { return tables[to_index(id)]; }
  const Recipe& operator[](RecipeId id) const { return recipes[to_index(id)]; }
  const Quest& operator[](QuestId id) const { return quests[to_index(id)]; }
  const HeroClass& operator[](ClassId id) const { return classes[to_index(id)]; }
};

// Only the monster and gold.
const Catalog& plain_catalog();

// See sim/mechanics/program.hpp.
struct CompiledRules;

// A catalog that boards share. Two are equal if they say the same.
class SharedCatalog {
 public:
  SharedCatalog() = default;
  explicit SharedCatalog(Catalog catalog) : shared_(std::make_shared<Shared>()) {
    shared_->catalog = std::move(catalog);
  }

  const Catalog& operator*() const { return shared_ ? shared_->catalog : plain_catalog(); }
  const Catalog* operator->() const { return &**this; }
  friend bool operator==(const SharedCatalog& a, const SharedCatalog& b) {
    return a.shared_ == b.shared_ || (a->source == b->source && a->stock == b->stock);
  }

  // The first call compiles its rules, and all later ones, from any copy or thread, get the same result.
  // The pointer keeps the catalog alive too.
  using Compiler = std::shared_ptr<const CompiledRules> (*)(const Catalog&);
  std::shared_ptr<const CompiledRules> compiled_rules(Compiler compile) const;

 private:
  struct Shared {
    Catalog catalog;
    std::mutex mutex;
    std::shared_ptr<const CompiledRules> rules;
  };

  std::shared_ptr<Shared> shared_;
};

template <typename Id, typename Row>
std::optional<Id> find_named(const std::vector<Row>& rows, std::string_view name) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (rows[index].name == name) return static_cast<Id>(index);
  }
  return std::nullopt;
}

template <typename Row>
std::vector<std::string_view> names_of(const std::vector<Row>& rows) {
  std::vector<std::string_view> names;
  names.reserve(rows.size());
  for (const Row& row : rows) names.emplace_back(row.name);
  return names;
}

// Calls `visit` for each entry of the table and of the tables within it, each table once.
template <typename Visit>
void for_each_entry(const Catalog& catalog, TableId first, Visit visit) {
  std::vector<TableId> tables{first};
  for (std::size_t next = 0; next < tables.size(); ++next) {
    for (const Table::Entry& entry : catalog[tables[next]].entries) {
      visit(entry);
      if (entry.table && std::find(tables.begin(), tables.end(), *entry.table) == tables.end())
        tables.push_back(*entry.table);
    }
  }
}

}  // namespace grotto
