#include <gmock/gmock.h>

#include <csignal>

#include "support/tmux.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view kVale = R"(format = 1
name = "Vale"

[[dungeon]]
name = "town"
display_name = "Millbrook"

[[dungeon.stratum]]
board = "square"
is_town = true
cinematic = "The mill has stopped."
fish = "pond"

[[dungeon]]
name = "mine"
display_name = "Mine"
parent_town = "town"
bottomless = true

[[dungeon.stratum]]
board = "gallery"
cinematic = "It is dark below."
grants = ["ratting"]

[[drawing]]
grid = '''
XXXXXX
X Q  X
X_J  -
XXXXXX
'''

[drawing.board]
name = "square"

[[drawing.door]]
row = 3
column = 6
to = "mine"

[[drawing]]
grid = '''
XXXXXXXX
XJr  & -
XXoXXXXX
XXXXXXXX
'''

[drawing.board]
name = "gallery"

[drawing.rules]
requiredCount = 0

[[drawing.piece]]
row = 2
column = 3
champion = "Old Whiskers"

[[drawing.piece]]
row = 2
column = 6
item = "gold"
count = 12

[[class]]
name = "miner"
attack = 50
items = { pelt = 2 }

[[creature]]
name = "rat"
glyph = "r"
movement = "stand"
disposition = "passive"

[[creature]]
name = "miller"
glyph = "Q"
role = "quest_giver"

[[item]]
name = "pelt"
type = "material"
price = 10

[[item]]
name = "carp"
type = "material"

[[table]]
name = "pond"
entries = [{ item = "carp" }]

[[quest]]
name = "ratting"
title = "Clear the gallery"
description = "One rat is one too many."
giver = "miller"
kill = "rat"
count = 1
rewards = { gold = 7 }
)";

constexpr std::string_view kPlacedRoom = R"(XXXXXX
XJ s -
XXXXXX

[rules]
requiredCount = 0

[[piece]]
row = 2
column = 4
creature = "rat"
champion = "Old Whiskers"

[[door]]
row = 2
column = 6
to = "mine"

[[creature]]
name = "rat"
glyph = "r"
)";

constexpr std::string_view kChampionAndKin = R"(XXXXXX
XrJs -
X    X
X    X
X    X
X    X
X    X
XXXXXX

[[piece]]
row = 2
column = 4
creature = "rat"
level = 16
champion = "Old Whiskers"

[[creature]]
name = "rat"
glyph = "r"
attack = 10
)";

struct DungeonScreens : ::testing::Test {
  DungeonScreens() { scratch.write("games/vale.game", std::string(kVale)); }

  // Presses the keys, and waits for each of the texts.
  ::testing::AssertionResult after(std::string_view keys, std::initializer_list<const char*> texts) {
    if (!keys.empty()) tmux.press(keys);
    for (const char* text : texts) {
      if (::testing::AssertionResult shown = tmux.shows(text); !shown) return shown;
    }
    return ::testing::AssertionSuccess();
  }

  ::testing::AssertionResult reach_town() {
    tmux.run("gp vale.game --theme ascii");
    if (auto shown = after("", {"The mill has stopped.", "Millbrook", "100/100"}); !shown) return shown;
    tmux.press("Enter");
    return tmux.hides("The mill has stopped.");
  }

  ::testing::AssertionResult reach_mine() {
    if (auto shown = reach_town(); !shown) return shown;
    if (auto shown = after("d d d", {"It is dark below.", "Mine 1"}); !shown) return shown;
    return after("Enter", {"New quest: Clear the gallery."});
  }

  Scratch scratch;
  Tmux tmux{scratch};
};

TEST_F(DungeonScreens, AQuestGiverFillsTheLogAndOpensNoBench) {
  ASSERT_TRUE(reach_town());
  ASSERT_TRUE(after("z", {"New quest: Clear the gallery."}));
  ASSERT_TRUE(after("z", {"The miller has no new quest for you."}));
  EXPECT_TRUE(after("j", {"One rat is one too many.", "Kill rat: 0 of 1.", "Reward: 7 gold."}));
}

TEST_F(DungeonScreens, AChampionIsNamedAndItsQuestIsKeptAsDone) {
  ASSERT_TRUE(reach_mine());
  ASSERT_TRUE(after("x d", {"r*", "Old Whiskers, a champion rat"}));
  ASSERT_TRUE(after("d d d", {"A pile of 12 gold."}));
  ASSERT_TRUE(after("d d", {"It leads to Mine, floor 2."}));
  ASSERT_TRUE(after("x d", {"You kill Old Whiskers.", "Quest done: Clear the gallery."}));
  EXPECT_TRUE(after("j Right", {"[Done]", "Kill rat: 1 of 1."}));
}

TEST_F(DungeonScreens, AChampionStrikesByNameAndASmallScreenAddsUpTheBlows) {
  scratch.write("boards/pair.board", std::string(kChampionAndKin));
  tmux.run("gp pair.board");
  ASSERT_TRUE(after("", {"100/100"}));
  ASSERT_TRUE(after(".", {"Old Whiskers hits you for 40.", "The rat hits you for 10."}));
  tmux.resize({40, 12});
  ASSERT_TRUE(after("", {"You take 50."}));
  ASSERT_TRUE(after(".", {"Certain death"}));
  ASSERT_TRUE(after("y", {"You died", "Old Whiskers killed you."}));
  EXPECT_TRUE(after("u", {"50/100"}));
}

TEST_F(DungeonScreens, AnyDungeonCanBePickedAndItsRunContinued) {
  ASSERT_TRUE(reach_town());
  ASSERT_TRUE(after("p l", {"> Millbrook", "bottomless"}));
  ASSERT_TRUE(after("Down Enter 3 Enter", {"Mine 3"}));
  tmux.press(". . C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --continue");
  ASSERT_TRUE(after("", {"Mine 3"}));
  EXPECT_TRUE(after("b", {"Millbrook"}));
}

TEST_F(DungeonScreens, APortalGoesToTownAndBackOnASmallScreen) {
  tmux.resize({40, 12});
  ASSERT_TRUE(reach_mine());
  ASSERT_TRUE(after("b", {"Millbrook", "You take a portal"}));
  ASSERT_TRUE(after("x x b", {"Mine 1", "You step back"}));
  EXPECT_TRUE(after("BSpace", {"Millbrook"}));
}

TEST_F(DungeonScreens, ANewFloorAtTheSameDepthIsSaved) {
  ASSERT_TRUE(reach_mine());
  tmux.signal(SIGKILL);
  tmux.run("reset; gp --continue");
  EXPECT_TRUE(tmux.shows("Mine 1"));
}

TEST_F(DungeonScreens, ThePetSaysWhatItTakesAndComesBack) {
  ASSERT_TRUE(reach_mine());
  ASSERT_TRUE(after("y", {"Send the pet to town?", "pelt x2"}));
  ASSERT_TRUE(after("y", {"[pet back in 40]"}));
  ASSERT_TRUE(after("y", {"Your pet is away for another 40 steps."}));
  tmux.type(std::string(40, '.'));
  EXPECT_TRUE(tmux.shows("Your pet is back with"));
}

TEST_F(DungeonScreens, FishingNeedsWaterAndRefusalsSayWhy) {
  ASSERT_TRUE(reach_town());
  ASSERT_TRUE(after("b", {"No portal is open.", "h fish"}));
  tmux.type(std::string(60, 'h'));
  ASSERT_TRUE(tmux.shows("This floor is fished out."));
  EXPECT_TRUE(after("d h", {"Stand beside water to fish."}));
}

TEST_F(DungeonScreens, DyingInABottomlessDungeonIsRanked) {
  ASSERT_TRUE(reach_mine());
  ASSERT_TRUE(after("d d s", {"Certain death"}));
  ASSERT_TRUE(after("y", {"You died", "Sign the score"}));
  ASSERT_TRUE(after("Enter", {"Your name"}));
  EXPECT_TRUE(after("Enter", {"Leaderboard: Vale", " 1. "}));
}

TEST_F(DungeonScreens, SightHidesWhatIsFarAndRemembersTerrain) {
  scratch.write("boards/long.board", "XXXXXXXXXXXX\nXoJ       $-\nXXXXXXXXXXXX\n");
  tmux.run("gp long.board --theme ascii --set sight=2");
  ASSERT_TRUE(after("", {"o!J"}));
  EXPECT_THAT(tmux.capture(), Not(HasSubstr("$")));
  ASSERT_TRUE(after("x d d d", {"too far to see"}));
  ASSERT_TRUE(after("x d d d d d d", {"$", "X o!   "}));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --continue");
  EXPECT_TRUE(after("", {"$", "X o!   "}));
}

TEST_F(DungeonScreens, KeysAndHintsFollowATurnedView) {
  scratch.write("boards/hall.board", "XXXXXX\nXJ $ -\nXXXXXX\n");
  tmux.run("gp hall.board --theme ascii --set rotation=1");
  ASSERT_TRUE(after("", {"X J X", "X $ X"}));
  EXPECT_THAT(tmux.capture(), Not(HasSubstr("h fish")));
  ASSERT_TRUE(after("Tab y", {"Hint: walk down (s)"}));
  ASSERT_TRUE(after("x Down Down", {"Look: diamond"}));
  EXPECT_TRUE(after("x Down Down Down Down", {"You won"}));
}

TEST_F(DungeonScreens, ALongStoryBeforeAnOrdinaryStageIsPaged) {
  scratch.write("boards/one.board", "XXXX\nXJ$-\nXXXX\n");
  scratch.write("boards/two.board",
                "XXXX\n+ $-\nXXXX\n\n[board]\nstory = \"Once\\n2\\n3\\n4\\n5\\n6\\nThe end\"\n");
  scratch.write("games/tale.game", "#\nboards/one.board\nboards/two.board\n#\n");
  tmux.resize({40, 12});
  tmux.run("gp tale.game");
  ASSERT_TRUE(after("", {"Stage 1"}));
  ASSERT_TRUE(after("d d", {"Stage 2", "Once", "Space for more"}));
  EXPECT_TRUE(after("Space", {"The end", "Any key goes on"}));
}

TEST_F(DungeonScreens, TheMenuListsDatFilesAndLeavesEndlessToItsOwnEntry) {
  scratch.write("games/crypt.dat", "[DUNGEON]\n[/DUNGEON]\n");
  tmux.run("gp");
  ASSERT_TRUE(after("", {"Games"}));
  ASSERT_TRUE(after("g", {"crypt.dat", "Vale", "The Hive"}));
  EXPECT_THAT(tmux.capture(), Not(HasSubstr("ndless")));
}

TEST_F(DungeonScreens, TheEditorShowsPlacedCreaturesAndPaintsThemOver) {
  scratch.write("boards/placed.board", std::string(kPlacedRoom));
  tmux.run("gc placed.board --theme ascii");
  ASSERT_TRUE(after("", {"r*", "water"}));
  ASSERT_TRUE(after("Right Right", {"Placed: rat, the champion Old Whiskers.", "r*"}));
  tmux.press("s");
  ASSERT_TRUE(tmux.hides("r*"));
  ASSERT_TRUE(after("u", {"r*"}));
  ASSERT_TRUE(after("_ Right Right", {"Leads to mine."}));
  tmux.press("X C-s C-q");
  ASSERT_TRUE(tmux.back_at_shell());
  const std::string saved = scratch.read("boards/placed.board");
  EXPECT_THAT(saved, HasSubstr("XJ _ X"));
  EXPECT_THAT(saved, Not(::testing::AnyOf(HasSubstr("Whiskers"), HasSubstr("mine"))));
}

}  // namespace
}  // namespace grotto::testing
