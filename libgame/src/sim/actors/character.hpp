#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/hash.hpp"
#include "model/fixtures.hpp"
#include "model/run_setup.hpp"

namespace grotto {

// What a hero has of one item. Upgrades and combinations belong to the best copy, which is the last to go.
struct Holding {
  int count = 0;
  int upgrades = 0;
  int combinations = 0;
  // For an elixir: how long its effect still lasts.
  int steps_left = 0;

  friend bool operator==(const Holding&, const Holding&) = default;
};

// What a hero is and owns on a board with a catalog. It goes with the hero from stage to stage.
struct Character {
  std::optional<ClassId> hero_class;
  int base_health = 0;
  int level = 1;
  // Toward the next level.
  int experience = 0;
  int slowed_by = 0;
  int slowed_for = 0;
  int mana_spent = 0;
  std::array<std::optional<ItemId>, kSlotNames.size()> worn{};
  // One for each row of the catalog. Kills include those from the player's profile.
  std::vector<Holding> holdings;
  std::vector<int> kills;

  Holding& operator[](ItemId item) { return holdings[to_index(item)]; }
  const Holding& operator[](ItemId item) const { return holdings[to_index(item)]; }
  int gold() const { return (*this)[ItemId::Gold].count; }
  bool wears(const Catalog& catalog, ItemId item) const { return worn[to_index(catalog[item].slot)] == item; }

  // How many times over the item's stats and effects apply.
  int copies_at_work(const Catalog& catalog, ItemId item) const;

  void gain(Amount amount);
  // The hero must have that many. The last copy comes off if it is worn.
  void lose(const Catalog& catalog, Amount amount);
  // How much of each is lacking.
  std::vector<Amount> lacks(const std::vector<Amount>& needs) const;

  friend bool operator==(const Character&, const Character&) = default;
};

// Throws InputError, with a suggestion, for a class that the catalog does not have.
std::optional<ClassId> class_named(const Catalog& catalog, const std::string& name);

Character new_character(const Catalog& catalog, const RunSetup& setup, int health);

// Class, level, equipment, relics, elixirs, achievements and slowing together. Health is the most that the
// hero can have.
Stats stats_of(const Catalog& catalog, const Character& character);
// Of one piece of equipment as the hero has improved it.
Stats stats_of(const Item& item, const Holding& holding);

int mana_of(const Catalog& catalog, const Character& character);

inline int experience_to_advance(const Catalog& catalog, int level) {
  return catalog.levelling.experience * level;
}

void add_to_digest(Digest& digest, const Character& character);

}  // namespace grotto
