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

LayerId Catalog::add_layer(std::string name, std::size_t height) {
  const auto id = static_cast<LayerId>(layer_names.size());
  layer_names.push_back(std::move(name));
  layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(height), id);
  return id;
}

std::shared_ptr<const CompiledRules> SharedCatalog::compiled_rules(Compiler compile) const {
  if (!shared_) return compile(plain_catalog());
  const std::lock_guard lock(shared_->mutex);
  if (!shared_->rules) shared_->rules = compile(shared_->catalog);
  return {shared_, shared_->rules.get()};
}

const Catalog& plain_catalog() {
  static const Catalog plain;
  return plain;
}

}  // namespace grotto
