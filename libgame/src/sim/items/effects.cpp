// What gear, relics and spells do when their trigger comes.

#include <algorithm>

#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// A thousand relics among a horde would otherwise hold a step up for minutes.
constexpr std::size_t kMostEffectWork = 200'000;

void hinder(std::uint8_t& steps_left, int steps) {
  steps_left = static_cast<std::uint8_t>(std::max<int>(steps_left, std::min(steps, kLongestHindrance)));
}

void push_away(Step& step, std::size_t number, Point origin, int cells) {
  Creature& creature = step.state.creatures[number];
  const Point way = way_toward(origin, step.terrain.point_of(creature.at));
  for (; cells > 0 && creature.health > 0 && step.affords(1); --cells) {
    const CellIndex to = step.terrain.index_of(step.terrain.point_of(creature.at) + way);
    const Tile tile = step.terrain.top(to);
    if (!is_free_for_creature(tile) || step.terrain.blocks(to, Mover::Creature)) return;
    creature.aim = 0;
    shove_creature(step, number, to);
  }
}

void affect_creature(Step& step, std::size_t hero, const ItemEffect& effect, Point origin,
                     std::size_t number) {
  Creature& creature = step.state.creatures[number];
  if (creature.health == 0 || step.stage.catalog()[creature.kind].role != Role::Fighter) return;
  switch (effect.kind) {
    case EffectKind::Hurt:
      return damage(step, creature.at, effect.amount,
                    {HarmKind::Strike, Tile::Hero, {}, static_cast<std::uint8_t>(hero)});
    case EffectKind::Slow: return hinder(creature.slowed_for, effect.amount);
    case EffectKind::Stun: creature.aim = 0; return hinder(creature.stunned_for, effect.amount);
    default: return push_away(step, number, origin, effect.amount);
  }
}

void affect_owner(Step& step, std::size_t hero, const ItemEffect& effect) {
  if (effect.kind == EffectKind::Heal) return heal_hero(step, hero, effect.amount);
  if (effect.kind == EffectKind::Mana) return restore_mana(step, hero, effect.amount);
  Kit& kit = step.state.hero_slots[hero].kit;
  int& supply = effect.kind == EffectKind::Arrows ? kit.arrows : kit.teleports;
  supply = std::min(supply + effect.amount, static_cast<int>(kMillion));
}

void apply_effect(Step& step, std::size_t hero, const ItemEffect& effect, std::optional<std::size_t> other) {
  if (!acts_on_creatures(effect.kind)) return affect_owner(step, hero, effect);
  const bool is_at_the_body = other && effect.trigger == Trigger::Kill;
  const Point origin = step.terrain.point_of(is_at_the_body ? step.state.creatures[*other].at
                                                            : step.state.hero_slots[hero].at);
  if (effect.range == 0 && other) return affect_creature(step, hero, effect, origin, *other);
  for (std::size_t number = 0; number < step.state.creatures.size(); ++number) {
    const Point at = step.terrain.point_of(step.state.creatures[number].at);
    const int distance = steps_between(origin, at);
    if (distance <= effect.range && step.affords(distance) && in_clear_sight(step.terrain, origin, at))
      affect_creature(step, hero, effect, origin, number);
  }
}

void set_off_item(Step& step, std::size_t hero, ItemId id, int copies, Trigger trigger,
                  std::optional<std::size_t> other) {
  // Each item and creature rolls at a place of its own, so that their chances are independent. The place
  // comes from the name and not the id, which adding a row to the catalog would change.
  const Item& item = step.stage.catalog()[id];
  step.charge(std::ssize(item.name) + std::ssize(item.effects));
  const std::uint64_t place =
      Digest{}.add(std::string_view(item.name)).add(hero).add(trigger).add(other.value_or(0)).value();
  Roll roll(step.settings.seed, Purpose::Ability, step.state.steps, static_cast<std::int64_t>(place));
  for (const ItemEffect& effect : item.effects) {
    for (int copy = 0; copy < copies && effect.trigger == trigger; ++copy) {
      step.effect_work += effect.range > 0 ? step.state.creatures.size() : 1;
      if (step.effect_work > kMostEffectWork || !step.affords(1)) return;
      if (roll.percent(effect.chance)) apply_effect(step, hero, effect, other);
    }
  }
}

}  // namespace

void restore_mana(Step& step, std::size_t hero, int amount) {
  Character& character = step.state.characters[hero];
  const int most = step.stats_of_hero(hero)[Stat::Mana];
  character.mana_spent = std::max(0, std::min(character.mana_spent, most) - amount);
}

void cast_spell(Step& step, std::size_t hero, ItemId spell) {
  step.state.characters[hero].mana_spent += step.stage.catalog()[spell].mana_cost;
  set_off_item(step, hero, spell, 1, Trigger::Cast, std::nullopt);
}

void set_off_effects(Step& step, std::size_t hero, Trigger trigger, std::size_t creature) {
  if (step.state.characters.empty() || step.state.hero_slots[hero].presence != Presence::Here) return;
  const Catalog& catalog = step.stage.catalog();
  if (!step.affords(std::ssize(catalog.items))) return;
  for (std::size_t index = 0; index < catalog.items.size(); ++index) {
    if (catalog.items[index].effects.empty()) continue;
    const auto id = static_cast<ItemId>(index);
    if (const int copies = step.state.characters[hero].copies_at_work(catalog, id); copies > 0)
      set_off_item(step, hero, id, copies, trigger, creature);
  }
}

}  // namespace grotto
