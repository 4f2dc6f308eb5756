#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

constexpr const char* kCellarGame = R"(# Do not lose this.
format = 1
name = "Cellar"
ending = "Daylight."
catalog = "shared.toml"
mechanics = ["ice"]

[rules]
preset = "puzzle"

[[look]]
name = "hero"
colour = "#102030"

[[tile]]
name = "keg"  # full
glyph = "K"

[[mechanic]]
name = "kegs"
rules = "[ > hero | keg ] -> [ > hero | > keg ]"

[[stage]]
grid = "JK -"
)";

class ComposingAgain : public Command {
 protected:
  ComposingAgain() {
    scratch.write("shared.toml", "[[tile]]\nname = 'pillar'\nglyph = 'I'\n");
    scratch.write("cellar.game", kCellarGame);
  }
};

TEST_F(ComposingAgain, AnEndlessGameKeepsTheSettingsThatItIsGiven) {
  scratch.write("caverns.game", "format = 1\n[endless]\nkind = 'cave'\nseed = 'deep'\n");
  for (const std::string source : {"endless.game", "caverns.game"}) {
    const std::string settings = " --seed 7 --set health=37 --set mapWidth=24";
    const nlohmann::json wanted = json(std::string("gp --moves 5 --json ").append(source).append(settings));
    EXPECT_EQ(wanted["health"], 37);
    run(std::string("gc convert ").append(source).append(" a.game").append(settings));
    EXPECT_EQ(json("gp --moves 5 --json a.game"), wanted) << source;
    scratch.write("b.game", "# Mine.\nformat = 1\n[rules]\nhealth = 9\n");
    run(std::string("gc ./b.game --time 1 ").append(source).append(settings));
    EXPECT_EQ(json("gp --moves 5 --json b.game"), wanted) << source;
    EXPECT_THAT(scratch.read("b.game"), StartsWith("# Mine."));
  }
}

TEST_F(ComposingAgain, OneBoardsTitleGoesWithAnothersArt) {
  const std::string wall = "J$-\n[[look]]\nname = 'wall'\n";
  scratch.write("a.board", wall + "title = 'hedge'\n");
  scratch.write("b.board", wall + "colour = '#10a020'\n");
  scratch.write("c.board", wall + "title = 'fence'\n");
  EXPECT_EQ(run("gc ./n.game a.board b.board").err, "");
  EXPECT_THAT(scratch.read("n.game"), ::testing::AllOf(HasSubstr("hedge"), HasSubstr("#10a020")));
  EXPECT_THAT(run("gc ./m.game a.board c.board").err, HasSubstr("one look for the wall"));
}

TEST_F(ComposingAgain, KeepsAllButTheStagesAndASecondRunKeepsTheBackup) {
  scratch.write("a.board", "JK x\n[board]\nmechanics = ['crates']\n[legend]\nK = 'crate'\n");
  run("gc ./cellar.game a.board");
  const std::string first = scratch.read("cellar.game");
  const std::string_view old = kCellarGame;
  EXPECT_THAT(first, StartsWith(std::string(old.substr(0, old.find("grid")))));
  EXPECT_EQ(json("gp cellar.game --moves 66 --json")["status"], "won");
  run("gc ./cellar.game a.board");
  EXPECT_EQ(scratch.read("cellar.game"), first);
  EXPECT_EQ(scratch.read("cellar.game.bak"), kCellarGame);
}

TEST_F(ComposingAgain, ARowFollowsItsBoardButTheGamesFilesAndMechanicsStay) {
  scratch.write("a.board",
                "JKI-\n[[tile]]\nname = 'keg'\nglyph = 'K'\nlayer = 'ground'\n"
                "[[tile]]\nname = 'pillar'\nglyph = 'I'\nlayer = 'ground'\n"
                "[[mechanic]]\nname = 'kegs'\nrules = '[ hero pillar ] -> win'\n");
  run("gc ./cellar.game a.board");
  const std::string first = scratch.read("cellar.game");
  for (const char* text : {"catalog = \"shared.toml\"", "\"keg\"  # full\nglyph = \"K\"\nlayer = \"ground\"",
                           "[ > hero | > keg ]", "[ hero pillar_2 ] -> win"})
    EXPECT_THAT(first, HasSubstr(text));
  EXPECT_EQ(json("gp cellar.game --moves 666 --json")["status"], "won");
  run("gc ./cellar.game a.board");
  EXPECT_EQ(scratch.read("cellar.game"), first);
}

TEST_F(ComposingAgain, NamesWhatTheGameAddsToABoardThatIsBeatableAlone) {
  scratch.write("jump.board", "JX $-\n");
  EXPECT_THAT(error("gc ./cellar.game jump.board"),
              HasSubstr("not with the game's setting preset = puzzle."));
  scratch.write("stuck.game", "format = 1\n[[mechanic]]\nname = 'glue'\nrules = '[ hero ] -> cancel'\n");
  EXPECT_THAT(error("gc ./stuck.game easy.board"), HasSubstr("not with the game's mechanic 'glue'."));
  scratch.write("bare.board", "J$-\n[rules]\nteleports = 0\n");
  EXPECT_THAT(error("gc ./new.game bare.board jump.board"),
              HasSubstr("not with teleports = 0, which the hero carries"));
  scratch.write("shut.board", "JX $-\n[rules]\nteleports = 0\n");
  EXPECT_THAT(error("gc ./new.game shut.board"), HasSubstr("mend the board"));
}

TEST_F(ComposingAgain, ADungeonKeepsTheGamesRowsToo) {
  const std::string command =
      "gc ./cellar.game " + source_path("games/catacombs.game").string() + " --time 0 --force";
  run(command);
  const std::string first = scratch.read("cellar.game");
  for (const char* text :
       {"[[dungeon]]", "\"keg\"", "[ > hero | > keg ]", "shared.toml", "# Do not lose this."})
    EXPECT_THAT(first, HasSubstr(text));
  run(command);
  EXPECT_EQ(scratch.read("cellar.game.bak"), kCellarGame);
}

TEST_F(ComposingAgain, GamesBringTheirCreditsAndEndings) {
  scratch.write("one.game", "format = 1\nauthor = 'First'\nending = 'Halfway.'\n[[stage]]\ngrid = 'J-'\n");
  run("gc ./both.game one.game cellar.game --force");
  for (const char* text : {"author = \"First\"", "story = \"Halfway.\"", "ending = \"Daylight.\""})
    EXPECT_THAT(scratch.read("both.game"), HasSubstr(text));
}

TEST_F(Command, TilesThatShareAGlyphKeepItOnTheirOwnStages) {
  scratch.write("keg.board", "KJ$-\n[[tile]]\nname = 'keg'\nglyph = 'K'\n");
  scratch.write("kiln.board", "KJ $-\n[[tile]]\nname = 'kiln'\nglyph = 'K'\n");
  run("gc ./both.game keg.board kiln.board");
  EXPECT_EQ(json("gp both.game --moves '' --json")["grid"][0], "KJ$-");
  const auto second = json("gp both.game --moves 66 --json");
  EXPECT_EQ(second["grid"][0], "KJ $-");
  EXPECT_THAT(run("gc show both.game").out, HasSubstr("kiln"));
}

TEST_F(Command, ABoardOrAGameThatIsReplacedIsKeptAsABackup) {
  for (const std::string name : {"old.game", "old.board"}) {
    scratch.write(name, "precious");
    for (int round = 0; round < 2; ++round) run("gc convert easy.board " + name);
    EXPECT_EQ(scratch.read(name + ".bak"), "precious");
  }
  const std::string converted = scratch.read("old.board");
  run("gc generate cave --seed 1 -o old.board");
  EXPECT_EQ(scratch.read("old.board.bak"), converted);
}

}  // namespace
}  // namespace grotto::testing
