#pragma once

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "campaign/run_state.hpp"

namespace grotto {

using Json = nlohmann::json;

// A type's saved fields are listed once, in a function that takes either of these.
struct FieldWriter {
  Json& json;
  template <typename T>
  void newer(const char* name, const T& value) const {
    (*this)(name, value);
  }
  template <typename T>
  void operator()(const char* name, const T& value) const {
    json[name] = value;
  }
  template <typename T>
  void operator()(const char* name, const std::optional<T>& value) const {
    json[name] = value ? Json(*value) : Json();
  }
};

// Readers throw std::out_of_range, or the JSON library's own errors.
inline void require(bool holds, const char* otherwise) {
  if (!holds) throw std::out_of_range(otherwise);
}

// The largest value that a save may hold. Counters stop well short of their types, so that play cannot
// overflow.
template <typename T>
inline constexpr T kMostSaved = std::numeric_limits<T>::max();
template <typename T>
requires std::is_enum_v<T>
inline constexpr T kMostSaved<T> = T{kMostSaved<std::underlying_type_t<T>>};
template <>
inline constexpr int kMostSaved<int> = 1'000'000'000;
template <>
inline constexpr std::int64_t kMostSaved<std::int64_t> = 1'000'000'000'000'000'000;
template <>
inline constexpr AmoebaFate kMostSaved<AmoebaFate> = AmoebaFate::Eggs;
template <>
inline constexpr Direction kMostSaved<Direction> = Direction::UpLeft;
template <>
inline constexpr GoalKind kMostSaved<GoalKind> = GoalKind::KillChampion;
template <>
inline constexpr HarmKind kMostSaved<HarmKind> = HarmKind::Removal;
template <>
inline constexpr Outcome kMostSaved<Outcome> = Outcome::Lost;
template <>
inline constexpr Presence kMostSaved<Presence> = Presence::Away;
template <>
inline constexpr Status kMostSaved<Status> = Status::Dead;
template <>
inline constexpr Tile kMostSaved<Tile> = static_cast<Tile>(kTileCount - 1);

// A save's checksum is no secret, and a host may send any save, so no number is taken on trust.
template <typename T>
T saved_value(const Json& json) {
  if constexpr (std::is_same_v<T, bool>) {
    return json.get<bool>();
  } else {
    const auto most = static_cast<std::int64_t>(kMostSaved<T>);
    require(json.is_number_integer(), "a number is not whole");
    const auto number = json.get<std::int64_t>();
    require(number <= most && number >= (std::is_signed_v<T> ? -most : 0), "a number is out of range");
    return static_cast<T>(number);
  }
}

struct FieldReader {
  const Json& json;
  // For a field that earlier saves lack.
  template <typename T>
  void newer(const char* name, T& value) const {
    value = T{};
    if (json.contains(name)) (*this)(name, value);
  }
  template <typename T>
  void operator()(const char* name, T& value) const {
    value = saved_value<T>(json.at(name));
  }
  template <typename T>
  void operator()(const char* name, std::optional<T>& value) const {
    value = json.at(name).is_null() ? std::nullopt : std::optional(saved_value<T>(json.at(name)));
  }
  template <typename T>
  void operator()(const char* name, std::vector<T>& values) const {
    values.clear();
    for (const Json& element : json.at(name)) values.push_back(saved_value<T>(element));
  }
};

}  // namespace grotto
