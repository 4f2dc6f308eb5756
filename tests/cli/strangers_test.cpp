#include <fmt/format.h>

#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

// Escape, bell, a C1 control and two that reorder text, as TOML writes them and as a terminal would get them.
constexpr std::string_view kCodesInToml = R"(\u001B[31m\u0007\u009B\u202E\u200F)";
constexpr std::array<std::string_view, 5> kRawCodes{"\x1B", "\a", "\xC2\x9B", "\xE2\x80\xAE", "\xE2\x80\x8F"};

class ControlCodes : public Command {
 protected:
  void expect_harmless(const std::string& command, int status = 0) const {
    const CommandResult result = run(command, status);
    for (const std::string_view code : kRawCodes)
      EXPECT_EQ((result.out + result.err).find(code), std::string::npos) << command;
  }
};

TEST_F(ControlCodes, NoCommandPrintsThoseOfAGameOrItsFileName) {
  const std::string game = R"(format = 1
name = "@"
author = "@"
description = "@"
"@" = 1
rules = { teleports = 0 }
item = [{ name = "hat", title = "@", description = "@", slot = "helmet", armour = 1 }]
creature = [{ name = "rat", title = "@", glyph = "r", achievement = [{ kills = 1, attack = 1 }] }]
score = [{ name = "@", score = 1 }]
)";
  const std::string board = R"(
grid = """
XXXXXXX
XJ $ -X
XXXXXXX
XrXDXXX"""
board = { name = "@", story = "@" }
zone = [{ name = "@", row = 2, column = 2 }]
sign = [{ row = 2, column = 2, text = "@" }]
piece = [{ row = 4, column = 2, champion = "@" }]
door = [{ row = 4, column = 4, name = "@", near = "@", needs = { hat = 1 } }]
)";
  const std::string dungeon = R"(
[[dungeon]]
name = "@"
display_name = "@"
stratum = [{ board = "@", name_override = "@", description = "@" }]
)";
  const auto write = [&](const std::string& name, const std::string& text) {
    scratch.write(name, fmt::format("{}", fmt::join(split(text, '@'), kCodesInToml)));
  };
  const std::string sealed = std::string(board).replace(board.find(" -X"), 1, "X");
  const std::string stem = "\x1B[31m\xC2\x9B";
  for (const std::string& head : {game + "[[stage]]", game + dungeon + "[[drawing]]"}) {
    write(stem + ".game", head + board);
    for (const char* command :
         {"gc show", "gc show --items --achievements", "gc show --show-borders", "gc check",
          "gc check --json", "gp --moves 6", "gp --trace --moves 66 --record a.replay", "gp --scores",
          "gp --scores --json", "gp --agent"})
      expect_harmless(fmt::format("{} '{}.game'", command, stem));
    expect_harmless("gc check a.replay && gp a.replay --json");
    expect_harmless(fmt::format("gc convert '{0}.game' '{0}2.game' && cat '{0}2.game'", stem));
    expect_harmless(fmt::format("gp '{0}.game' --moves '{0}'", stem), 2);
    write("sealed.game", head + sealed);
    expect_harmless("gc check sealed.game; gc check sealed.game --json; gc b.game sealed.game", 2);
  }
  write("bad.board", "XJ-\n[rules]\n\"@\" = 1\n");
  expect_harmless("gc show bad.board", 2);
}

using CappedMemory = Command;

TEST_F(CappedMemory, ACheckUsesOnlyTheThreadsThatFit) {
  run("ulimit -v 1048576; gc check hard.board --threads 64 --time 0.5", 3);
}

TEST_F(Command, GoldThatOnlyALegendDrawsCanBePickedUp) {
  scratch.write("a.board", "JG$-\n[legend]\nG = 'gold'\n");
  EXPECT_EQ(json("gp a.board --moves 6 --json")["gold"], 1);
}

}  // namespace
}  // namespace grotto::testing
