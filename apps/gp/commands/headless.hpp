#pragma once

#include <memory>

#include "cli/arguments.hpp"
#include "run/replay.hpp"

// Play without a terminal. None of it touches the player's scores or saves.

namespace grotto {

// Plays --moves, --moves-file or --lurd, and prints the board, the last state or every state.
void play_given_moves(const std::shared_ptr<const Campaign>& campaign, const Arguments& arguments);
void print_replay(const Replay& replay, const Arguments& arguments);
void run_bot(const Campaign& campaign, const Arguments& arguments);
void record_if_asked(const Run& run, const Arguments& arguments);

}  // namespace grotto
