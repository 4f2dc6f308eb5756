#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace grotto {

// Most entries of a store are an object in JSON, of texts, flags, whole numbers and lists of these. One that
// is damaged reads as if its fields were not there.
inline nlohmann::json fields_in(const std::string& text) {
  using Json = nlohmann::json;
  constexpr int kDeepest = 2;
  const auto belongs = [](int depth, Json::parse_event_t, const Json& value) {
    return depth <= kDeepest && !value.is_number_float();
  };
  Json fields = Json::parse(text, belongs, false);
  return fields.is_object() ? fields : Json::object();
}

template <typename Value>
Value field_of(const nlohmann::json& fields, const char* name, Value otherwise = {}) {
  try {
    return fields.value(name, otherwise);
  } catch (const nlohmann::json::exception&) {
    return otherwise;
  }
}

inline std::string text_of_fields(const nlohmann::json& fields) {
  return fields.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace grotto
