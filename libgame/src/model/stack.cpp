#include "model/stack.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace grotto {

Thing Stack::on(LayerId layer) const {
  if (layer == LayerId::Object) return object;
  const auto found = flats.find(layer);
  return found == flats.end() ? Thing::Nothing : thing_of(found->second);
}

LayerId Stack::top(const Catalog& catalog) const {
  const auto found =
      std::find_if(catalog.layers.rbegin(), catalog.layers.rend(), [&](LayerId layer) { return has(layer); });
  return found == catalog.layers.rend() ? LayerId::Object : *found;
}

void Stack::put(LayerId layer, Thing thing) {
  if (layer == LayerId::Object)
    object = thing;
  else if (thing == Thing::Nothing)
    flats.erase(layer);
  else
    flats[layer] = own_tile_of(thing);
}

void Stack::cover_with(const Stack& other) {
  if (other.object != Thing::Nothing) object = other.object;
  for (const auto& [layer, tile] : other.flats) flats[layer] = tile;
}

Stack stack_of(const Catalog& catalog, Thing thing) {
  Stack stack;
  stack.put(catalog.layer_of(thing),
            thing == thing_of(CreatureKindId::Monster) ? thing_of(Tile::Monster) : thing);
  return stack;
}

std::optional<Stack> stack_named(const Catalog& catalog, std::string_view name) {
  if (const auto kind = find_named<CreatureKindId>(catalog.creatures, name))
    return stack_of(catalog, thing_of(*kind));
  if (const auto item = find_named<ItemId>(catalog.items, name)) return Stack{thing_of(*item)};
  if (const std::optional<TileId> tile = catalog.tile_named(name)) return stack_of(catalog, thing_of(*tile));
  const std::optional<Tile> tile = built_in_tile_named(name);
  if (!tile || tile == Tile::LockedDoor) return std::nullopt;
  return Stack{thing_of(*tile)};
}

Stack translated(const Stack& stack, const Catalog& from, const Catalog& to, const Renaming& rename) {
  if (&from == &to && !rename) return stack;
  Stack result;
  for (const LayerId layer : from.layers) {
    const Thing thing = stack.on(layer);
    if (is_built_in(thing)) {
      result.cover_with({thing});
      continue;
    }
    const std::string name = name_of(from, thing);
    result.cover_with(stack_named(to, rename ? rename(name) : name).value_or(Stack{}));
  }
  return result;
}

std::string name_of(const Catalog& catalog, Thing thing) {
  if (is_built_in(thing)) return std::string(info(tile_of(thing)).name);
  if (tile_of(thing) == Tile::Own) return catalog[own_tile_of(thing)].name;
  return tile_of(thing) == Tile::Monster ? catalog[creature_of(thing)].name : catalog[item_of(thing)].name;
}

std::vector<std::string> names_in(const Catalog& catalog, const Stack& stack) {
  std::vector<std::string> names;
  for (const LayerId layer : catalog.layers) {
    if (stack.has(layer)) names.push_back(name_of(catalog, stack.on(layer)));
  }
  return names;
}

std::string in_words(const Catalog& catalog, const Stack& stack) {
  const std::vector<std::string> names = names_in(catalog, stack);
  return names.empty() ? std::string(info(Tile::Floor).name)
                       : fmt::to_string(fmt::join(names.rbegin(), names.rend(), " on "));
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
