#pragma once

#include <optional>
#include <string>
#include <vector>
#include "check/report.hpp"
#include "sim/action.hpp"

namespace grotto {

// The proofs that a level carries: making them, and seeing whether they still win.

// A note for each that does not. `has_just_won` says that the game's own has won this very campaign.
std::vector<std::string> broken_proofs_of(const Campaign& campaign, bool has_just_won);
// The note for the own proof of the stage of that index.
std::string broken_proof_note(int index);

// Whether the proof wins the game as it is now, under the settings that the proof names. The hero and the
// seed are the game's own, so taking away arrows can break a proof too.
bool still_wins(
    Game game, const Proof& proof, const std::function<void()>& checkpoint = [] {});
// For each stage of a game of stages, the moves from first reaching it to first reaching the next.
std::vector<std::string> moves_by_stage(const Campaign& campaign, const Moves& moves);
// The class that the campaign is played as; empty if it has none.
std::string class_name_of(const Campaign& campaign);
// The chosen class, or else that of the stored proof, or else the first; and no achievements.
RunSetup setup_to_check(const Game& game, const std::optional<std::string>& chosen);
// Winning moves for the campaign, with the conditions that they hold for.
Proof proof_of(const Campaign& campaign, const Moves& moves);
// The moves of every stage that the report has won, even if others were not; nothing if none was. Its rows
// begin with the stage of that index, and other stages keep the moves that they have.
std::optional<Proof> proof_to_keep(const Campaign& campaign, const Report& report, int first_stage);
inline std::optional<Proof> proof_to_keep(const Campaign& campaign, const Report& report) {
  return proof_to_keep(campaign, report, campaign.first_stage());
}

}  // namespace grotto
