#pragma once

#include <string_view>
#include <vector>

#include "tui/input/key.hpp"

// What each whole sequence from a terminal means. A key whose code is 0 means nothing.
namespace grotto::ui {

Key typed_key(char32_t character);
// After "ESC O".
Key application_key(char letter);
// After "ESC [".
std::vector<Key> control_sequence_keys(std::string_view parameters, char last);
// After "ESC [ M".
Key x10_mouse_key(std::string_view three_bytes);

}  // namespace grotto::ui
