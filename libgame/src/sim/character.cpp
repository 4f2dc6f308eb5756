#include "sim/character.hpp"

#include <fmt/format.h>

#include "base/diagnostic.hpp"

namespace grotto {
namespace {

constexpr int kMostOfAnItem = 1'000'000'000;

}  // namespace

void Character::gain(Amount amount) {
  int& count = (*this)[amount.item].count;
  count += std::min(amount.count, kMostOfAnItem - count);
}

void Character::lose(const Catalog& catalog, Amount amount) {
  Holding& holding = (*this)[amount.item];
  holding.count -= amount.count;
  if (holding.count > 0) return;
  holding.upgrades = holding.combinations = 0;
  if (wears(catalog, amount.item)) worn[slot(catalog[amount.item].slot)].reset();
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
                   names.empty() ? fmt::format("this level has no classes, so leave out '{}'", name)
                                 : fmt::format("unknown class '{}'{} (there are: {})", name,
                                               suggestion(name, names), fmt::join(names, ", ")));
}

Character new_character(const Catalog& catalog, const Outset& outset, int health) {
  Character character;
  character.hero_class = class_named(catalog, outset.hero_class);
  character.base_health = health;
  character.holdings.resize(catalog.items.size());
  for (const CreatureKind& kind : catalog.creatures) {
    const auto known = outset.kills.find(kind.name);
    character.kills.push_back(known == outset.kills.end() ? 0 : known->second);
  }
  if (!character.hero_class) return character;
  for (const Amount amount : catalog[*character.hero_class].items) {
    character.gain(amount);
    const Item& item = catalog[amount.item];
    if (item.type == ItemType::Equipment && amount.count > 0) character.worn[slot(item.slot)] = amount.item;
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
    if (character.holdings[item].steps_left > 0) stats.add(catalog.items[item].stats);
  }
  for (std::size_t kind = 0; kind < character.kills.size(); ++kind) {
    for (const Achievement& achievement : catalog.creatures[kind].achievements) {
      if (character.kills[kind] >= achievement.kills) stats.add(achievement.bonus);
    }
  }
  // Levels sharpen an attack; they do not turn a hero who has none into a fighter.
  const bool can_strike = stats[Stat::Attack] > 0;
  stats.add(catalog.levelling.gains, character.level - 1);
  if (!can_strike) stats[Stat::Attack] = 0;
  stats[Stat::Speed] -= character.slowed_by;
  stats[Stat::Health] = std::max(1, stats[Stat::Health]);
  return stats;
}

void add_to_digest(Digest& digest, const Character& character) {
  digest.add(character.hero_class ? slot(*character.hero_class) + 1 : 0)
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
}

}  // namespace grotto
