#include "formats/native/game_file.hpp"

#include "formats/native/endless_game.hpp"
#include "formats/reading.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

using GameFile = LevelFiles;
using GacreGame = LevelFiles;

TEST_F(GameFile, TheFirstFormatStillOpens) {
  const Game game = load_level(source_path("tests/formats/samples/format-1.game"), warnings);
  EXPECT_THAT(warnings.lines(), IsEmpty());
  EXPECT_EQ(game.credits, (Credits{"Every table", "Grotto", "MIT", "Must keep opening"}));
  EXPECT_EQ(game.endless, (Endless{FloorKind::Cave, "moss", 1}));
  EXPECT_THAT(game.old_scores, ElementsAre(OldScore{"A:B", 5}));
  EXPECT_THAT(game.proof.value().settings.assignments(), ElementsAre("clock=turn"));
  ASSERT_EQ(game.boards.size(), 2U);
  EXPECT_THAT(game.boards[0].settings.assignments(), ElementsAre("health=80", "arrows=5"));
  const Board& second = game.boards[1];
  EXPECT_THAT(second.settings.assignments(), ElementsAre("health=80", "arrows=1"));
  EXPECT_EQ(second.credits.name, "Second");
  EXPECT_THAT(second.find(Tile::OpenExit), ElementsAre(Point{5, 1}));
  EXPECT_EQ((second.grid[{4, 1}].facing), Direction::Down);
  EXPECT_EQ(second.labels.at({3, 1}), "A");
  EXPECT_EQ(second.proof.value().moves, "663");
}

TEST_F(GameFile, AnyGameComesBack) {
  check_property(150, [&](Dice& roll) {
    Game game = Game::of(any_board(roll));
    for (int more = roll.below(3); more > 0; --more) game.boards.push_back(any_board(roll));
    if (roll.one_in(2)) game.old_scores = {{"A:B", 5}, {"\x1B\u009B", -1}};
    if (roll.one_in(2)) game.endless = Endless{FloorKind::Cave, "007"};
    EXPECT_EQ(read_game(write_game(game), "a.game", warnings), game) << write_game(game);
    EXPECT_THAT(warnings.lines(), ::testing::Each(::testing::HasSubstr("has no effect")));
    warnings = {};
  });
}

TEST_F(GameFile, OnlyAnEndlessGameNeedsNoStage) {
  const Game endless = builtin_endless(FloorKind::Dungeon, "42");
  EXPECT_EQ(load("a.game", write_game(endless)), endless);
  EXPECT_THAT(refusal("a.game", "format = 1\n"), names("a.game:1:1:", "no stage"));
}

TEST_F(GameFile, SharedRulesDecideWhatAPlusIs) {
  EXPECT_EQ(load_board("a.game", "format = 1\n[rules]\npreset = 'cave'\n[[stage]]\ngrid = '+J-'")
                .count(Tile::OpenExit),
            1);
}

TEST_F(GameFile, ErrorsNameTheLineOfTheGame) {
  const std::string head = "# mine\nformat = 1\n[[stage]]\n";
  EXPECT_THAT(refusal("a.game", head + "grid = '''\nXXX\nXJQ\n'''\n"), names("a.game:6:3:", "unknown glyph"));
  EXPECT_THAT(refusal("a.game", head + "grid = '''\nXXX\nXJQ'''\n"), names("a.game:6:3:", "unknown glyph"));
  EXPECT_THAT(refusal("a.game", head + "grid = '''XXX\nXJQ\n'''\n"), names("a.game:5:3:", "unknown glyph"));
  EXPECT_THAT(refusal("a.game", head + "grid = '''\nXXX\n'''\n"), names("a.game:5:1:", "no start"));
  EXPECT_THAT(refusal("a.game", head), names("a.game:3:1:", "'grid' is missing"));
  EXPECT_THAT(refusal("a.game", "format = 2\nstage = 5"), names("a.game:1:1:", "format 2"));
  EXPECT_THAT(refusal("a.game", ""), names("a.game:1:1:", "format = 1"));
}

TEST_F(GameFile, DeclaredSizesCountTowardTheLimit) {
  const std::string stage = "[[stage]]\ngrid = 'J'\nboard = { width = 1024, height = 1024 }\n";
  EXPECT_THAT(refusal("a.game", "format = 1\n" + repeated(stage, 1000)), names("a.game:194:1:", "64 MiB"));
}

TEST_F(GacreGame, ReadsBoardsAndScores) {
  scratch.write("boards/in.board", "XJ$-\n");
  scratch.write("games/beside.board", "+ $-\n");
  const Game game = load("games/old.game",
                         "#\r\n./boards/in.board\r\n#\r\n.\\beside.board\r\n"
                         "$ Leaderboard\r\n$ A:B:5\r\n$ N/A\r\n$ torn\r\n\r\n");
  EXPECT_THAT(game.boards, ElementsAre(parsed_board("XJ$-"), parsed_board("+ $-")));
  EXPECT_THAT(game.old_scores, ElementsAre(OldScore{"A:B", 5}));
  EXPECT_THAT(warnings.lines(), ElementsAre(names("old.game:8:1:", "score is left out")));
}

TEST_F(GacreGame, NamesTheBoardThatIsMissingOrBad) {
  EXPECT_THAT(refusal("games/old.game", "#\ngone.board\n"), names("old.game:2:1:", "games/gone.board"));
  scratch.write("games/bad.board", "XJ\nX?\n");
  EXPECT_THAT(refusal("games/old.game", "#\nbad.board\n"), names("bad.board:2:2:", "unknown glyph"));
}

TEST_F(GacreGame, ReadsOnlyBoardsBeneathItsFolders) {
  const Path outside = scratch.write("private.board", "J\n");
  const Path notes = scratch.write("home/games/notes.txt", "J\n");
  std::filesystem::create_symlink(outside, notes.parent_path() / "link.board");
  std::filesystem::create_symlink(notes, notes.parent_path() / "notes.board");
  for (const std::string name :
       {outside.c_str(), "../../private.board", "link.board", "notes.board", "notes.txt"}) {
    EXPECT_THAT(refusal("home/games/old.game", "#\n" + name + "\n"), names("old.game:2:1:", name));
  }
}

}  // namespace
}  // namespace grotto::testing
