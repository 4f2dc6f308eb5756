#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/errors.hpp"
#include "model/spelling.hpp"

namespace grotto {

// Rows of glyphs, and where the first of them stands in its file.
struct GridText {
  std::string_view rows;
  Place start;
  // Unknown glyphs are added here, and read as floor.
  Errors errors{};
};

// What [board] says of the size.
struct DeclaredSize {
  std::optional<int> width;
  std::optional<int> height;
};

// Glyphs that a board gives to creatures, items, own tiles and stacks.
using ExtraGlyphs = std::map<char, Piece>;

// Every `+` comes back as an entry, and every piece faces up.
Grid<Piece> read_grid(const GridText& text, DeclaredSize declared, const ExtraGlyphs& extra,
                      Warnings& warnings);
std::string write_grid(const Board& board);
// The text of a grid of `old_size`, changed in the cells where the board differs.
std::string rewrite_grid(std::string_view old_text, Size old_size, const Board& board);

// Such an edge looks like the blank space round a grid, so the size has to be declared.
bool has_floor_edge(const Grid<Piece>& grid);

// These throw InputError for a board over a limit.
void check_board_size(std::int64_t width, std::int64_t height, const Place& place);
void check_creature_count(const Board& board, const Place& place);

inline constexpr std::size_t kMostGameBoards = 10'000;
inline constexpr std::size_t kMostOldScores = 10'000;

// A few lines can declare a huge board, so the size of a game's file does not bound the size of the game.
class GameSizeCheck {
 public:
  // Throws InputError once the boards are too large or too many together.
  void add(const Board& board, const Place& place);

 private:
  std::size_t boards_ = 0;
  std::size_t cells_ = 0;
};

}  // namespace grotto
