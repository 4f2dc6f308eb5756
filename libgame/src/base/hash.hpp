#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace grotto {

// Replays, leaderboards and generated floors all depend on these exact results.
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
  return value ^ (value >> 31U);
}

// An order-sensitive digest. It notices accidents and casual edits; it is not cryptographic.
class Digest {
 public:
  template <typename T>
  requires std::is_integral_v<T> || std::is_enum_v<T>
  constexpr Digest& add(T value) {
    state_ = mix(state_ + 0x9e3779b97f4a7c15ULL + static_cast<std::uint64_t>(value));
    return *this;
  }

  constexpr Digest& add(std::string_view text) {
    for (const char byte : text) add(static_cast<unsigned char>(byte));
    return add(text.size());
  }

  constexpr std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

// Two numbers in one word, for a digest that takes them at once. Neither may be negative.
template <typename High, typename Low>
constexpr std::uint64_t paired(High high, Low low) {
  return static_cast<std::uint64_t>(high) << 32U | static_cast<std::uint64_t>(low);
}

}  // namespace grotto
