#include "formats/reading.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

TEST_F(LevelFiles, FindsAShippedLevelByAnySpelling) {
  const Path file = scratch.write("boards/far-off.BOARD", "J");
  for (const char* name : {"far-off.BOARD", "far-off.board", "far-off"})
    EXPECT_EQ(find_level(name, scratch.path()), file);
  EXPECT_EQ(find_level(file, "elsewhere"), file);
}

TEST_F(LevelFiles, ListsThePlacesTried) {
  EXPECT_THAT(error_of([] { find_level("none.game", "shipped"); }),
              HasSubstr("none.game, ./boards/none.game, ./games/none.game, shipped/boards/none.game, "
                        "shipped/games/none.game"));
}

TEST_F(LevelFiles, OnlyTheGameIsNamedAfterTheFile) {
  const Game game = load("den.board", "J");
  EXPECT_EQ(game.credits.name, "den");
  EXPECT_EQ(game.boards.at(0).credits.name, "");
}

TEST_F(LevelFiles, ContentTellsWhatATextFileIs) {
  for (const char* text : {"XJ\n", "2\n1\n1,2\n1,1,W", "format = 1\n[[stage]]\ngrid = 'XJ'"}) {
    EXPECT_THAT(glyph_rows(load_board("a.txt", text)), ElementsAre("XJ"));
  }
}

TEST_F(LevelFiles, AFailedSaveChangesNothing) {
  Game game = Game::of(parsed_board("J"));
  EXPECT_THAT(error_of([&] { save("a.png", game); }), names("a.png", ".board"));
  std::filesystem::create_directory(scratch.path() / "folder.tmj");
  EXPECT_THAT(error_of([&] { save("folder.tmj", game); }), HasSubstr("cannot write"));
  game.boards.push_back(game.boards.front());
  for (const char* name : {"a.board", "a.tmj", "a.tmx", "a.txt"}) {
    scratch.write(name, "old");
    EXPECT_THAT(error_of([&] { save(name, game); }), names(name, "2 stages"));
    EXPECT_EQ(scratch.read(name), "old");
  }
  EXPECT_FALSE(is_file(scratch.path() / "grotto-tiles.png"));
}

TEST_F(LevelFiles, AnyBoardSurvivesEveryFullFormat) {
  check_property(60, [&](Dice& roll) {
    const Board board = any_board(roll);
    for (const char* name : {"a.board", "a.game", "a.tmj", "a.tmx", "a.json"}) {
      EXPECT_EQ(through(name, board), board) << scratch.read(name);
    }
    EXPECT_THAT(warnings.lines(), IsEmpty());
  });
}

TEST_F(LevelFiles, ADamagedFileLoadsOrIsRefusedByName) {
  const Board board = parsed_board(read_text(source_path("tests/formats/samples/format-1.board")));
  for (const char* name : {"a.board", "a.game", "a.tmj", "a.tmx"}) {
    save(name, Game::of(board));
    const std::string whole = scratch.read(name);
    check_property(100, [&](Dice& roll) {
      constexpr std::string_view kSymbols = "[]{}<>\"'=.,#-9\\\n";
      std::string text = whole;
      const std::size_t at = to_index(roll.below(static_cast<int>(text.size())));
      text.replace(at, to_index(roll.below(roll.one_in(5) ? 9999 : 3)), 1,
                   kSymbols[to_index(roll.below(kSymbols.size()))]);
      EXPECT_THAT(refusal(name, text), ::testing::AnyOf("no error", HasSubstr(name)));
    });
  }
}

}  // namespace
}  // namespace grotto::testing
