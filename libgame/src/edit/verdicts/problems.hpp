#pragma once

#include <string>
#include <vector>

#include "model/board.hpp"
#include "sim/action.hpp"
#include "sim/stage.hpp"

namespace grotto {

// The board made ready for play, with a hero lent to it if it has no start yet.
Stage stage_of_draft(const Board& board, const Overrides& settings = {});

// Why the board, once written, would not be read again: a lock may name a zone that it has lost.
std::optional<std::string> broken_reference(const Board& board);

// What keeps a draft from being played or won, in short phrases, the gravest first. It runs no search.
std::vector<std::string> list_problems(const Board& board, const Overrides& settings = {});

// From moves that won the board with `settings` laid over its own.
Proof make_proof(const Board& board, const Overrides& settings, const Moves& moves);

// Whether the board has a proof that wins it as it is now.
bool proof_holds(const Board& board);

}  // namespace grotto
