#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "formats/catalog/art.hpp"
#include "formats/catalog/rows.hpp"

// Items, and the rows that hand them out.

namespace grotto {
namespace {

constexpr std::size_t kMostItemEffects = 8;

KeyNames keys_of(ItemType type) {
  switch (type) {
    case ItemType::Potion: return {"health", "mana", "teleports", "bonus"};
    case ItemType::Elixir: return stat_keys() + KeyNames{"steps", "effect"};
    case ItemType::Equipment: return stat_keys() + KeyNames{"slot", "upgrade", "combine", "class", "effect"};
    case ItemType::Relic: return stat_keys() + KeyNames{"effect"};
    case ItemType::Spell: return {"mana", "class", "effect"};
    default: return {};
  }
}

PotionEffect read_potion_effect(const Fields& fields, const Catalog& catalog) {
  PotionEffect effect;
  read_number(fields, "health", effect.health);
  read_number(fields, "mana", effect.mana);
  read_number(fields, "teleports", effect.teleports);
  effect.board = fields.text_or("board");
  if (fields.has("class"))
    fields.attempt([&] { effect.hero_class = class_id(catalog, read_word(fields, "class")); });
  return effect;
}

void read_potion(const Fields& fields, const Catalog& catalog, Item& item) {
  if (fields.has("health") || fields.has("mana") || fields.has("teleports"))
    item.potion_effects.push_back(read_potion_effect(fields, catalog));
  for (const Fields& bonus : read_list(fields, "bonus")) {
    allow_keys(bonus, {"health", "mana", "teleports", "board", "class"});
    item.potion_effects.push_back(read_potion_effect(bonus, catalog));
  }
  const KeyNames keys = keys_of(ItemType::Potion);
  if (item.potion_effects.empty() &&
      std::none_of(keys.begin(), keys.end(), [&](std::string_view key) { return fields.is_faulty(key); }))
    fields.errors().add(fields.place("type"), "this potion restores nothing; add health, mana or teleports");
}

Upgrade read_upgrade(const Fields& fields, const Catalog& catalog) {
  allow_keys(fields, KeyNames{"cost", "most"} + stat_keys());
  Upgrade upgrade;
  read_stats(fields, upgrade.adds);
  upgrade.cost = read_amounts(fields, "cost", catalog);
  read_number(fields, "most", upgrade.most, 1, kMostImprovements);
  return upgrade;
}

Combination read_combination(const Fields& fields) {
  allow_keys(fields, KeyNames{"copies", "most"} + stat_keys());
  Combination combination;
  read_stats(fields, combination.adds);
  read_number(fields, "copies", combination.copies, 2);
  read_number(fields, "most", combination.most, 1, kMostImprovements);
  return combination;
}

void read_equipment(const Fields& fields, const Catalog& catalog, Item& item) {
  fields.attempt([&] {
    item.slot = static_cast<Slot>(fields.choice("slot", {kSlotNames.begin(), kSlotNames.end()}));
  });
  read_stats(fields, item.stats);
  if (const std::optional<Fields> upgrade = fields.table("upgrade"))
    item.upgrade = read_upgrade(*upgrade, catalog);
  if (const std::optional<Fields> combine = fields.table("combine"))
    item.combination = read_combination(*combine);
}

ItemEffect read_item_effect(const Fields& fields, ItemType type) {
  ItemEffect effect;
  effect.kind =
      static_cast<EffectKind>(fields.choice("kind", {kEffectKindNames.begin(), kEffectKindNames.end()}));
  const bool is_cast = type == ItemType::Spell;
  const bool has_victims = acts_on_creatures(effect.kind);
  allow_keys(fields,
             KeyNames{"kind", "amount", "chance"} + (is_cast ? KeyNames{} : KeyNames{"on"}) +
                 (has_victims ? KeyNames{"range"} : KeyNames{}),
             {"on", "range"},
             fmt::format("this {}'s \"{}\"", kItemTypeNames[to_index(type)],
                         kEffectKindNames[to_index(effect.kind)]));
  // Only a spell is cast, and the first name is for that.
  if (!is_cast)
    effect.trigger =
        static_cast<Trigger>(1 + fields.choice("on", {kTriggerNames.begin() + 1, kTriggerNames.end()}));
  const bool hinders = effect.kind == EffectKind::Slow || effect.kind == EffectKind::Stun;
  require_number(fields, "amount", effect.amount, 1, hinders ? kLongestHindrance : kMostCatalogNumber);
  read_number(fields, "chance", effect.chance, 1, kWholePercent);
  // With no living creature in it, such an effect needs a range.
  if (fields.has("range") || (has_victims && (is_cast || effect.trigger == Trigger::Kill)))
    effect.range = fields.number("range", 1, kMaxBoardSide);
  return effect;
}

Table::Entry read_drop(const Fields& fields, const Catalog& catalog) {
  const bool knows_keys = fields.attempt([&] {
    allow_keys(fields, {"item", "creature", "table", "count", "weight", "always"});
  });
  Table::Entry entry;
  read_range(fields, "count", entry.count);
  read_number(fields, "weight", entry.weight, 1);
  if (fields.has("item")) entry.item = item_id(catalog, read_word(fields, "item"));
  if (fields.has("creature")) entry.creature = creature_id(catalog, read_word(fields, "creature"));
  if (fields.has("table")) entry.table = table_id(catalog, read_word(fields, "table"));
  const int things = (entry.item ? 1 : 0) + (entry.creature ? 1 : 0) + (entry.table ? 1 : 0);
  if (things > 1)
    throw InputError(fields.place(),
                     "an entry gives one of item, creature and table; make an entry for each");
  if (things == 0 && knows_keys)
    allow_keys(fields, {"weight"}, {"count", "always"}, "an entry that gives nothing");
  if (fields.has("always") && fields.flag("always")) {
    allow_keys(fields, {"item", "creature", "table", "count", "always"}, {"weight"},
               "an entry that always comes");
    entry.weight = 0;
  }
  return entry;
}

}  // namespace

void read_item(const Fields& fields, const Catalog& catalog, Item& item) {
  if (fields.has("slot")) item.type = ItemType::Equipment;
  const KeyNames common = row_keys() + art_keys() + KeyNames{"glyph", "type", "price"};
  const KeyNames special =
      keys_of(ItemType::Potion) + keys_of(ItemType::Elixir) + keys_of(ItemType::Equipment);
  const bool has_type = read_choice(fields, "type", kItemTypeNames, item.type);
  refuse_unknown_keys(fields, common + keys_of(item.type), special);
  read_row_glyph(fields, item);
  read_number(fields, "price", item.price);
  if (!has_type || (!fields.has("type") && (fields.is_faulty("type") || fields.is_faulty("slot")))) return;
  allow_keys(fields, common + keys_of(item.type), special,
             fmt::format("an item whose type is \"{}\"", kItemTypeNames[to_index(item.type)]));
  if (item.type == ItemType::Potion) read_potion(fields, catalog, item);
  if (item.type == ItemType::Equipment) read_equipment(fields, catalog, item);
  if (item.type == ItemType::Elixir || item.type == ItemType::Relic) read_stats(fields, item.stats);
  if (item.type == ItemType::Elixir) require_number(fields, "steps", item.steps, 1);
  if (fields.has("class"))
    fields.attempt([&] { item.hero_class = class_id(catalog, read_word(fields, "class")); });
  const bool knows_effects = fields.errors().each(
      read_list(fields, "effect", kMostItemEffects),
      [&](const Fields& effect) { item.effects.push_back(read_item_effect(effect, item.type)); });
  if (item.type != ItemType::Spell) return;
  require_number(fields, "mana", item.mana_cost, 0);
  if (knows_effects && item.effects.empty() && !fields.is_faulty("effect"))
    throw InputError(fields.place("type"), "this spell does nothing; add an [[item.effect]]");
}

void read_drop_table(const Fields& fields, const Catalog& catalog, Table& table) {
  allow_keys(fields, row_keys() + KeyNames{"rolls", "entries"});
  read_number(fields, "rolls", table.rolls, 1);
  const std::vector<Fields> entries = read_list(fields, "entries");
  fields.errors().each(entries,
                       [&](const Fields& entry) { table.entries.push_back(read_drop(entry, catalog)); });
  if (entries.empty() && !fields.is_faulty("entries"))
    fields.fail("entries", "given, as in entries = [{ item = \"gold\" }]");
}

void read_recipe(const Fields& fields, const Catalog& catalog, Recipe& recipe) {
  allow_keys(fields, row_keys() + KeyNames{"makes", "count", "needs", "at"});
  fields.attempt([&] { recipe.makes.item = item_id(catalog, read_word(fields, "makes")); });
  if (!fields.has("name") && !fields.has("title")) recipe.title = catalog[recipe.makes.item].title;
  read_number(fields, "count", recipe.makes.count, 1);
  if (fields.attempt([&] { recipe.needs = read_amounts(fields, "needs", catalog); }) && recipe.needs.empty())
    fields.attempt([&] { fields.fail("needs", "given, as in needs = { gold = 10 }"); });
  if (!fields.has("at")) return;
  recipe.at = creature_id(catalog, read_word(fields, "at"));
  if (catalog[*recipe.at].role == Role::Fighter && !fields.errors().is_excused(fields.text("at")))
    fields.fail("at", "a creature whose role is \"bench\" or \"merchant\"");
}

void read_class(const Fields& fields, const Catalog& catalog, HeroClass& hero_class) {
  allow_keys(fields, row_keys() + stat_keys() + KeyNames{"arrows", "teleports", "items"});
  read_stats(fields, hero_class.stats);
  if (fields.has("arrows")) read_number(fields, "arrows", hero_class.arrows.emplace());
  if (fields.has("teleports")) read_number(fields, "teleports", hero_class.teleports.emplace());
  hero_class.items = read_amounts(fields, "items", catalog);
}

void read_quest(const Fields& fields, const Catalog& catalog, Quest& quest) {
  const KeyNames goals{"kill", "collect", "champion"};
  const auto goal =
      std::find_if(goals.begin(), goals.end(), [&](std::string_view key) { return fields.has(key); });
  const KeyNames of_its_goal = goal == goals.end() ? KeyNames{} : KeyNames{*goal, "count"};
  const KeyNames common = row_keys() + KeyNames{"giver", "experience", "rewards"};
  if (fields.attempt([&] { refuse_unknown_keys(fields, common + goals + KeyNames{"count"}); }))
    allow_keys(fields, common + of_its_goal, goals + KeyNames{"count"}, "a quest with this goal");
  if (goal != goals.end()) quest.goal.kind = static_cast<GoalKind>(goal - goals.begin() + 1);
  if (quest.goal.kind == GoalKind::Collect) {
    fields.attempt([&] { quest.goal.item = item_id(catalog, read_word(fields, *goal)); });
  } else if (goal != goals.end()) {
    fields.attempt([&] { quest.goal.creature = creature_id(catalog, read_word(fields, *goal)); });
  }
  read_number(fields, "count", quest.goal.count, 1);
  read_number(fields, "experience", quest.experience);
  quest.rewards = read_amounts(fields, "rewards", catalog);
  if (!fields.has("giver")) return;
  quest.giver = creature_id(catalog, read_word(fields, "giver"));
  if (catalog[*quest.giver].role == Role::Fighter && !fields.errors().is_excused(fields.text("giver")))
    fields.fail("giver", "a creature whose role is quest_giver, merchant or bench");
}

void read_levelling(const Fields& fields, Levelling& levelling) {
  allow_keys(fields, KeyNames{"experience", "most"} + stat_keys());
  read_number(fields, "experience", levelling.experience, 1);
  read_number(fields, "most", levelling.most, 1, kMostLevel);
  read_stats(fields, levelling.gains);
}

void read_points(const Fields& fields, Points& points) {
  allow_keys(fields, KeyNames{"kill", "gold", "floor", "win"});
  read_number(fields, "kill", points.kill);
  read_number(fields, "gold", points.gold);
  read_number(fields, "floor", points.floor);
  read_number(fields, "win", points.win);
}

}  // namespace grotto
