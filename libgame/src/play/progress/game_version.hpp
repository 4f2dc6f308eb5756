// How a game, a version of it, a stage and a position are known again. Stores hold these digests, so they
// must never change.
#pragma once

#include <cstdint>
#include <string>

#include "campaign/run_state.hpp"

namespace grotto {

// Games of equal name and author are versions of one game.
std::string identity_of(const Game& game);

// Equal for two publications that play alike, whatever their art, their words and the seed of their floors.
enum class Version : std::uint64_t { Unknown };
Version version_of(const Game& game);

// Of the party, and of the settings laid over the game that change its play, but for the seed and the start.
std::uint64_t overrides_digest(const Campaign& campaign);

// Equal for stages that are drawn and set alike. It leaves the catalog out, which grows as a game does.
std::uint64_t layout_digest(const Board& board);
inline std::uint64_t layout_digest(const Stage& stage) { return layout_digest(*stage.board); }

// "LAYOUT/CATALOG": the two things that decide how a drawn stage plays.
std::string stage_key(const Campaign& campaign, int stage_index);

// Of what stands where and how it fares. It goes by names, so it holds from one catalog to another.
std::uint64_t position_digest(const RunState& state);

// Whether its stages carry nothing, so that progress belongs to each stage and not to a run.
bool is_played_by_stage(const Campaign& campaign);
// Whether the player chose to start past the game's own beginning.
bool starts_further_on(const Campaign& campaign);

}  // namespace grotto
