#include "edit/verdicts/problems.hpp"

#include <gmock/gmock.h>

#include "edit/tools/tools.hpp"
#include "support/scene.hpp"

namespace grotto::testing {
namespace {

using Problems = std::vector<std::string>;

TEST(DraftProblems, ANewBoardLacksEverything) {
  EXPECT_EQ(list_problems(blank_board()),
            (Problems{"no start (J)", "no exit (-)", "too few diamonds (0 of 1)"}));
  EXPECT_EQ(list_problems(board_from({"$-"})).front(), "no start (J)");
}

TEST(DraftProblems, AWholeBoardHasNone) {
  for (const std::string row : {"J$-", "+ e-", "+$-", "J+"})
    EXPECT_EQ(list_problems(board_from({row})), Problems{}) << row;
}

TEST(DraftProblems, DiamondsAreCountedAgainstTheSetting) {
  EXPECT_EQ(list_problems(board_from({"J$$-"}, {"preset=cave"})), Problems{"too few diamonds (2 of 15)"});
  Overrides lenient;
  lenient.set(&Settings::required_count, 0);
  EXPECT_EQ(list_problems(board_from({"J-"}), lenient), Problems{});
}

TEST(DraftProblems, OtherPiecesCanYieldDiamonds) {
  const auto problems_with = [](const std::string& pieces) {
    return list_problems(
        board_from({"-J " + pieces, "      ", "   ..."}, {"preset=cave", "requiredCount=1"}));
  };
  for (const char* enough : {"bO", "a", "OM", "lv"}) EXPECT_EQ(problems_with(enough), Problems{}) << enough;
  for (const char* barren : {"gO", "M", "l"})
    EXPECT_EQ(problems_with(barren), Problems{"too few diamonds (0 of 1)"}) << barren;
}

TEST(DraftProblems, AnExitBehindWallsIsOne) {
  EXPECT_THAT(list_problems(board_from({"J$XXXXXX-"})),
              ::testing::ElementsAre(::testing::HasSubstr("walled off")));
}

TEST(DraftProof, HoldsUntilAnEditBreaksIt) {
  Draft draft(board_from({"J$o-", "XXXX"}));
  set_proof(draft, make_proof(draft.board(), {}, parse_moves("6f666")));
  paint(draft, {0, 1}, {Tile::Border});
  EXPECT_TRUE(proof_holds(draft.board()));
  assign_setting(draft, "arrows=0");
  EXPECT_EQ(list_problems(draft.board()).back(), "the proof no longer wins");
}

TEST(DraftProof, NamesTheSettingsThatItWasWonUnder) {
  Board board = board_from({"J$o-"});
  Overrides settings;
  for (const char* assignment : {"health=500", "seed=7", "tileSize=16"}) settings.assign(assignment, {});
  board.proof = make_proof(board, settings, parse_moves("666"));
  EXPECT_EQ(board.proof->seed, Seed{7});
  EXPECT_EQ(board.proof->hero.health, 500);
  EXPECT_TRUE(proof_holds(board));
  board.proof->moves = "nonsense";
  EXPECT_FALSE(proof_holds(board));
}

}  // namespace
}  // namespace grotto::testing
