#include "edit/draft/merge.hpp"

#include <gmock/gmock.h>

#include "formats/reading.hpp"

namespace grotto::testing {
namespace {

std::string cleanly_merged(Syntax syntax, const ThreeTexts& texts) {
  const Merge merge = merge_texts(syntax, texts);
  EXPECT_THAT(merge.conflicts, IsEmpty());
  return merge.text;
}

std::string merged_board(const ThreeTexts& texts) { return cleanly_merged(Syntax::Board, texts); }

std::string stage_text(const std::string& row) {
  return "\n[[stage]]\ngrid = '''\nXXXXXX\n" + row + "\n'''\n";
}

std::string game_text(const std::vector<std::string>& rows) {
  std::string text = "format = 1\n";
  for (const std::string& row : rows) text += stage_text(row);
  return text;
}

TEST(Merging, TwoEditsToOneRowConflictOnlyInOneCell) {
  EXPECT_EQ(merged_board({"J    -\n", "J$   -\n", "J O  -\n"}), "J$O  -\n");
  const ThreeTexts texts{"J    -\n", "J$ . -\n", "JO  X-\n"};
  EXPECT_THAT(merge_texts(Syntax::Board, texts).conflicts,
              ::testing::ElementsAre(Conflict{"J$ .X-\n", "JO .X-\n"}));
  EXPECT_EQ(merge_texts(Syntax::Board, texts, std::vector{Side::Theirs}).text, "JO .X-\n");
}

TEST(Merging, RowsThatLookAlikeStayWhereTheyWerePainted) {
  EXPECT_EQ(merged_board({"X X\nX X\nX X\nX X\n", "X$X\nX X\nX X\nX X\n", "X X\nX X\nXOX\nX X\n"}),
            "X$X\nX X\nXOX\nX X\n");
}

TEST(Merging, AStrokeSurvivesAChangeOfSize) {
  const char* const base = "XXXX\nXJ X\nX  X\nXXXX\n";
  const char* const painted = "XXXX\nXJ$X\nX  X\nXXXX\n";
  EXPECT_EQ(merged_board({base, painted, "XXXXXX\nXJ   X\nX    X\nXXXXXX\n"}),
            "XXXXXX\nXJ$  X\nX    X\nXXXXXX\n");
  EXPECT_EQ(merged_board({base, painted, "XXXX\nXJ X\nX  X\nXO X\nXXXX\n"}),
            "XXXX\nXJ$X\nX  X\nXO X\nXXXX\n");
}

TEST(Merging, WideningWhileRowsAreAddedIsAConflict) {
  const ThreeTexts texts{"XXX\nXJX\nXXX\n", "XXXX\nXJ X\nXXXX\n", "XXX\nXJX\nX$X\nXXX\n"};
  EXPECT_THAT(merge_texts(Syntax::Board, texts).conflicts,
              ::testing::ElementsAre(Conflict{std::string(texts.mine), std::string(texts.theirs)}));
}

TEST(Merging, KeysThatBothAddShareTheirTable) {
  const char* const both = "J-\n\n[board]\nname = 'A'\nauthor = 'B'\n";
  EXPECT_EQ(merged_board({"J-\n", "J-\n\n[board]\nname = 'A'\n", "J-\n\n[board]\nauthor = 'B'"}), both);
  EXPECT_EQ(merged_board({"J-\n\n[board]\nname = 'Z'\n", "J-\n\n[board]\nname = 'A'\n",
                          "J-\n\n[board]\nname = 'Z'\nauthor = 'B'\n"}),
            both);
}

TEST(Merging, AKeyStaysInItsTableWhenATableIsAddedBelow) {
  EXPECT_EQ(
      merged_board({"J-\n[board]\n", "J-\n[board]\n[rules]\narrows = 1\n", "J-\n[board]\nname = 'A'\n"}),
      "J-\n[board]\nname = 'A'\n[rules]\narrows = 1\n");
}

TEST(Merging, AValueIsNeverMadeOfTwo) {
  for (const ThreeTexts& texts :
       {ThreeTexts{"health = 10\n", "health = 20\n", "health = 15\n"},
        ThreeTexts{"name = 'Big cave'\n", "name = 'Big hall'\n", "name = 'Low cave'\n"},
        ThreeTexts{"", "health = 1\n", "health = 2\n"}}) {
    EXPECT_THAT(merge_texts(Syntax::Toml, texts).conflicts,
                ::testing::ElementsAre(Conflict{std::string(texts.mine), std::string(texts.theirs)}));
  }
  EXPECT_EQ(cleanly_merged(Syntax::Toml, {"a = ['x']\n", "a = ['x', 'y']\n", "a = ['x', 'z']  # new\n"}),
            "a = ['x', 'y', 'z']  # new\n");
}

TEST(Merging, AnEditFollowsItsStage) {
  const std::string base = game_text({"J$   -", "J  $ -"});
  EXPECT_EQ(cleanly_merged(Syntax::Toml, {base, game_text({"J$O  -", "J  $ -"}),
                                          game_text({"J....-", "J  $ -", "J$   -"})}),
            game_text({"J....-", "J  $ -", "J$O  -"}));
  EXPECT_EQ(follow_stage(base, game_text({"J  $ -", "J$O  -"}), 0), 1U);
  EXPECT_EQ(follow_stage(base, game_text({"J  $ -"}), 0), std::nullopt);
}

TEST(Merging, ARemovedStageConflictsOnlyIfItWasEdited) {
  const std::string base = game_text({"J$   -", "J  $ -"});
  const std::string theirs = game_text({"J  $ -"});
  EXPECT_EQ(cleanly_merged(Syntax::Toml, {base, game_text({"J$   -", "J  $O-"}), theirs}),
            game_text({"J  $O-"}));
  EXPECT_THAT(merge_texts(Syntax::Toml, {base, game_text({"J$O  -", "J  $ -"}), theirs}).conflicts,
              ::testing::ElementsAre(Conflict{stage_text("J$O  -"), ""}));
}

}  // namespace
}  // namespace grotto::testing
