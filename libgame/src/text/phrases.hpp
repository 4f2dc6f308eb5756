#pragma once

#include <string>
#include <vector>

#include "sim/action.hpp"
#include "sim/stage.hpp"

// Phrases about the things in a catalog, for every screen that names them.
namespace grotto {

std::string capitalised(std::string text);
// "a, b and c"
std::string listed(const std::vector<std::string>& phrases, std::string_view last = "and");
// "the rat"
std::string the(const Named& row);
// Its own name, or "champion rat" if it has none.
std::string champion_name(const Stage& stage, const BoardState& state, const Creature& creature);
// "gold bonus"
std::string stat_name(Stat stat);
// "5", "10%"; with `signed_value`, "+5"
std::string stat_value(Stat stat, const Stats& stats);
std::string signed_value(Stat stat, const Stats& stats);
// "+2 armour, +10% speed"; empty if all are 0.
std::string stats_in_words(const Stats& stats);
// "fang x3 and 10 gold"
std::string amounts_in_words(const Catalog& catalog, const std::vector<Amount>& amounts);
// "craft iron key", for an action with an operand that is yet to be played.
std::string item_action_in_words(const Catalog& catalog, const Character& character, Action action);
// All that a lock asks for.
std::string lock_in_words(const Board& board, const Lock& lock);
// Why the leader's action would be refused, with all that is missing. Empty if it would not be.
std::string refusal_in_words(const Stage& stage, const BoardState& state, Action action);

}  // namespace grotto
