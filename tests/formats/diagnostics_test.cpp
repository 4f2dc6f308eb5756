#include <fmt/format.h>

#include "base/errors.hpp"
#include "formats/catalog/merger.hpp"
#include "formats/reading.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

class Diagnostics : public LevelFiles {
 protected:
  std::vector<Diagnostic> diagnostics_of(const Path& name, std::string_view text) {
    try {
      load(name, text);
    } catch (const InputError& error) {
      return error.diagnostics();
    }
    return {};
  }

  // Each as "LINE: cause; fix".
  std::vector<std::string> errors_in(std::string_view text, const Path& name = "a.board") {
    std::vector<std::string> lines;
    for (const Diagnostic& error : diagnostics_of(name, text))
      lines.push_back(fmt::format("{}: {}", error.place.line, error.message()));
    return lines;
  }

  std::vector<std::string> warnings_in(std::string_view text) {
    warnings = {};
    load("a.board", text);
    return warnings.lines();
  }
};

auto on_line(int line, const std::string& words) {
  return AllOf(StartsWith(fmt::format("{}: ", line)), HasSubstr(words));
}

// The rules begin on line 5.
std::string board_with_rules(std::string_view rules) {
  return fmt::format("JO-\n[[mechanic]]\nname = 'm'\nrules = '''\n{}\n'''\n", rules);
}

TEST_F(Diagnostics, HaveARangeACauseAndAFix) {
  const std::vector<Diagnostic> found =
      diagnostics_of("a.board", board_with_rules("[ > hero | rocks ] -> cancel"));
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0], (Diagnostic{Severity::Error,
                                  {(scratch.path() / "a.board").string(), 5, 12, 5},
                                  "unknown name 'rocks'",
                                  "did you mean 'rock'?"}));
  EXPECT_EQ(Diagnostic::of(Severity::Warning, {"a", 2, 3}, "'x; y' is odd; mend it").cause, "'x; y' is odd");
  EXPECT_EQ(Diagnostic::of(Severity::Warning, {"a", 2, 3}, "odd; mend it").line(),
            "a:2:3: warning: odd; mend it");
}

TEST_F(Diagnostics, EveryPartOfABoardIsReportedInFileOrder) {
  EXPECT_THAT(
      errors_in(R"(JZ-ZY
[rules]
arows = 1
health = "much"
[legend]
P = "peble"
[[sign]]
row = 7
column = 9
text = "Hi"
[[creature]]
name = "rat"
health = -1
speed = "fast"
colour = "redd"
[[mechanic]]
name = "m"
rules = '''
[ rok | wal ] -> [ rok | ]
[ hero ] => win
+ [ hero ] -> win
[ hero ] -> jump
'''
win = ["all rock", "no dimond"]
)"),
      ElementsAre(on_line(1, "'Z'"), on_line(1, "'Y'"), on_line(3, "'arrows'"), on_line(4, "much"),
                  on_line(6, "peble"), on_line(8, "'row'"), on_line(9, "'column'"), on_line(13, "health"),
                  on_line(14, "speed"), on_line(15, "redd"), on_line(19, "rok"), on_line(19, "wal"),
                  on_line(20, "'='"), on_line(22, "jump"), on_line(24, "needs 'on'"), on_line(24, "dimond")));
}

TEST_F(Diagnostics, OneMistakeGivesOneError) {
  const std::string uses = "[[mechanic]]\nname = 'm'\nrules = '[ > hero | keg lid ] -> cancel'\n";
  const std::string lid = "[[tile]]\nname = 'lid'\nlayer = 'mark'\n";
  const std::string keg = "[[tile]]\nname = 'keg'\nglyph = 'K'\n";
  const std::vector<std::string> boards{
      "@ -\n",
      "JP-\n[legend]\nP = 'rok'\n",
      "JZ-\n[[door]]\nrow = 1\ncolumn = 2\nrole = 'open'\n",
      "JK-\n[[tile]]\nname = 'keg'\nglyf = 'K'\n" + lid + uses,
      "JK-\n[[tile]]\nglyph = 'K'\n" + lid + uses,
      "JK-\n[tile]\nname = 'keg'\nglyph = 'K'\n",
      "JK-\n[[tiel]]\nname = 'keg'\nglyph = 'K'\n" + lid + uses,
      "JK-\n" + keg + "[[tile]]\nname = 'lid'\nlayer = 'marks'\nblocks = ['hero']\n" + uses,
      "JK-\n[board]\ncatalog = 'missing.toml'\n" + uses,
      "JBx\n[board]\nmechanics = ['crate']\n",
      "JBx\nmechanics = ['crates']\n",
      "J-\n[[item]]\nname = 'tonic'\ntype = 'potion'\nhelth = 3\n",
      "J-\n[[item]]\nname = 'tonic'\ntyp = 'potion'\nhealth = 3\n",
      "J-\n[[item]]\nname='gem'\nprice='dear'\n[[creature]]\nname='shop'\nrole='merchant'\nsells=['gem']\n",
      "J-\n[[creature]]\nname = 'shop'\nrole = 'trader'\nsells = []\n",
      "J-\n[[creature]]\nname = 'rat'\nmovement = 'wander'\nradius = 2\n",
      "J-\n[[recipe]]\nmakes = 'sord'\nneeds = { gold = 1 }\n",
      "J-\n[[zone]]\nname = 'hall'\nrow = 5\ncolumn = 1\n[[door]]\nrow = 1\ncolumn = 2\nnear = ['hall']\n",
      "J-\n[[mechanic]]\nname = 'm'\ngroups = { hard = ['rok'] }\nrules = '[ hard ] -> [ ]'\n",
      "J-\n[[mechanic]]\nname = 'm'\ngroups = { a = ['b'], b = ['a'] }\nrules = '[ a | b ] -> win'\n",
      board_with_rules("[ hero, rock ] -> win (a comment\nof two lines)"),
      "J-\n[[mechanic]]\nrules = '''\n[ hero ] -> win\n[[mechanic]]\nrules = '''\n[ hero ] -> win\n'''\n"};
  for (const std::string& board : boards) EXPECT_THAT(errors_in(board), ::testing::SizeIs(1)) << board;
}

TEST_F(Diagnostics, EachBrokenLineOfTomlIsReported) {
  EXPECT_THAT(errors_in("J-\n[board]\nname = Cellar\nauthor = 'me'\n[rules]\ndiagonals = True\n"),
              ElementsAre(on_line(3, "quotes"), on_line(6, "lower case")));
}

TEST_F(Diagnostics, EveryStageAndTheFilesThatAGameNamesAreRead) {
  scratch.write("r.toml", "[[tile]]\nname = 'keg'\nlayer = 'top'\ncolour = 'puce'\n");
  const std::vector<Diagnostic> found =
      diagnostics_of("a.game",
                     "format = 1\ncatalog = 'r.toml'\n[[stage]]\ngrid = "
                     "'''\nJZ-\n'''\n[[stage]]\n[[stage]]\ngrid = '''\nX-\n'''\n");
  std::vector<std::string> places(found.size());
  std::transform(found.begin(), found.end(), places.begin(), [](const Diagnostic& error) {
    return fmt::format("{}:{}", Path(error.place.file).filename().string(), error.place.line);
  });
  EXPECT_THAT(places, ElementsAre("r.toml:3", "r.toml:4", "a.game:5", "a.game:7", "a.game:10"));
}

TEST_F(Diagnostics, EveryStratumIsRead) {
  EXPECT_THAT(
      errors_in(
          "format = 1\n[[dungeon]]\nname = 'pit'\nleads_to = 'sky'\n[[dungeon.stratum]]\nfloors = 'two'\n"
          "width = 2\n[[dungeon.stratum]]\nvaults = ['shrine']\n",
          "a.game"),
      ElementsAre(on_line(2, "sky"), on_line(6, "floors"), on_line(7, "width"), on_line(8, "shrine")));
}

TEST_F(Diagnostics, ImportsReportEachLineAndEachListedBoard) {
  EXPECT_THAT(errors_in("3\n3\n1,1\n9,1,W\n2,2,W\n2,x,W\n", "a.txt"),
              ElementsAre(on_line(4, "off the board"), on_line(6, "'x'")));
  scratch.write("one.board", "JZ-\n");
  EXPECT_THAT(errors_in("one.board\ngone.board\n", "a.game"),
              ElementsAre(on_line(1, "'Z'"), on_line(2, "gone")));
}

TEST_F(Diagnostics, ReadingStopsAtTheCapAndAtALimit) {
  const std::vector<std::string> many = errors_in(board_with_rules(repeated("[ hero ] -> jump\n", 80)));
  ASSERT_EQ(many.size(), kMostErrors + 1);
  EXPECT_THAT(many.back(), HasSubstr("stops after 50 errors"));
  EXPECT_THAT(
      errors_in(board_with_rules("[ rok ] -> win\n[" + repeated(" |", 32) + "] -> win\n[ wal ] -> win")),
      ElementsAre(on_line(5, "rok"), on_line(6, "limit")));
}

TEST_F(Diagnostics, AMisplacedKeyIsBlamedInsteadOfWhatItWouldHaveDefined) {
  for (const char* header : {"[rules]", "[legend]", "[[tile]]\nname = 'keg'", "[proof]\nmoves = '6'"})
    EXPECT_THAT(errors_in(fmt::format("JBx\n{}\nmechanics = ['crates']\n", header)),
                ElementsAre(AllOf(HasSubstr("mechanics"), HasSubstr("move it under [board]"))))
        << header;
  EXPECT_THAT(errors_in("JBxZ\n[rules]\nmechanics = ['crates']\n"),
              ElementsAre(on_line(1, "'Z'"), on_line(3, "[board]")));
  EXPECT_THAT(errors_in("JK-\n[rules]\ncatalog = 'r.toml'\n"), ElementsAre(on_line(3, "[board]")));
  EXPECT_THAT(errors_in("JP-\n[board]\nP = 'rock'\n"), ElementsAre(on_line(3, "[legend]")));
  EXPECT_THAT(errors_in("J-\n[[tile]]\nname = 'keg'\npreset = 'puzzle'\n"),
              ElementsAre(on_line(4, "[rules]")));
  EXPECT_THAT(errors_in("format = 1\n[[stage]]\ngrid = 'JBx'\nmechanics = ['crates']\n", "a.game"),
              ElementsAre(on_line(4, "[stage.board]")));
  EXPECT_THAT(warnings_in("J-\n[board]\nwin = ['no rock']\n"),
              ElementsAre(HasSubstr("move it under [[mechanic]]")));
}

TEST_F(Diagnostics, PuzzleScriptsWordsComeWithOurs) {
  EXPECT_THAT(
      errors_in(board_with_rules(
          "[ > hero ] -> Message It's open :(\n[ background ] -> win\n[ rock or wall ] -> win")),
      ElementsAre(on_line(5, "write say \"It's open :(\""), on_line(6, "floor"), on_line(7, "group")));
  EXPECT_THAT(errors_in(board_with_rules("") + "win = 'any rock'"), ElementsAre(HasSubstr("write some")));
  EXPECT_THAT(errors_in(board_with_rules("[ message ] -> [ ] give message") + "[[item]]\nname = 'message'"),
              IsEmpty());
}

TEST_F(Diagnostics, ARuleThatCanNeverMatchGetsAWarning) {
  for (const char* rule :
       {"[ rock no rock ] -> win", "[ rock floor ] -> win", "[ no creature monster ] -> win",
        "[ > hero < hero ] -> win", "[ moving hero stationary object ] -> win",
        "right [ > hero up hero ] -> win", "[ > wall ] -> win"})
    EXPECT_THAT(warnings_in(board_with_rules(rule)), ElementsAre(names("a.board:5:", "can never match")))
        << rule;
  for (const char* rule :
       {"[ object no rock ] -> win", "[ > hero up hero ] -> win", "[ rock | no rock ] -> win",
        "[ > wall ] -> win\n[ > hero | wall ] -> [ > hero | > wall ]"})
    EXPECT_THAT(warnings_in(board_with_rules(rule)), IsEmpty()) << rule;
}

TEST_F(Diagnostics, APuzzleWithTwoStartsIsToldThatOneIsUsed) {
  EXPECT_THAT(warnings_in("J -\n  J\n[board]\nmechanics = ['ice']\n"),
              ElementsAre(names("a.board:2:3", "only one start")));
  EXPECT_THAT(warnings_in("J-J\n"), IsEmpty());
}

using SharedGroups = Diagnostics;

std::string mechanic_row(std::string_view name, std::string_view keys) {
  return fmt::format("[[mechanic]]\nname = '{}'\n{}\n", name, keys);
}

std::string prize_board(std::string_view grid, std::string_view prize) {
  return fmt::format("{}\n", grid) + mechanic_row("reach", "rules = 'late [ hero | prize ] -> win'") +
         mechanic_row("names", fmt::format("groups = {{ prize = ['best'], best = ['{}'] }}", prize));
}

bool is_won_by_a_step(const Board& board) {
  return played(campaign_of({board}), "6").state().status == Status::Won;
}

TEST_F(SharedGroups, AMechanicUsesAnothersGroup) {
  EXPECT_TRUE(is_won_by_a_step(through("b.board", load_board("a.board", prize_board("J O", "rock")))));
  EXPECT_FALSE(is_won_by_a_step(load_board("a.board", prize_board("J O", "wall"))));
}

TEST_F(SharedGroups, AMechanicsOwnGroupAndEveryOtherNameComeFirst) {
  const std::string other = mechanic_row("other", "groups = { prize = ['wall'], rock = ['wall'] }");
  EXPECT_TRUE(is_won_by_a_step(load_board(
      "a.board",
      "J O\n" + other +
          mechanic_row("m", "groups = { prize = ['rock'] }\nrules = 'late [ hero | prize ] -> win'"))));
  EXPECT_THAT(errors_in(prize_board("J O", "rock") + other),
              ElementsAre(on_line(4, "different group 'prize'")));
}

TEST_F(SharedGroups, ComposedBoardsKeepTheirMeanings) {
  std::vector<Board> boards{load_board("a.board", prize_board("J O", "rock")),
                            load_board("b.board", prize_board("J $", "diamond"))};
  share_one_catalog(boards, {"a.board", "b.board"}, warnings);
  for (const Board& board : boards) EXPECT_TRUE(is_won_by_a_step(board));
}

}  // namespace
}  // namespace grotto::testing
