#include "sim/actors/character.hpp"

#include <fmt/format.h>

#include "base/diagnostic.hpp"

namespace grotto {
namespace {

constexpr int kMostOfAnItem = 1'000'000'000;
constexpr int kMostRelicsAlike = 10;

}  // namespace

int Character::copies_at_work(const Catalog& catalog, ItemId item) const {
  const Holding& holding = (*this)[item];
  if (holding.steps_left > 0) return 1;
  if (holding.count == 0) return 0;
  if (catalog[item].type == ItemType::Relic) return std::min(holding.count, kMostRelicsAlike);
  return wears(catalog, item) ? 1 : 0;
}

void Character::gain(Amount amount) {
  int& count = (*this)[amount.item].count;
  count += std::min(amount.count, kMostOfAnItem - count);
}

void Character::lose(const Catalog& catalog, Amount amount) {
  Holding& holding = (*this)[amount.item];
  holding.count -= amount.count;
  if (holding.count > 0) return;
  holding.upgrades = holding.combinations = 0;
  if (wears(catalog, amount.item)) worn[to_index(catalog[amount.item].slot)].reset();
}

std::vector<Amount> Character::lacks(const std::vector<Amount>& needs) const {
  std::vector<Amount> missing;
  for (const Amount need : needs) {
    if (const int short_by = need.count - (*this)[need.item].count; short_by > 0)
      missing.push_back({need.item, short_by});
  }
  return missing;
}

std::optional<ClassId> class_named(const Catalog& catalog, const std::string& name) {
  if (name.empty()) return catalog.classes.empty() ? std::nullopt : std::optional(ClassId{});
  if (const auto found = find_named<ClassId>(catalog.classes, name)) return found;
  const std::vector<std::string_view> names = names_of(catalog.classes);
  throw InputError(Place::whole("class"),
                   names.empty() ? fmt::format("this level has no classes, so leave out '{}'", excerpt(name))
                                 : fmt::format("unknown class '{}'{} (there are: {})", excerpt(name),
                                               suggestion(name, names), fmt::join(names, ", ")));
}

Character new_character(const Catalog& catalog, const RunSetup& setup, int health) {
  Character character;
  character.hero_class = class_named(catalog, setup.hero_class);
  character.base_health = health;
  character.holdings.resize(catalog.items.size());
  for (const CreatureKind& kind : catalog.creatures) {
    const auto known = setup.kills.find(kind.name);
    character.kills.push_back(known == setup.kills.end() ? 0 : known->second);
  }
  if (!character.hero_class) return character;
  for (const Amount amount : catalog[*character.hero_class].items) {
    character.gain(amount);
    const Item& item = catalog[amount.item];
    if (item.type == ItemType::Equipment && amount.count > 0 && item.suits(character.hero_class))
      character.worn[to_index(item.slot)] = amount.item;
  }
  return character;
}

Stats stats_of(const Item& item, const Holding& holding) {
  Stats stats = item.stats;
  if (item.upgrade) stats.add(item.upgrade->adds, holding.upgrades);
  if (item.combination) stats.add(item.combination->adds, holding.combinations);
  return stats;
}

Stats stats_of(const Catalog& catalog, const Character& character) {
  Stats stats = character.hero_class ? catalog[*character.hero_class].stats : Stats{};
  stats[Stat::Health] = character.base_health;
  for (const std::optional<ItemId> item : character.worn) {
    if (item) stats.add(stats_of(catalog[*item], character[*item]));
  }
  for (std::size_t item = 0; item < character.holdings.size(); ++item) {
    // What is worn has been counted, with its improvements.
    if (character.holdings[item] != Holding{} && catalog.items[item].type != ItemType::Equipment)
      stats.add(catalog.items[item].stats, character.copies_at_work(catalog, static_cast<ItemId>(item)));
  }
  for (std::size_t kind = 0; kind < character.kills.size(); ++kind) {
    for (const Achievement& achievement : catalog.creatures[kind].achievements) {
      if (character.kills[kind] >= achievement.kills) stats.add(achievement.bonus);
    }
  }
  // Levels add to the attack only of a hero who has one.
  const bool can_strike = stats[Stat::Attack] > 0;
  stats.add(catalog.levelling.gains, character.level - 1);
  if (!can_strike) stats.set(Stat::Attack, {});
  stats[Stat::Speed] -= character.slowed_by;
  stats[Stat::Health] = std::max(1, stats[Stat::Health]);
  return stats;
}

int mana_of(const Catalog& catalog, const Character& character) {
  return std::max(0, stats_of(catalog, character)[Stat::Mana] - character.mana_spent);
}

void add_to_digest(Digest& digest, const Character& character) {
  digest.add(character.hero_class ? to_index(*character.hero_class) + 1 : 0)
      .add(character.base_health)
      .add(character.level);
  digest.add(character.experience).add(character.slowed_by).add(character.slowed_for);
  for (const std::optional<ItemId> item : character.worn) {
    if (item) digest.add(*item);
  }
  for (std::size_t item = 0; item < character.holdings.size(); ++item) {
    const Holding& holding = character.holdings[item];
    if (holding != Holding{})
      digest.add(item)
          .add(holding.count)
          .add(holding.upgrades)
          .add(holding.combinations)
          .add(holding.steps_left);
  }
  for (const int kills : character.kills) digest.add(kills);
  if (character.mana_spent > 0) digest.add(character.mana_spent);
}

}  // namespace grotto
