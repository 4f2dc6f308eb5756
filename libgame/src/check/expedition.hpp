#pragma once

#include "check/chain.hpp"
#include "solve/adventurer.hpp"

namespace grotto {

struct Expedition {
  Moves moves;
  RunState end;
};

// One adventurer's play from stage to stage, until the journey is cleared or the bot dies or gives up.
Expedition go_on_expedition(const Journey& journey, const Temper& temper, Effort& effort);

}  // namespace grotto
