#pragma once

#include <memory>

#include "campaign/campaign.hpp"
#include "cli/arguments.hpp"

namespace grotto {

// Prints the state as a JSON line, then answers each line of standard input with one more, until it ends.
void serve_agent(const std::shared_ptr<const Campaign>& campaign, const Arguments& arguments);

}  // namespace grotto
