#include "sim/items/item_actions.hpp"

#include "sim/step_parts.hpp"

namespace grotto {
namespace {

template <typename Offers>
bool is_beside_one_that(const Stage& stage, const BoardState& state, std::size_t hero, Offers offers) {
  return std::any_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
    const Cell cell = state.terrain[state.hero_slots[hero].at + state.terrain.offset(direction)];
    if (cell.top != Tile::Monster) return false;
    const CreatureKindId id = state.creatures[cell.actor_number()].kind;
    const Role role = stage.catalog()[id].role;
    return (role == Role::Bench || role == Role::Merchant) && offers(id, stage.catalog()[id]);
  });
}

std::optional<RefusalReason> reason_from_item(const Stage& stage, const BoardState& state, std::size_t hero,
                                              Action action) {
  const Character& character = state.characters[hero];
  const Item& item = stage.catalog()[action.item()];
  const auto unless = [](bool holds, RefusalReason reason) {
    return holds ? std::nullopt : std::optional(reason);
  };
  const bool is_put_on = action.verb == Verb::Use || action.verb == Verb::Equip;
  if (is_put_on && !item.suits(character.hero_class)) return RefusalReason::ItemOfOtherClass;
  switch (action.verb) {
    case Verb::Use: {
      if (item.type == ItemType::Spell)
        return unless(mana_of(stage.catalog(), character) >= item.mana_cost, RefusalReason::LacksMana);
      if (item.type != ItemType::Potion) return unless(item.type == ItemType::Elixir, RefusalReason::NoUse);
      const PotionEffect effect = potion_effect_for(stage, character, item);
      const bool is_hurt =
          state.hero_slots[hero].kit.health < stats_of(stage.catalog(), character)[Stat::Health];
      return unless(effect.teleports > 0 || (effect.health > 0 && is_hurt) ||
                        (effect.mana > 0 && character.mana_spent > 0),
                    RefusalReason::NoUse);
    }
    case Verb::Equip: return unless(item.type == ItemType::Equipment, RefusalReason::NoUse);
    case Verb::Upgrade:
      return item.upgrade
                 ? unless(character[action.item()].upgrades < item.upgrade->most, RefusalReason::AtMost)
                 : RefusalReason::NoUse;
    case Verb::Combine:
      return item.combination ? unless(character[action.item()].combinations < item.combination->most,
                                       RefusalReason::AtMost)
                              : RefusalReason::NoUse;
    default: return unless(item.price > 0 && action.item() != ItemId::Gold, RefusalReason::NoUse);
  }
}

std::optional<RefusalReason> reason_from_place(const Stage& stage, const BoardState& state, std::size_t hero,
                                               Action action) {
  if (action.verb == Verb::Use || action.verb == Verb::Equip) return std::nullopt;
  const bool trades = action.verb == Verb::Buy || action.verb == Verb::Sell;
  const bool is_offered =
      is_beside_one_that(stage, state, hero, [&](CreatureKindId id, const CreatureKind& kind) {
        if (action.verb == Verb::Craft) return stage.catalog()[action.recipe()].at.value_or(id) == id;
        if (action.verb == Verb::Buy)
          return std::find(kind.sells.begin(), kind.sells.end(), action.item()) != kind.sells.end();
        return !trades || kind.role == Role::Merchant;
      });
  if (is_offered) return std::nullopt;
  return trades ? RefusalReason::NoMerchant : RefusalReason::NoBench;
}

// The cost, and the one copy that is worn, cast or improved without being spent.
std::vector<Amount> needs_of(const Catalog& catalog, const Character& character, Action action) {
  std::vector<Amount> needs = cost_of(catalog, character, action);
  if (action.verb == Verb::Use && needs.empty()) return {{action.item(), 1}};
  if (action.verb != Verb::Equip && action.verb != Verb::Upgrade && action.verb != Verb::Combine)
    return needs;
  const auto listed =
      std::find_if(needs.begin(), needs.end(), [&](Amount need) { return need.item == action.item(); });
  if (listed == needs.end())
    needs.push_back({action.item(), 1});
  else
    ++listed->count;
  return needs;
}

void drink(Step& step, std::size_t hero, ItemId id) {
  const Item& item = step.stage.catalog()[id];
  Character& character = step.state.characters[hero];
  if (item.type == ItemType::Elixir) {
    // One more, since this step's end already counts one off.
    character[id].steps_left = item.steps + 1;
    return;
  }
  const PotionEffect effect = potion_effect_for(step.stage, character, item);
  int& teleports = step.state.hero_slots[hero].kit.teleports;
  teleports = std::min(teleports + effect.teleports, static_cast<int>(kMillion));
  heal_hero(step, hero, effect.health);
  restore_mana(step, hero, effect.mana);
}

}  // namespace

PotionEffect potion_effect_for(const Stage& stage, const Character& character, const Item& potion) {
  PotionEffect total;
  for (const PotionEffect& part : potion.potion_effects) {
    if (!part.board.empty() && part.board != stage.board->credits.name) continue;
    if (part.hero_class && part.hero_class != character.hero_class) continue;
    total.health += part.health;
    total.mana += part.mana;
    total.teleports += part.teleports;
  }
  return total;
}

std::vector<Amount> cost_of(const Catalog& catalog, const Character& character, Action action) {
  if (action.verb == Verb::Craft) return catalog[action.recipe()].needs;
  const Item& item = catalog[action.item()];
  if (action.verb == Verb::Use && item.type == ItemType::Spell) return {};
  if (action.verb == Verb::Use || action.verb == Verb::Sell) return {{action.item(), 1}};
  if (action.verb == Verb::Buy) return {{ItemId::Gold, item.price}};
  if (action.verb == Verb::Combine && item.combination)
    return {{action.item(), item.combination->copies - 1}};
  if (action.verb != Verb::Upgrade || !item.upgrade) return {};
  std::vector<Amount> cost = item.upgrade->cost;
  for (Amount& amount : cost) amount.count *= character[action.item()].upgrades + 1;
  return cost;
}

std::optional<Refusal> refusal_of(const Stage& stage, const BoardState& state, std::size_t hero,
                                  Action action) {
  if (state.characters.empty())
    return has_operand(action.verb) ? std::optional(Refusal{{RefusalReason::NoUse}, {}, {}}) : std::nullopt;
  const Catalog& catalog = stage.catalog();
  if (action.verb != Verb::Use || !catalog[action.item()].is_used_alone()) {
    if (const auto lock = lock_tried_by(stage, state, hero, action))
      return lock_refusal(stage, state, hero, *lock);
  }
  if (!has_operand(action.verb)) return std::nullopt;

  const Character& character = state.characters[hero];
  Refusal refusal{{}, character.lacks(needs_of(catalog, character, action)), {}};
  if (!refusal.missing.empty()) refusal.reasons.push_back(RefusalReason::LacksItems);
  const std::optional<RefusalReason> of_item =
      action.verb == Verb::Craft ? std::nullopt : reason_from_item(stage, state, hero, action);
  for (const std::optional<RefusalReason> reason : {of_item, reason_from_place(stage, state, hero, action)}) {
    if (reason) refusal.reasons.push_back(*reason);
  }
  return refusal.reasons.empty() ? std::nullopt : std::optional(refusal);
}

void list_item_actions(const Stage& stage, const BoardState& state, std::size_t hero,
                       std::vector<Action>& actions) {
  if (state.characters.empty()) return;
  const Catalog& catalog = stage.catalog();
  const auto offer = [&](Action action) {
    if (!refusal_of(stage, state, hero, action)) actions.push_back(action);
  };
  const bool is_served =
      is_beside_one_that(stage, state, hero, [](CreatureKindId, const CreatureKind&) { return true; });
  for (std::size_t index = 0; index < catalog.items.size(); ++index) {
    const auto item = static_cast<ItemId>(index);
    if (is_served) offer(Action::with(Verb::Buy, item));
    if (state.characters[hero][item].count == 0) continue;
    if (catalog[item].is_used_alone() || !stage.locks.empty()) offer(Action::with(Verb::Use, item));
    if (catalog[item].type == ItemType::Equipment) offer(Action::with(Verb::Equip, item));
    for (const Verb verb : {Verb::Upgrade, Verb::Combine, Verb::Sell}) {
      if (is_served) offer(Action::with(verb, item));
    }
  }
  for (std::size_t recipe = 0; is_served && recipe < catalog.recipes.size(); ++recipe)
    offer(Action::craft(static_cast<RecipeId>(recipe)));
}

void hero_uses_item(Step& step, std::size_t hero, Action action) {
  if (refusal_of(step.stage, step.state, hero, action)) return step.report(EventKind::Refused);
  const Catalog& catalog = step.stage.catalog();
  if (action.verb == Verb::Use && !catalog[action.item()].is_used_alone())
    return try_lock(step, hero, action);

  Character& character = step.state.characters[hero];
  for (const Amount amount : cost_of(catalog, character, action)) character.lose(catalog, amount);
  step.report(EventKind::ItemActionDone);
  const ItemId item = action.item();
  switch (action.verb) {
    case Verb::Use:
      catalog[item].type == ItemType::Spell ? cast_spell(step, hero, item) : drink(step, hero, item);
      break;
    case Verb::Equip:
      character.worn[to_index(catalog[item].slot)] =
          character.wears(catalog, item) ? std::nullopt : std::optional(item);
      break;
    case Verb::Craft: give(step, hero, catalog[action.recipe()].makes); break;
    case Verb::Upgrade: ++character[item].upgrades; break;
    case Verb::Combine: ++character[item].combinations; break;
    case Verb::Buy: give(step, hero, {item, 1}); break;
    default: give(step, hero, {ItemId::Gold, resale_price(catalog[item])}); break;
  }
  // Equipment that came off may have raised the hero's greatest health.
  cap_health(step, hero);
}

}  // namespace grotto
