#include "edit/tools/layering.hpp"

#include <fmt/format.h>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/fields.hpp"
#include "formats/catalog/mechanics/stock.hpp"

namespace grotto {

Stack painted_over(Stack present, const Stack& paint) {
  if (paint.empty() || is_masonry(paint.tile()) || is_masonry(present.tile())) return paint;
  present.cover_with(paint);
  return present;
}

Piece without_layer(Draft& draft, Point at, LayerId layer) {
  const Piece present = draft.board().grid[at];
  Stack stack = stack_of(draft.board(), present);
  stack.clear(layer);
  return draft.piece_for(stack, layer == LayerId::Object ? Direction::Up : present.facing);
}

const OwnTile* tile_to_paint(const Board& board, std::string_view name) {
  for (const Catalog* catalog : {&*board.catalog, &*stock_catalog()}) {
    if (const std::optional<TileId> id = catalog->tile_named(name)) return &(*catalog)[*id];
  }
  return nullptr;
}

void bring_mechanic_of(Draft& draft, std::string_view tile) {
  const OwnTile* const row = tile_to_paint(draft.board(), tile);
  const std::vector<std::string>& acting = draft.board().mechanics;
  if (row == nullptr || row->stock.empty() || std::count(acting.begin(), acting.end(), row->stock) > 0)
    return;
  Board next = draft.board();
  take_stock_mechanic(next, row->stock);
  draft.become(next);
}

void set_mechanics(Board& board, std::string_view names) {
  std::vector<std::string> wanted;
  for (const std::string_view part : split(names, ',')) {
    const std::string name(trim(part));
    if (name.empty() || std::count(wanted.begin(), wanted.end(), name) > 0) continue;
    if (!find_named<MechanicId>(board.catalog->mechanics, name)) {
      if (!is_stock(name))
        throw InputError(Place::whole("mechanics"),
                         unknown_name("mechanic", name, stock_names() + names_of(board.catalog->mechanics)));
      take_stock_mechanic(board, name);
    }
    wanted.push_back(name);
  }
  for (const Mechanic& mechanic : board.catalog->mechanics) {
    if (mechanic.acts_everywhere && std::count(wanted.begin(), wanted.end(), mechanic.name) == 0)
      throw InputError(
          Place::whole("mechanics"),
          fmt::format("the file itself holds '{}', so it acts here; remove it there", mechanic.name));
  }
  board.mechanics = std::move(wanted);
}

}  // namespace grotto
