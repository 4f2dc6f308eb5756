#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "check/analysis/idle_pieces.hpp"

namespace grotto {

// An action or a mechanic that the stage allows.
struct Use {
  std::string name;
  // Impossible if a win needs it.
  Verdict without;
};

// A win that is shorter than the author's.
struct Shortcut {
  std::size_t intended = 0;
  std::size_t found = 0;
  // How many steps the two have in common, and where the hero then stands.
  std::size_t shared_steps = 0;
  Point fork;
};

// Something brought from an earlier stage, without which the best win is longer.
struct CarriedSupply {
  std::string name;
  int count = 0;
  std::size_t par_without = 0;
};

// What a designer asks of a stage. All after the verdict is empty unless it can be won.
struct StageAnalysis {
  Verdict verdict;
  bool is_par_proved = false;
  Difficulty difficulty;
  std::vector<Use> uses;
  std::vector<DrawnPiece> idle;
  bool is_idle_proved = false;
  std::optional<Shortcut> shortcut;
  std::vector<CarriedSupply> carried;
};

// The names that `without` can take for this campaign.
std::vector<std::string> names_to_do_without(const Catalog& catalog);

struct AnalysisOptions {
  int threads = 1;
  // If it is known already.
  std::optional<Difficulty> difficulty{};
  // Told of all that is known, after each round but the last.
  std::function<void(const StageAnalysis&)> on_round{};
  // All but searching, such as playing the known wins, stops once this says no.
  KeepGoing may_finish{};
};

// Works on every question in rounds, until all are answered or the budget is over.
StageAnalysis analyze_stage(const Arrival& arrival, SearchBudget& budget,
                            const AnalysisOptions& options = {});

}  // namespace grotto
