#pragma once

#include <fmt/core.h>

#include "formats/native/game_file.hpp"
#include "support/games.hpp"

// Games of dungeons, written as TOML over a shared catalog and drawings.

namespace grotto::testing {

// "6666" leaves the hall by its exit, and "4" by its entry. In the square, "4" talks to the elder and "66"
// leaves. The gallery is long enough for a quest's targets.
inline constexpr std::string_view kWorldParts = R"(
[[drawing]]
board = { name = "hall" }
grid = '''
XXXXXX
+J $ -
XXXXXX
'''

[[drawing]]
board = { name = "square" }
grid = '''
XXXXX
XqJ -
XmXXX
XXXXX
'''

[[drawing]]
board = { name = "gallery" }
rules = { requiredCount = 0 }
grid = '''
XXXXXXXXXXXXXXXXXX
+J               -
XXXXXXXXXXXXXXXXXX
'''

[[drawing]]
board = { name = "larder" }
grid = '''
XXXXXXXXX
+Jttrr$ -
X_XXXXXXX
XXXXXXXXX
'''

[[drawing]]
board = { name = "shrine" }
grid = '''
XXXXX
Xtz X
XX XX
'''
piece = [{ row = 2, column = 3, level = 2 }]

[[class]]
name = "knight"
health = 500
attack = 100

[[creature]]
name = "rat"
glyph = "r"
health = 10
attack = 10
movement = "stand"
experience = 2
gold = 10

[[creature]]
name = "zombie"
glyph = "z"
attack = 1
range = 3

[[creature]]
name = "urn"
health = 1
movement = "stand"
disposition = "harmless"
drops = "trinkets"

[[creature]]
name = "frog"
movement = "roam"
disposition = "harmless"

[[creature]]
name = "elder"
glyph = "q"
role = "quest_giver"

[[creature]]
name = "pedlar"
glyph = "m"
role = "merchant"
sells = "trinket"

[[item]]
name = "trinket"
glyph = "t"
price = 20

[[item]]
name = "trout"

[[table]]
name = "rats"
entries = [{ creature = "rat" }]

[[table]]
name = "zombies"
entries = [{ creature = "zombie", count = [1, 3] }]

[[table]]
name = "foes"
entries = [{ table = "rats", weight = 4 }, { table = "zombies" }, { weight = 1 }]

[[table]]
name = "urns"
entries = [{ creature = "urn" }]

[[table]]
name = "frogs"
entries = [{ creature = "frog" }]

[[table]]
name = "traders"
entries = [{ creature = "pedlar" }]

[[table]]
name = "trinkets"
entries = [{ item = "trinket" }]

[[table]]
name = "pond"
entries = [{ item = "trout" }]
)";

// Each argument holds keys, a line for each.
inline std::string dungeon_toml(std::string_view name, std::string_view keys,
                                std::initializer_list<std::string> strata) {
  std::string text = fmt::format("[[dungeon]]\nname = '{}'\n{}\n", name, keys);
  for (const std::string& stratum : strata) text += fmt::format("[[dungeon.stratum]]\n{}\n", stratum);
  return text;
}

inline std::string town_toml(std::string_view leads_to) {
  return dungeon_toml("town", fmt::format("leads_to = '{}'", leads_to), {"board = 'square'\nis_town = true"});
}

inline std::string world_toml(std::string_view tables) {
  return fmt::format("format = 1\nname = 'world'\n{}{}", tables, kWorldParts);
}

inline Game world_game(std::string_view tables) {
  Warnings warnings;
  return read_embedded_game(world_toml(tables), "world.game", warnings);
}

inline std::shared_ptr<const Campaign> world_of(std::string_view tables, const Assignments& settings = {}) {
  return std::make_shared<const Campaign>(world_game(tables), overrides_from(settings));
}

// Such as "mine 2".
inline std::string whereabouts(const Run& run) {
  const FloorKey& floor = run.state().floor;
  return fmt::format("{} {}", run.campaign().game().dungeons.at(to_index(floor.dungeon)).name, floor.depth);
}

inline int held(const Run& run, std::string_view item) {
  return run.state()
      .board.characters.at(0)[find_named<ItemId>(run.campaign().catalog().items, item).value()]
      .count;
}

inline bool has_told(const Run& run, EventKind kind) {
  return std::any_of(run.events().begin(), run.events().end(),
                     [&](const Event& event) { return event.kind == kind; });
}

// A game with a little of everything, which starts in the mine.
inline std::string busy_world() {
  return dungeon_toml(
             "mine", "parent_town = 'town'\nvolatile = true\nbottomless = true",
             {"board = 'larder'\nfish = 'pond'\ngrants = 'cull'\nquest_items = 'trinkets'",
              "board = 'gallery'\ndont_store = true\nquest_monsters = 'rats'\nquest_champions = 'rats'",
              "width = 19\nheight = 11\nmonsters = { class = 'foes', count = 2 }\ngold = { count = 2 }"}) +
         town_toml("mine") + "[[quest]]\nname = 'cull'\nkill = 'rat'\ncount = 2\nrewards = { gold = 7 }\n";
}

}  // namespace grotto::testing
