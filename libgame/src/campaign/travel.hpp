#pragma once

#include "campaign/run_state.hpp"

namespace grotto {

// Going from floor to floor of the graph, by doors and portals.

const Stratum& present_stratum(const Campaign& campaign, const RunState& run);
// Where the door at this cell leads. Nothing if it wins the game.
std::optional<Site> destination_of(const Campaign& campaign, const RunState& run, Point door);

// Why a portal or the pet would not go now.
enum class TravelRefusal : std::uint8_t { NotAllowedHere, NoTown, NoPortalOpen, PetIsAway, NothingToSell };
std::optional<TravelRefusal> portal_refusal(const Campaign& campaign, const RunState& run);

void enter_first_floor(const Campaign& campaign, RunState& run);
// Once the party is out of its floor, by an exit or an entry.
void use_door(const Campaign& campaign, RunState& run, Workspace& work);
void use_portal(const Campaign& campaign, RunState& run, Workspace& work);

bool has_been_to(const RunState& run, Site site);

}  // namespace grotto
