#include "formats/sokoban/sokoban.hpp"

#include <fmt/format.h>

#include "formats/reading.hpp"
#include "formats/sokoban/lurd.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

using SokobanFiles = LevelFiles;

constexpr std::string_view kTwoCrates = "######\n#@$ .#\n#  * #\n######\n";

std::string levels_in(const char* form) { return fmt::format(fmt::runtime(form), kTwoCrates); }

std::vector<std::string> titles_of(const Game& game) {
  std::vector<std::string> titles;
  titles.reserve(game.boards.size());
  for (const Board& board : game.boards) titles.push_back(board.credits.name);
  return titles;
}

TEST_F(SokobanFiles, EverySpellingOfALevelGivesTheSameBoard) {
  const Rows rows = glyph_rows(load_board("a.xsb", kTwoCrates));
  EXPECT_THAT(rows, ElementsAre("XXXXXX", "XJB xX", "X  P X", "XXXXXX"));
  EXPECT_EQ(glyph_rows(load_board("b.sok", "2(3#)|#pb-.#|#2_B-#|6#")), rows);
  EXPECT_EQ(glyph_rows(load_board("c.txt", "\xEF\xBB\xBF; 1\r\n\r\n######\r\n#@$ .#\r\n#  * #\r\n######")),
            rows);
  EXPECT_EQ(glyph_rows(load_board("d.SLC", kTwoCrates)), rows);
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(SokobanFiles, ATitleMayStandBeforeOrAfterItsLevel) {
  for (const char* form : {"; One\n\n{0}\n; Two\n\n{0}", "One\n{0}\nTwo\n{0}",
                           "{0}Title: One\n\n{0}Title: Two\n", "{0}; One\n\n{0}; Two\n"}) {
    const Game game = load("a.sok", fmt::format(fmt::runtime(form), kTwoCrates));
    ASSERT_EQ(game.boards.size(), 2U) << form;
    EXPECT_EQ(game.boards[0].credits.name, "One") << form;
    EXPECT_EQ(game.boards[1].credits.name, "Two") << form;
  }
}

TEST_F(SokobanFiles, AHeadersTitleIsTheCollectionsHoweverLevelsAreTitled) {
  for (const char* form :
       {"; One\n\n{0}\n; Two\n\n{0}", "One\n{0}\nTwo\n{0}", "Title: One\n{0}\nTitle: Two\n{0}",
        "; 1\n{0}Title: One\n\n; 2\n{0}Title: Two\n"}) {
    const Game game =
        load("a.sok", "Title: Set\nAuthor: Us\n\n" + fmt::format(fmt::runtime(form), kTwoCrates));
    EXPECT_EQ(game.credits.name, "Set") << form;
    EXPECT_EQ(game.credits.author, "Us") << form;
    EXPECT_EQ(game.boards.at(0).credits.name, "One") << form;
    EXPECT_EQ(game.credits.description + game.boards.at(0).credits.description, "") << form;
  }
}

TEST_F(SokobanFiles, XmlKeepsItsCredits) {
  const Game game = load("a.slc", R"(<?xml version="1.0"?><!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">
<SokobanLevels><Title>Set &amp; more</Title><LevelCollection Copyright="Us">
<Level Id="First"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>)");
  EXPECT_EQ(game.credits.name, "Set & more");
  EXPECT_EQ(game.boards.at(0).credits.name, "First");
  EXPECT_THAT(game.credits.author + game.credits.license, HasSubstr("Us"));
}

TEST_F(SokobanFiles, XmlIsDecodedAsItDeclares) {
  const Game game =
      load("a.slc",
           "<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><Title>D\xE9p\xF4t</Title>"
           "<LevelCollection><Level><L>#@$.#</L></Level></LevelCollection></SokobanLevels>");
  EXPECT_EQ(game.credits.name, "Dépôt");
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(SokobanFiles, ASolutionBecomesTheProofIfItWins) {
  EXPECT_EQ(load_board("a.sok", std::string(kTwoCrates) + "Solution:\n2R\n").proof.value().moves, "66");
  EXPECT_FALSE(load_board("a.sok", std::string(kTwoCrates) + "Solution:\nRd\n").proof);
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("does not win")));
}

TEST_F(SokobanFiles, WhatIsWrittenReadsTheSame) {
  const Board board =
      load_board("a.sok", std::string(kTwoCrates) + "Title: One\nAuthor: Us\nSolution:\nRR\n");
  EXPECT_EQ(through("b.sok", board), board);
  EXPECT_THAT(error_of([&] { through("c.sok", parsed_board("J$-")); }), names("c.sok", "only walls"));
}

TEST_F(SokobanFiles, FaultsAreNamed) {
  EXPECT_THAT(refusal("a.sok", "#####\n# $.#\n#####\n"), names("a.sok:1", "no hero"));
  EXPECT_THAT(refusal("a.sok", "Just words.\n"), HasSubstr("no Sokoban level"));
  EXPECT_THAT(refusal("a.sok", "99(99(99#))@$.\n"), HasSubstr("1024"));
  load("a.sok", "####\n#@*#\n####\n");
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("every crate on a goal")));
}

TEST_F(SokobanFiles, LurdTakesCountsAndMarksPushes) {
  EXPECT_EQ(format_moves(parse_lurd("2(rD) 2l\nu", {"moves"})), "6262448");
  EXPECT_THAT(error_of([] { parse_lurd("rrx", {"moves"}); }), names("moves:1:3", "l, u, r and d"));
  EXPECT_EQ(lurd_of(*campaign_of({load_board("a.xsb", kTwoCrates)}), parse_moves("2866")), "duRR");
}

TEST_F(SokobanFiles, TitlesFollowTheStandardAndTheUsualDepartures) {
  for (const char* form :
       {// A comment ends at the next level at the latest.
        "{0}Title: One\nComment:\nEasy.\n\n{0}Title: Two\nComment:\nHard.\nComment-End:\n",
        "Description:\nSheds.\n\n{0}Title: One\n\n{0}Title: Two\n", "One\n\n{0}Comment:\nEasy.\n\nTwo\n\n{0}",
        "{0}Comment:\nTitle: No\n####\n#$.#\nComment-End:\nTitle: One\n\n{0}Title: Two\n",
        // Notes on a level or a solution are no titles.
        "One\n\n{0}\nSolution\nRR\nSolver: Us\nTook: long\n\nTwo\n\n{0}\nMine\nRR\nSolver: Us\n",
        "One\n\n{0}\nA note.\n\nTwo\n\n{0}\nAnother.\n", "One\n{0}Pushes made: 2\n\nTwo\n{0}Pushes made: 2\n",
        "Title: One\nAuthor: Us\n\n{0}\nTitle: Two\nAuthor: Us\n\n{0}", "My set\n\n{0}; One\n\n{0}; Two\n",
        "; Set\n\n; One\n; easy\n\n{0}\n; Two\n; hard\n\n{0}", "## One\n{0}------\n## Two\n{0}",
        "#########\n\nOne\n\n{0}\n#########\n\nTwo\n\n{0}"}) {
    EXPECT_THAT(titles_of(load("a.txt", levels_in(form))), ElementsAre("One", "Two")) << form;
  }
  EXPECT_THAT(titles_of(load("a.sok", levels_in("{0}Title: One\n\n{0}Title: Two\n\n{0}Author: Us\n"))),
              ElementsAre("One", "Two", ""));
  EXPECT_THAT(
      titles_of(load("a.sok", levels_in("B\n{0}\nDull\n\n{0}\n20050314 #2\n{0}\n; 4\n'Mk 2'\n\n{0}"))),
      ElementsAre("B", "Dull", "20050314 #2", "4"));
}

TEST_F(SokobanFiles, NothingIsGuessedInAFileThatQuotesTheStandard) {
  const std::string levels = levels_in("{0}\nOne\n\n{0}\nTwo\n");
  EXPECT_THAT(titles_of(load("a.sok", levels)), ElementsAre("One", "Two"));
  EXPECT_THAT(titles_of(load("a.sok", ":: File Format 0.17 ::\n" + levels)), ElementsAre("", "One"));
}

TEST_F(SokobanFiles, OnlyTheHeaderNamesTheGame) {
  const Game game = load("a.sok", levels_in("Collection: Ours\nLicense: CC0\n\n{0}\n{0}Set: Theirs\n"));
  EXPECT_EQ(game.credits.name, "Ours");
  EXPECT_EQ(game.credits.license, "CC0");
  EXPECT_EQ(game.boards.at(1).credits.description, "Set: Theirs");
}

TEST_F(SokobanFiles, NoRowIsLostToWhatStandsBesideIt) {
  const Rows rows = glyph_rows(load_board("a.xsb", kTwoCrates));
  for (const char* text :
       {"######\n#@$ .# ; push #1\n#  * #\n######\n", "######\n#@$ .#  push\n#  * # // done\n######\n",
        "\t######\n\t#@$ .#\n\t#  * #\n\t######\n", ">######\n>#@$\u00A0.#\n>#  * #\n>######\n",
        "------\n######\n#@$ .#\n:: so\n#  * #\n######\n------\n"})
    EXPECT_EQ(glyph_rows(load_board("a.xsb", text)), rows) << text;
  EXPECT_THAT(warnings.lines(), IsEmpty());
  EXPECT_EQ(glyph_rows(load_board("a.xsb", "######\n\n#@$ .#\n; so\n#  * #\n######\n")), rows);
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("a.xsb:2:"), HasSubstr("a.xsb:4:")));
}

TEST_F(SokobanFiles, MarksThatCannotBeSeenCostNoRow) {
  for (const char* form : {"{0}\n\uFEFF{0}", "{0}\x1A\n\f{0}", "{0}\n\u200B{0}"}) {
    const Game game = load("a.sok", levels_in(form));
    EXPECT_EQ(glyph_rows(game.boards.at(1)), glyph_rows(game.boards.at(0))) << form;
  }
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(SokobanFiles, AStrayCharacterInAnOuterRowIsNotPassedOver) {
  for (const char* bad :
       {"#####\n#@$.#\n#####`\n", "[code]#####\n#@$.#\n#####\n", "#####!\n#@$.#!\n#####!\n"}) {
    warnings = {};
    EXPECT_EQ(load("a.sok", levels_in("{0}\n") + bad).boards.size(), 1U) << bad;
    EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("is no row"))) << bad;
  }
  EXPECT_EQ(load("a.sok", "### Open\n#@$.\n####\n").boards.size(), 1U);
}

TEST_F(SokobanFiles, CratesOnGoalsMayStandForWalls) {
  const Board board = load_board("a.sok", " ***\n#   #\n#@$.#\n ***\n");
  EXPECT_THAT(glyph_rows(board), ElementsAre(" PPP ", "X   X", "XJBxX", " PPP "));
  EXPECT_EQ(glyph_rows(through("b.sok", board)), glyph_rows(board));
  EXPECT_EQ(load_board("c.txt", "*****\n*@$.*\n*****\n").grid.height(), 3);
}

TEST_F(SokobanFiles, DashesForFloorAreNotTakenForExits) {
  EXPECT_THAT(glyph_rows(load_board("a.txt", "#####\n#+$-#\n#---#\n#####\n")).at(1),
              ::testing::EndsWith("B X"));
  EXPECT_EQ(glyph_rows(load_board("b.txt", "######\n#+ $-#\n######\n")).at(1), "#+ $-#");
}

TEST_F(SokobanFiles, TabsAreStopsIfTheWallsThenClose) {
  EXPECT_EQ(glyph_rows(load_board("a.sok", "#########\n#@$.\t#\n#########\n")).at(1), "XJBx    X");
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("tabs")));
  EXPECT_THAT(refusal("a.sok", "######\n#@$.\t#\n######\n"), HasSubstr("a tab"));
}

TEST_F(SokobanFiles, ABadLevelCostsOnlyItself) {
  for (const char* bad : {"#####\n# $.#\n#####\n", "#####\n#@@.#\n#####\n", "######\n#@$x.#\n######\n",
                          "#####\n#@$.#\nwords\n#   #\n#####\n", "2000#\n#@$.#\n"}) {
    warnings = {};
    const Game game = load("a.txt", fmt::format("Bad\n{1}\nOne\n{0}\nBad\n{1}\nTwo\n{0}", kTwoCrates, bad));
    EXPECT_THAT(titles_of(game), ElementsAre("One", "Two")) << bad;
    EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("left out"), HasSubstr("left out"))) << bad;
  }
}

TEST_F(SokobanFiles, ABadLevelOrNoteInXmlCostsOnlyItself) {
  const auto collection = [](std::string_view note, std::string_view bad) {
    return fmt::format(
        "<SokobanLevels><Title>T</Title><Description>{0}</Description><LevelCollection>\n"
        "<Level Id='One'>{2}</Level>\n<Level Id='Bad'>{1}</Level>\n<Level Id='Two'>{2}</Level>"
        "</LevelCollection></SokobanLevels>",
        note, bad, "<L>#####</L><L>#@$.#</L><L>#####</L>");
  };
  for (const std::string& text : {collection("", "<L>#@@#</L>"), collection("", "<L>#@?#</L>"),
                                  collection("", "<L>#@$.#"), collection("by <me@example.com>", "")}) {
    warnings = {};
    const Game game = load("a.slc", text);
    EXPECT_EQ(game.credits.name, "T");
    EXPECT_THAT(titles_of(game), ElementsAre("One", "Two")) << text;
    EXPECT_THAT(warnings.lines().at(0), ::testing::AllOf(HasSubstr("a.slc:3:"), HasSubstr("left out")));
  }
}

TEST_F(SokobanFiles, ABadSolutionCostsOnlyItselfAndHidesNoOtherWarning) {
  std::string text;
  for (int count = 0; count < 30; ++count) text += levels_in("{0}Solution: r2\n\n");
  EXPECT_EQ(load("a.xsb", text + "####\n#$.#\n####\n").boards.size(), 30U);
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("no hero"), HasSubstr("a.xsb:5:"),
                                            HasSubstr("a.xsb:11:"), HasSubstr("28 more solutions")));
}

TEST_F(SokobanFiles, MovesNeedNoHeadingAndMayMarkAPosition) {
  for (const char* form : {"{0}\nRR\n", "{0}\nMine\n\nR*R\n", "{0}Solution/Moves 2/2\nR\nR\n",
                           "{0}Saved game\nd\n\nBest\n2R\n"}) {
    const Board board = load_board("a.sok", levels_in(form));
    EXPECT_EQ(board.proof.value().moves, "66") << form;
    EXPECT_EQ(board.credits, Credits{}) << form;
  }
  EXPECT_THAT(warnings.lines(), IsEmpty());
  EXPECT_FALSE(load_board("a.sok", levels_in("{0}Solution\n[rr]LL\n")).proof);
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("in reverse")));
}

TEST_F(SokobanFiles, RunLengthsAreLimitedForTheWholeFile) {
  std::string lines;
  std::string levels;
  for (int count = 0; count < 70; ++count) {
    lines += "999999-\n";
    levels += "<Level><L>1000(1000#|)</L></Level>";
  }
  EXPECT_THAT(error_of([&] { load("a.sok", lines); }), HasSubstr("64 MiB"));
  EXPECT_THAT(error_of([&] {
                load("a.slc",
                     "<SokobanLevels><LevelCollection>" + levels + "</LevelCollection></SokobanLevels>");
              }),
              HasSubstr("64 MiB"));
  EXPECT_TRUE(load_board("b.sok", levels_in("{0}Solution: 2R5000000l\nSolution: 5000000l\n")).proof);
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("all solutions")));
}

}  // namespace
}  // namespace grotto::testing
