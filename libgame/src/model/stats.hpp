#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"

namespace grotto {

// Speed, critical and the two bonuses are percentages.
enum class Stat : std::uint8_t {
  Health,
  Attack,
  Armour,
  Resistance,
  Piercing,
  Speed,
  Critical,
  GoldBonus,
  ExperienceBonus
};

// As keys in a catalog.
inline constexpr std::array<std::string_view, 9> kStatNames{"health",     "attack",     "armour",
                                                            "resistance", "piercing",   "speed",
                                                            "critical",   "gold_bonus", "experience_bonus"};

struct Stats {
  std::array<int, kStatNames.size()> values{};

  int& operator[](Stat stat) { return values[slot(stat)]; }
  int operator[](Stat stat) const { return values[slot(stat)]; }

  void add(const Stats& other, int times = 1) {
    for (std::size_t stat = 0; stat < values.size(); ++stat) values[stat] += other.values[stat] * times;
  }
  friend bool operator==(const Stats&, const Stats&) = default;
};

enum class Slot : std::uint8_t {
  Helmet,
  Chest,
  Pants,
  Shoes,
  Gloves,
  Belt,
  Cape,
  Shield,
  Amulet,
  Ring,
  Earring,
  Orb
};

inline constexpr std::array<std::string_view, 12> kSlotNames{"helmet", "chest", "pants",   "shoes",
                                                             "gloves", "belt",  "cape",    "shield",
                                                             "amulet", "ring",  "earring", "orb"};

}  // namespace grotto
