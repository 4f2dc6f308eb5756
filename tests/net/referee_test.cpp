#include <gmock/gmock.h>

#include "net/referee.hpp"
#include "run/save.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

using namespace std::chrono_literals;
using instance::Referee;

constexpr instance::Instant kStart{100s};
constexpr Action kRight{Verb::Walk, Direction::Right};

Referee referee_of_two(const Rows& rows, const Assignments& settings = {}) {
  Referee referee(played(campaign_of({board_from(rows, settings)}), ""));
  referee.seat("first", kStart);
  referee.seat("second", kStart);
  EXPECT_EQ(format_move(referee.step(kStart)), "[5,j]");
  return referee;
}

TEST(Referee, StepsWhenAllHaveChosenAndWaitsOnlyOnceForAnIdlePlayer) {
  Referee referee = referee_of_two({"J      +"});
  EXPECT_FALSE(referee.due());
  referee.choose(1, kRight, kStart);
  EXPECT_EQ(referee.due(), kStart + instance::kPatience);
  referee.choose(0, {}, kStart + 1ms);
  EXPECT_LE(referee.due(), kStart + 1ms);
  EXPECT_EQ(format_move(referee.step(kStart + 1ms)), "[5,6]");

  referee.choose(1, kRight, kStart + 1s);
  referee.step(*referee.due());
  referee.choose(1, kRight, kStart + 5s);
  EXPECT_EQ(referee.due(), kStart + 5s);
}

TEST(Referee, PlayersGetTheirOwnHeroesWhenASaveIsHostedAgain) {
  Referee first = referee_of_two({"J      +"});
  first.seat("third", kStart);
  first.step(kStart);
  grotto::Run run = first.run();
  run.set_players(first.players());

  Referee again(read_save(write_save(run), {"save"}));
  EXPECT_TRUE(again.run().players().empty());
  EXPECT_EQ(again.seat("second", kStart), 0U) << "the host comes first";
  EXPECT_EQ(again.seat("third", kStart), 2U);
  EXPECT_EQ(again.seat("stranger", kStart), 3U);
  EXPECT_EQ(again.seat("second", kStart), 1U);
}

TEST(Referee, AnIdleOrGonePlayerDoesNotHoldTheDoor) {
  for (const bool is_gone : {false, true}) {
    Referee referee = referee_of_two({"J +"});
    if (is_gone) referee.unseat(0);
    referee.choose(1, kRight, kStart);
    for (int steps = 0; steps < 2 && referee.due(); ++steps) {
      EXPECT_LE(referee.due(), kStart + instance::kPatienceAtTheDoor);
      referee.step(*referee.due());
    }
    EXPECT_EQ(referee.run().state().status, Status::Won);
  }
}

TEST(Referee, InRealTimeTheClockStartsAtTheFirstKeyAndDoesNotWait) {
  Referee referee = referee_of_two({"J      +"}, {"clock=realtime"});
  EXPECT_FALSE(referee.due());
  referee.choose(1, kRight, kStart);
  EXPECT_EQ(format_move(referee.step(kStart)), "[5,6]");
  EXPECT_EQ(referee.due(), kStart + 100ms);
  EXPECT_EQ(format_move(referee.step(kStart + 100ms)), "5");
}

TEST(Referee, SeatsFourAndKeepsEachHeroForItsPlayer) {
  Referee referee = referee_of_two({"J      +"});
  EXPECT_EQ(referee.seat("third", kStart), 2U);
  EXPECT_EQ(referee.seat("third", kStart), 3U);
  referee.unseat(1);
  EXPECT_FALSE(referee.seat("fifth", kStart));
  EXPECT_EQ(referee.seat("second", kStart), 1U);
}

}  // namespace
}  // namespace grotto::testing
