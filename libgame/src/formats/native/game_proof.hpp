#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/toml/fields.hpp"

namespace grotto {

// In a [[stage]]: its part of the game's proof.
inline constexpr std::string_view kProofPartKey = "proof_moves";

// Without that key, the moves of the stage's own proof.
std::string read_proof_part(const Fields& stage);

// The game's [proof], with the stages' parts if its own moves are empty.
std::optional<Proof> read_game_proof(const Fields& top, Warnings& warnings);

}  // namespace grotto
