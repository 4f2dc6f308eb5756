#pragma once

#include <gmock/gmock.h>

#include "support/tmux.hpp"

namespace grotto::testing {

// A folder with a few small levels for gp.
class GpScreens : public ::testing::Test {
 protected:
  GpScreens() {
    scratch.write("boards/hall.board", "XXXXXXX\nXJ $  -\nXXXXXXX\n");
    scratch.write("boards/pit.board", "XXXXXXXXX\nXoJ$   s-\nXXXXXXXXX\n");
    scratch.write("boards/second.board", "XXXXXXX\n+  $$ -\nXXXXXXX\n");
    scratch.write("games/pair.game", "#\nboards/hall.board\nboards/second.board\n#\n");
    scratch.write("boards/dig.board", R"(#########
#J.....$-
#########

[board]
name = "First dig"
author = "Tester"
description = "Dig east."

[rules]
preset = "cave"
requiredCount = 1
timeLimit = 900
)");
  }

  Scratch scratch;
};

}  // namespace grotto::testing
