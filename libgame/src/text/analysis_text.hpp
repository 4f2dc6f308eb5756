#pragma once

#include <string>
#include <vector>
#include "check/analysis/stage_analysis.hpp"

namespace grotto {

// What the solver found, in words that the commands and the editor share.

// "par 12", or "par at most 12"
std::string par_in_words(std::size_t par, bool is_proved);
// "fire, crates", with a question mark after each that is undecided. Empty if nothing is needed.
std::string needs_in_words(const StageAnalysis& analysis);
// "12 steps, where the kept proof takes 20; they part after 3 steps, at row 2, column 4"
std::string in_words(const Shortcut& shortcut);
// "bringing 2 arrows cuts it from 20 steps to 12"
std::string in_words(const CarriedSupply& supply, std::size_t par);
// "rock at row 3, column 4; and 2 more"
std::string idle_in_words(const std::vector<DrawnPiece>& pieces, std::size_t most_named);

}  // namespace grotto
