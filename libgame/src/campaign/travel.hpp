#pragma once

#include "campaign/run_state.hpp"

// Doors, portals and the pet, in a game of dungeons.

namespace grotto {

const Stratum& present_stratum(const Campaign& campaign, const World& world);

// The dungeon and depth to which the door at this cell leads. Nothing if it wins the game.
std::optional<std::pair<int, int>> destination_of(const Campaign& campaign, const RunState& run, Point door);

// Why a portal or the pet would not go now; nothing if it would.
enum class Barrier : std::uint8_t { NotAllowedHere, NoTown, NoPortalOpen, PetIsAway, NothingToSell };
std::optional<Barrier> portal_barrier(const Campaign& campaign, const RunState& run);
std::optional<Barrier> pet_barrier(const Campaign& campaign, const RunState& run);
// What the pet would take: spare equipment, and materials that no recipe, upgrade or quest asks for.
std::vector<Amount> pet_load(const RunState& run);
inline constexpr int kPetTripSteps = 40;

// For run_state.cpp.
void enter_world(const Campaign& campaign, RunState& run);
// After the board has had its step.
void advance_world(const Campaign& campaign, RunState& run, Action action, Workspace& work);
void add_to_digest(Digest& digest, const World& world);

}  // namespace grotto
