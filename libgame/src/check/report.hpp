#pragma once

#include <string>
#include <vector>

#include "campaign/campaign.hpp"
#include "solve/difficulty.hpp"

namespace grotto {

struct StageReport {
  std::string name;
  // Steps spent there by the best known win.
  int par = 0;
  Difficulty difficulty;
};

struct Report {
  Verdict verdict;
  // If beatable: a row for each stage, or for each visit to a floor of a dungeon.
  std::vector<StageReport> stages;
  bool from_stored_proof = false;
  // Stored proofs that no longer win.
  std::vector<std::string> broken_proofs;

  // Of the hardest stage.
  Difficulty difficulty() const;
};

// Can the campaign be won from its start? If it has no last floor: can its first `floors` be cleared?
Report check_campaign(const Campaign& campaign, int floors, Effort& effort, int threads);

// Whether the proof wins the game as it is now, under the settings that the proof names. The hero and the
// seed are the game's own, so taking away arrows can break a proof too.
bool still_wins(Game game, const Proof& proof);

// The class that the campaign is played as; empty if it has none.
std::string class_name_of(const Campaign& campaign);

// The chosen class, or else that of the stored proof, or else the first; and no achievements.
Outset outset_to_check(const Game& game, const std::optional<std::string>& chosen);

// Winning moves for the campaign, with the conditions that they hold for.
Proof proof_of(const Campaign& campaign, const Moves& moves);

}  // namespace grotto
