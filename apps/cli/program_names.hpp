#pragma once

#include <string>
#include <string_view>

namespace grotto {

// The text with each command `gc` and `gp` under the name that it has here: Debian's package calls them
// grotto-gc and grotto-gp, and advice must be something that can be typed.
std::string as_installed(std::string_view text);

}  // namespace grotto
