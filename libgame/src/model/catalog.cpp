#include "model/catalog.hpp"

namespace grotto {

Catalog::Catalog() : creatures(1), items(1) {
  CreatureKind& monster = creatures.front();
  monster.name = monster.title = "monster";
  monster.health = 50;
  monster.attack = 100;
  monster.rest_period = 3;
  monster.hunts_any_hero = true;
  items.front().name = items.front().title = "gold";
}

bool Catalog::has_achievements() const {
  return std::any_of(creatures.begin(), creatures.end(),
                     [](const CreatureKind& kind) { return !kind.achievements.empty(); });
}

std::optional<TileId> Catalog::tile_named(std::string_view name) const {
  const auto index = find_named<std::size_t>(tiles, name);
  return index ? std::optional(id_of(tiles[*index])) : std::nullopt;
}

const Catalog& plain_catalog() {
  static const Catalog plain;
  return plain;
}

}  // namespace grotto
