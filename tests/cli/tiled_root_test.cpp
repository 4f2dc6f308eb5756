#include <gmock/gmock.h>

#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

TEST_F(Command, AMapTakesAnImageFromOutsideItsFolderOnlyWithRoot) {
  run("mkdir pictures && gc convert easy.board pictures/own.png");
  scratch.write(
      "theirs/map.tmx",
      "<map width='2' height='1'><tileset firstgid='1'><tile id='0' type='hero'><image "
      "source='../pictures/own.png'/></tile>"
      "<tile id='1' type='open exit'/></tileset><layer><data encoding='csv'>1,2</data></layer></map>");
  const std::string warning = run("gc convert theirs/map.tmx plain.game").err;
  EXPECT_THAT(warning, HasSubstr("../pictures/own.png"));
  EXPECT_THAT(warning, HasSubstr("--root"));
  EXPECT_THAT(scratch.read("plain.game"), ::testing::Not(HasSubstr("sprite")));
  run("gc convert theirs/map.tmx dressed.game --root pictures");
  EXPECT_THAT(scratch.read("dressed.game"), HasSubstr("sprite"));
  for (const std::string command : {"gc show", "gc check", "gp --moves 6"})
    EXPECT_EQ(run(command + " theirs/map.tmx --root .").err, "") << command;
  EXPECT_THAT(run("gp theirs/map.tmx --root none", 2).err, HasSubstr("'none' is not a folder"));
}

}  // namespace
}  // namespace grotto::testing
