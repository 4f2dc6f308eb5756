#include <gmock/gmock.h>
#include <csignal>

#include "support/tmux.hpp"

namespace grotto::testing {
namespace {

constexpr std::string_view kPartyRoom = "XXXXXXXX\nXJ  $  -\nXXXXXXXX\n";

TEST(PartyScreen, TwoHeroesTakeTurnsAtOneKeyboardAndResume) {
  const Scratch scratch;
  scratch.write("room.board", kPartyRoom);
  const Tmux tmux(scratch, "gp room.board --party 2 --theme color");
  ASSERT_TRUE(tmux.shows("J j2"));
  ASSERT_TRUE(tmux.shows("Hero 1 to move"));
  tmux.press("5");
  ASSERT_TRUE(tmux.shows("j1J "));
  tmux.press("Right");
  ASSERT_TRUE(tmux.shows("J   j2"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --continue");
  ASSERT_TRUE(tmux.shows("J   j2"));
  tmux.press("BSpace");
  EXPECT_TRUE(tmux.shows("J j2"));
}

TEST(PartyScreen, ScriptsDriveAParty) {
  const Scratch scratch;
  scratch.write("room.board", kPartyRoom);
  const CommandResult moved = scratch.run(
      "gp room.board --party 2 --moves '[5,6][6,6]' --json --record p.replay && gc check p.replay");
  EXPECT_THAT(moved.out, ::testing::HasSubstr("\"X J J  +\""));
  EXPECT_EQ(moved.status, 0);
  EXPECT_THAT(scratch.run("echo '[5,f6]' | gp room.board --party 2 --agent | tail -1").out,
              ::testing::HasSubstr("\"arrows\":1"));
  EXPECT_EQ(scratch.run("gp room.board --party 5 --json").status, 2);
  const CommandResult wrong = scratch.run("gp join no-such-id");
  EXPECT_EQ(wrong.status, 2);
  EXPECT_THAT(wrong.err, ::testing::StartsWith("no-such-id: "));
}

TEST(PartyScreen, AGuestsTripGoesOnAsTheHostMoves) {
  const Scratch scratch;
  scratch.write("room.board", kPartyRoom);
  const Tmux host(scratch, "gp host room.board");
  ASSERT_TRUE(host.shows("gp join "));
  const std::string screen = host.capture();
  const Scratch away;
  const Tmux guest(away, screen.substr(screen.find("gp join "), 27));
  ASSERT_TRUE(guest.shows("j1J "));
  guest.type("\\;");
  EXPECT_TRUE(host.until([&] {
    host.press("5");
    return host.capture().find("Diamonds: 1") != std::string::npos;
  }));
}

TEST(PartyScreen, AGuestWithNoCopyJoinsIsKilledReturnsAndIsToldOfTheEnd) {
  const Scratch home;
  const Scratch away;
  home.write("room.board", kPartyRoom);
  const Tmux host(home, "gp host room.board");
  ASSERT_TRUE(host.shows("gp join "));
  const std::string screen = host.capture();
  const std::string line = screen.substr(screen.find("gp join "), 27);
  EXPECT_THAT(away.run("gp instances").out, ::testing::HasSubstr(line.substr(8) + "  room"));

  const Tmux guest(away, line);
  ASSERT_TRUE(guest.shows("j1J "));
  guest.press("Right");
  ASSERT_TRUE(host.shows("J   j2"));
  guest.signal(SIGKILL);
  ASSERT_TRUE(host.until([&] {
    host.press("5");
    return host.capture().find("j2") == std::string::npos;
  }));
  const Scratch elsewhere;
  const Tmux returned(elsewhere, line);
  ASSERT_TRUE(returned.shows("You are hero 2 of 2"));
  host.press("C-c");
  EXPECT_TRUE(returned.shows("The host has ended the game."));
  ASSERT_TRUE(host.back_at_shell());
  host.run("gp host --continue");
  EXPECT_TRUE(host.shows("You are hero 1 of 2"));
}

}  // namespace
}  // namespace grotto::testing
