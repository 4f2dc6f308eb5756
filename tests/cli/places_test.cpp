#include "cli/places.hpp"

#include <gtest/gtest.h>

namespace grotto {
namespace {

TEST(Places, ABareNameGoesToItsFolderAndAPathStaysAsItIs) {
  EXPECT_EQ(place_for("new.board"), "boards/new.board");
  EXPECT_EQ(place_for("new.GAME"), "games/new.GAME");
  EXPECT_EQ(place_for("./new.board"), "./new.board");
}

}  // namespace
}  // namespace grotto
