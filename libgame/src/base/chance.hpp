#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/geometry.hpp"
#include "base/hash.hpp"

namespace grotto {

// Never negative, so that TOML can hold it.
enum class Seed : std::int64_t {};

constexpr Seed seed_from_bits(std::uint64_t bits) { return static_cast<Seed>(bits >> 1U); }

// A whole number stands for itself; any other word is hashed.
inline Seed seed_from_text(std::string_view text) {
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc{} && stop == end && number >= 0) return static_cast<Seed>(number);
  return seed_from_bits(Digest{}.add(text).value());
}

// Rolls for different purposes never disturb each other. Only ever append.
enum class Purpose : std::uint8_t {
  Start,
  Amoeba,
  Fire,
  Floor,
  Layout,
  Population,
  Bot,
  Search,
  Shade,  // unused; it keeps the numbers of those after it

  Roaming,
  Ability,
  Critical,
  Wave,
  Spawn,
  Reward,
  Stratum,
  Quest,
  Fishing
};

// The random bits of one decision.
class DecisionBits {
 public:
  constexpr DecisionBits(Seed seed, Purpose purpose, std::int64_t step, std::int64_t place)
      : origin_(Digest{}.add(seed).add(purpose).add(step).add(place).value()) {}

  constexpr std::uint64_t bits() { return mix(origin_ + 0x9e3779b97f4a7c15ULL * ++draws_); }

 private:
  std::uint64_t origin_;
  std::uint64_t draws_ = 0;
};

// Choices, drawn from a source of bits a few at a time.
template <typename Source>
class Choices : public Source {
 public:
  using Source::Source;

  // From 0 to count - 1.
  constexpr int below(int count) {
    return static_cast<int>(((this->bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool one_in(int count) { return below(count) == 0; }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <typename Items>
  constexpr const auto& pick(const Items& items) {
    return items[to_index(below(static_cast<int>(items.size())))];
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[to_index(below(static_cast<int>(left)))]);
    }
  }
};

using Roll = Choices<DecisionBits>;

}  // namespace grotto
