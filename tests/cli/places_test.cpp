#include "cli/places.hpp"

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace grotto {
namespace {

TEST(Places, ABareNameGoesToItsFolderAndAPathStaysAsItIs) {
  EXPECT_EQ(place_for("new.board"), "boards/new.board");
  EXPECT_EQ(place_for("new.GAME"), "games/new.GAME");
  EXPECT_EQ(place_for("./new.board"), "./new.board");
}

TEST(Places, ARelativeXdgPathIsIgnoredAndNewFoldersArePrivate) {
  const testing::Scratch scratch;
  const testing::CommandResult result = scratch.run(
      "umask 022; mkdir home; HOME=$PWD/home XDG_DATA_HOME=here gp tutorial --scores >/dev/null; "
      "stat -c %a home home/.local home/.local/share home/.local/share/grotto; test ! -e here");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "755\n700\n700\n700\n");
}

}  // namespace
}  // namespace grotto
