#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include "model/board.hpp"

namespace grotto {

// All that a glyph puts in a cell. It goes by names, so it means the same on another board.
struct Stack {
  Tile tile = Tile::Floor;
  // Of a creature, an item or an own object. Empty for the plain monster, and for an item that is `placed`.
  std::string object{};
  std::string ground{};
  std::string mark{};

  // The name of what is on a layer, which is empty for a built-in tile.
  std::string& on(Layer layer) {
    return layer == Layer::Ground ? ground : layer == Layer::Mark ? mark : object;
  }
  const std::string& on(Layer layer) const {
    return layer == Layer::Ground ? ground : layer == Layer::Mark ? mark : object;
  }
  bool has(Layer layer) const { return layer == Layer::Object ? tile != Tile::Floor : !on(layer).empty(); }
  // Nothing for bare floor.
  std::optional<Layer> top() const;
  void clear(Layer layer);
  // Takes each layer on which the other has something.
  void cover_with(const Stack& other);

  friend bool operator==(const Stack&, const Stack&) = default;
};

Stack stack_of(const OwnTile& tile);
// A creature, an item, an own tile or a built-in one, looked for in that order.
std::optional<Stack> stack_named(const Catalog& catalog, std::string_view name);
// Nothing if neither the legend nor the catalog gives the glyph a meaning.
std::optional<Stack> stack_drawn_as(const Board& board, char glyph);
Stack stack_of(const Board& board, Piece piece);
// "crate on goal"
std::string in_words(const Stack& stack);

// The piece that draws it, for which the legend may gain a glyph. Nothing if no glyph is left.
std::optional<Piece> piece_for(Board& board, const Stack& stack, Direction facing = Direction::Up);

// Its own, or else the legend's for it alone, or else `&`.
char glyph_of(const OwnTile& tile, const GlyphNames& legend);
// Whether a catalog or a legend may give the glyph a meaning.
bool is_free_glyph(char glyph);
// The name after a flip or a turn, if it ends in a direction, as belt_up does, or a slant, as mirror_rising.
std::optional<std::string> redirected(const std::string& name,
                                      const std::function<Direction(Direction)>& turn);
// In any case, and with `_` or `-` for a space.
std::optional<Tile> built_in_tile_named(std::string_view name);

}  // namespace grotto
