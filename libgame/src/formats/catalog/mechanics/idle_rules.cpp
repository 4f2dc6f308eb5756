#include "formats/catalog/mechanics/idle_rules.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <string>
#include "sim/mechanics/rule_effects.hpp"

namespace grotto {
namespace {

// All that could ever have an intent. What a rule puts down may take over the intent of what it replaces.
ThingSet things_with_intents(const Catalog& catalog) {
  RuleEffects effects;
  for (const Rule& rule : catalog.rules) effects.add(catalog, rule);
  ThingSet things = effects.moved;
  things.add(effects.created);
  for (const TileInfo& row : kTiles) {
    if (row.tile == Tile::Hero || has(row.tile, Trait::Pushable)) things.add(thing_of(row.tile));
  }
  for (const OwnTile& tile : catalog.tiles) {
    if (overlap(tile.traits, Trait::Pushable)) things.add(thing_of(catalog.id_of(tile)));
  }
  return things;
}

bool can_share_an_intent(const Rule& rule, IntentWord a, IntentWord b) {
  return (!names_a_move(a) && !names_a_move(b)) ||
         std::any_of(rule.directions.begin(), rule.directions.end(),
                     [&](Direction way) { return moves_fitting(a, way).overlaps(moves_fitting(b, way)); });
}

// Why a name on the left can never match. Empty if it can.
std::string why_idle(const Catalog& catalog, const Rule& rule, const RuleCell& cell, std::size_t index,
                     const std::string& name, const ThingSet& movers) {
  const Term& term = cell.left[index];
  if (term.is_absent) return {};
  const ThingSet things = things_matched(catalog, cell, term);
  if (things.empty())
    return fmt::format("the rest of this cell rules out '{}'; remove one of the two, or put a | between them",
                       name);
  const auto& layers = catalog[term.meaning].layers;
  for (std::size_t earlier = 0; earlier < index; ++earlier) {
    const Term& other = cell.left[earlier];
    if (!other.is_absent && layers.size() == 1 && layers == catalog[other.meaning].layers &&
        !can_share_an_intent(rule, term.intent, other.intent))
      return fmt::format("this cell gives '{}' two intents; keep one", name);
  }
  if (names_a_move(term.intent) && !things.overlaps(movers))
    return fmt::format("nothing gives '{}' an intent; add a rule that moves it, or remove '{}'", name,
                       kIntentWords[to_index(term.intent)].text);
  return {};
}

void warn_if_idle(const Catalog& catalog, const Rule& rule, const std::vector<CellWords>& words,
                  const ThingSet& movers, Warnings& warnings) {
  for (std::size_t cell = 0; cell < rule.cells.size(); ++cell) {
    for (std::size_t index = 0; index < rule.cells[cell].left.size(); ++index) {
      const Word& name = words[cell].left[index];
      const std::string why = why_idle(catalog, rule, rule.cells[cell], index, name.text, movers);
      if (!why.empty()) return warnings.add(name.place, "this rule can never match, since " + why);
    }
  }
}

}  // namespace

void warn_of_idle_rules(const Catalog& catalog, const std::vector<std::vector<CellWords>>& words,
                        Warnings& warnings) {
  const ThingSet movers = things_with_intents(catalog);
  for (std::size_t index = 0; index < catalog.rules.size(); ++index) {
    const Rule& rule = catalog.rules[index];
    if (!catalog[rule.mechanic].is_stock) warn_if_idle(catalog, rule, words[index], movers, warnings);
  }
}

}  // namespace grotto
