#pragma once

#include <string>
#include <vector>

#include "play/view/scene.hpp"

namespace grotto {

struct Foe {
  CellView look;

  std::string title;
  int health = 0;
  int most = 0;
  int level = 0;
  int distance = 0;
  bool invulnerable = false;
  bool is_attacked = false;

  // "12/40", or "immune".
  std::string figures() const;
};

// The creatures near the hero or fighting them: those that the hero has attacked, and then the strongest,
// first.
std::vector<Foe> foes_of(const Stage& stage, const BoardState& state);

}  // namespace grotto
