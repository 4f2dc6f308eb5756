#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

#include "sim/stage.hpp"

namespace grotto {

using Json = nlohmann::json;

// A type's saved fields are listed once, in a function that takes either of these.
struct FieldWriter {
  Json& json;
  template <typename T>
  void newer(const char* name, const T& value) const {
    json[name] = value;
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

struct FieldReader {
  const Json& json;
  // For a field that earlier saves lack.
  template <typename T>
  void newer(const char* name, T& value) const {
    value = json.value(name, T{});
  }
  template <typename T>
  void operator()(const char* name, T& value) const {
    json.at(name).get_to(value);
  }
  template <typename T>
  void operator()(const char* name, std::optional<T>& value) const {
    value = json.at(name).is_null() ? std::nullopt : std::optional(json.at(name).get<T>());
  }
};

// Readers throw std::out_of_range, or the JSON library's own errors.
inline void require(bool holds, const char* otherwise) {
  if (!holds) throw std::out_of_range(otherwise);
}

Json board_to_json(const BoardState& board);
BoardState board_from_json(const Json& json, const Stage& stage);

}  // namespace grotto
