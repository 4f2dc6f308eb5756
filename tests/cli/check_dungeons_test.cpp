#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

TEST(CheckingDungeons, ABottomlessDungeonIsCheckedForSoManyFloors) {
  const Scratch scratch;
  scratch.write("pit.game",
                "format = 1\nname = 'Pit'\n[[dungeon]]\nname = 'pit'\nbottomless = "
                "true\n[[dungeon.stratum]]\nfloors = 2\n");
  const std::string listed = scratch.run("gc check pit.game").out;
  EXPECT_THAT(listed, HasSubstr("pit 2"));
  EXPECT_THAT(listed, ::testing::Not(HasSubstr("pit 3")));
  EXPECT_THAT(scratch.run("gc check pit.game --floors 4").out, HasSubstr("pit 4"));
  EXPECT_EQ(scratch.run("gc check pit.game --keep-proof").status, 0);
  EXPECT_THAT(scratch.run("gc check pit.game").out, HasSubstr("by its stored proof"));
  EXPECT_EQ(scratch.run("gc check tutorial --floors 2").status, 2);
}

TEST(CheckingDungeons, AnEndlessFileTakesASeed) {
  const Scratch scratch;
  scratch.write("mine.game", read_text(source_path("games/endless.game")));
  const CommandResult first = scratch.run("gc check mine.game --floors 2 --seed 1");
  EXPECT_EQ(first.status, 0) << first.err;
  EXPECT_NE(first.out, scratch.run("gc check mine.game --floors 2 --seed 2").out);
}

}  // namespace
}  // namespace grotto::testing
