#include "storage/board_document.hpp"

#include <gmock/gmock.h>

#include "edit/tools/tools.hpp"
#include "storage/draft_recovery.hpp"
#include "support/scene.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

constexpr std::string_view kLivedInBoard =
    "\xEF\xBB\xBFXXXXX\r\nXJ$u-\r\nXXXXX\r\n\r\n[rules]\r\n# generous\r\narrows   = 9\r\n\r\n"
    "[[label]]\r\nrow = 2\r\ncolumn = 2\r\ntext = \"A\"\r\n\r\n[proof]\r\nmoves = \"6f666\"";

struct DocumentTest : ::testing::Test {
  Document open(std::string_view content) {
    const Path file = scratch.write("a.board", content);
    return {file, file, warnings};
  }

  Scratch scratch;
  Warnings warnings;
};

TEST_F(DocumentTest, AnEditKeepsTheRestAndUndoingItRestoresTheBytes) {
  Document document = open(kLivedInBoard);
  Draft draft(document.opened());
  document.save(draft.board());
  EXPECT_EQ(scratch.read("a.board"), kLivedInBoard);

  paint(draft, {0, 0}, {Tile::Border});
  document.save(draft.board());
  EXPECT_THAT(scratch.read("a.board"), ::testing::HasSubstr("# generous"));
  EXPECT_TRUE(Document(document.target(), "", warnings).opened() == draft.board());

  draft.undo();
  document.save(draft.board());
  EXPECT_EQ(scratch.read("a.board"), kLivedInBoard);
}

TEST_F(DocumentTest, AnInvalidByteStaysInTheBackupThroughLaterSaves) {
  const std::string old = "J$-\n[board]\n# caf\xE9\n";
  Document document = open(old);
  EXPECT_EQ(document.save(document.opened()), "");
  EXPECT_THAT(document.save(board_from({"J$$-"})), ::testing::HasSubstr("only in a.board.bak"));
  EXPECT_EQ(document.save(board_from({"J$$$-"})), "");
  EXPECT_EQ(scratch.read("a.board.bak"), old);
}

TEST_F(DocumentTest, ABareBoardStaysBareAndNeedsNoStart) {
  Document document = open("XXX\nX -\nXXX\n");
  document.save(board_from({"XXX", "X$-", "XXX"}));
  EXPECT_EQ(scratch.read("a.board"), "XXX\nX$-\nXXX\n");
}

TEST_F(DocumentTest, AFileThatDoesNotParseIsRefused) { EXPECT_THROW(open("XX?X\n"), InputError); }

TEST_F(DocumentTest, NoticesAFileThatItDidNotWrite) {
  Document document(scratch.path() / "new.board");
  const Board board = board_from({"J$-"});
  EXPECT_FALSE(document.would_overwrite(board));
  document.save(document.opened());
  EXPECT_FALSE(document.would_overwrite(board));
  scratch.write("new.board", "J+\n");
  EXPECT_TRUE(document.would_overwrite(board));
  document.save(board);
  EXPECT_EQ(scratch.read("new.board.bak"), "J+\n");
}

TEST_F(DocumentTest, ARecoveryBelongsToOneFileHoweverItIsNamed) {
  const Path drafts = scratch.path() / "drafts";
  const Board board = board_from({"  g", "   "}, {"preset=cave"});
  Recovery(drafts, scratch.path() / "a.board").keep(board);
  EXPECT_FALSE(Recovery(drafts, scratch.path() / "sub/a.board").find());
  const Recovery same(drafts, scratch.path() / "sub/../a.board");
  EXPECT_TRUE(same.find() == board);
  same.discard();
  EXPECT_FALSE(same.find());
}

TEST_F(DocumentTest, AFileIsFollowedHoweverItsPathWasSpelt) {
  const Path file = scratch.write("a.board", "J$-\n");
  Document document(scratch.path() / "." / "a.board", file, warnings);
  scratch.write("a.board", "J$$-\n");
  EXPECT_EQ(glyph_rows(document.newer_version().value()), Rows{"J$$-"});
}

}  // namespace
}  // namespace grotto::testing
