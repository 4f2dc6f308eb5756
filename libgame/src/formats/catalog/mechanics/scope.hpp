// Which mechanics act where.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include "formats/catalog/builder.hpp"
#include "model/game.hpp"

namespace grotto {

// The mechanics that one part of a level brings: a game's top, a board or a stratum.
struct MechanicsBrought {
  // By the key `mechanics`.
  std::vector<std::string> named;
  // By the key `catalog`.
  std::vector<std::string> in_files;
  std::vector<std::string> held;
};

// A name that is neither the stock's nor the level's is an error.
MechanicsBrought mechanics_brought(const std::optional<Fields>& heading, const Fields& tables,
                                   const ParsedCatalog& catalog);
// Those that act on a board, in their order: what is named, then what is in files, then what is held, and the
// game's before the board's in each.
std::vector<std::string> acting_mechanics(const MechanicsBrought& game, const MechanicsBrought& board);

// The names that the key `mechanics` must list for these mechanics to act, in this order.
std::vector<std::string> mechanics_to_name(std::vector<std::string> acting, const Catalog& catalog);
// Adds what acts everywhere in the game to each of its boards and strata.
void share_mechanics(Game& game);

// [[stock]] rows for what a catalog has taken but nothing names, since its tiles may still be drawn.
std::string idle_stock_rows(const Board& board);
std::string idle_stock_rows(const Game& game);

}  // namespace grotto
