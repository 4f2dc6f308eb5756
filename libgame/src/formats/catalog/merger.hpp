// Bringing boards that were drawn apart under one catalog.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/catalog/rows.hpp"
#include "model/game.hpp"

namespace grotto {

// The catalog of the game that the boards join. All its rows stay.
struct GameRows {
  SharedCatalog catalog;
  // Those that a board's row of the same name brings up to date.
  std::set<RowName> open{};
};

// Gives all the boards one catalog, under which each plays as it did. Equal rows become one. A row whose name
// means something else already gets a number, and one whose glyph is taken is drawn through its board's
// legend. `files` has a name for each board. Throws InputError, and may then have changed some boards.
void share_one_catalog(std::vector<Board>& boards, const std::vector<std::string>& files, Warnings& warnings,
                       const GameRows& game = {});

// Gives a game of dungeons the rows of `old` whose names it lacks. Its own keep their numbers and glyphs.
void keep_rows(const SharedCatalog& old, Game& game, const std::string& file);

// The stock's among them.
std::set<RowName> row_names(const Catalog& catalog);

}  // namespace grotto
