#pragma once

#include <string>

#include "sim/stage.hpp"

// What a player learns by looking, in sentences.
namespace grotto {

std::string creature_in_words(const Stage& stage, const BoardState& state, const Creature& creature);
// What it is and does for this hero here, without its title.
std::string item_in_words(const Stage& stage, const Character& character, ItemId id);
// What a built-in tile does under these settings.
std::string_view help_for(Tile tile, const Stage& stage);
// A kind's own description, or else a few words on what it is.
std::string summary_of(const CreatureKind& kind);
std::string summary_of(const Item& item);
// Whatever is in a cell.
std::string cell_in_words(const Stage& stage, const BoardState& state, Point at);
// The text of the signs on and beside a cell, the nearest first.
std::string signs_around(const Board& board, Point at);

}  // namespace grotto
