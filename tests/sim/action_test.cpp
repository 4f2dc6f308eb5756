#include "sim/action.hpp"

#include <gmock/gmock.h>

namespace grotto::testing {
namespace {

std::string complaint_about(std::string_view moves, const Place& start = {"moves"}) {
  try {
    parse_moves(moves, plain_catalog(), start);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(MoveNotation, FollowsTheNumberPadAndSkipsWhiteSpace) {
  EXPECT_EQ(parse_moves(" 8\n5\tf 3 t4\r\ng9 "), (Moves{{Verb::Walk, Direction::Up},
                                                        {},
                                                        {Verb::Fire, Direction::DownRight},
                                                        {Verb::Teleport, Direction::Left},
                                                        {Verb::Grab, Direction::UpRight}}));
  EXPECT_TRUE(parse_moves(" \n").empty());
}

TEST(MoveNotation, EveryMoveSurvivesBeingWritten) {
  Moves moves{{}};
  for (const Verb verb : {Verb::Walk, Verb::Fire, Verb::Teleport, Verb::Grab}) {
    for (const Direction direction : kDirections) moves.push_back({verb, direction});
  }
  EXPECT_EQ(parse_moves(format_moves(moves)), moves);
}

TEST(MoveNotation, TakesAPartysStepForOneHero) {
  EXPECT_EQ(format_moves(parse_moves("[6][ f8 ][]")), "6f85");
}

TEST(MoveNotation, AnErrorNamesItsPlaceAndTheFix) {
  using ::testing::StartsWith;
  EXPECT_THAT(complaint_about("66\n 0"), StartsWith("moves:2:2: '0' is not a move; use 1 to 9"));
  EXPECT_THAT(complaint_about("6é"), StartsWith("moves:1:2: 'é' is not a move"));
  EXPECT_THAT(complaint_about("6f"), StartsWith("moves:1:3: 'f' needs a direction"));
  EXPECT_THAT(complaint_about("t5"), StartsWith("moves:1:2: 't' needs a direction"));
  EXPECT_THAT(complaint_about("[6,8]"), StartsWith("moves:1:3: expected ']'"));
  EXPECT_THAT(complaint_about("["), StartsWith("moves:1:2: expected ']'"));
  EXPECT_THAT(complaint_about("6?", {"a.board", 7, 10}), StartsWith("a.board:7:11: "));
  EXPECT_EQ(complaint_about("\x1b").find('\x1b'), std::string::npos);
}

}  // namespace
}  // namespace grotto::testing
