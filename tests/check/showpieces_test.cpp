#include <gmock/gmock.h>

#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "solve/solve.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"
#include "support/win_rates.hpp"

namespace grotto::testing {
namespace {

Game showpiece(const std::string& name) {
  Warnings warnings;
  Game game = load_level(source_path("games/" + name + ".game"), warnings);
  EXPECT_THAT(warnings.lines(), ::testing::IsEmpty());
  return game;
}

TEST(Showpieces, TheirProofsWin) {
  for (const char* name : {"clockwork", "descent"}) {
    const Game game = showpiece(name);
    EXPECT_TRUE(game.proof && still_wins(game, *game.proof)) << name;
  }
}

TEST(Showpieces, ClockworkHasFiveChaptersOfSmallRooms) {
  const std::vector<Board> rooms = showpiece("clockwork").boards;
  EXPECT_GE(rooms.size(), 40U);
  EXPECT_EQ(std::count_if(rooms.begin(), rooms.end(), [](const Board& room) { return !room.story.empty(); }),
            5);
  for (const Board& room : rooms) EXPECT_LE(room.grid.size().area(), 64) << room.credits.name;
}

TEST(Showpieces, DescentIsWonByDodgingAndLostWithout) {
  const Game game = showpiece("descent");
  EXPECT_EQ(win_rate(game, "", BotProfile::reckless(), 5).wins, 0);
  EXPECT_GE(win_rate(game, "", BotProfile{}, 5).wins, 3);
}

TEST(Showpieces, EachChapterOfClockworkGrowsHarderRoomByRoom) {
  std::vector<std::vector<int>> chapters;
  for (const Board& room : showpiece("clockwork").boards) {
    if (!room.story.empty()) chapters.emplace_back();
    const Stage stage(room);
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    SearchBudget time(SearchBudget::kUnlimited);
    chapters.back().push_back(rate_difficulty({stage, start}, time).value().points);
  }
  for (const std::vector<int>& points : chapters) {
    EXPECT_TRUE(std::is_sorted(points.begin(), points.end())) << ::testing::PrintToString(points);
    EXPECT_GE(points.back(), points.front() + 2);
  }
}

}  // namespace
}  // namespace grotto::testing
