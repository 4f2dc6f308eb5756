#pragma once

#include "campaign/campaign.hpp"
#include "cli/arguments.hpp"

namespace grotto {

// The campaign's leaderboard on standard output, as a table or as JSON.
void print_scores(const Campaign& campaign, const Arguments& arguments);

}  // namespace grotto
