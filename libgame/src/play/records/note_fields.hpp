#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace grotto {

// A note is an object in JSON, of texts, flags and whole numbers. One that is damaged reads as if its fields
// were not there.
inline nlohmann::json note_from(const std::string& text) {
  using Json = nlohmann::json;
  constexpr int kDeepest = 2;
  const auto belongs = [](int depth, Json::parse_event_t, const Json& value) {
    return depth <= kDeepest && !value.is_number_float();
  };
  Json note = Json::parse(text, belongs, false);
  return note.is_object() ? note : Json::object();
}

template <typename Value>
Value field_of(const nlohmann::json& note, const std::string& name) {
  try {
    return note.value(name, Value());
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

inline std::string text_of_note(const nlohmann::json& note) {
  return note.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace grotto
