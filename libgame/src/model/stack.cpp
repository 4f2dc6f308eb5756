#include "model/stack.hpp"

#include <fmt/format.h>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/text.hpp"

namespace grotto {
namespace {

// The first are those that Sokoban's players know for a hero and for a crate on a goal.
constexpr std::string_view kLegendGlyphs = "@PRFGZdfhjkmnqtyz13579;,?(){}]|/<>ABCEHIKLNQSTUVWYcirx02468`=";

std::vector<std::string> names_in(const Stack& stack) {
  std::vector<std::string> names;
  for (const Layer layer : kLayers) {
    if (stack.has(layer))
      names.push_back(stack.on(layer).empty() ? std::string(info(stack.tile).name) : stack.on(layer));
  }
  return names;
}

std::optional<Stack> stack_in_catalog(const Catalog& catalog, char glyph) {
  for (const CreatureKind& kind : catalog.creatures) {
    if (kind.glyph == glyph) return Stack{Tile::Monster, kind.name};
  }
  for (const Item& item : catalog.items) {
    if (item.glyph == glyph) return Stack{Tile::Item, item.name};
  }
  for (const OwnTile& tile : catalog.tiles) {
    if (tile.glyph == glyph) return stack_of(tile);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Layer> Stack::top() const {
  for (const Layer layer : kLayersFromTop) {
    if (has(layer)) return layer;
  }
  return std::nullopt;
}

void Stack::clear(Layer layer) {
  on(layer).clear();
  if (layer == Layer::Object) tile = Tile::Floor;
}

void Stack::cover_with(const Stack& other) {
  for (const Layer layer : kLayers) {
    if (other.has(layer)) on(layer) = other.on(layer);
  }
  if (other.has(Layer::Object)) tile = other.tile;
}

Stack stack_of(const OwnTile& tile) {
  Stack stack{tile.layer == Layer::Object ? Tile::Own : Tile::Floor};
  stack.on(tile.layer) = tile.name;
  return stack;
}

std::optional<Stack> stack_named(const Catalog& catalog, std::string_view name) {
  if (const auto kind = find_named<CreatureKindId>(catalog.creatures, name))
    return Stack{Tile::Monster, *kind == CreatureKindId::Monster ? "" : std::string(name)};
  if (find_named<ItemId>(catalog.items, name)) return Stack{Tile::Item, std::string(name)};
  if (const std::optional<TileId> tile = catalog.tile_named(name)) return stack_of(catalog[*tile]);
  const std::optional<Tile> tile = built_in_tile_named(name);
  if (!tile || tile == Tile::LockedDoor) return std::nullopt;
  return Stack{*tile};
}

std::optional<Stack> stack_drawn_as(const Board& board, char glyph) {
  const auto named = board.legend.find(glyph);
  if (named == board.legend.end()) return glyph == 0 ? std::nullopt : stack_in_catalog(*board.catalog, glyph);
  Stack stack;
  for (const std::string& name : named->second)
    stack.cover_with(stack_named(*board.catalog, name).value_or(Stack{}));
  return stack;
}

Stack stack_of(const Board& board, Piece piece) {
  Stack stack = stack_drawn_as(board, piece.glyph).value_or(Stack{});
  // A door's role, or that a bomb is lit, may have been said beside the grid.
  stack.tile = piece.tile;
  return stack;
}

std::string in_words(const Stack& stack) {
  const std::vector<std::string> names = names_in(stack);
  return names.empty() ? std::string(info(Tile::Floor).name)
                       : fmt::to_string(fmt::join(names.rbegin(), names.rend(), " on "));
}

std::optional<Piece> piece_for(Board& board, const Stack& stack, Direction facing) {
  if (stack == Stack{stack.tile}) return Piece{stack.tile, facing};
  for (const char glyph : kLegendGlyphs) {
    if (stack_drawn_as(board, glyph) == stack) return Piece{stack.tile, facing, glyph};
  }
  for (const char glyph : kLegendGlyphs) {
    if (stack_drawn_as(board, glyph)) continue;
    board.legend[glyph] = names_in(stack);
    if (stack_drawn_as(board, glyph) == stack) return Piece{stack.tile, facing, glyph};
    // Another row has one of the names.
    board.legend.erase(glyph);
    break;
  }
  return std::nullopt;
}

char glyph_of(const OwnTile& tile, const GlyphNames& legend) {
  if (tile.glyph != 0) return tile.glyph;
  for (const auto& [glyph, names] : legend) {
    if (names.size() == 1 && names.front() == tile.name) return glyph;
  }
  return kOwnTileInfo.glyph;
}

bool is_free_glyph(char glyph) {
  return glyph > ' ' && glyph <= '~' && !tile_from_glyph(static_cast<char32_t>(glyph)) &&
         std::string_view("\"'\\[&_").find(glyph) == std::string_view::npos;
}

std::optional<Tile> built_in_tile_named(std::string_view name) {
  std::string spaced = lowercase(name);
  std::replace_if(
      spaced.begin(), spaced.end(), [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  for (const TileInfo& row : kTiles) {
    if (row.name == spaced) return row.tile;
  }
  return std::nullopt;
}

std::optional<std::string> redirected(const std::string& name,
                                      const std::function<Direction(Direction)>& turn) {
  const auto word_for = [](Direction way) -> std::string_view {
    if (!is_diagonal(way)) return name_of(way);
    return delta(way).x == delta(way).y ? "falling" : "rising";
  };
  for (const Direction direction : kDirections) {
    const std::string_view word = word_for(direction);
    if (name.ends_with("_" + std::string(word)))
      return name.substr(0, name.size() - word.size()).append(word_for(turn(direction)));
  }
  return std::nullopt;
}

}  // namespace grotto
