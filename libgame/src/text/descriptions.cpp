#include "text/descriptions.hpp"

#include <fmt/format.h>

#include "sim/actors/creature_facts.hpp"
#include "sim/items/item_actions.hpp"
#include "sim/sight.hpp"
#include "sim/step_parts.hpp"
#include "text/narration.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

void append_sentence(std::string& text, const std::string& sentence) {
  if (!sentence.empty()) text += (text.empty() ? "" : " ") + sentence;
}

std::string behaviour_of(const CreatureKind& kind) {
  constexpr std::array<std::string_view, 3> kMovements{"Stands", "Roams", "Chases"};
  const std::string disposition = kind.disposition == Disposition::Harmless  ? "harmless"
                                  : kind.disposition == Disposition::Passive ? "passive until hurt"
                                  : kind.range > 0 ? fmt::format("aggressive within {}", kind.range)
                                                   : "aggressive";
  std::string words = fmt::format("{}; {}", kMovements[to_index(kind.movement)], disposition);
  if (kind.speed != CreatureKind().speed) words += fmt::format("; speed {}%", kind.speed);
  if (kind.rest_period > 0) words += fmt::format("; rests every {}", counted(kind.rest_period, "step"));
  return words + ".";
}

std::string ability_in_words(const Catalog& catalog, const Ability& ability) {
  switch (ability.kind) {
    case AbilityKind::Heal:
      return fmt::format("Heals {} by {} within {}.", ability.ally ? the(catalog[*ability.ally]) : "allies",
                         ability.amount, ability.range);
    case AbilityKind::Sting:
      return fmt::format("Stings for {}{}.", ability.amount,
                         ability.death_chance > 0 ? ", and may die of it" : "");
    case AbilityKind::Slow:
      return fmt::format("Slows by {}% for {}.", ability.amount, counted(ability.steps, "step"));
    case AbilityKind::Ranged: return fmt::format("Shoots for {} within {}.", ability.amount, ability.range);
  }
  return {};
}

std::string protection_of(const Stage& stage, const BoardState& state, const Creature& creature) {
  const std::optional<Guards>& guards = stage.catalog()[creature.kind].guards;
  if (!guards) return {};
  const std::string& guard = stage.catalog()[guards->kind].title;
  if (is_invulnerable(stage, state, creature)) return fmt::format("Invulnerable while any {} lives.", guard);
  if (creature.guards_due <= state.steps) return fmt::format("Exposed: no {} guards it.", guard);
  return fmt::format("Exposed for {}, until it calls {} again.",
                     counted(creature.guards_due - state.steps, "step"), the(stage.catalog()[guards->kind]));
}

std::string signal_in_words(const CreatureKind& kind) {
  constexpr std::array<std::string_view, kSignalNames.size()> kShapes{"",
                                                                      "your cell",
                                                                      "an arc of three cells",
                                                                      "a straight line",
                                                                      "all round itself",
                                                                      "a cross on your cell"};
  if (kind.signal == Signal::None) return {};
  return fmt::format("Marks {}{}, and then strikes there.", kShapes[to_index(kind.signal)],
                     kind.reach > 1 ? fmt::format(", up to {} away", kind.reach) : "");
}

std::string effect_in_words(const ItemEffect& effect) {
  constexpr std::array<std::string_view, kTriggerNames.size()> kWhen{"", "your blow ", "a blow on you ",
                                                                     "a kill ", "a dodge "};
  const std::string whom = effect.range > 0 ? fmt::format("all within {}", effect.range) : "the foe";
  const auto deed = [&]() -> std::string {
    switch (effect.kind) {
      case EffectKind::Hurt: return fmt::format("hurts {} by {}", whom, effect.amount);
      case EffectKind::Slow: return fmt::format("slows {} for {}", whom, counted(effect.amount, "step"));
      case EffectKind::Stun: return fmt::format("stuns {} for {}", whom, counted(effect.amount, "step"));
      case EffectKind::Push: return fmt::format("pushes {} back {}", whom, counted(effect.amount, "cell"));
      case EffectKind::Heal: return fmt::format("heals you by {}", effect.amount);
      case EffectKind::Mana: return fmt::format("gives {} mana", effect.amount);
      case EffectKind::Arrows: return "gives " + counted(effect.amount, "arrow");
      case EffectKind::Teleports: return "gives " + counted(effect.amount, "teleport");
    }
    return {};
  };
  return capitalised(fmt::format("{}{}{}.", kWhen[to_index(effect.trigger)], deed(),
                                 effect.chance < 100 ? fmt::format(" ({}%)", effect.chance) : ""));
}

std::string effect_of(const Stage& stage, const Character& character, ItemId id) {
  const Item& item = stage.catalog()[id];
  if (item.type == ItemType::Equipment || item.type == ItemType::Relic)
    return stats_in_words(stats_of(item, character[id]));
  if (item.type == ItemType::Spell) return fmt::format("takes {} mana", item.mana_cost);
  if (item.type == ItemType::Elixir)
    return fmt::format("{} for {}", stats_in_words(item.stats), counted(item.steps, "step"));
  if (item.type != ItemType::Potion) return {};
  const PotionEffect effect = potion_effect_for(stage, character, item);
  std::vector<std::string> gifts;
  if (effect.health > 0) gifts.push_back(fmt::format("{} health", effect.health));
  if (effect.mana > 0) gifts.push_back(fmt::format("{} mana", effect.mana));
  if (effect.teleports > 0) gifts.push_back(counted(effect.teleports, "teleport"));
  return "restores " + (gifts.empty() ? "nothing here" : listed(gifts));
}

std::string_view type_of(const Item& item) {
  return item.type == ItemType::Equipment ? kSlotNames[to_index(item.slot)]
                                          : kItemTypeNames[to_index(item.type)];
}

std::string piles_in_words(const Stage& stage, const BoardState& state, CellIndex at) {
  std::string text;
  for (const Pile& pile : state.piles) {
    if (pile.at != at) continue;
    if (pile.amount.item == ItemId::Gold) {
      append_sentence(text, fmt::format("A pile of {} gold.", pile.amount.count));
      continue;
    }
    append_sentence(text, amounts_in_words(stage.catalog(), {pile.amount}) + ".");
    append_sentence(text, item_in_words(stage, state.leading_character(), pile.amount.item));
  }
  return text;
}

std::string tile_in_words(const Stage& stage, const BoardState& state, Cell cell) {
  std::string words(stage.catalog().title_of(cell.top));
  bool is_about_to_rest = false;
  if (has(cell.top, Trait::Faces))
    words += fmt::format(", facing {}", name_of(on_screen(stage.settings, cell.facing())));
  if (cell.top == Tile::Monster) {
    const Creature& creature = state.creatures[cell.actor_number()];
    words += fmt::format(", health {}", creature.health);
    is_about_to_rest = stage.catalog()[creature.kind].rests_on(state.steps + 1);
  }
  if (cell.ground != Tile::Floor) words += ", on " + with_article(cell.ground, stage.catalog());
  return fmt::format("{}: {}", words, is_about_to_rest ? "rests next step" : help_for(cell.top, stage));
}

std::string top_in_words(const Stage& stage, const BoardState& state, Point at) {
  const CellIndex index = state.terrain.index_of(at);
  const Cell cell = state.terrain[index];
  if (cell.top == Tile::Item) return piles_in_words(stage, state, index);
  if (cell.top == Tile::LockedDoor)
    return "locked door. " + lock_in_words(*stage.board, stage.board->locks.at(at));
  if (cell.top == Tile::Water && !stage.fish) return "water: nothing crosses it, and it has no fish";
  if (cell.top == Tile::Monster) {
    const Creature& creature = state.creatures[cell.actor_number()];
    if (creature.kind != CreatureKindId::Monster || creature.is_champion)
      return creature_in_words(stage, state, creature);
  }
  return tile_in_words(stage, state, cell);
}

// From the top down.
std::string things_in_words(const Stage& stage, const BoardState& state, Point at) {
  const Cell cell = state.terrain[state.terrain.index_of(at)];
  const Flat flat = state.terrain.flat(state.terrain.index_of(at));
  std::vector<std::string> parts;
  if (!is_own(cell.top) && (cell.top != Tile::Floor || flat.empty()))
    parts.push_back(top_in_words(stage, state, at));
  for (const LayerId layer : stage.catalog().layers_from_top()) {
    const TileId id = layer == LayerId::Object ? cell.own_id() : flat.on(layer);
    if (id == TileId::None) continue;
    const OwnTile& tile = stage.catalog()[id];
    parts.push_back(tile.description.empty() ? tile.title : tile.title + ": " + tile.description);
  }
  for (std::size_t index = 0; index + 1 < parts.size(); ++index) {
    if (parts[index].ends_with('.')) parts[index].pop_back();
  }
  return fmt::to_string(fmt::join(parts, "; on "));
}

}  // namespace

std::string creature_in_words(const Stage& stage, const BoardState& state, const Creature& creature) {
  const Catalog& catalog = stage.catalog();
  const CreatureKind& kind = catalog[creature.kind];
  if (kind.role == Role::QuestGiver)
    return fmt::format("{}: walk into it for a quest. {}", kind.title, kind.description);
  if (kind.role != Role::Fighter) {
    return fmt::format("{}: walk into it to craft{}. {}", kind.title,
                       kind.role == Role::Merchant ? ", upgrade and trade" : " and upgrade",
                       kind.description);
  }
  std::string name = creature.is_champion ? champion_name(stage, state, creature) : kind.title;
  if (creature.is_champion && !name.starts_with("champion ")) name += ", a champion " + kind.title;
  std::string text =
      fmt::format("{}, level {}: health {}/{}, attack {}, armour {}.", name, creature.level, creature.health,
                  full_health(kind, creature), scaled(kind.attack, kind, creature.level), kind.armour);
  append_sentence(text, protection_of(stage, state, creature));
  if (creature.stunned_for > 0)
    append_sentence(text, fmt::format("Stunned for {}.", counted(creature.stunned_for, "step")));
  if (creature.slowed_for > 0)
    append_sentence(text, fmt::format("Slowed for {}.", counted(creature.slowed_for, "step")));
  append_sentence(text, behaviour_of(kind));
  append_sentence(text, signal_in_words(kind));
  for (const Ability& ability : kind.abilities) append_sentence(text, ability_in_words(catalog, ability));
  for (const Minions& wave : kind.minions)
    append_sentence(text,
                    fmt::format("Calls {} every {}.", the(catalog[wave.kind]), counted(wave.every, "step")));
  append_sentence(text, kind.description);
  return text;
}

std::string item_in_words(const Stage& stage, const Character& character, ItemId id) {
  const Item& item = stage.catalog()[id];
  const std::string effect = effect_of(stage, character, id);
  std::string text = capitalised(std::string(type_of(item))) + (effect.empty() ? "" : ": " + effect) + ".";
  for (const ItemEffect& one : item.effects) append_sentence(text, effect_in_words(one));
  if (item.hero_class)
    append_sentence(text, fmt::format("Only for {}.", the(stage.catalog()[*item.hero_class])));
  append_sentence(text, item.description);
  return text;
}

std::string_view help_for(Tile tile, const Stage& stage) {
  static_assert(kTrapDamage == 100);
  if (tile == Tile::Trap && (stage.has_characters() || stage.settings.health > kTrapDamage))
    return "takes 100 health from who steps on it, once";
  if (stage.settings.gravity) return info(tile).help;
  switch (tile) {
    case Tile::Rock: return "can be pushed";
    case Tile::Bomb: return "goes off when hit";
    case Tile::Dirt: return "dig through it";
    default: return info(tile).help;
  }
}

std::string summary_of(const CreatureKind& kind) {
  if (!kind.description.empty()) return kind.description;
  if (kind.role == Role::QuestGiver) return "walk into it for a quest";
  if (kind.role != Role::Fighter)
    return kind.role == Role::Bench ? "walk into it to craft" : "walk into it to trade";
  return behaviour_of(kind);
}

std::string summary_of(const Item& item) {
  if (!item.description.empty()) return item.description;
  return item.effects.empty() ? std::string(type_of(item)) : effect_in_words(item.effects.front());
}

std::string cell_in_words(const Stage& stage, const BoardState& state, Point at) {
  if (!is_in_sight(stage, state, at)) return "too far to see";
  const auto sign = stage.board->signs.find(at);
  std::string things = things_in_words(stage, state, at);
  if (sign == stage.board->signs.end()) return things;
  const CellIndex cell = state.terrain.index_of(at);
  const bool bare = state.terrain.empty(cell) && state.terrain.flat(cell).empty();
  return (bare ? "" : things + "\n") + "sign: " + sign->second;
}

std::string signs_around(const Board& board, Point at) {
  std::vector<std::string_view> texts;
  const auto read = [&](Point p) {
    if (const auto sign = board.signs.find(p); sign != board.signs.end()) texts.emplace_back(sign->second);
  };
  read(at);
  for (const Direction direction : kDirections) read(at + delta(direction));
  return fmt::to_string(fmt::join(texts, "\n"));
}

}  // namespace grotto
