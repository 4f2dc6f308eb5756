#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/stats.hpp"

// Creatures, items and all that goes with them, as data. Rows refer to each other by number, and to what is
// on a board (zones, doors) by name. Distances are in eight-way steps; chances are percentages.

namespace grotto {

// Bounds that keep every sum within an int. Readers refuse anything beyond them.
inline constexpr int kMostCatalogRows = 1000;
inline constexpr int kMostCatalogNumber = 100'000;
inline constexpr int kMostLevel = 1000;
inline constexpr int kMostImprovements = 20;
inline constexpr std::size_t kMostPhases = 16;

// The first row of each is built in.
enum class CreatureKindId : std::uint16_t { Monster };
enum class ItemId : std::uint16_t { Gold };
enum class TableId : std::uint16_t {};
enum class RecipeId : std::uint16_t {};
enum class ClassId : std::uint16_t {};
enum class QuestId : std::uint16_t {};

struct Range {
  int least = 0;
  int most = 0;

  friend bool operator==(Range, Range) = default;
};

struct Amount {
  ItemId item{};
  int count = 1;

  friend bool operator==(Amount, Amount) = default;
};

enum class Hue : std::uint8_t { White, Red, Orange, Yellow, Green, Cyan, Blue, Magenta, Brown, Grey };
inline constexpr std::array<std::string_view, 10> kHueNames{"white", "red",  "orange",  "yellow", "green",
                                                            "cyan",  "blue", "magenta", "brown",  "grey"};

// What every row of a catalog has.
struct Named {
  // For moves and for other rows: letters, digits, `_` and `-`. No creature shares one with an item.
  std::string name;
  // For players.
  std::string title;
  std::string description;
};

enum class Movement : std::uint8_t { Stand, Roam, Chase };
// A passive creature fights back when hurt; a harmless one never does.
enum class Disposition : std::uint8_t { Aggressive, Passive, Harmless };
// A hero beside a bench or merchant may craft and upgrade, and trade with the merchant. A quest giver also
// offers random quests. Only a fighter can be hurt.
enum class Role : std::uint8_t { Fighter, Bench, Merchant, QuestGiver };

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
  // Living at once, from this creature.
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
  Hue hue = Hue::Red;
  Role role = Role::Fighter;
  int level = 1;
  int health = 1;
  int attack = 0;
  int armour = 0;
  // Actions in a hundred steps, up to 200.
  int speed = 100;
  // It rests on every step of the stage that is a multiple of this.
  int rest_period = 0;

  Movement movement = Movement::Chase;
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
  std::optional<TableId> drops;
  std::vector<Achievement> achievements;
  std::vector<ItemId> sells;

  bool rests_on(int step) const { return rest_period > 0 && step % rest_period == 0; }
};

enum class ItemType : std::uint8_t { Material, Key, Potion, Elixir, Equipment };
inline constexpr std::array<std::string_view, 5> kItemTypeNames{"material", "key", "potion", "elixir",
                                                                "equipment"};

// What a potion gives back. With a board's name or a class, only there or only to them.
struct Draught {
  int health = 0;
  int teleports = 0;
  std::string board;
  std::optional<ClassId> hero_class;
};

struct Upgrade {
  Stats adds;
  // For the first; the second costs twice this, and so on.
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
  Hue hue = Hue::Yellow;
  ItemType type = ItemType::Material;
  // A merchant asks this, and pays half. 0 is not for sale.
  int price = 0;
  // A potion gives all that apply.
  std::vector<Draught> draughts;
  // Of equipment while worn, and of an elixir for `steps`.
  Stats stats;
  int steps = 0;
  Slot slot{};
  std::optional<Upgrade> upgrade;
  std::optional<Combination> combination;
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
  // Gold among them.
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
  // Collecting them hands them in.
  ItemId item{};
  int count = 1;
};

// Quests run only in a game of dungeons.
struct Quest : Named {
  Goal goal;
  // The bench, merchant or quest giver who gives it, if it is not granted by a stratum.
  std::optional<CreatureKindId> giver;
  int experience = 0;
  // Gold among them.
  std::vector<Amount> rewards;
};

struct Levelling {
  // From level N to the next takes N times this.
  int experience = 20;
  int most = 50;
  // For each level after the first.
  Stats gains{{10, 1}};
};

struct Catalog {
  Catalog();

  std::vector<CreatureKind> creatures;
  std::vector<Item> items;
  std::vector<Table> tables;
  std::vector<Recipe> recipes;
  std::vector<HeroClass> classes;
  std::vector<Quest> quests;
  Levelling levelling;

  // The TOML that gives exactly this catalog, which is how it is written out again. Empty for the built-in
  // one.
  std::string source;
  // Of what that TOML says, however it is laid out. 0 for the built-in one.
  std::uint64_t digest = 0;

  bool has_achievements() const;
  bool is_plain() const { return source.empty(); }

  const CreatureKind& operator[](CreatureKindId id) const { return creatures[slot(id)]; }
  const Item& operator[](ItemId id) const { return items[slot(id)]; }
  const Table& operator[](TableId id) const { return tables[slot(id)]; }
  const Recipe& operator[](RecipeId id) const { return recipes[slot(id)]; }
  const Quest& operator[](QuestId id) const { return quests[slot(id)]; }
  const HeroClass& operator[](ClassId id) const { return classes[slot(id)]; }
};

// Only the monster and gold.
const Catalog& plain_catalog();

// A catalog that boards share. Two are equal if they say the same.
class SharedCatalog {
 public:
  SharedCatalog() = default;
  explicit SharedCatalog(Catalog catalog) : catalog_(std::make_shared<const Catalog>(std::move(catalog))) {}

  const Catalog& operator*() const { return catalog_ ? *catalog_ : plain_catalog(); }
  const Catalog* operator->() const { return &**this; }
  friend bool operator==(const SharedCatalog& a, const SharedCatalog& b) { return a->digest == b->digest; }

 private:
  std::shared_ptr<const Catalog> catalog_;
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

}  // namespace grotto
