#include "sim/mechanics/program.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "sim/mechanics/layers.hpp"

namespace grotto {
namespace {

std::optional<Anchor> anchor_for(const ThingSet& things, int distance, ThingSet& indexed) {
  if (things.contains(Tile::Border)) return std::nullopt;
  ThingSet keys;
  for (const Thing thing : things.members()) keys.add(index_key(thing));
  indexed.add(keys);
  return Anchor{distance, keys.members()};
}

CompiledBracket compile_bracket(const Catalog& catalog, const Rule& rule, Bracket bracket,
                                ThingSet& indexed) {
  CompiledBracket compiled{bracket, {}, {}, false};
  // Beyond a gap, a name does not tell where the bracket starts.
  std::size_t fixed = 0;
  while (fixed < bracket.count && !rule.cells[bracket.first + fixed].is_gap) ++fixed;
  compiled.has_gap = fixed < bracket.count;
  for (std::size_t cell = bracket.first; cell < bracket.first + fixed; ++cell) {
    const std::vector<Term>& terms = rule.cells[cell].left;
    const auto mover =
        std::find_if(terms.begin(), terms.end(), [](const Term& term) { return names_a_move(term.intent); });
    if (mover == terms.end()) continue;
    compiled.mover = {static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(mover - terms.begin())};
    return compiled;
  }
  for (std::size_t distance = 0; distance < fixed; ++distance) {
    const RuleCell& cell = rule.cells[bracket.first + distance];
    for (const Term& term : cell.left) {
      if (term.is_absent) continue;
      if (auto anchor = anchor_for(things_matched(catalog, cell, term), static_cast<int>(distance), indexed))
        compiled.anchors.push_back(std::move(*anchor));
    }
  }
  return compiled;
}

std::vector<std::array<LayerId, kMostLayerChoices>> every_choice(const Rule& rule) {
  std::vector<std::array<LayerId, kMostLayerChoices>> choices(1);
  for (std::size_t place = 0; place < rule.layer_choices.size(); ++place) {
    for (auto choice : std::exchange(choices, {})) {
      for (const LayerId layer : rule.layer_choices[place]) {
        choice[place] = layer;
        choices.push_back(choice);
      }
    }
  }
  return choices;
}

std::vector<RuleWay> ways_of(const Rule& rule, std::span<const CompiledBracket> brackets) {
  std::vector<RuleWay> ways;
  for (const Direction direction : rule.directions) {
    EnumSet<Direction> needs_intent;
    for (const CompiledBracket& bracket : brackets) {
      if (bracket.mover) needs_intent = moves_fitting(rule[*bracket.mover].intent, direction);
    }
    for (const auto& layers : every_choice(rule)) ways.push_back({direction, layers, needs_intent});
  }
  return ways;
}

std::optional<LayerId> only_layer(const Meaning& meaning) {
  return meaning.layers.size() == 1 ? std::optional(meaning.layers.first()) : std::nullopt;
}

CompiledCell compile_cell(const Catalog& catalog, const RuleCell& cell) {
  CompiledCell compiled{cell.is_gap, {}};
  for (const Term& term : cell.left) {
    const Meaning& meaning = catalog[term.meaning];
    compiled.tests.push_back({&meaning, term.intent, term.is_absent, only_layer(meaning), term.layer_choice});
  }
  return compiled;
}

std::optional<std::vector<IntentChange>> intent_changes_of(const Catalog& catalog, const Rule& rule) {
  // Brackets may overlap, and then what one says of a cell bears on the other.
  if (rule.brackets.size() > 1) return std::nullopt;
  std::vector<IntentChange> changes;
  for (std::size_t index = 0; index < rule.cells.size(); ++index) {
    const RuleCell& cell = rule.cells[index];
    const auto is_kept = [](const Term& term) { return term.is_absent || term.stays; };
    if (!std::all_of(cell.left.begin(), cell.left.end(), is_kept)) return std::nullopt;
    LayerSet named;
    for (const Term& term : cell.right) {
      const auto forbids = [&](const Term& left) { return left.is_absent && left.meaning == term.meaning; };
      if (term.is_absent && std::any_of(cell.left.begin(), cell.left.end(), forbids)) continue;
      const std::optional<LayerId> layer = only_layer(catalog[term.meaning]);
      if (!layer || named.contains(*layer) || term.is_absent || term.is_copy || !term.source ||
          term.source->cell != index || term.intent == IntentWord::Moving)
        return std::nullopt;
      named.add(*layer);
      if (term.intent != rule[*term.source].intent)
        changes.push_back({static_cast<std::uint8_t>(index), *layer, term.intent});
    }
  }
  return changes;
}

bool follows_index(const CompiledCondition& compiled) {
  // One creature or item may turn into another under the same key.
  const auto is_exact = [](const std::optional<Anchor>& anchor) {
    return anchor && std::none_of(anchor->keys.begin(), anchor->keys.end(), [](Thing key) {
             return key == thing_of(Tile::Monster) || key == thing_of(Tile::Item);
           });
  };
  return !compiled.needs && is_exact(compiled.anchor) &&
         (!compiled.condition->on || is_exact(compiled.target));
}

TileId first_own_tile(const Catalog& catalog, const Rule& rule) {
  for (const RuleCell& cell : rule.cells) {
    for (const Term& term : cell.left) {
      if (term.is_absent) continue;
      const std::vector<Thing> things = catalog[term.meaning].things.members();
      if (!things.empty() && tile_of(things.front()) == Tile::Own) return own_tile_of(things.front());
    }
  }
  return TileId::None;
}

CompiledRule compile_rule(const Catalog& catalog, RuleId id, ThingSet& indexed, RuleEffects& all_effects) {
  const Rule& rule = catalog[id];
  CompiledRule compiled{
      id, &rule, {}, {}, {}, intent_changes_of(catalog, rule), false, first_own_tile(catalog, rule)};
  for (const RuleCell& cell : rule.cells) compiled.cells.push_back(compile_cell(catalog, cell));
  for (const Bracket bracket : rule.brackets)
    compiled.brackets.push_back(compile_bracket(catalog, rule, bracket, indexed));
  compiled.ways = ways_of(rule, compiled.brackets);
  RuleEffects effects;
  effects.add(catalog, rule);
  all_effects.add(effects);
  // A creature that found no room under the cap may find it later, with no change nearby.
  compiled.is_local = rule.brackets.size() == 1 && !compiled.brackets.front().has_gap &&
                      rule.commands.empty() && !catalog[rule.mechanic].needs && !effects.creates_creatures;
  return compiled;
}

std::shared_ptr<const CompiledRules> compile_rules(const Catalog& catalog) {
  auto all = std::make_shared<CompiledRules>();
  for (const Mechanic& mechanic : catalog.mechanics) {
    CompiledMechanic& compiled = all->mechanics.emplace_back();
    ThingSet& keys = compiled.indexed;
    for (const RuleId id : mechanic.rules)
      compiled.rules.push_back(compile_rule(catalog, id, keys, compiled.effects));
    for (const WinCondition& condition : mechanic.conditions) {
      compiled.conditions.push_back(
          {&condition, mechanic.needs, anchor_for(catalog[condition.subject].things, 0, keys),
           condition.on ? anchor_for(catalog[*condition.on].things, 0, keys) : std::nullopt});
    }
  }
  return all;
}

}  // namespace

RuleProgram::RuleProgram(const Board& board) : compiled(board.catalog.compiled_rules(compile_rules)) {
  const Catalog& catalog = *board.catalog;
  for (const std::string& name : board.mechanics) {
    if (const auto id = find_named<MechanicId>(catalog.mechanics, name)) mechanics.push_back(*id);
  }
  std::stable_sort(mechanics.begin(), mechanics.end(),
                   [&](MechanicId a, MechanicId b) { return catalog[a].order < catalog[b].order; });
  ThingSet keys;
  for (const MechanicId id : mechanics) {
    const CompiledMechanic& mechanic = compiled->mechanics[to_index(id)];
    for (const CompiledRule& rule : mechanic.rules) {
      std::vector<RuleLoop>& loops = rule.rule->is_late ? late : early;
      if (rule.rule->joins_previous)
        loops.back().rules = {loops.back().rules.data(), &rule + 1};
      else
        loops.push_back({{&rule, 1}, catalog[id].needs});
    }
    conditions.insert(conditions.end(), mechanic.conditions.begin(), mechanic.conditions.end());
    keys.add(mechanic.indexed);
    effects.add(mechanic.effects);
  }
  indexed = keys.members();
  conditions_follow_index = std::all_of(conditions.begin(), conditions.end(), follows_index);
}

}  // namespace grotto
