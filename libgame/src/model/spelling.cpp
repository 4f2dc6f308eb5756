#include "model/spelling.hpp"

#include <utility>

#include "base/diagnostic.hpp"

namespace grotto {
namespace {

// Every free glyph, in the order in which they are given out. The first two are those that Sokoban's players
// know for a hero and for a crate on a goal.
constexpr std::string_view kLegendGlyphs = "@PRFGZdfhjkmnqtyz13579;,?(){}]|/<>ABCEHIKLNQSTUVWYcirx02468`=";

std::optional<Stack> meaning_of(const Catalog& catalog, const GlyphNames& legend, char glyph) {
  if (glyph == 0) return std::nullopt;
  if (const auto named = legend.find(glyph); named != legend.end()) {
    Stack stack;
    for (const std::string& name : named->second)
      stack.cover_with(stack_named(catalog, name).value_or(Stack{}));
    return stack;
  }
  for (std::size_t kind = 0; kind < catalog.creatures.size(); ++kind) {
    if (catalog.creatures[kind].glyph == glyph)
      return stack_of(catalog, thing_of(static_cast<CreatureKindId>(kind)));
  }
  for (std::size_t item = 0; item < catalog.items.size(); ++item) {
    if (catalog.items[item].glyph == glyph) return Stack{thing_of(static_cast<ItemId>(item))};
  }
  for (const OwnTile& tile : catalog.tiles) {
    if (tile.glyph == glyph) return stack_of(catalog, thing_of(catalog.id_of(tile)));
  }
  return std::nullopt;
}

// One that means the stack already, or else a free one, which the legend gains. 0 if there is neither.
char choose_glyph(const Catalog& catalog, GlyphNames& legend, const Stack& stack) {
  char free = 0;
  for (const char glyph : kLegendGlyphs) {
    const std::optional<Stack> meaning = meaning_of(catalog, legend, glyph);
    if (meaning == stack) return glyph;
    if (!meaning && free == 0) free = glyph;
  }
  if (free == 0) return 0;
  legend[free] = stack.empty() ? std::vector{name_of(catalog, Thing::Nothing)} : names_in(catalog, stack);
  if (meaning_of(catalog, legend, free) == stack) return free;
  // A row of the catalog has taken the name of a built-in tile in the stack.
  legend.erase(free);
  return 0;
}

}  // namespace

std::optional<Stack> stack_drawn_as(const Board& board, char glyph) {
  return meaning_of(*board.catalog, board.legend, glyph);
}

void learn_glyphs(Board& board) {
  for (const char glyph : kLegendGlyphs) {
    if (const std::optional<Stack> stack = stack_drawn_as(board, glyph)) board.id_for({*stack, glyph});
  }
}

std::optional<Piece> piece_drawn_as(const Board& board, char glyph) {
  for (const auto& [id, known] : board.stacks) {
    if (known.glyph == glyph && stack_drawn_as(board, glyph) == known.stack)
      return Piece{known.stack.tile(), Direction::Up, id};
  }
  return std::nullopt;
}

void set_catalog(Board& board, SharedCatalog catalog, const Renaming& rename) {
  const SharedCatalog old = std::exchange(board.catalog, std::move(catalog));
  for (auto& [id, known] : board.stacks) known.stack = translated(known.stack, *old, *board.catalog, rename);
  learn_glyphs(board);
}

Spelling spelling_of(const Board& board) {
  Spelling spelling{board.legend, {}};
  if (board.stacks.empty()) return spelling;
  for (const Piece piece : board.grid.cells()) {
    if (piece.stack != StackId::None) spelling.glyphs.try_emplace(piece.stack);
  }
  for (auto& [id, glyph] : spelling.glyphs) {
    const KnownStack& known = board.stacks.at(id);
    glyph = stack_drawn_as(board, known.glyph) == known.stack
                ? known.glyph
                : choose_glyph(*board.catalog, spelling.legend, known.stack);
  }
  return spelling;
}

bool spell(Board& board) {
  Spelling spelling = spelling_of(board);
  board.legend = std::move(spelling.legend);
  for (const auto& [id, glyph] : spelling.glyphs) board.stacks.at(id).glyph = glyph;
  return std::all_of(spelling.glyphs.begin(), spelling.glyphs.end(),
                     [](const auto& entry) { return entry.second != 0; });
}

std::optional<Piece> spelled_piece(Board& board, const Stack& stack, Direction facing) {
  if (stack.flats.empty() && is_built_in(stack.object)) return Piece{stack.tile(), facing};
  const char glyph = choose_glyph(*board.catalog, board.legend, stack);
  if (glyph == 0) return std::nullopt;
  return Piece{stack.tile(), facing, board.id_for({stack, glyph})};
}

std::vector<std::string> glyph_rows(const Board& board) {
  const Spelling spelling = spelling_of(board);
  std::vector<std::string> rows(to_index(board.grid.height()));
  for_each_point(board.grid.size(), [&](Point p) {
    const Piece piece = board.grid[p];
    const char glyph = piece.stack == StackId::None ? info(piece.tile).glyph : spelling[piece];
    if (glyph == 0)
      throw InputError(Place::whole("the board"), "no glyph is left to write " +
                                                      in_words(*board.catalog, stack_of(board, piece)) +
                                                      " at " + describe(p) + "; use fewer different stacks");
    rows[to_index(p.y)] += glyph;
  });
  return rows;
}

char glyph_of(const Board& board, Piece piece) {
  const char glyph = piece.stack == StackId::None ? '\0' : board.stacks.at(piece.stack).glyph;
  return glyph != 0 ? glyph : info(piece.tile).glyph;
}

char glyph_of(const OwnTile& tile, const GlyphNames& legend) {
  if (tile.glyph != 0) return tile.glyph;
  for (const auto& [glyph, names] : legend) {
    if (names.size() == 1 && names.front() == tile.name) return glyph;
  }
  return kOwnTileInfo.glyph;
}

}  // namespace grotto
