#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"

namespace grotto {

enum class Stat : std::uint8_t {
  Health,
  Attack,
  Armour,
  Resistance,
  Piercing,
  Speed,
  Critical,
  GoldBonus,
  ExperienceBonus,
  Mana
};

// As keys in a catalog.
inline constexpr std::array<std::string_view, 10> kStatNames{
    "health", "attack",   "armour",     "resistance",       "piercing",
    "speed",  "critical", "gold_bonus", "experience_bonus", "mana"};

constexpr bool is_percentage(Stat stat) {
  return stat == Stat::Speed || stat == Stat::Critical || stat == Stat::GoldBonus ||
         stat == Stat::ExperienceBonus;
}

// An exact amount of a stat.
enum class Hundredths : std::int64_t {};

// Indexing gives a stat's whole part. The fractions of several sources add up.
struct Stats {
  std::array<int, kStatNames.size()> values{};
  // From 0 to 99.
  std::array<std::uint8_t, kStatNames.size()> fractions{};

  int& operator[](Stat stat) { return values[to_index(stat)]; }
  int operator[](Stat stat) const { return values[to_index(stat)]; }
  int fraction(Stat stat) const { return fractions[to_index(stat)]; }
  Hundredths exact(Stat stat) const { return Hundredths{std::int64_t{100} * (*this)[stat] + fraction(stat)}; }
  bool has(Stat stat) const { return exact(stat) != Hundredths{}; }

  void set(Stat stat, Hundredths amount) {
    const auto total = static_cast<std::int64_t>(amount);
    const std::int64_t fraction = (total % 100 + 100) % 100;
    fractions[to_index(stat)] = static_cast<std::uint8_t>(fraction);
    (*this)[stat] = static_cast<int>((total - fraction) / 100);
  }
  void add(const Stats& other, int times = 1) {
    for (std::size_t stat = 0; stat < values.size(); ++stat) values[stat] += other.values[stat] * times;
    if (other.fractions == decltype(fractions){}) return;
    for (std::size_t index = 0; index < values.size(); ++index) {
      const auto stat = static_cast<Stat>(index);
      set(stat,
          Hundredths{static_cast<std::int64_t>(exact(stat)) + std::int64_t{other.fraction(stat)} * times});
    }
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
  Orb,
  Weapon
};

inline constexpr std::array<std::string_view, 13> kSlotNames{"helmet",  "chest", "pants",  "shoes",  "gloves",
                                                             "belt",    "cape",  "shield", "amulet", "ring",
                                                             "earring", "orb",   "weapon"};

}  // namespace grotto
