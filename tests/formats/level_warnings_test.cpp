#include "edit/draft/stage_import.hpp"
#include "edit/verdicts/board_analysis.hpp"
#include "formats/native/game_file.hpp"
#include "formats/reading.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<std::string> game_warnings(const std::string& text) {
  Warnings warnings;
  read_embedded_game(text, "a.game", warnings);
  return warnings.lines();
}

std::string two_stages(const std::string& first_rules, const std::string& second_rules) {
  return "format = 1\n[[stage]]\ngrid = 'J$-'\nrules = { " + first_rules +
         " }\n[[stage]]\ngrid = 'J$XX-'\nrules = { " + second_rules + " }\n";
}

// The door is the fifth cell, and the zone `plate` is the first.
std::vector<std::string> lock_warnings(const std::string& lock, const std::string& more = "") {
  Warnings warnings;
  read_playable_board(
      "XXXXXXX\nJ   D$-\nXXXXXXX\n[[zone]]\nname = 'plate'\nrow = 2\ncolumn = 1\n[[door]]\nrow = 2\ncolumn = "
      "5\n" +
          lock + "\n" + more,
      "a.board", warnings);
  return warnings.lines();
}

TEST(IdleSettings, ALaterStagesSuppliesAreNamedWhereTheyStand) {
  for (const std::string setting : {"teleports = 3", "arrows = 9", "health = 7", "heroLevel = 4"}) {
    EXPECT_THAT(
        game_warnings(two_stages("", setting)),
        ElementsAre(AllOf(HasSubstr("a.game:7:"), HasSubstr("stage 2's " + setting + " has no effect"))));
    EXPECT_THAT(game_warnings(two_stages(setting, setting)), IsEmpty());
  }
}

TEST(IdleSettings, ADrawnBoardNamesThoseThatNothingReads) {
  Warnings warnings;
  read_playable_board("J$-\n[rules]\nmapWidth = 30\n", "a.board", warnings);
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("a.board:3:1: warning: mapWidth shapes random caves")));
}

TEST(IdleSettings, ALaterStratumsSuppliesAreNamed) {
  EXPECT_THAT(game_warnings(world_toml(
                  dungeon_toml("mine", "", {"board = 'hall'", "board = 'hall'\nrules = { arrows = 4 }"}))),
              ElementsAre(HasSubstr("arrows = 4 has no effect")));
}

TEST(IdleSettings, TheEditorJudgesALaterStageWithTheGamesSupplies) {
  Warnings ignored;
  const Game game = read_embedded_game(two_stages("teleports = 0", "teleports = 3"), "a.game", ignored);
  SearchBudget budget(10'000);
  const auto answer = [&](const Overrides& settings) {
    return analyze_board(game.boards[1], settings, AnalysisDepth::VerdictOnly, budget).verdict.answer;
  };
  EXPECT_EQ(answer({}), Answer::Beatable);
  EXPECT_EQ(answer(supplies_for_stage(game.boards, 1)), Answer::Impossible);
}

TEST(IdleSettings, ALockThatNothingCanOpenSaysWhy) {
  const auto says = [](const char* cause) {
    return ElementsAre(AllOf(HasSubstr("a.board:8:1: warning: nothing can open the door at row 2, column 5"),
                             HasSubstr(cause)));
  };
  EXPECT_THAT(lock_warnings("near = 'plate'"), says("give it needs"));
  EXPECT_THAT(lock_warnings("name = 'vault'"), says("sealed"));
  EXPECT_THAT(lock_warnings("levels = 2"), says("no hero gets past level 1"));
  EXPECT_THAT(lock_warnings("needs = { key = 1 }", "[[item]]\nname = 'key'"), says("needs 'key'"));
}

TEST(IdleSettings, ALockThatSomethingCanOpenIsLeftInPeace) {
  const std::string key = "[[item]]\nname = 'key'\n[[class]]\nname = 'thief'\nitems = { key = 1 }";
  EXPECT_THAT(lock_warnings("near = 'plate'\nneeds = { key = 1 }", key), IsEmpty());
  EXPECT_THAT(lock_warnings("near = 'mat'", "[[zone]]\nname = 'mat'\nrow = 2\ncolumn = 4"), IsEmpty());
  EXPECT_THAT(lock_warnings("levels = 2", "[rules]\nheroLevel = 2"), IsEmpty());
}

}  // namespace

}  // namespace grotto::testing
