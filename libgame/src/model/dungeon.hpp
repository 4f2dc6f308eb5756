#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "model/board.hpp"

// Dungeons of many floors, as data. They name catalog rows, drawn boards and each other; a spawn class is a
// table of the catalog. Depths count from 1.

namespace grotto {

inline constexpr int kMostDungeons = 200;
// A limit on a generated floor's width and height.
inline constexpr int kWidestFloor = 200;
inline constexpr int kDeepestFloor = 1'000'000;

enum class Layout : std::uint8_t { Rooms, Caverns, Maze, Cave };
inline constexpr std::array<std::string_view, 4> kLayoutNames{"rooms", "caverns", "maze", "cave"};

// How a stratum's floors get their shape.
struct Ruleset {
  // The name of one of the game's boards, which is then the floor. Otherwise the rest applies.
  std::string board;
  // Successive floors use these in turn.
  std::vector<Layout> layouts{Layout::Rooms};
  Range width{31, 39};
  Range height{15, 19};
  // Names of the game's boards, some of which are stitched into each floor.
  std::vector<std::string> vaults;
  Range vault_count{1, 1};
  // Pieces to scatter, such as traps, gates or rocks.
  struct Scatter {
    Tile tile{};
    Range count;
    // Of an own tile, for Tile::Own, or of an item, for Tile::Item.
    std::string name{};
    friend bool operator==(const Scatter&, const Scatter&) = default;
  };
  std::vector<Scatter> pieces;
  // The chance that a floor is chosen to defeat a hero who ignores its monsters, or to let one through.
  int punishing = 0;
  int forgiving = 0;

  friend bool operator==(const Ruleset&, const Ruleset&) = default;
};

struct SpawnClass {
  // A table's name, or empty if there is none.
  std::string name;
  // One of the tables inside it is picked, and serves for the whole floor.
  bool randomized = false;

  friend bool operator==(const SpawnClass&, const SpawnClass&) = default;
};

struct Density {
  Decimal least{};
  Decimal most{};

  friend bool operator==(Density, Density) = default;
};

// How many there are: a roll in `count`, or else in `per_cell` times the walkable area.
struct Population {
  SpawnClass from;
  std::optional<Range> count;
  std::optional<Density> per_cell;

  friend bool operator==(const Population&, const Population&) = default;
};

// Gold has no spawn class; its count is of piles. Monsters without one are plain monsters.
enum class SpawnGroup : std::uint8_t { Monsters, Champions, Props, Npcs, Creeps, Gold };
inline constexpr std::array<std::string_view, 6> kSpawnGroupNames{"monsters", "champions", "props",
                                                                  "npcs",     "creeps",    "gold"};

// A place in a file, kept for errors that only show later. Comparisons ignore it.
struct Origin {
  std::optional<Place> place;

  friend bool operator==(const Origin&, const Origin&) { return true; }
};

struct Stratum {
  Origin origin;
  Ruleset ruleset;
  int floors = 1;
  std::string name_override;
  // Shown as its floors begin, without stopping play.
  std::string description;
  // This decides how likely it is to be drawn from a pool.
  int weight = 1;
  // In the last stratum of a bottomless dungeon: the dungeon whose strata are the pool. Such a stratum is
  // only that pointer, and has no floors, if `floors` is 0.
  std::string pool;
  Range monster_levels{1, kMostLevel};

  bool allow_portals = true;
  bool allow_pet_return = true;
  bool is_town = false;
  bool dont_store = false;
  bool no_random_quests = false;
  // A factor on the usual sight; without it the hero sees the whole floor.
  std::optional<Decimal> camera_mult;
  // In degrees, clockwise.
  Decimal angle_offset{};
  // The text of a card that is shown before its first floor.
  std::string cinematic;
  // Names of quests.
  std::vector<std::string> grants;
  std::vector<std::string> completes;

  std::array<Population, kSpawnGroupNames.size()> populations;
  SpawnClass fish;
  SpawnClass quest_monsters;
  SpawnClass quest_items;
  SpawnClass quest_champions;
  // The names of those that act on its floors.
  std::vector<std::string> mechanics;
  // Laid under the player's settings on each floor.
  Overrides settings;

  const Population& operator[](SpawnGroup group) const { return populations[to_index(group)]; }
  friend bool operator==(const Stratum&, const Stratum&) = default;
};

struct Dungeon {
  Origin origin;
  std::string name;
  std::string display_name;
  // Each is empty, or names a dungeon of the game.
  std::string parent_dungeon;
  std::string parent_town;
  // Where the last floor's exit leads. If empty, it wins the game.
  std::string leads_to;
  Range level_match{1, kMostLevel};
  int level_offset = 0;
  Decimal monster_level_mult{kMillion};
  bool is_volatile = false;
  bool bottomless = false;
  // A floor that cannot be won with its stratum's numbers gets fewer creatures, and is no error.
  bool thins = false;
  std::vector<Stratum> strata;

  // Those that its own strata list.
  int floor_count() const;
  const std::string& title() const { return display_name.empty() ? name : display_name; }
  bool has_floor(int depth) const {
    return depth >= 1 && depth <= (bottomless ? kDeepestFloor : floor_count());
  }
  // Whether a bottomless dungeon would find a stratum to draw here.
  bool can_be_drawn_from() const;
  // Where leaving by the top leads; empty if nowhere.
  const std::string& way_out() const { return parent_dungeon.empty() ? parent_town : parent_dungeon; }
  int level_for(int hero_level) const;
  int monster_level(int dungeon_level, const Stratum& stratum) const;

  friend bool operator==(const Dungeon&, const Dungeon&) = default;
};

// All that decides a floor, besides the game, the seed and the settings.
struct FloorKey {
  // An index into the game's dungeons.
  int dungeon = 0;
  int depth = 1;
  // How often a volatile dungeon has been rolled anew.
  int roll = 0;
  // The dungeon's level.
  int level = 1;

  friend bool operator==(const FloorKey&, const FloorKey&) = default;
  friend bool operator<(const FloorKey& a, const FloorKey& b) {
    return std::tie(a.dungeon, a.depth, a.roll, a.level) < std::tie(b.dungeon, b.depth, b.roll, b.level);
  }
};

struct StratumRef {
  // Its own dungeon, which for a floor past the last is the pool.
  int dungeon = 0;
  int index = 0;
  bool is_first_floor = false;
};

// Names match in any case.
std::optional<int> find_dungeon(const std::vector<Dungeon>& dungeons, std::string_view name);
// The floor must exist. Past the listed ones, this draws from the pool.
StratumRef stratum_at(const std::vector<Dungeon>& dungeons, const FloorKey& floor, Seed seed);
inline const Stratum& stratum_of(const std::vector<Dungeon>& dungeons, StratumRef ref) {
  return dungeons[to_index(ref.dungeon)].strata[to_index(ref.index)];
}
// The seed from which everything about one floor is rolled. It does not depend on the level.
Seed floor_seed(const std::vector<Dungeon>& dungeons, const FloorKey& floor, Seed seed);
// Covers all that can change play.
std::uint64_t dungeons_digest(const std::vector<Dungeon>& dungeons);

}  // namespace grotto
