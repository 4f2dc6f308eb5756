#include "formats/sokoban/sokoban.hpp"

#include <fmt/format.h>

#include "formats/reading.hpp"
#include "formats/sokoban/lurd.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

using SokobanFiles = LevelFiles;

constexpr std::string_view kTwoCrates = "######\n#@$ .#\n#  * #\n######\n";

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

TEST_F(SokobanFiles, ACommentThatWouldHideLevelsIsRefusedAndADatedTitleIsNot) {
  EXPECT_THAT(error_of([&] { load("a.sok", fmt::format("{0}Comment:\n\n{0}", kTwoCrates)); }),
              HasSubstr("a.sok:5:1: this comment never ends"));
  EXPECT_EQ(load("a.sok", fmt::format("{0}\n{0}Comment:\n", kTwoCrates)).boards.size(), 2U);
  EXPECT_EQ(load_board("b.sok", fmt::format("{}20050314 #2\n", kTwoCrates)).credits.name, "20050314 #2");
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
  EXPECT_THAT(error_of([&] {
                load("b.sok", fmt::format("{}Solution: 2R5000000l\nSolution: 5000000l\n", kTwoCrates));
              }),
              HasSubstr("all solutions"));
}

}  // namespace
}  // namespace grotto::testing
