#include "formats/tiled/glyphs.hpp"

#include <set>
#include <tuple>

#include "base/text.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

// For a piece that has only its tile's glyph. Neither a legend nor a catalog can use it.
constexpr char kNoGlyph = '.';

std::string name_placed_at(const Board& board, Point at) {
  const auto placed = board.placed.find(at);
  return placed == board.placed.end() ? "" : placed->second.name;
}

Stack named_stack(const Board& board, Piece piece, const std::string& name) {
  Stack stack = stack_of(board, piece);
  if (!name.empty()) stack.object = name;
  return stack;
}

bool has_other_spelling(const Board& board, Piece piece, const std::string& name) {
  const Stack stack = named_stack(board, piece, name);
  if (piece.glyph != 0 && (stack != stack_of(board, piece) || stack == Stack{piece.tile})) return true;
  for (char glyph = '!'; glyph <= '~'; ++glyph) {
    if (glyph != piece.glyph && stack_drawn_as(board, glyph) == stack) return true;
  }
  return false;
}

}  // namespace

std::string chosen_glyphs(const Board& board) {
  std::string text;
  std::set<std::tuple<Tile, char, std::string>> seen;
  bool is_needed = false;
  for_each_point(board.grid.size(), [&](Point p) {
    const Piece piece = board.grid[p];
    if (p.x == 0 && p.y > 0) text += '\n';
    text += piece.glyph == 0 ? kNoGlyph : piece.glyph;
    const std::string name = name_placed_at(board, p);
    if (!is_needed && (piece.glyph != 0 || !name.empty()) &&
        seen.emplace(piece.tile, piece.glyph, name).second)
      is_needed = has_other_spelling(board, piece, name);
  });
  return is_needed ? text : "";
}

void restore_glyphs(std::string_view text, Point origin, Board& board) {
  for (Point at = origin; !text.empty(); at = {origin.x, at.y + 1}) {
    for (const char glyph : trim(take_until(text, '\n'))) {
      const Point p = at;
      ++at.x;
      if (!board.grid.contains(p)) continue;
      const Piece now = board.grid[p];
      const Piece chosen{now.tile, now.facing, glyph == kNoGlyph ? '\0' : glyph};
      if (chosen == now) continue;
      const Stack wanted = named_stack(board, now, name_placed_at(board, p));
      const std::optional<Stack> meaning = chosen.glyph == 0 ? Stack{now.tile} : stack_drawn_as(board, glyph);
      if (!meaning) continue;
      Stack drawn = *meaning;
      // A creature or an item may be named beside the grid instead.
      const bool is_named = drawn.object.empty() && !wanted.object.empty() && now.tile != Tile::Own;
      if (is_named) drawn.object = wanted.object;
      if (drawn != wanted) continue;
      board.grid[p] = chosen;
      board.placed.erase(p);
      if (is_named) board.placed[p].name = wanted.object;
    }
  }
}

}  // namespace grotto
