#include <gmock/gmock.h>

#include <csignal>

#include "support/tmux.hpp"

namespace grotto::testing {
namespace {

constexpr std::string_view kCellar = R"(XXXXXXXXXXXXXX
X B          X
X Jr    K  N X
X            X
XXDXXXXXXXXXX-

[rules]
requiredCount = 0

[[zone]]
name = "nest"
row = 2
column = 11
width = 3

[[sign]]
row = 4
column = 6
text = "Mind the king."

[[door]]
row = 5
column = 3
needs = { key = 1 }

[[class]]
name = "knight"
attack = 6
items = { cap = 1, tonic = 1 }

[[class]]
name = "scout"
health = 7
attack = 1

[[creature]]
name = "rat"
glyph = "r"
attack = 9
movement = "stand"
disposition = "passive"
gold = 10
experience = 20
achievement = [{ kills = 1, armour = 3 }]
phase = [{ says = "Squeak!" }]

[[creature]]
name = "king"
description = "He never sleeps."
glyph = "K"
level = 5
health = 50
movement = "stand"
range = 1
guards = { creature = "newt" }

[[creature]]
name = "newt"
glyph = "N"
movement = "stand"
disposition = "harmless"

[[creature]]
name = "smith"
glyph = "B"
role = "merchant"
sells = ["helm"]

[[item]]
name = "key"
type = "key"

[[item]]
name = "cap"
slot = "helmet"
armour = 1

[[item]]
name = "helm"
slot = "helmet"
armour = 3
price = 4

[[item]]
name = "tonic"
type = "elixir"
attack = 1
steps = 30

[[recipe]]
makes = "key"
needs = { gold = 6 }
)";

struct EncounterScreens : ::testing::Test {
  EncounterScreens() { scratch.write("boards/cellar.board", std::string(kCellar)); }

  ::testing::AssertionResult start(const std::string& command) {
    tmux.run(command + " --theme ascii");
    return tmux.shows("J r");
  }

  // Presses the keys, and waits for each of the texts.
  ::testing::AssertionResult after(std::string_view keys, std::initializer_list<const char*> texts) {
    if (!keys.empty()) tmux.press(keys);
    for (const char* text : texts) {
      if (::testing::AssertionResult shown = tmux.shows(text); !shown) return shown;
    }
    return ::testing::AssertionSuccess();
  }

  Scratch scratch;
  Tmux tmux{scratch};
};

TEST_F(EncounterScreens, AFightShowsInBarsAndWordsAtEverySize) {
  ASSERT_TRUE(start("gp cellar.board"));
  ASSERT_TRUE(
      after("d", {"You hit the rat for 6.", "The rat hits you for 8.", "92/100", "4/10", "K#", "immune"}));
  ASSERT_TRUE(after("d", {"You kill the rat.", "Squeak!", "You reach level 2!", "Gold: 10"}));
  tmux.resize({40, 12});
  ASSERT_TRUE(after("d d", {"Mind the king.", "L2", "Gold 10", "K king"}));
  tmux.press("q");
  EXPECT_TRUE(tmux.hides("Mind the king."));
}

TEST_F(EncounterScreens, LookAndHelpDescribeWhatIsOnTheBoard) {
  ASSERT_TRUE(start("gp cellar.board"));
  ASSERT_TRUE(after("x s s", {"Locked door. It takes key x1."}));
  ASSERT_TRUE(after("z z d d d d d d", {"King, level 5: health 50/50", "Invulnerable", "He never sleeps."}));
  EXPECT_TRUE(after("x ?", {"king: He never sleeps.", "locked door", "achievements"}));
}

TEST_F(EncounterScreens, ACraftedKeyOpensTheDoorThatAskedForIt) {
  ASSERT_TRUE(start("gp cellar.board"));
  ASSERT_TRUE(after("s s", {"The door stays locked. You lack key x1."}));
  ASSERT_TRUE(after("z z", {"[Craft]", "You lack 6 gold."}));
  ASSERT_TRUE(after("i d d z", {"Smith: 10 gold", "ready"}));
  ASSERT_TRUE(after("Enter", {"Craft the key for 6 gold?"}));
  ASSERT_TRUE(after("y", {"You craft the key.", "Smith: 4 gold"}));
  ASSERT_TRUE(after("Tab", {"[Buy]", "Against cap: +2 armour."}));
  ASSERT_TRUE(after("Enter y", {"You buy the helm."}));
  EXPECT_TRUE(after("i s s", {"A door opens."}));
}

TEST_F(EncounterScreens, TheInventoryActsByStepsThatCanBeUndone) {
  ASSERT_TRUE(start("gp cellar.board"));
  ASSERT_TRUE(after("i Enter", {"You use the tonic."}));
  ASSERT_TRUE(after("Enter", {"You take off the cap.", "Your helmet slot is free."}));
  ASSERT_TRUE(after("i", {"[tonic 29]"}));
  EXPECT_TRUE(after("BSpace BSpace i", {"tonic", "worn, x1"}));
}

TEST_F(EncounterScreens, AchievementsOutlastTheRun) {
  ASSERT_TRUE(start("gp cellar.board"));
  ASSERT_TRUE(after("m", {"0/1", "[ ] 1 kill: +3 armour"}));
  ASSERT_TRUE(after("i d d", {"Achievement"}));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp cellar.board");
  ASSERT_TRUE(tmux.shows("New game"));
  ASSERT_TRUE(after("n d", {"The rat hits you for 5."}));
  EXPECT_TRUE(after("p a", {"[x] 1 kill: +3 armour"}));
}

TEST_F(EncounterScreens, ThePauseMenuChangesClassAndDeathNamesTheKiller) {
  ASSERT_TRUE(start("gp cellar.board"));
  ASSERT_TRUE(after("p c", {"Who sets out?", "knight", "scout"}));
  ASSERT_TRUE(after("Down Enter", {"Health: 7/7"}));
  ASSERT_TRUE(after("d", {"Certain death"}));
  EXPECT_TRUE(after("y", {"You died", "The rat killed you."}));
}

TEST_F(EncounterScreens, TheMenuAsksForAClassUnlessOneWasGiven) {
  scratch.write("games/cellar.board", std::string(kCellar));
  tmux.run("gp");
  ASSERT_TRUE(after("", {"Games"}));
  ASSERT_TRUE(after("g Enter", {"Who sets out?"}));
  ASSERT_TRUE(after("Enter", {"Health: 100/100"}));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --class scout");
  ASSERT_TRUE(after("", {"Games"}));
  EXPECT_TRUE(after("g Enter", {"Health: 7/7"}));
}

TEST_F(EncounterScreens, APlainBoardOffersNoneOfThis) {
  scratch.write("boards/plain.board", "XXXXX\nXJ $-\nXXXXX\n");
  tmux.run("gp plain.board");
  ASSERT_TRUE(after("", {"Stage 1"}));
  tmux.resize({100, 60});
  ASSERT_TRUE(after("v m ?", {"Elsewhere"}));
  for (const char* text : {"achievements", "borders", "locked door", "item"}) EXPECT_TRUE(tmux.lacks(text));
  ASSERT_TRUE(after("? i", {"You carry"}));
  EXPECT_TRUE(tmux.lacks("spawn zone"));
}

TEST_F(EncounterScreens, BordersShowWithoutColourInBothPrograms) {
  scratch.write("config/grotto/options.toml", "theme = 'ascii'\n");
  for (const auto& [program, key] : {std::pair{"gp", "v"}, std::pair{"gc", "\\"}}) {
    tmux.run(std::string("NO_COLOR=1 ") + program + " cellar.board --show-borders");
    ASSERT_TRUE(after("", {"\" spawn zone", R"(\ \ \ " " ")"}));
    tmux.type(key);
    EXPECT_TRUE(tmux.hides("\""));
    tmux.press("C-c");
    ASSERT_TRUE(tmux.back_at_shell());
  }
}

TEST_F(EncounterScreens, TheEditorPaintsFromTheCatalogAndLosesNothing) {
  ASSERT_TRUE(start("gc cellar.board"));
  ASSERT_TRUE(after("Down N Left", {"Brush newt"}));
  tmux.type("'r");
  ASSERT_TRUE(after("Right Down", {"X r N", "Locked. It takes key x1."}));
  tmux.press("X");
  ASSERT_TRUE(tmux.hides("Locked."));
  ASSERT_TRUE(after("u R", {"Resize"}));
  tmux.type("13x7");
  ASSERT_TRUE(after("Enter", {"13x7 dungeon"}));
  tmux.signal(SIGTERM);
  ASSERT_TRUE(tmux.back_at_shell());

  tmux.run("gc cellar.board");
  ASSERT_TRUE(tmux.shows("Recover it"));
  tmux.press("y C-s C-q");
  ASSERT_TRUE(tmux.back_at_shell());
  const std::string saved = scratch.read("boards/cellar.board");
  for (const char* kept : {"XrN ", "nest", "Mind the king.", "row = 7", "He never sleeps."})
    EXPECT_THAT(saved, ::testing::HasSubstr(kept));
  ASSERT_TRUE(start("gp cellar.board"));
  EXPECT_TRUE(tmux.shows("X X -kX"));
}

}  // namespace
}  // namespace grotto::testing
