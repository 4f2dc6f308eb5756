#pragma once

#include <functional>
#include <string>
#include <vector>

#include "campaign/campaign.hpp"

// A stage with `carry = false` begins afresh, and has no way back. So a game of stages falls into legs, each
// from one such stage up to the next, and nothing that happens in one leg matters in another.
namespace grotto {

// One stage of a game of stages as a level of its own. It plays as it does when a run starts there, with the
// game's settings and catalog, and its proof is its own or else its part of the game's. Proofs are played to
// choose between them, and `checkpoint` may stop that by throwing.
Game stage_as_level(
    const Game& game, std::size_t index, const std::function<void()>& checkpoint = [] {});

// The stored proof's moves for each stage, which are empty where it has none.
std::vector<std::string> stored_moves_by_stage(const Game& game, const std::function<void()>& checkpoint);

// Whether a hero comes to this stage of a game of stages with nothing from the one before.
bool begins_afresh(const Campaign& campaign, int index);

struct GameLeg {
  // The index of its first stage in the whole game.
  int first = 0;
  // Its stages as a game of their own, with their part of the proof.
  Campaign campaign;
};

// From the stage where play starts. A game that does not fall apart is its own one leg.
std::vector<GameLeg> legs_of(const Campaign& campaign);

}  // namespace grotto
