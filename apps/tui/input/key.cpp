#include "tui/input/key.hpp"

#include <array>

#include "base/text.hpp"

namespace grotto::ui {
namespace {

constexpr auto kKeyNames =
    std::to_array<std::string_view>({"Up", "Right", "Down", "Left", "Home", "End", "PgUp", "PgDn", "Centre",
                                     "Insert", "Delete", "Enter", "Tab", "Backspace", "Esc"});
static_assert(kKeyNames.size() == Key::F1 - Key::Up);

}  // namespace

std::string key_name(char32_t code) {
  if (code == ' ') return "Space";
  if (code < Key::Up) return to_utf8(code);
  if (code < Key::F1) return std::string(kKeyNames[code - Key::Up]);
  return "F" + std::to_string(code - Key::F1 + 1);
}

std::optional<char32_t> key_named(std::string_view name) {
  if (name.empty()) return std::nullopt;
  const std::string wanted = lowercase(name);
  if (wanted == "space") return U' ';
  for (char32_t code = Key::Up; code <= Key::F12; ++code) {
    if (lowercase(key_name(code)) == wanted) return code;
  }
  const char32_t character = take_character(name);
  if (!name.empty() || character < ' ') return std::nullopt;
  return without_shift(character);
}

}  // namespace grotto::ui
