#pragma once

#include <span>
#include <string>

#include "sim/action.hpp"
#include "sim/event.hpp"
#include "sim/stage.hpp"

namespace grotto {

// What a step's events come to, in sentences. Empty if none is worth telling.
std::string narrate(std::span<const Event> events, const Catalog& catalog = plain_catalog());
// What rules have said in it.
std::string sayings(std::span<const Event> events, const Catalog& catalog);
// "A falling rock crushed you."
std::string cause_of_death(Harm harm, const Catalog& catalog = plain_catalog());
// "fire up-left"
std::string move_in_words(const Stage& stage, const BoardState& state, Action action);
// "an egg"
std::string with_article(Tile tile, const Catalog& catalog);
// "A falling rock"
std::string harmer(Harm harm, const Catalog& catalog);
// A story whose first line is "# The Mine" opens a chapter of that name.
struct Story {
  // Empty if it opens none.
  std::string chapter;
  // The chapter's, or else the board's name.
  std::string title;
  std::string text;
};
Story story_of(const Board& board);
// "First dig, by Ada. Mind the rocks."
std::string introduction(const Credits& credits);

}  // namespace grotto
