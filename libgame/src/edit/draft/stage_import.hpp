#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "model/game.hpp"

namespace grotto {

// The settings that make a stage, played alone, begin with what the game's hero sets out with. Empty for a
// stage that decides that itself: the first, or one with `carry = false`.
Overrides supplies_for_stage(const std::vector<Board>& stages, std::size_t index);

// Stages that leave their game take its author and licence along, unless they name their own.
void hand_down_credits(const Credits& game, std::vector<Board>& stages);

// Any level as a list of stages. A game of dungeons, or an endless one, gives the floors that it lists as a
// new hero would find them, with a warning that names what is lost. Throws InputError if a floor cannot be
// made.
std::vector<Board> stages_of(Game game, const Overrides& settings, const std::string& file,
                             Warnings& warnings);

}  // namespace grotto
