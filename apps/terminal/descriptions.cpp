#include "terminal/descriptions.hpp"

#include <fmt/format.h>

#include "sim/bestiary.hpp"
#include "sim/dealings.hpp"
#include "terminal/board_view.hpp"
#include "terminal/eyesight.hpp"
#include "terminal/narration.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

void append_sentence(std::string& text, const std::string& sentence) {
  if (!sentence.empty()) text += (text.empty() ? "" : " ") + sentence;
}

std::string temper_of(const CreatureKind& kind) {
  constexpr std::array<std::string_view, 3> kMovements{"Stands", "Roams", "Chases"};
  const std::string temper = kind.disposition == Disposition::Harmless  ? "harmless"
                             : kind.disposition == Disposition::Passive ? "passive until hurt"
                             : kind.range > 0 ? fmt::format("aggressive within {}", kind.range)
                                              : "aggressive";
  std::string words = fmt::format("{}; {}", kMovements[slot(kind.movement)], temper);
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

std::string effect_of(const Stage& stage, const Character& character, ItemId id) {
  const Item& item = stage.catalog()[id];
  if (item.type == ItemType::Equipment) return stats_in_words(stats_of(item, character[id]));
  if (item.type == ItemType::Elixir)
    return fmt::format("{} for {}", stats_in_words(item.stats), counted(item.steps, "step"));
  if (item.type != ItemType::Potion) return {};
  const Draught draught = draught_for(stage, character, item);
  std::vector<std::string> gifts;
  if (draught.health > 0) gifts.push_back(fmt::format("{} health", draught.health));
  if (draught.teleports > 0) gifts.push_back(counted(draught.teleports, "teleport"));
  return "restores " + (gifts.empty() ? "nothing here" : listed(gifts));
}

std::string_view type_of(const Item& item) {
  return item.type == ItemType::Equipment ? kSlotNames[slot(item.slot)] : kItemTypeNames[slot(item.type)];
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

std::string tile_in_words(const BoardState& state, const Sight& sight, Cell cell) {
  std::string words(info(sight.tile).name);
  if (has(sight.tile, Trait::Faces)) words += fmt::format(", facing {}", name_of(sight.facing));
  if (sight.tile == Tile::Monster)
    words += fmt::format(", health {}", state.creatures[cell.actor_number()].health);
  if (cell.ground != Tile::Floor) words += ", on " + with_article(cell.ground);
  return fmt::format("{}: {}", words, sight.about_to_rest ? "rests next step" : info(sight.tile).help);
}

std::string top_in_words(const Stage& stage, const BoardState& state, Point at) {
  const CellIndex index = state.terrain.index_of(at);
  const Cell cell = state.terrain[index];
  if (cell.top == Tile::Item) return piles_in_words(stage, state, index);
  if (cell.top == Tile::LockedDoor)
    return "locked door. " + lock_in_words(stage.board, stage.board.locks.at(at));
  if (cell.top == Tile::Water && !stage.fish) return "water: nothing crosses it, and it has no fish";
  if (cell.top == Tile::Monster) {
    const Creature& creature = state.creatures[cell.actor_number()];
    if (creature.kind != CreatureKindId::Monster || creature.is_champion)
      return creature_in_words(stage, state, creature);
  }
  Sight sight = scene_of(stage, state).at(at);
  sight.facing = on_screen(stage.settings, sight.facing);
  return tile_in_words(state, sight, cell);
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
  append_sentence(text, temper_of(kind));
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
  append_sentence(text, item.description);
  return text;
}

std::string summary_of(const CreatureKind& kind) {
  if (!kind.description.empty()) return kind.description;
  if (kind.role == Role::QuestGiver) return "walk into it for a quest";
  if (kind.role != Role::Fighter)
    return kind.role == Role::Bench ? "walk into it to craft" : "walk into it to trade";
  return temper_of(kind);
}

std::string summary_of(const Item& item) {
  return item.description.empty() ? std::string(type_of(item)) : item.description;
}

std::string cell_in_words(const Stage& stage, const BoardState& state, Point at) {
  if (!is_in_sight(stage, state, at)) return "too far to see";
  const auto sign = stage.board.signs.find(at);
  if (sign == stage.board.signs.end()) return top_in_words(stage, state, at);
  const bool bare = state.terrain.empty(state.terrain.index_of(at));
  return (bare ? "" : top_in_words(stage, state, at) + "\n") + "sign: " + sign->second;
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

}  // namespace grotto::ui
