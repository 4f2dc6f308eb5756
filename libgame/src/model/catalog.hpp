#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace grotto {

enum class CreatureKindId : std::uint16_t { Monster };

struct CreatureKind {
  std::string name;
  int health = 0;
  int damage = 0;
  // It rests on every step of the stage that is a multiple of this.
  int rest_period = 0;

  bool rests_on(int step) const { return rest_period > 0 && step % rest_period == 0; }
};

// The kinds of creature that a stage may hold.
struct Catalog {
  std::vector<CreatureKind> creatures{{.name = "monster", .health = 50, .damage = 100, .rest_period = 3}};

  const CreatureKind& operator[](CreatureKindId id) const { return creatures[slot(id)]; }
};

}  // namespace grotto
