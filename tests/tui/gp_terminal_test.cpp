#include <csignal>

#include "tui/gp_fixture.hpp"

namespace grotto::testing {
namespace {

// Unlike an interactive shell, which mends the terminal's modes itself.
constexpr const char* kCompareModes =
    "sh -c 'a=$(stty -g); gp hall.board; echo \"exit $?\"; test $a = $(stty -g) && echo modes kept'";

TEST_F(GpScreens, CtrlCRestoresTheTerminal) {
  const Tmux tmux(scratch, kCompareModes);
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  EXPECT_TRUE(tmux.shows("exit 0\nmodes kept"));
}

TEST_F(GpScreens, SignalsRestoreTheTerminal) {
  const Tmux tmux(scratch);
  for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
    tmux.run("gp hall.board");
    ASSERT_TRUE(tmux.shows("Stage 1"));
    tmux.signal(number);
    ASSERT_TRUE(tmux.back_at_shell());
    EXPECT_EQ(tmux.query("#{cursor_flag}"), "1");
  }
}

TEST_F(GpScreens, CtrlZSuspendsAndFgResumes) {
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("C-z");
  ASSERT_TRUE(tmux.back_at_shell());
  EXPECT_EQ(tmux.query("#{cursor_flag}"), "1");
  tmux.run("fg");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("d d");
  EXPECT_TRUE(tmux.shows("Diamonds: 1"));
  EXPECT_EQ(tmux.query("#{cursor_flag}"), "0");
}

TEST_F(GpScreens, KillEndsAStoppedGameAndSavesIt) {
  for (const int number : {SIGTSTP, SIGSTOP}) {
    std::filesystem::remove_all(scratch.path() / "data");
    const Tmux tmux(scratch, "gp hall.board");
    ASSERT_TRUE(tmux.shows("Stage 1"));
    tmux.press("d d");
    ASSERT_TRUE(tmux.shows("Diamonds: 1"));
    tmux.signal(number);
    ASSERT_TRUE(tmux.shows("Stopped"));
    tmux.run("p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.1; done 2>/dev/null; echo gone$?");
    ASSERT_TRUE(tmux.shows("gone0"));
    ASSERT_TRUE(tmux.back_at_shell());
    tmux.run("gp --continue");
    EXPECT_TRUE(tmux.shows("Diamonds: 1"));
    // Its last save must not land in the next round's folder.
    tmux.signal(SIGTERM);
    ASSERT_TRUE(tmux.back_at_shell());
  }
}

TEST_F(GpScreens, FgAfterSigstopRestoresTheScreenAndTheModes) {
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.signal(SIGSTOP);
  ASSERT_TRUE(tmux.shows("Stopped"));
  tmux.run("echo cleared$?");
  ASSERT_TRUE(tmux.shows("cleared0"));
  tmux.run("fg");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.paste("ddddd");
  tmux.press("d d");
  EXPECT_TRUE(tmux.shows("Diamonds: 1"));
  tmux.press("C-c");
  EXPECT_TRUE(tmux.back_at_shell());
}

TEST_F(GpScreens, NoColorSendsNoneUnlessAThemeIsNamed) {
  const auto colored = ::testing::ContainsRegex("\x1b\\[([0-9]+;)*[34][0-8][;m]");
  const Tmux usual(scratch, "gp hall.board");
  ASSERT_TRUE(usual.shows("██J"));
  EXPECT_THAT(usual.capture_styled(), colored);
  const Tmux plain(scratch, "NO_COLOR=1 gp hall.board");
  ASSERT_TRUE(plain.shows("██J"));
  EXPECT_THAT(plain.capture_styled(), ::testing::Not(colored));
  const Tmux themed(scratch, "NO_COLOR=1 gp hall.board --theme color");
  ASSERT_TRUE(themed.shows("██J"));
  EXPECT_THAT(themed.capture_styled(), colored);
}

TEST_F(GpScreens, ALocaleWithoutUnicodeGetsAscii) {
  const Tmux tmux(scratch, "LC_ALL=C gp hall.board --theme emoji");
  EXPECT_TRUE(tmux.shows("X J   $"));
}

}  // namespace
}  // namespace grotto::testing
