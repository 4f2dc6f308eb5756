#include "cli/command_test.hpp"
#include "formats/encoding/decode.hpp"

namespace grotto::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::Not;

constexpr const char* kGit = "git -c user.name=t -c user.email=t@example.invalid -c commit.gpgsign=false ";

std::string as_marked_utf16(std::string_view text) {
  return "\xFF\xFE" + encode(text, encoding_of("\xFF\xFE"));
}

TEST_F(Command, AnInvalidByteWarnsAndAKeptProofLeavesItInABackup) {
  const std::string text = "XJ$-\r\n[board]\nname = \"Café 李\"\r\n# caf\xE9";
  scratch.write("a.board", text);
  const CommandResult shown = run("gc show a.board");
  EXPECT_THAT(shown.out, HasSubstr("Café 李"));
  EXPECT_THAT(shown.err, AllOf(StartsWith("a.board:4:"), HasSubstr("save the file as UTF-8")));
  EXPECT_THAT(run("gc check a.board --keep-proof").err, HasSubstr("only in a.board.bak"));
  EXPECT_EQ(scratch.read("a.board.bak"), text);
  EXPECT_THAT(scratch.read("a.board"),
              AllOf(HasSubstr("李\"\r\n# caf\uFFFD\r\n\r\n[proof]\r\n"), Not(EndsWith("\n"))));
}

TEST_F(Command, RecomposingKeepsTheGamesRowsAsTheyWereWritten) {
  scratch.write(
      "a.game",
      "format = 1\n# mine\nmechanics = ['towing', 'ice']\n[points]\nwin = 5\n[[mechanic]]\nname = 'towing'\n"
      "rules = '[ < hero | rock ] -> [ < hero | < rock ]'\n[[stage]]\ngrid = 'J$-'\n");
  EXPECT_EQ(run("gc ./a.game easy.board").err, "");
  EXPECT_THAT(scratch.read("a.game"), HasSubstr("# mine\nmechanics = ['towing', 'ice']\n[points]\nwin = 5"));
  run("gc check a.game");
}

TEST_F(Command, AnInvalidByteWarnsInAFileThatALevelNames) {
  scratch.write("beasts.toml", "\n# caf\xE9\n");
  scratch.write("a.board", "XJ$-\n[board]\ncatalog = 'beasts.toml'\n#\xE9\n");
  scratch.write("old.game", "#\na.board\n#\n");
  EXPECT_THAT(run("gc show old.game").err, AllOf(HasSubstr("beasts.toml:2:"), HasSubstr("a.board:4:")));
}

TEST_F(Command, AnEncodingThatCannotBePlayedIsNamed) {
  scratch.write("wide.board", as_marked_utf16("XJ$-\n").substr(2));
  EXPECT_THAT(error("gc show wide.board"), HasSubstr("UTF-16 without a byte-order mark"));
  scratch.write("latin.board", "XJ$-\n[board]\nname\xA0= 'a'\n");
  EXPECT_THAT(error("gc show latin.board"),
              HasSubstr("line 3 of latin.board has a byte that is not valid UTF-8"));
}

TEST_F(Command, AParsersErrorQuotesLittle) {
  const std::string header = "[" + std::string(600, 'k') + "]\n";
  scratch.write("a.board", "XJ$-\n" + header + header);
  EXPECT_LT(error("gc show a.board").size(), 200U);
}

TEST_F(Command, AProofUnderAnEscapedKeyIsReplacedAndKeepsItsNotes) {
  scratch.write("a.game",
                "format = 1\n\"\\u0070roof\" = { moves = '4', by = 'me' }\n[[stage]]\ngrid = 'XJ$-'\n");
  run("gc check a.game --keep-proof");
  EXPECT_THAT(run("gc check a.game").out, HasSubstr("by its stored proof"));
  EXPECT_THAT(scratch.read("a.game"), HasSubstr("by = \"me\""));
}

TEST_F(Command, RecomposingKeepsWhatTheAuthorWrote) {
  const std::string top = "# mine\r\nformat = 1\r\nmood = 1\r\n\r\n[rules]\r\nteleports = 0\r\n";
  const std::string stage =
      "\r\n# the easy one\r\n[[stage]]\r\ngrid = '''\r\nXXXXX\r\nXJ$ -\r\nXXXXX\r\n'''\r\n";
  scratch.write("a.game", as_marked_utf16(top + stage));
  scratch.write("first.board", "J$-\n");
  run("gc ./a.game first.board easy.board");
  const std::string bytes = scratch.read("a.game");
  EXPECT_THAT(bytes, AllOf(StartsWith(as_marked_utf16(top + "\r\n[[stage]]\r\n")),
                           HasSubstr(as_marked_utf16(stage).substr(2))));
  EXPECT_EQ(json("gp a.game --moves '' --json")["teleports"], 0);
  run("gc ./a.game first.board easy.board");
  EXPECT_EQ(scratch.read("a.game"), bytes);
}

TEST_F(Command, AProofOnOneLineStillCounts) {
  scratch.write("a.game",
                "format = 1\n[[stage]]\ngrid = 'J$-'\n[[stage]]\ngrid = 'J$-'\n[proof]\nmoves = '6666'\n");
  EXPECT_THAT(run("gc check a.game --keep-proof").out, HasSubstr("by its stored proof"));
  EXPECT_THAT(run("gc check a.game").out, HasSubstr("by its stored proof"));
  EXPECT_THAT(scratch.read("a.game"), HasSubstr("proof_moves = \"66\""));
}

TEST_F(Command, EditsToAdjacentStagesMergeInGitWithTheirProofs) {
  if (scratch.run("git --version").status != 0) GTEST_SKIP() << "needs git";
  const std::string git = kGit;
  scratch.write("a.board", "J$.-\n[rules]\nteleports = 0\n");
  scratch.write("b.board", "J$ -\n");
  run("gc ./my.game a.board b.board easy.board && git init -q && git add my.game && " + git +
      "commit -qm base && git tag base");
  run("sed -i 's/^J$.-/J$...-/' a.board && gc ./my.game a.board b.board easy.board && " + git +
      "commit -qam one && git tag one");
  run("git checkout -q base && sed -i 's/^J$ -/J$  -/' my.game && gc check my.game --keep-proof && " + git +
      "commit -qam two");
  run(git + "merge --no-edit one");
  const CommandResult merged = run("gc check my.game");
  EXPECT_THAT(merged.out, HasSubstr("by its stored proof; par 12 steps"));
  EXPECT_EQ(merged.err, "");
}

}  // namespace
}  // namespace grotto::testing
