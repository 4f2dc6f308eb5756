#pragma once

#include <string>
#include <vector>

#include "check/legs.hpp"
#include "solve/analysis/difficulty.hpp"

namespace grotto {

struct StageReport {
  std::string name;
  // If beatable, it has the moves from first coming to this stage to first coming to the next.
  Verdict verdict{};
  // For a party, in place of those.
  PartyMoves party_moves{};
  // Steps spent there by the best known win.
  int par = 0;
  bool is_par_proved = false;
  Difficulty difficulty{};
  // False if there was no time to rate it by more than its par.
  bool is_rated = false;
};

struct Report {
  Verdict verdict;
  // If it is beatable or has legs: a row for each stage, or for each visit to a floor of a dungeon.
  std::vector<StageReport> stages{};
  bool from_stored_proof = false;
  // Stored proofs that no longer win.
  std::vector<std::string> broken_proofs{};
  // Rules that were seen not to settle.
  std::vector<std::string> rule_warnings{};
  // Whether no shorter win exists.
  bool is_par_proved = false;
  // For a party, in place of the verdict's moves.
  PartyMoves party_moves{};
  // How often one of the party falls in that win.
  int falls = 0;
  // Whether the game fell into legs, each of which was judged alone.
  bool has_legs = false;

  std::size_t par() const { return verdict.moves.size() + party_moves.size(); }

  // Of the hardest stage.
  Difficulty difficulty() const;
  // How many stages were won but not rated.
  int unrated() const;
};

// The report on a game, from that on each of its legs.
Report joined(const std::vector<GameLeg>& legs, std::vector<Report> reports);

// How hard to try to prove par. A full try takes seconds on a board that is just too large.
enum class ParEffort : std::uint8_t { Quick, Full };

struct CheckOptions {
  // All but searching, such as making floors, playing proofs and rating, stops once this says no.
  KeepGoing may_finish{};
  ParEffort par = ParEffort::Quick;
  // Told the verdict as soon as there is one, before a win is shortened and rated.
  std::function<void(const Verdict&)> on_verdict{};
};

// Can the campaign be won from its start? If it has no last floor: can its first `floors` be cleared?
// `budget` is for searching, and its legs share it fairly.
Report check_campaign(const Campaign& campaign, int floors, SearchBudget& budget, int threads,
                      const CheckOptions& options = {});

}  // namespace grotto
