#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/catalog.hpp"

namespace grotto {

// All that is in one cell: at most one thing on each layer, by its id in a catalog.
struct Stack {
  // The plain monster, and an item that is named beside the grid, are only their built-in tile.
  Thing object = Thing::Nothing;
  // The other layers that hold something.
  std::map<LayerId, TileId> flats{};

  Tile tile() const { return tile_of(object); }
  Thing on(LayerId layer) const;
  bool has(LayerId layer) const { return on(layer) != Thing::Nothing; }
  bool empty() const { return object == Thing::Nothing && flats.empty(); }
  // The highest layer that holds something. Bare floor counts as an object.
  LayerId top(const Catalog& catalog) const;

  void put(LayerId layer, Thing thing);
  void clear(LayerId layer) { put(layer, Thing::Nothing); }
  // Takes each layer on which the other has something.
  void cover_with(const Stack& other);

  friend bool operator==(const Stack&, const Stack&) = default;
};

Stack stack_of(const Catalog& catalog, Thing thing);
// A creature, an item, an own tile or a built-in one, looked for in that order.
std::optional<Stack> stack_named(const Catalog& catalog, std::string_view name);

// What a row of one catalog is called in another.
using Renaming = std::function<std::string(const std::string&)>;
// The same things by their ids in another catalog. Those that it lacks are left out.
Stack translated(const Stack& stack, const Catalog& from, const Catalog& to, const Renaming& rename = {});

std::string name_of(const Catalog& catalog, Thing thing);
// From the bottom up.
std::vector<std::string> names_in(const Catalog& catalog, const Stack& stack);
// "crate on goal"
std::string in_words(const Catalog& catalog, const Stack& stack);

// The name after a flip or a turn, if it ends in a direction, as belt_up does, or a slant, as mirror_rising.
std::optional<std::string> redirected(const std::string& name,
                                      const std::function<Direction(Direction)>& turn);
// In any case, and with `_` or `-` for a space.
std::optional<Tile> built_in_tile_named(std::string_view name);

}  // namespace grotto
