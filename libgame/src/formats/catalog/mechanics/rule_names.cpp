#include "formats/catalog/mechanics/rule_names.hpp"

#include <fmt/format.h>
#include <cstddef>
#include <optional>

#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/catalog/mechanics/stock.hpp"

namespace grotto {
namespace {

// Built-in groups that give way to a name of the level's own, since PuzzleScript's games often use these.
constexpr std::string_view kYieldingGroups = "item pushable";
constexpr std::string_view kNotation =
    "no up down left right horizontal vertical moving stationary v late cancel again win say give take hurt "
    "blast";

struct ForeignWord {
  std::string_view words;
  std::string_view instead;
};

constexpr auto kForeignWords = std::to_array<ForeignWord>({
    {"rigid", "move a body only if no part of it is blocked, or cancel"},
    {"random randomdir", "rules here hold no chance"},
    {"startloop endloop", "join the rules that repeat together with +"},
    {"action", "the hero has no action key; use a walk into the thing"},
    {"perpendicular parallel orthogonal", "write a rule for each of > < ^ v that you mean"},
    {"message", "write say \"TEXT\""},
    {"restart checkpoint undo", "players restart and undo by themselves"},
    {"any", "write some"},
    {"background", "write floor for a cell with no object, or leave the cell blank"},
    {"and", "write the names side by side in one cell"},
    {"or", "put the names in a group, under the key groups"},
    {"rules winconditions", "leave out headings, and put conditions under the key win"},
    {"sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10", "remove it"},
});

bool is_listed_in(std::string_view words, std::string_view word) {
  const std::vector<std::string_view> all = split(words, ' ');
  return std::find(all.begin(), all.end(), word) != all.end();
}

std::string name_key(std::string_view name) {
  std::string key = lowercase(name);
  std::replace(key.begin(), key.end(), ' ', '_');
  return key;
}

ThingSet only(Thing thing) {
  ThingSet things;
  things.add(thing);
  return things;
}

}  // namespace

RuleNames::RuleNames(Catalog& catalog) : catalog_(catalog) {
  ThingSet objects;
  ThingSet creatures;
  ThingSet items;
  ThingSet pushable;
  for (std::size_t index = 0; index < catalog.creatures.size(); ++index) {
    const Thing thing = thing_of(static_cast<CreatureKindId>(index));
    add(catalog.creatures[index].name, "a creature", only(thing), index == 0);
    creatures.add(thing);
  }
  for (std::size_t index = 0; index < catalog.items.size(); ++index) {
    const Thing thing = thing_of(static_cast<ItemId>(index));
    add(catalog.items[index].name, "an item", only(thing), index == 0);
    items.add(thing);
  }
  for (const OwnTile& tile : catalog.tiles) {
    add(tile.name, "a tile", only(thing_of(catalog.id_of(tile))), false);
    if (tile.layer == LayerId::Object) objects.add(thing_of(catalog.id_of(tile)));
    if (overlap(tile.traits, Trait::Pushable)) pushable.add(thing_of(catalog.id_of(tile)));
  }
  for (const TileInfo& row : kTiles) {
    if (row.tile == Tile::Monster || row.tile == Tile::Item) continue;
    add(row.name, "a built-in tile", only(thing_of(row.tile)), true);
    if (row.tile != Tile::Floor) objects.add(thing_of(row.tile));
    if (has(row.tile, Trait::Enemy)) creatures.add(thing_of(row.tile));
    if (has(row.tile, Trait::Pushable)) pushable.add(thing_of(row.tile));
  }
  objects.add(creatures);
  objects.add(items);
  for (const auto& [name, things] : {std::pair("object", objects), std::pair("creature", creatures),
                                     std::pair("item", items), std::pair("pushable", pushable)}) {
    add(name, "a built-in group", things, true);
    std::prev(entries_.upper_bound(name))->second.meaning.single = Thing::Nothing;
  }
  catalog.meanings.push_back(meaning_of(objects));
}

Meaning RuleNames::meaning_of(const ThingSet& things) const {
  Meaning meaning{things, {}};
  LayerSet held;
  for (const Thing thing : things.members()) held.add(catalog_.layer_of(thing));
  for (const LayerId layer : catalog_.layers_from_top()) {
    if (held.contains(layer)) meaning.layers.add(layer);
  }
  return meaning;
}

void RuleNames::add(std::string_view name, std::string_view sort, const ThingSet& things, bool is_built_in) {
  Entry entry{sort, meaning_of(things), is_built_in};
  entry.meaning.single = things.members().front();
  entries_.emplace(name_key(name), entry);
}

void RuleNames::declare_groups(const RowSource& mechanic) {
  const Fields& fields = mechanic.fields;
  if (!fields.has("groups")) return;
  if (!fields.raw()["groups"].is_table()) {
    fields.errors().excuse_all();
    fields.fail("groups", "lists by name, as in { load = [\"crate\", \"rock\"] }");
  }
  mechanic_ = &mechanic;
  const Fields groups = fields.table("groups").value();
  for (const auto& entry : groups.raw()) {
    const std::string name(entry.first.str());
    if (groups_.size() == kMostGroups)
      fail_over_limit(groups.place(name), kMostGroups, "groups", "remove some");
    if (!is_row_name(name)) {
      fields.errors().add(
          groups.place(name),
          fmt::format("'{}' cannot name a group; use letters, digits, _ and -", excerpt(name)));
      fields.errors().excuse(name);
    } else if (own_group(name_key(name)) != nullptr) {
      fields.errors().add(groups.place(name),
                          fmt::format("two groups are called '{}' if case is ignored; rename one", name));
    } else {
      groups_.emplace(name_key(name), Group{&mechanic, groups, name});
    }
  }
}

void RuleNames::enter(const RowSource& mechanic, const KeyNames* stock_tiles) {
  mechanic_ = &mechanic;
  stock_tiles_ = stock_tiles != nullptr ? std::optional(*stock_tiles) : std::nullopt;
  const toml::table* const written = mechanic.fields.raw()["groups"].as_table();
  if (written == nullptr) return;
  for (const auto& entry : *written) {
    Group* const group = own_group(name_key(entry.first.str()));
    if (group != nullptr && group->state == Group::State::Unread) read_group(*group);
  }
}

RuleNames::Group* RuleNames::own_group(const std::string& key) {
  for (auto [group, end] = groups_.equal_range(key); group != end; ++group) {
    if (group->second.mechanic == mechanic_) return &group->second;
  }
  return nullptr;
}

// A group may hold another, whichever is written first, so each is read when it is first needed.
RuleNames::Entry& RuleNames::entry_of(Group& group) {
  if (group.state == Group::State::Reading)
    throw InputError(group.table.place(group.name),
                     fmt::format("the group '{}' contains itself; break the loop", group.name));
  if (group.state == Group::State::Unread) read_group(group);
  if (group.state == Group::State::Faulty) Errors::skip();
  return group.entry;
}

void RuleNames::read_group(Group& group) {
  if (groups_being_read_++ == kMaxNesting) fail_as_too_deep(group.table.place(group.name));
  group.state = Group::State::Reading;
  // Its members mean what they do in its own mechanic.
  const RowSource* const user = std::exchange(mechanic_, group.mechanic);
  ThingSet things;
  const bool is_sound = group.table.attempt([&] {
    if (read_words(group.table, group.name).empty())
      group.table.fail(group.name, "a list of one name or more");
    each_word(group.table, group.name, [&](const Word& member) {
      Group* const inner = own_group(name_key(member.text));
      if (inner != nullptr && inner->name == member.text) entry_of(*inner);
      if (is_floor(member))
        throw InputError(
            member.place,
            "floor is the absence of an object, so no group can hold it; write 'no object' in the rule");
      things.add(catalog_[look_up(member)].things);
    });
  });
  mechanic_ = user;
  --groups_being_read_;
  group.entry = {"a group", meaning_of(things)};
  group.state = is_sound ? Group::State::Read : Group::State::Faulty;
}

RuleNames::Entry* RuleNames::shared_group(const Word& name) {
  const std::string key = name_key(name.text);
  if (Group* const own = own_group(key)) return &entry_of(*own);
  if (stock_tiles_ || is_listed_in(kNotation, key)) return nullptr;
  Group* first = nullptr;
  for (auto [found, end] = groups_.equal_range(key); found != end; ++found) {
    Group& group = found->second;
    if (!group.mechanic->stock.empty()) continue;
    if (first == nullptr) first = &group;
    if (entry_of(*first).meaning.things != entry_of(group).meaning.things)
      throw InputError(
          name.place,
          fmt::format("the mechanics '{}' and '{}' each have a different group '{}'; rename one, or give "
                      "this mechanic its own",
                      first->mechanic->name, group.mechanic->name, name.text));
  }
  return first == nullptr ? nullptr : &first->entry;
}

std::vector<RuleNames::Entry*> RuleNames::entries_for(const std::string& key) {
  std::vector<Entry*> found;
  for (auto [entry, end] = entries_.equal_range(key); entry != end; ++entry) {
    const Thing thing = entry->second.meaning.single;
    const bool is_seen =
        !stock_tiles_ || entry->second.is_built_in ||
        (tile_of(thing) == Tile::Own &&
         std::count(stock_tiles_->begin(), stock_tiles_->end(), catalog_[own_tile_of(thing)].name) > 0);
    if (is_seen) found.push_back(&entry->second);
  }
  if (Group* const group = own_group(key);
      group != nullptr && (group->state == Group::State::Read || group->state == Group::State::Faulty))
    found.push_back(&entry_of(*group));
  if (found.size() > 1 && is_listed_in(kYieldingGroups, key))
    std::erase_if(found, [](const Entry* entry) { return entry->is_built_in; });
  return found;
}

MeaningId RuleNames::look_up(const Word& name) {
  const std::string key = name_key(name.text);
  std::vector<Entry*> found = entries_for(key);
  if (found.empty()) found.push_back(shared_group(name));
  if (found.front() == nullptr) fail_as_unknown(name);
  if (is_listed_in(kNotation, key)) check_keyword(name);
  if (found.size() > 1)
    throw NameError(name.place,
                    fmt::format("'{}' is both {} and {}, so a rule cannot tell which is meant; rename one",
                                name.text, found[0]->sort, found[1]->sort),
                    {name.text});
  Entry& entry = *found.front();
  if (!entry.id) {
    entry.id = static_cast<MeaningId>(catalog_.meanings.size());
    catalog_.meanings.push_back(entry.meaning);
  }
  return *entry.id;
}

void RuleNames::fail_as_unknown(const Word& name) const {
  refuse_foreign_word(name);
  const std::string key = name_key(name.text);
  if (key == "player")
    throw NameError(name.place, "unknown name 'player'; here the player is called hero", {key});
  if (is_listed_in(kNotation, key))
    throw InputError(name.place,
                     fmt::format("'{}' is a word of the notation, and a name has to stand here", name.text));
  if (const std::optional<std::string> advice = stock_advice("name", key))
    throw NameError(name.place, fmt::format("unknown name '{}'; {}", name.text, *advice), {name.text});
  KeyNames known;
  for (const auto& entry : entries_) known.emplace_back(entry.first);
  for (const auto& [group_key, group] : groups_) {
    if (group.mechanic->stock.empty()) known.emplace_back(group_key);
  }
  const std::string guess = suggestion(key, known);
  throw NameError(name.place,
                  fmt::format("unknown name '{}'{}", excerpt(name.text),
                              guess.empty() ? "; add a [[tile]] or a group of that name" : guess),
                  {name.text});
}

ItemId RuleNames::item(const Word& name) const {
  std::optional<ItemId> found;
  for (std::size_t index = 0; index < catalog_.items.size(); ++index) {
    if (name_key(catalog_.items[index].name) != name_key(name.text)) continue;
    if (found)
      throw InputError(name.place,
                       fmt::format("two items are called '{}' if case is ignored; rename one", name.text));
    found = static_cast<ItemId>(index);
  }
  return found ? *found : item_id(catalog_, name);
}

bool RuleNames::is_taken(std::string_view name) {
  const std::string key = name_key(name);
  return !stock_tiles_ && (entries_.contains(key) || own_group(key) != nullptr);
}

void RuleNames::check_keyword(const Word& word) {
  if (!is_taken(word.text)) return;
  const auto row = entries_.find(name_key(word.text));
  throw InputError(word.place, fmt::format("'{}' is both a word of the notation and {}; rename that",
                                           word.text, row == entries_.end() ? "a group" : row->second.sort));
}

bool RuleNames::is_floor(const Word& name) const {
  return name_key(name.text) == info(Tile::Floor).name && entries_.count(name_key(name.text)) == 1;
}

void refuse_foreign_word(const Word& word) {
  for (const ForeignWord& foreign : kForeignWords) {
    if (is_listed_in(foreign.words, lowercase(word.text)))
      throw InputError(word.place, fmt::format("'{}' is a word of PuzzleScript that Grotto lacks; {}",
                                               word.text, foreign.instead));
  }
}

}  // namespace grotto
