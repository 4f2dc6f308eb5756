#pragma once

#include "cli/arguments.hpp"
#include "gp/commands/interactive.hpp"

namespace grotto {

// `gp instances`
void print_instances(const Arguments& arguments);
// `gp join ID`. A wrong id is refused by name even without a terminal.
Joining joining_from(const Arguments& arguments);

}  // namespace grotto
