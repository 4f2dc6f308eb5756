#include "formats/tiled/glyphs.hpp"

#include <set>
#include <tuple>

#include "base/text.hpp"
#include "model/spelling.hpp"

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
  if (!name.empty()) stack.object = stack_named(*board.catalog, name).value_or(stack).object;
  return stack;
}

bool has_other_spelling(const Board& board, Piece piece, char own, const std::string& name) {
  const Stack stack = named_stack(board, piece, name);
  if (own != 0 && (stack != stack_of(board, piece) || stack == stack_of(board, {piece.tile}))) return true;
  for (char glyph = '!'; glyph <= '~'; ++glyph) {
    if (glyph != own && stack_drawn_as(board, glyph) == stack) return true;
  }
  return false;
}

}  // namespace

std::string chosen_glyphs(const Board& board) {
  const Spelling spelling = spelling_of(board);
  std::string text;
  std::set<std::tuple<Tile, char, std::string>> seen;
  bool is_needed = false;
  for_each_point(board.grid.size(), [&](Point p) {
    const Piece piece = board.grid[p];
    const char glyph = spelling[piece];
    if (p.x == 0 && p.y > 0) text += '\n';
    text += glyph == 0 ? kNoGlyph : glyph;
    const std::string name = name_placed_at(board, p);
    if (!is_needed && (glyph != 0 || !name.empty()) && seen.emplace(piece.tile, glyph, name).second)
      is_needed = has_other_spelling(board, piece, glyph, name);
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
      if (glyph == (now.stack == StackId::None ? kNoGlyph : glyph_of(board, now))) continue;
      const Stack wanted = named_stack(board, now, name_placed_at(board, p));
      const std::optional<Piece> chosen = glyph == kNoGlyph ? Piece{now.tile} : piece_drawn_as(board, glyph);
      if (!chosen) continue;
      Stack drawn = stack_of(board, *chosen);
      // A creature or an item may be named beside the grid instead.
      const bool is_named =
          is_built_in(drawn.object) && !is_built_in(wanted.object) && drawn.tile() == now.tile;
      if (is_named) drawn.object = wanted.object;
      if (drawn != wanted) continue;
      board.grid[p].stack = chosen->stack;
      board.placed.erase(p);
      if (is_named) board.placed[p].name = name_of(*board.catalog, wanted.object);
    }
  }
}

}  // namespace grotto
