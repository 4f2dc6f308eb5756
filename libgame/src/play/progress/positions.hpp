// In a game that is played by stage, each stage keeps the position that it was left in. That is its moves,
// since a snapshot would hold the whole game again for every stage.
#pragma once

#include <optional>
#include <string>

#include "play/progress/store.hpp"
#include "run/run.hpp"

namespace grotto {

std::string position_key(const Campaign& campaign, int stage_index);
// For the present stage. Nothing if the player has done nothing there.
std::optional<std::string> position_text(const Run& run, std::int64_t stamp);
// For a stage that is to begin afresh. Were its entry only removed, another version's position or an imported
// one would come back in its place.
std::string empty_position_text(const Campaign& campaign, int stage_index, std::int64_t stamp);
// Whether the player has left something on it, in this version or another.
bool has_position(Store& store, const Campaign& campaign, int stage_index);
// Equal for two texts of the same position, whenever they were written.
std::uint64_t digest_of_position(const std::optional<std::string>& text);

// For a run that has just come to a stage: plays the moves that the stage was left with. Returns what the
// player should be told, which is empty if there were none.
std::string restore_position(Store& store, Run& run);

}  // namespace grotto
