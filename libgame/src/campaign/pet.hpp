#pragma once

#include "campaign/travel.hpp"

namespace grotto {

// In a game of dungeons, the pet takes spare things to town and comes back with their price.
inline constexpr int kPetTripSteps = 40;

// Why it would not go now; nothing if it would.
std::optional<TravelRefusal> pet_refusal(const Campaign& campaign, const RunState& run);
// What it would take: spare equipment, and materials that no recipe, upgrade or quest asks for.
std::vector<Amount> pet_load(const RunState& run);
void send_pet(const Campaign& campaign, RunState& run, Workspace& work);
void welcome_pet(RunState& run, Workspace& work);

}  // namespace grotto
