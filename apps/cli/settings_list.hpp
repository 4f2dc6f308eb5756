#pragma once

#include <string>

namespace grotto {

// Every setting with its defaults, range and help, from the table that the parser uses.
std::string settings_list();

}  // namespace grotto
