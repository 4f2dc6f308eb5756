#pragma once

#include <string>
#include <string_view>
#include "base/diagnostic.hpp"
#include "campaign/campaign.hpp"
#include "sim/action.hpp"

namespace grotto {

// Sokoban's notation for moves: l, u, r and d, in capitals for a push.

inline constexpr std::size_t kLongestSolution = 8'000'000;

// Takes either case, run lengths, white space and the * that marks a position. Throws InputError.
Moves parse_lurd(std::string_view text, const Place& start);

struct StoredLurd {
  Moves moves;
  // What follows "this solution" if it cannot be read.
  std::string fault;
};

// For one of a file's many solutions, which share `moves_left`.
StoredLurd read_stored_lurd(std::string_view text, std::size_t& moves_left);

// Of moves that are played from the start of a run. Waits are left out.
std::string lurd_of(const Campaign& campaign, const Moves& moves);

}  // namespace grotto
