#include "formats/reading.hpp"
#include "run/replay.hpp"
#include "run/save.hpp"
#include "support/games.hpp"
#include "support/puzzles.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

using MechanicFiles = LevelFiles;

std::string fault_in(std::string_view rules, std::string_view more = {}) {
  return error_of([&] { toy_board({"JB"}, rules, more); });
}

TEST(RuleErrors, GiveThePlaceTheCauseAndTheFix) {
  // The first rule is on line 9.
  EXPECT_THAT(fault_in("[ > hero | crat ] -> [ > hero | > crate ]"), names("toy.board:9:12", "'crate'"));
  EXPECT_THAT(fault_in("(a comment)\n[ hero | crate ] -> [ hero ]"),
              names("toy.board:10:21", "give both the same"));
  EXPECT_THAT(fault_in("[ hero ] [ hero ]"), names("toy.board:9:18", "expected ->"));
  EXPECT_THAT(fault_in("late [ > hero ] -> [ hero ]"), names("toy.board:9:8", "no intents"));
  EXPECT_THAT(fault_in("[ crate ] -> [ hero ]"), names("toy.board:9:16", "cannot add a hero"));
  EXPECT_THAT(fault_in("[ crate cask ] -> [ ]"), names("toy.board:9:9", "both on the object layer"));
  EXPECT_THAT(fault_in("[ player ] -> [ ]"), HasSubstr("called hero"));
  EXPECT_THAT(fault_in("[ crate ] -> hurt"), HasSubstr("needs a number"));
  EXPECT_THAT(fault_in("+ [ crate ] -> [ ]"), HasSubstr("remove the +"));
  EXPECT_THAT(fault_in("", "win = ['all goal']"), HasSubstr("'all' needs 'on'"));
  EXPECT_THAT(fault_in("", "groups = { a = ['b'], b = ['a'] }"), HasSubstr("contains itself"));
}

TEST(RuleErrors, RefusePuzzleScriptsOtherWordsByName) {
  for (const char* word : {"rigid", "random", "startloop"})
    EXPECT_THAT(fault_in(fmt::format("{} [ crate ] -> [ ]", word)), names(word, "PuzzleScript"));
}

TEST(RuleErrors, NameEachLimit) {
  EXPECT_THAT(fault_in(repeated("[ crate ] -> [ ]\n", 1001)), HasSubstr("1,000 rules"));
  EXPECT_THAT(fault_in("[" + repeated(" |", 32) + "] -> win"), HasSubstr("32 cells"));
}

TEST(RuleErrors, AClashingNameIsAFaultOnlyInARuleThatUsesIt) {
  const std::string_view item = "[[item]]\nname = 'crate'";
  EXPECT_EQ(fault_in("[ cask ] -> [ ]", item), "no error");
  EXPECT_THAT(fault_in("[ crate ] -> [ ]", item), HasSubstr("rename one"));
}

TEST_F(MechanicFiles, EveryFormatKeepsLayersRulesAndStock) {
  for (const Board& board :
       {toy_board({"XJPmX", "XCxyX"}, kPush, "win = ['no cask']"),
        board_in(stock_text({"XJB6iX", "XxT H-"}, "'crates', 'ice', 'plates', 'conveyors'"), {})}) {
    for (const char* name : {"a.board", "a.game", "a.tmj", "a.tmx"})
      EXPECT_EQ(write_board(through(name, board)), write_board(board)) << name;
  }
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(MechanicFiles, TiledCarriesEveryBoardOfTheHive) {
  for (const Board& board : load_level(source_path("games/hive.game"), warnings).boards) {
    for (const char* name : {"a.tmj", "a.tmx"})
      EXPECT_EQ(write_board(through(name, board)), write_board(board)) << name;
  }
}

constexpr std::string_view kTwoStages = R"(
[[stage]]
board = { name = "one" }
grid = "JBx"
[[stage]]
board = { name = "two", mechanics = ["ice"] }
grid = "JBiix"
)";

TEST_F(MechanicFiles, OneAtTheTopOfAGameActsEverywhereAndOneInAStageOnlyThere) {
  const Game game = load("a.game", "format = 1\nmechanics = ['crates']\n" + std::string(kTwoStages));
  EXPECT_THAT(game.boards.at(0).mechanics, ElementsAre("crates"));
  EXPECT_THAT(game.boards.at(1).mechanics, ::testing::UnorderedElementsAre("crates", "ice"));
  EXPECT_EQ(played(std::make_shared<const Campaign>(game), "66").state().status, Status::Won);
}

TEST_F(MechanicFiles, UndoSavesAndReplaysKeepEveryLayer) {
  const auto campaign = campaign_of(
      {board_in(stock_text({"JcB i x", "E   X  "}, "'crates', 'crumbling', 'ice', 'lasers'"), {})});
  grotto::Run run = played(campaign, "666");
  EXPECT_EQ(checksum(read_save(write_save(run), {"save"}).state().board), checksum(run.state().board));
  EXPECT_FALSE(find_fault(read_replay(write_replay(record(run)), "a.replay")));
  run.undo();
  EXPECT_EQ(checksum(run.state().board), checksum(played(campaign, "66").state().board));
}

TEST(PuzzlePreset, EachStageStartsWithItsOwnSuppliesAndCannotBeLeftBackward) {
  const auto campaign = campaign_of({board_from({"J:-"}), board_from({"+  -"})}, {"preset=puzzle"});
  const grotto::Run run = played(campaign, "664");
  EXPECT_EQ(run.state().floor.depth, 2);
  EXPECT_EQ(run.state().hero().kit.arrows, 0);
}

}  // namespace
}  // namespace grotto::testing
