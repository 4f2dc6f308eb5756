#include "solve/bounds/obtainable_set.hpp"

#include <utility>

namespace grotto {

ObtainableSet::ObtainableSet(const Catalog& catalog)
    : catalog_(catalog), creatures_(catalog.creatures.size()), items_(catalog.items.size()) {}

ObtainableSet& ObtainableSet::add(const BoardState& state) {
  for (const Creature& creature : state.creatures) note(creature.kind);
  for (const Pile& pile : state.piles) note(pile.amount.item);
  for (const Character& character : state.characters) {
    for (std::size_t item = 0; item < character.holdings.size(); ++item) {
      if (character.holdings[item].count > 0) note(static_cast<ItemId>(item));
    }
  }
  return follow_up();
}

ObtainableSet& ObtainableSet::add_sources(const Stage& stage) {
  if (stage.fish) note(*stage.fish);
  note(stage.effects());
  return follow_up();
}

ObtainableSet& ObtainableSet::add_all_but_unused_items(const std::vector<Board>& drawings) {
  note(ItemId::Gold);
  for (std::size_t kind = 0; kind < creatures_.size(); ++kind) note(static_cast<CreatureKindId>(kind));
  for (std::size_t table = 0; table < catalog_.tables.size(); ++table) note(static_cast<TableId>(table));
  RuleEffects all_rules;
  for (const Rule& rule : catalog_.rules) all_rules.add(catalog_, rule);
  note(all_rules);
  for (const Quest& quest : catalog_.quests) {
    for (const Amount reward : quest.rewards) note(reward.item);
  }
  for (const Board& drawing : drawings) {
    for (const Point at : drawing.find(Tile::Item)) {
      if (const auto item = drawing.item_in(drawing.grid[at])) note(*item);
    }
    for (const auto& [at, placed] : drawing.placed) {
      if (const auto item = find_named<ItemId>(catalog_.items, placed.name)) note(*item);
    }
  }
  return follow_up();
}

ObtainableSet& ObtainableSet::add_scattered(const std::vector<Dungeon>& dungeons) {
  for (const Dungeon& dungeon : dungeons) {
    for (const Stratum& stratum : dungeon.strata) {
      for (const Ruleset::Scatter& scatter : stratum.ruleset.pieces) {
        if (const auto item = find_named<ItemId>(catalog_.items, scatter.name)) note(*item);
      }
    }
  }
  return follow_up();
}

ObtainableSet& ObtainableSet::add_starting_items() {
  for (const HeroClass& hero : catalog_.classes) {
    for (const Amount amount : hero.items) note(amount.item);
  }
  return follow_up();
}

ObtainableSet& ObtainableSet::follow_up() {
  while (std::exchange(grew_, false)) {
    for (const CreatureKindId id : std::exchange(fresh_, {})) {
      note_offspring(catalog_[id]);
      note_yield(catalog_[id]);
    }
    note_rare_and_crafted();
  }
  return *this;
}

bool ObtainableSet::has_only_the_plain_monster() const {
  return std::count(items_.begin(), items_.end(), true) +
             std::count(creatures_.begin() + 1, creatures_.end(), true) ==
         0;
}

bool ObtainableSet::has_item_that(bool (Item::*gives)() const) const {
  for (std::size_t item = 0; item < items_.size(); ++item) {
    if (items_[item] && (catalog_.items[item].*gives)()) return true;
  }
  return false;
}

bool ObtainableSet::has_source_of_teleports() const { return has_item_that(&Item::gives_teleports); }

bool ObtainableSet::has_source_of_arrows() const { return has_item_that(&Item::gives_arrows); }

bool ObtainableSet::opens(const std::string& door) const {
  for (std::size_t kind = 0; kind < creatures_.size() && !door.empty(); ++kind) {
    for (const Phase& phase : catalog_.creatures[kind].phases) {
      if (creatures_[kind] && phase.opens == door) return true;
    }
  }
  return false;
}

void ObtainableSet::note(const RuleEffects& rules) {
  for (const ItemId item : rules.given) note(item);
  for (const Thing thing : rules.created.members()) {
    if (tile_of(thing) == Tile::Item) note(item_of(thing));
    if (tile_of(thing) == Tile::Monster) note(creature_of(thing));
  }
}

void ObtainableSet::note(ItemId item) {
  grew_ = grew_ || !has(item);
  items_[to_index(item)] = true;
}

void ObtainableSet::note(CreatureKindId id) {
  if (has(id)) return;
  creatures_[to_index(id)] = true;
  fresh_.push_back(id);
  grew_ = true;
}

void ObtainableSet::note_offspring(const CreatureKind& kind) {
  for (const Minions& minions : kind.minions) note(minions.kind);
  for (const Phase& phase : kind.phases) {
    for (const Phase::Spawn& spawn : phase.spawns) note(spawn.kind);
  }
  if (kind.guards) note(kind.guards->kind);
}

void ObtainableSet::note_yield(const CreatureKind& kind) {
  has_trader_ = has_trader_ || kind.role != Role::Fighter;
  if (kind.gold.most > 0 || kind.role == Role::Merchant) note(ItemId::Gold);
  for (const ItemId item : kind.sells) note(item);
  if (kind.drops) note(*kind.drops);
}

void ObtainableSet::note(TableId table) {
  for_each_entry(catalog_, table, [&](const Table::Entry& entry) {
    if (entry.item) note(*entry.item);
    if (entry.creature) note(*entry.creature);
  });
}

void ObtainableSet::note_rare_and_crafted() {
  for (std::size_t kind = 0; kind < creatures_.size(); ++kind) {
    const std::optional<Rarity>& rarity = catalog_.creatures[kind].rarity;
    if (rarity && std::any_of(rarity->kills.begin(), rarity->kills.end(),
                              [&](const Rarity::Weight& weight) { return has(weight.kind); }))
      note(static_cast<CreatureKindId>(kind));
  }
  for (const Recipe& recipe : catalog_.recipes) {
    if ((recipe.at ? has(*recipe.at) : has_trader_) &&
        std::all_of(recipe.needs.begin(), recipe.needs.end(),
                    [&](Amount need) { return need.count == 0 || has(need.item); }))
      note(recipe.makes.item);
  }
}

}  // namespace grotto
