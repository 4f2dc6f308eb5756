#include <fmt/core.h>
#include <sys/stat.h>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/reading.hpp"
#include "formats/toml/outline.hpp"
#include "formats/toml/writer.hpp"
#include "run/save.hpp"

namespace grotto::testing {
namespace {

const std::string kSmallGrid = "XJ$-\n";
const std::string kSmallDungeon = "[DUNGEON]\n<STRING>PARENT_TOWN:town\n[STRATA0]\n[/STRATA0]\n[/DUNGEON]\n";

std::string numbered(std::string_view pattern, int count) {
  std::string text;
  for (int number = 0; number < count; ++number) text += fmt::format(fmt::runtime(pattern), number);
  return text;
}

std::string thousands_of(std::string_view text, int thousands) {
  return repeated(repeated(text, 1000), thousands);
}

using Limits = LevelFiles;

TEST_F(Limits, AFileIsRefusedByItsSizeAlone) {
  const Path file = scratch.write("a.board", kSmallGrid);
  std::filesystem::resize_file(file, kMaxFileBytes + 1);
  EXPECT_THAT(error_of([&] { load_level(file, warnings); }), names("a.board:1:1", "limit of 64 MiB"));
}

TEST_F(Limits, TinyElementsAreCountedBeforeTheyAreParsed) {
  EXPECT_THAT(refusal("a.board", kSmallGrid + "[x]\na = [" + thousands_of("1,", 1001)),
              names(":3:", "limit of 1,000,000 values"));
  EXPECT_THAT(refusal("a.board", kSmallGrid + numbered("[[a{}]]\n", 50'001)),
              HasSubstr("limit of 50,000 tables"));
  EXPECT_THAT(refusal("a.tmj", "[" + thousands_of(",", 2001)), HasSubstr("limit of 2,000,000 JSON values"));
  EXPECT_THAT(refusal("a.tmx", "<map>" + thousands_of("=", 4501)), HasSubstr("limit of 4,500,000 XML"));
  EXPECT_THAT(refusal("a.tmx", "<map width='2000'>" + thousands_of("=", 4501)), HasSubstr("1024 by 1024"));
  EXPECT_THAT(refusal("a.game", "#\n" + repeated("$a:1\n", 10'001)), HasSubstr("limit of 10,000 scores"));
  EXPECT_THAT(refusal("a.dat", "[DUNGEON]\n" + thousands_of("a", 66)), HasSubstr("limit of 65,536 bytes"));
}

TEST_F(Limits, ARunOfTheSameTableMayBeLong) {
  EXPECT_EQ(outline_toml(repeated("[[piece]]\n", 60'000), "a").values, 60'000);
}

TEST_F(Limits, AGameHasOnlySoManyBoards) {
  GameSizeCheck check;
  for (std::size_t count = 0; count < kMostGameBoards; ++count) check.add({}, {"a"});
  EXPECT_THAT(error_of([&] { check.add({}, {"a"}); }), HasSubstr("limit of 10,000 boards"));
}

TEST_F(Limits, TheFilesOfALevelShareThem) {
  scratch.write("rows.toml", "[[item]]\nname = 'a'\n");
  const std::string board = kSmallGrid + "[board]\ncatalog = 'rows.toml'\n";
  const auto read_with = [&](InputBudget input_budget) {
    return error_of(
        [&] { read_playable_board(board, on_disk(scratch.path() / "a.board"), input_budget, warnings); });
  };
  InputBudget few_bytes;
  few_bytes.spend_bytes(kMaxFileBytes - board.size(), {"a"});
  EXPECT_THAT(read_with(few_bytes), names("rows.toml", "together are over the limit of 64 MiB"));
  InputBudget few_values;
  few_values.spend_values(kMostValues - 2, {"a"});
  EXPECT_THAT(read_with(few_values), names("rows.toml", "together are over the limit of 1,000,000"));

  scratch.write("long.dat", "[DUNGEON]\n<STRING>NAME:town" + thousands_of("\n", 1001));
  EXPECT_THAT(refusal("a.dat", kSmallDungeon), names("long.dat", "together are over the limit"));
}

TEST_F(Limits, KindsOfNestingAddUp) {
  const std::string key = repeated("a.", 40) + "a";
  EXPECT_THAT(refusal("a.board", kSmallGrid + "[" + key + "]\n" + key + " = 1"), names(":3:", "limit of 64"));
  EXPECT_THAT(refusal("a.board", kSmallGrid + "[x]\n" + key + " = {" + key + " = 1}"),
              HasSubstr("limit of 64"));
  EXPECT_EQ(refusal("a.board", kSmallGrid + "[x]\na = [" + repeated("{" + key + " = 1.5},", 3) + "]"),
            "no error");
  EXPECT_THAT(refusal("a.tmx", "<map>" + repeated("<group>", 65)), HasSubstr("limit of 64"));
  EXPECT_THAT(error_of([] { read_save(repeated("[", 65), {"save"}); }), HasSubstr("limit of 64"));
}

TEST_F(Limits, CellsInJsonDoNotCountAsValuesAndKeepLaterPlacesTrue) {
  const std::string layer = R"({"data": [4)" + repeated(",\n3", 99) + "]}";
  const std::string head = R"({"width": 10, "height": 10, "layers": [)";
  EXPECT_EQ(load_board("a.tmj", head + layer + "]}").count(Tile::Dirt), 99);
  EXPECT_THAT(refusal("a.tmj", head + layer + ",\n{  x}]}"), names(":101:4", "not valid JSON"));
  EXPECT_THAT(refusal("a.tmj", head + layer + ",\n{\"data\": 5}]}"), names(":101:1", "has no data"));
  EXPECT_THAT(refusal("a.tmj", R"({"width": 2000, "height": 2000, "layers": [{"data": [1)" +
                                   thousands_of(",1", 2001) + "]}]}"),
              HasSubstr("1024 by 1024"));
}

TEST_F(Limits, LongStringsAreReadAsShortOnesAre) {
  const std::string row = repeated("X", 600);
  const std::string grid = "[[stage]]\ngrid = '''\nJ-" + row + "\nXX" + row + "\n'''\n";
  const Game game = load("a.game", "format = 1\nname = \"" + row + row + "\" # long\nauthor = \"" + row +
                                       row + "\\t\"\n" + grid + grid);
  EXPECT_EQ(game.credits.name, row + row);
  EXPECT_EQ(game.credits.author, row + row + "\t");
  EXPECT_EQ(game.boards.at(1).grid, parsed_board("J-" + row + "\nXX" + row).grid);
  EXPECT_THAT(refusal("a.game", "format = 1\n" + grid + replaced(grid, "\nXX", "\nX?")),
              names(":10:2", "glyph"));
}

using Strangers = LevelFiles;

TEST_F(Strangers, NoPathOrLinkLeadsOutside) {
  const Path secret = scratch.write("secret.toml", "[[item]]\nname = 'secret'\n");
  const Path board = scratch.write("secret.board", kSmallGrid);
  const Path folder = scratch.write("in/side/keep", "").parent_path();
  std::filesystem::create_symlink(secret, folder / "link.toml");
  std::filesystem::create_symlink(board, folder / "link.board");
  std::filesystem::create_symlink(scratch.path(), folder / "up");
  for (const std::string& stem :
       std::vector<std::string>{"link", "missing/../link", "up/secret", "missing/../up/secret",
                                "../../secret", (scratch.path() / "secret").string()}) {
    EXPECT_THAT(refusal("in/side/a.board", fmt::format("{}[board]\ncatalog = '{}.toml'", kSmallGrid, stem)),
                HasSubstr("leads outside"))
        << stem;
    EXPECT_THAT(refusal("in/side/a.game", "#\n" + stem + ".board\n"), Not("no error")) << stem;
  }
  EXPECT_THAT(refusal("a.game", "#\n" + repeated("./", 600) + "a.board"), HasSubstr("limit of 1,024 bytes"));
}

TEST_F(Strangers, PipesAndOtherProgramsDataAreNotRead) {
  for (const char* name : {"pipe.toml", "pipe.board", "pipe.dat"})
    ASSERT_EQ(::mkfifo((scratch.path() / name).c_str(), 0600), 0);
  std::filesystem::resize_file(scratch.write("other.dat", "data"), kMaxFileBytes + 1);
  EXPECT_THAT(refusal("a.board", kSmallGrid + "[board]\ncatalog = 'pipe.toml'"), HasSubstr("cannot find"));
  EXPECT_THAT(refusal("a.game", "#\npipe.board\n"), HasSubstr("cannot find"));
  EXPECT_EQ(load("a.dat", kSmallDungeon).dungeons.size(), 1);
}

TEST_F(Strangers, NoLinkThatTheUserDidNotNameIsWrittenThrough) {
  const Path precious = scratch.write("precious", "mine");
  const Path game = scratch.write("gift/a.game", "old");
  std::filesystem::create_symlink(precious, game.string() + ".bak");
  std::filesystem::create_hard_link(precious, game.parent_path() / ".grotto-a.game.tmp");
  std::filesystem::create_symlink(precious, game.parent_path() / ".grotto-a.game.bak.tmp");
  write_game_with_backup(game, "new");
  EXPECT_EQ(scratch.read("precious"), "mine");
  EXPECT_EQ(scratch.read("gift/a.game.bak"), "old");
  EXPECT_EQ(scratch.read("gift/a.game"), "new");
}

using AsTyped = LevelFiles;

TEST_F(AsTyped, EachSlipInTomlGetsItsOwnFix) {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"name = “Cave”", "straight quotes"},
      {"name = My cave", "put text in quotes"},
      {"name = \"Cave", "close the quotes"},
      {"gravity = True", "true or false"},
      {"arrows = 1,000", "number plainly"},
      {"arrows = 3;", "last character"},
      {"arrows =", "give the key a value"},
      {"arrows\u00A0= 3", "ordinary space"},
      {"// arrows", "comment with #"},
      {"```", "copied from"},
      {"[board]", "join the two"},
      {"[rules", "header alone"},
      {R"(catalog = "my\rows\a.toml")", "write / in a path"},
      {"arrows: 3", "name = \"text\""}};
  for (const auto& [line, fix] : slips)
    EXPECT_THAT(refusal("a.board", fmt::format("{}[board]\n{}\n", kSmallGrid, line)), names(":3:", fix));
  EXPECT_THAT(refusal("a.board", "XJ…-"), names(":1:3", "word processor"));
}

TEST_F(AsTyped, AScriptMayComeFromASpreadsheet) {
  EXPECT_EQ(load_board("a.txt", "4,,\n2,,\n1,2,\n,,\n2,1,W,\n"), load_board("a.txt", "4\n2\n1,2\n2,1,W"));
  EXPECT_THAT(refusal("a.txt", "4\n2\n1;2"), names(":3:1", "put a comma"));
  load("a.txt", "4\n2\n1,2\n2,1,w");
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("a wall is W")));
}

TEST_F(AsTyped, ABrokenDatIsFaultedAsOne) {
  for (const char* text : {"", "// nothing\n", "[DUNGON]\n[/DUNGON]\n", "DUNGEON]\n", "<STRING>NAME:a\n"})
    EXPECT_THAT(refusal("a.dat", text), names("a.dat:1:1", "[DUNGEON]")) << text;
  EXPECT_THAT(refusal("a.dat", "[DUNGEON]\n[STRATA1]\n[/STRATA1]\n[/DUNGEON]"), HasSubstr("[STRATA0]"));
  EXPECT_THAT(refusal("a.dat", "[DUNGEON]\n[\\DUNGEON]"), names(":2:", "[/DUNGEON]"));
}

}  // namespace
}  // namespace grotto::testing
