#pragma once

#include <string_view>

namespace grotto {

// How to mend a line that the TOML parser refused for this `cause`, going by the slips that people make.
std::string_view toml_advice(std::string_view line, std::string_view cause);

}  // namespace grotto
