#pragma once

#include <string>
#include <vector>
#include "campaign/campaign.hpp"
#include "solve/verdict.hpp"

namespace grotto {

// Boards as the commands print them.

// A board, or the part of it round the first of the cells, with those pointed out. Empty if there are none.
std::string marked_board(const Board& board, const std::vector<Point>& marks);
// The stage that the verdict speaks of, with its marks.
std::string marked_board(const Campaign& campaign, const Verdict& verdict);

// The grid as play begins, with zones, boundaries, aggression ranges and doors marked.
void print_borders(const Board& board, const Overrides& settings);

}  // namespace grotto
