#include "model/catalog.hpp"

namespace grotto {

Catalog::Catalog() : creatures(1), items(1) {
  CreatureKind& monster = creatures.front();
  monster.name = monster.title = "monster";
  monster.health = 50;
  monster.attack = 100;
  monster.rest_period = 3;
  items.front().name = items.front().title = "gold";
}

bool Catalog::has_achievements() const {
  return std::any_of(creatures.begin(), creatures.end(),
                     [](const CreatureKind& kind) { return !kind.achievements.empty(); });
}

const Catalog& plain_catalog() {
  static const Catalog plain;
  return plain;
}

}  // namespace grotto
