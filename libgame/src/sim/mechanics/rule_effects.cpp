#include "sim/mechanics/rule_effects.hpp"

#include <cstddef>
#include <cstdint>

namespace grotto {
namespace {

ThingSet all_on(const Catalog& catalog, LayerId layer) {
  ThingSet things;
  for (const OwnTile& tile : catalog.tiles) {
    if (tile.layer == layer) things.add(thing_of(catalog.id_of(tile)));
  }
  if (layer != LayerId::Object) return things;
  for (const TileInfo& row : kTiles) {
    if (row.tile != Tile::Floor) things.add(thing_of(row.tile));
  }
  for (std::size_t kind = 0; kind < catalog.creatures.size(); ++kind)
    things.add(thing_of(static_cast<CreatureKindId>(kind)));
  for (std::size_t item = 0; item < catalog.items.size(); ++item)
    things.add(thing_of(static_cast<ItemId>(item)));
  return things;
}

// What a layer of the cell can hold when the rule matches.
ThingSet possible_on(const Catalog& catalog, const RuleCell& cell, LayerId layer) {
  ThingSet things = all_on(catalog, layer);
  for (const Term& term : cell.left) {
    const Meaning& meaning = catalog[term.meaning];
    if (term.is_absent)
      things.remove(meaning.things);
    else if (meaning.layers.size() == 1 && meaning.layers.contains(layer))
      things.keep_only(meaning.things);
  }
  return things;
}

bool is_moved_elsewhere(const Rule& rule, TermPlace place) {
  return std::any_of(rule.cells.begin(), rule.cells.end(), [&](const RuleCell& cell) {
    return std::any_of(cell.right.begin(), cell.right.end(),
                       [&](const Term& term) { return term.source == place && !term.is_copy; });
  });
}

void add_left(RuleEffects& effects, const Catalog& catalog, const Rule& rule, TermPlace place) {
  const Term& term = rule[place];
  if (term.is_absent || term.stays) return;
  const ThingSet things = things_matched(catalog, rule.cells[place.cell], term);
  if (!is_moved_elsewhere(rule, place)) return effects.removed.add(things);
  effects.moved.add(things);
  effects.relocated.add(things);
  // It may land where its like already is, and then there is one fewer. A hero is never one of those.
  ThingSet merged = things;
  ThingSet hero;
  hero.add(thing_of(Tile::Hero));
  merged.remove(hero);
  effects.removed.add(merged);
}

void add_right(RuleEffects& effects, const Catalog& catalog, const Rule& rule, std::size_t cell,
               const Term& term) {
  const Meaning& meaning = catalog[term.meaning];
  if (term.is_absent) return effects.removed.add(meaning.things);
  const ThingSet things = term.source
                              ? things_matched(catalog, rule.cells[term.source->cell], rule[*term.source])
                              : meaning.things;
  const bool stays = term.source && term.source->cell == cell && !term.is_copy;
  const bool keeps_intent = stays && rule[*term.source].intent == term.intent;
  if (names_a_move(term.intent) && !keeps_intent) effects.moved.add(things);
  if (stays) return;
  if (!term.source || term.is_copy) effects.created.add(things);
  // It takes over the intent of what it replaces.
  if (!rule.is_late) effects.moved.add(things);
  for (const LayerId layer : meaning.layers)
    effects.removed.add(possible_on(catalog, rule.cells[cell], layer));
}

}  // namespace

void RuleEffects::add(const Catalog& catalog, const Rule& rule) {
  for (const RuleCommand& command : rule.commands) {
    wins = wins || command.kind == CommandKind::Win;
    cancels = cancels || command.kind == CommandKind::Cancel;
    repeats = repeats || command.kind == CommandKind::Again;
    harms = harms || command.kind == CommandKind::Hurt || command.kind == CommandKind::Blast;
    if (command.kind == CommandKind::Give) given.push_back(command.item);
  }
  for (std::size_t cell = 0; rule.rewrites && cell < rule.cells.size(); ++cell) {
    for (std::size_t term = 0; term < rule.cells[cell].left.size(); ++term)
      add_left(*this, catalog, rule, {static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(term)});
    for (const Term& term : rule.cells[cell].right) add_right(*this, catalog, rule, cell, term);
  }
  // Brackets may match the same cell, and then a thing that one keeps and another moves becomes two.
  for (const RuleCell& cell : rule.cells) {
    for (const Term& term : cell.right) {
      if (rule.brackets.size() == 1 || !term.source || rule[*term.source].stays) continue;
      ThingSet things = things_matched(catalog, rule.cells[term.source->cell], rule[*term.source]);
      ThingSet elsewhere;
      for (const RuleCell& other : rule.cells) {
        for (const Term& named : other.left) {
          if (!named.is_absent && &named != &rule[*term.source]) elsewhere.add(catalog[named.meaning].things);
        }
      }
      things.keep_only(elsewhere);
      created.add(things);
    }
  }
  for (const Thing thing : created.members()) {
    creates_built_ins = creates_built_ins || tile_of(thing) != Tile::Own;
    creates_creatures = creates_creatures || tile_of(thing) == Tile::Monster;
  }
}

void RuleEffects::add(const RuleEffects& others) {
  for (const auto set :
       {&RuleEffects::created, &RuleEffects::removed, &RuleEffects::moved, &RuleEffects::relocated})
    (this->*set).add(others.*set);
  for (const auto flag :
       {&RuleEffects::wins, &RuleEffects::cancels, &RuleEffects::repeats, &RuleEffects::harms,
        &RuleEffects::creates_built_ins, &RuleEffects::creates_creatures})
    this->*flag = this->*flag || others.*flag;
  given.insert(given.end(), others.given.begin(), others.given.end());
}

ThingSet things_matched(const Catalog& catalog, const RuleCell& cell, const Term& term) {
  ThingSet things = catalog[term.meaning].things;
  for (const Term& other : cell.left) {
    if (other.is_absent) things.remove(catalog[other.meaning].things);
  }
  return things;
}

}  // namespace grotto
