#include "formats/torchlight/stand_ins.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/toml/writer.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

constexpr std::string_view kBasicRows = R"(
[levels]
most = 1000
health = 20
attack = 3

[[class]]
name = "adventurer"
health = 100
attack = 10
items = { potion = 4 }

[[item]]
name = "potion"
type = "potion"
colour = "red"
health = 60
price = 30

[[item]]
name = "trinket"
price = 20

[[item]]
name = "leather_cap"
slot = "helmet"
armour = 1
price = 40
upgrade = { armour = 1, cost = { gold = 40 } }

[[item]]
name = "spiked_gloves"
slot = "gloves"
attack = 3
price = 60
upgrade = { attack = 2, cost = { gold = 60 } }

[[table]]
name = "loot"
entries = [{ item = "potion", weight = 3 }, { item = "trinket", weight = 3 }, { item = "leather_cap" }, { item = "spiked_gloves" }, { weight = 12 }]

[[creature]]
name = "town_bench"
title = "workbench"
role = "bench"
glyph = "="
colour = "brown"

[[creature]]
name = "town_merchant"
title = "merchant"
role = "merchant"
glyph = "@"
colour = "yellow"
sells = ["potion", "leather_cap", "spiked_gloves"]

[[creature]]
name = "town_elder"
title = "elder"
role = "quest_giver"
glyph = "?"
colour = "cyan"
)";
constexpr std::size_t kLongestTitle = 200;
constexpr std::array kBasicUnits{"monster",       "gold",       "potion",        "trinket",    "leather_cap",
                                 "spiked_gloves", "town_bench", "town_merchant", "town_elder", "loot"};

// The first whose words the name holds; the last suits any.
struct Likeness {
  std::string_view words;
  std::string_view gives;
};

constexpr auto kFighters = std::to_array<Likeness>({
    {"archer bow mage caster shaman witch",
     "colour = 'cyan'\nhealth = 14\nattack = 2\nability = [{ kind = 'ranged', amount = 4, range = 5, every = "
     "3 }]"},
    {"spider snake scorpion",
     "colour = 'magenta'\nhealth = 16\nattack = 4\nability = [{ kind = 'slow', amount = 25, steps = 5, "
     "chance = 40 }]"},
    {"troll ogre golem giant brute boss dragon",
     "colour = 'orange'\nhealth = 45\nattack = 9\narmour = 1\nspeed = 60"},
    {"zombie mummy slime", "colour = 'green'\nhealth = 28\nattack = 6\nspeed = 50"},
    {"rat bat imp wolf", "colour = 'brown'\nhealth = 12\nattack = 3"},
    {"skeleton ghost spirit", "colour = 'white'\nhealth = 20\nattack = 5\nspeed = 75"},
    {"", "colour = 'red'\nhealth = 20\nattack = 4\nspeed = 80"},
});

constexpr auto kPacks = std::to_array<Likeness>({
    {"undead crypt catacomb tomb grave skel", "skeleton,zombie,archer"},
    {"vermin rat sewer mine cave well", "rat,spider"},
    {"beast forest wild", "wolf,troll"},
    {"", "goblin,wolf,shaman"},
});

bool mentions(std::string_view name, std::string_view words) {
  const std::string lower = lowercase(name);
  const std::vector<std::string_view> list = split(words, ' ');
  return list.empty() || std::any_of(list.begin(), list.end(), [&](std::string_view word) {
           return lower.find(word) != std::string::npos;
         });
}

std::string_view likeliest(std::span<const Likeness> table, std::string_view name) {
  return std::find_if(table.begin(), table.end(),
                      [&](const Likeness& row) { return mentions(name, row.words); })
      ->gives;
}

std::string_view stand_in_title(std::string_view name) {
  std::string_view rest = name;
  while (!rest.empty() && name.size() - rest.size() < kLongestTitle) take_character(rest);
  return name.substr(0, name.size() - rest.size());
}

std::string unit_keys(std::string_view name, UnitUse use) {
  switch (use) {
    case UnitUse::Monster:
      return fmt::format("{}\nrange = 7\nexperience = 5\ngold = [1, 4]\ndrops = 'loot'",
                         likeliest(kFighters, name));
    case UnitUse::Prop:
      return "colour = 'brown'\nhealth = 1\nmovement = 'stand'\ndisposition = 'harmless'\ngold = [0, "
             "3]\ndrops = 'loot'";
    case UnitUse::Npc:
      return "colour = 'yellow'\nrole = 'merchant'\nsells = ['potion', 'leather_cap', 'spiked_gloves']";
    case UnitUse::Creep: return "colour = 'grey'\nhealth = 1\nmovement = 'roam'\ndisposition = 'harmless'";
    case UnitUse::Item: break;
  }
  return "price = 12";
}

}  // namespace

Ruleset stand_in_ruleset(std::string_view path) {
  Ruleset ruleset;
  const Layout layout = mentions(path, "boss arena")                ? Layout::Caverns
                        : mentions(path, "rockfall quarry collaps") ? Layout::Cave
                        : mentions(path, "cave mine grotto")        ? Layout::Caverns
                        : mentions(path, "maze labyrinth sewer")    ? Layout::Maze
                                                                    : Layout::Rooms;
  ruleset.layouts = {layout};
  if (mentions(path, "small boss arena town")) {
    ruleset.width = {25, 29};
    ruleset.height = {13, 17};
  }
  return ruleset;
}

std::vector<std::string_view> stand_in_units(std::string_view spawn_class, UnitUse use) {
  constexpr std::array<std::string_view, 5> kByUse{"", "urn,crate", "pedlar", "frog,mouse", "relic"};
  if (use == UnitUse::Item && mentions(spawn_class, "fish")) return {"trout", "eel"};
  return split(use == UnitUse::Monster ? likeliest(kPacks, spawn_class) : kByUse[to_index(use)], ',');
}

std::string row_name_for(std::string_view text, UnitUse use) {
  constexpr std::array<std::string_view, 5> kSuffixes{"", "_prop", "_npc", "_creep", ""};
  constexpr std::size_t kLongestName = 32;
  const std::string lower = lowercase(text);
  std::string name;
  bool is_faithful = !lower.empty() && lower.size() <= kLongestName;
  for (const char letter : lower.substr(0, kLongestName)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                          letter == '_' || letter == '-';
    if (is_plain || letter == ' ') name += is_plain ? letter : '_';
    is_faithful = is_faithful && (is_plain || letter == ' ');
  }
  if (!is_faithful) name += fmt::format("x{:08x}", Digest{}.add(lower).value() >> 32U);
  name += kSuffixes[to_index(use)];
  if (std::find(kBasicUnits.begin(), kBasicUnits.end(), name) != kBasicUnits.end()) name += "_unit";
  return name;
}

StandInCatalog::StandInCatalog() : toml_(kBasicRows), glyphs_("=@?") {}

std::string StandInCatalog::glyph_line(std::string_view name) {
  for (const char letter : lowercase(name)) {
    if (letter < 'a' || letter > 'z') continue;
    for (const char glyph : {letter, static_cast<char>(letter - 'a' + 'A')}) {
      if (!is_free_glyph(glyph) || glyphs_.find(glyph) != std::string::npos) continue;
      glyphs_ += glyph;
      return fmt::format("glyph = '{}'\n", glyph);
    }
  }
  return "";
}

std::string StandInCatalog::unit(std::string_view name, UnitUse use) {
  const bool is_item = use == UnitUse::Item;
  std::set<std::string>& rows = is_item ? items_ : creatures_;
  const auto row_for = [&](std::string_view unit) {
    return row_name_for(unit, use) + (is_item ? "_item" : "");
  };
  if (is_full(use) && !rows.contains(row_for(name))) name = is_item ? "curio" : "stranger";
  std::string row = row_for(name);
  if (rows.insert(row).second) {
    const std::string_view title = stand_in_title(name);
    toml_ += fmt::format("\n[[{}]]\nname = '{}'\ntitle = {}\n{}{}\n", is_item ? "item" : "creature", row,
                         toml_string(title), is_item ? "" : glyph_line(title), unit_keys(title, use));
  }
  return row;
}

std::string StandInCatalog::quest(std::string_view name) {
  std::string row = row_name_for(name);
  if (quests_.insert(row).second)
    toml_ += fmt::format("\n[[quest]]\nname = '{}'\ntitle = {}\nexperience = 10\n", row,
                         toml_string(stand_in_title(name)));
  return row;
}

void StandInCatalog::add_table(const std::string& name, const std::vector<std::string>& entries) {
  toml_ += fmt::format("\n[[table]]\nname = '{}'\nentries = [{}]\n", name,
                       entries.empty() ? "{ weight = 1 }" : fmt::format("{}", fmt::join(entries, ", ")));
}

}  // namespace grotto
