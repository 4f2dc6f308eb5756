#include "edit/draft/draft.hpp"

#include <gmock/gmock.h>

#include "formats/native/game_file.hpp"
#include "support/scene.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kAnnotatedGame = R"(# For my sister.
format = 1
name = "Pair"  # a working title
mood = "sunny"

# The easy one.
[[stage]]
grid = '''
J$-
'''

[stage.board]
name = "One"  # rename me
tempo = 3

# The other one.
[[stage]]
grid = '''
J $-
'''

[stage.notes]
left = "everything"

# Nobody has met it yet.
[[creature]]
name = "bat"
glyph = "V"
)";

Draft annotated_draft() { return {LevelKind::Game, std::string(kAnnotatedGame), "pair.game"}; }

TEST(GameDraft, AStageTakesItsCommentsWithIt) {
  Draft draft = annotated_draft();
  draft.swap_stages(0, 1);
  const std::string text = draft.text();
  EXPECT_THAT(text, HasSubstr("mood = \"sunny\"\n\n# The other one.\n[[stage]]\ngrid = '''\nJ $-\n"));
  EXPECT_THAT(text, HasSubstr("left = \"everything\"\n\n# The easy one.\n[[stage]]"));
  EXPECT_EQ(text.size(), kAnnotatedGame.size());
}

TEST(GameDraft, AnEditedStageKeepsWhatTheEditorDoesNotKnow) {
  Draft draft = annotated_draft();
  Board board = draft.stages()[0];
  board.grid[{1, 0}] = {Tile::Egg};
  board.credits.name = "First";
  board.signs[{0, 0}] = "Hello";
  draft.become(board);
  draft.set_credits({"Two rooms", "Me", "", ""});
  draft.insert(2, {board_from({"J+"})});

  for (const char* kept :
       {"# For my sister.", "\"Two rooms\"  # a working title", "# The easy one.", "\"First\"  # rename me",
        "tempo = 3", "[stage.notes]", "# Nobody has met it yet."})
    EXPECT_THAT(draft.text(), HasSubstr(kept));
  Warnings ignored;
  EXPECT_TRUE(read_game(draft.text(), "pair.game", ignored) == draft.game());
}

TEST(GameDraft, UndoLeadsBackToTheSameBytes) {
  Draft draft = annotated_draft();
  draft.remove(0);
  draft.insert(0, {board_from({"J+"})});
  EXPECT_TRUE(draft.modified());
  EXPECT_TRUE(draft.undo() && draft.undo());
  EXPECT_FALSE(draft.undo() || draft.modified());
  EXPECT_EQ(draft.text(), kAnnotatedGame);
  EXPECT_TRUE(draft.redo());
  EXPECT_EQ(draft.stages().size(), 1U);
}

TEST(GameDraft, AStageWithNoStartIsDrawnButNotSaved) {
  Draft draft = annotated_draft();
  draft.put({0, 0}, {});
  draft.swap_stages(0, 1);
  EXPECT_EQ(draft.stage(), 1U);
  EXPECT_THROW(draft.texts_to_save(), InputError);
}

TEST(GameDraft, AStageIsNotSavedWithoutTheZoneThatItsCreatureNames) {
  const Draft draft(LevelKind::Game,
                    "format = 1\n[[stage]]\ngrid = 'JV-'\n[[creature]]\nname = 'bat'\nglyph = 'V'\nboundary "
                    "= 'roost'\nmovement = 'roam'\n",
                    "a.game");
  EXPECT_FALSE(draft.fault());
  EXPECT_THROW(draft.texts_to_save(), InputError);
}

TEST(GameDraft, StrokesAndStagesShareOneHistory) {
  Draft draft = annotated_draft();
  draft.select(1);
  draft.put({1, 0}, {Tile::Dirt});
  draft.remove(0);
  draft.remove(0);
  EXPECT_THAT(draft.text(), HasSubstr("# Nobody has met it yet."));
  EXPECT_TRUE(draft.undo() && draft.undo());
  EXPECT_EQ(glyph_rows(draft.board()), Rows{"J.$-"});
  draft.select(0);
  EXPECT_TRUE(draft.undo());
  EXPECT_EQ(draft.stage(), 1U);
  EXPECT_EQ(draft.text(), kAnnotatedGame);
}

}  // namespace
}  // namespace grotto::testing
