#include "storage/draft_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "edit/tools/tools.hpp"
#include "formats/native/board_file.hpp"
#include "storage/draft_recovery.hpp"
#include "storage/level_file.hpp"
#include "support/property.hpp"
#include "support/scene.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kLivedInBoard =
    "\xEF\xBB\xBFXXXXX\r\nXJ$u-\r\nXXXXX\r\n\r\n[rules]\r\n# generous\r\narrows   = 9\r\n\r\n"
    "[[label]]\r\nrow = 2\r\ncolumn = 2\r\ntext = \"A\"\r\n\r\n[proof]\r\nmoves = \"6f666\"";
constexpr const char* kFirstStage = "\n[[stage]]\ngrid = '''\nJ$  -\n'''\n";
constexpr const char* kSecondStage = "\n[[stage]]\ngrid = '''\nJ  $-\n'''\n";

std::string hurting(int damage) {
  return fmt::format("[[mechanic]]\nname = 'toll'\nrules = '[ > hero | diamond ] -> hurt {}'\n", damage);
}

// An editor's hold on one file. Opening it again is what a kill leaves.
struct DraftFiles : ::testing::Test {
  void open(const Path& name) {
    file = DraftFile(scratch.path() / name);
    draft = file.open(file.target(), warnings);
  }
  void open(const Path& name, std::string_view content) {
    scratch.write(name, content);
    open(name);
  }
  void stroke(Point at, Tile tile) {
    paint(draft, at, {tile});
    draft.end_step();
  }

  Scratch scratch;
  Warnings warnings;
  DraftFile file{""};
  Draft draft{blank_board()};
};

TEST_F(DraftFiles, AnEditKeepsTheRestAndUndoingItRestoresTheBytes) {
  open("a.board", kLivedInBoard);
  file.save(draft);
  EXPECT_EQ(scratch.read("a.board"), kLivedInBoard);
  stroke({0, 0}, Tile::Border);
  file.save(draft);
  EXPECT_EQ(scratch.read("a.board"), std::string(kLivedInBoard).replace(3, 1, "#"));
  EXPECT_FALSE(draft.modified() || file.follow(draft));
  draft.undo();
  EXPECT_TRUE(draft.modified());
  file.save(draft);
  EXPECT_EQ(scratch.read("a.board"), kLivedInBoard);
}

TEST_F(DraftFiles, AnInvalidByteStaysInTheBackupThroughLaterSaves) {
  const std::string old = "J$ -\n[board]\n# caf\xE9\n";
  open("a.board", old);
  EXPECT_EQ(file.save(draft), "");
  stroke({2, 0}, Tile::Diamond);
  EXPECT_THAT(file.save(draft), HasSubstr("only in a.board.bak"));
  stroke({2, 0}, Tile::Dirt);
  EXPECT_EQ(file.save(draft), "");
  EXPECT_EQ(scratch.read("a.board.bak"), old);
}

TEST_F(DraftFiles, ABareBoardStaysBareAndNeedsNoStart) {
  open("a.board", "XXX\nX -\nXXX\n");
  stroke({1, 1}, Tile::Diamond);
  file.save(draft);
  EXPECT_EQ(scratch.read("a.board"), "XXX\nX$-\nXXX\n");
}

TEST_F(DraftFiles, AFileThatDoesNotParseIsNotOpened) { EXPECT_THROW(open("a.board", "XX?X\n"), InputError); }

TEST_F(DraftFiles, AFileThatWasNeverOpenedIsKeptWhenItIsReplaced) {
  file = DraftFile(scratch.path() / "new.board");
  draft = file.create();
  EXPECT_FALSE(file.would_overwrite());
  scratch.write("new.board", "J+\n");
  EXPECT_TRUE(file.would_overwrite());
  file.save(draft);
  EXPECT_EQ(scratch.read("new.board.bak"), "J+\n");
}

TEST_F(DraftFiles, ARecoveryBelongsToOneFileHoweverItIsNamed) {
  const Path drafts = scratch.path() / "drafts";
  Recovery(drafts, scratch.path() / "a.board").keep("J-\n");
  EXPECT_FALSE(Recovery(drafts, scratch.path() / "sub/a.board").find());
  const Recovery same(drafts, scratch.path() / "sub/../a.board");
  EXPECT_EQ(same.find(), "J-\n");
  same.discard();
  EXPECT_FALSE(same.find());
}

TEST_F(DraftFiles, AFileIsFollowedHoweverItsPathWasSpelt) {
  file = DraftFile(scratch.write("a.board", "J$-\n"));
  draft = file.open(scratch.path() / "." / "a.board", warnings);
  scratch.write("a.board", "J$$-\n");
  EXPECT_TRUE(file.follow(draft));
  EXPECT_EQ(glyph_rows(draft.board()), Rows{"J$$-"});
  EXPECT_FALSE(draft.modified());
}

TEST_F(DraftFiles, ARecoveredDraftKeepsAMechanicThatWasAddedSince) {
  open("a.board", "J$ -\n");
  stroke({2, 0}, Tile::Dirt);
  const std::string record = draft.recorder()();
  EXPECT_TRUE(read_board(record, "draft", warnings) == draft.board());
  open("a.board", "J$ -\n\n" + hurting(1));
  draft.recover(record);
  file.save(draft);
  EXPECT_EQ(scratch.read("a.board"), "J$.-\n\n" + hurting(1));
}

TEST_F(DraftFiles, AGameKeepsItsLinkAndTheChangedRuleActs) {
  const std::string game = std::string("format = 1\ncatalog = \"r.toml\"\n") + kFirstStage;
  scratch.write("r.toml", hurting(1));
  open("a.game", game);
  draft.insert(1, {board_from({"J  $-"})});
  scratch.write("r.toml", hurting(200));
  file.save(draft);
  EXPECT_EQ(scratch.read("a.game"), game + kSecondStage);
  EXPECT_THAT(draft.game().catalog().source, HasSubstr("hurt 200"));
  // What the named file holds is no part of the history.
  EXPECT_TRUE(draft.undo());
  EXPECT_EQ(draft.text(), game);
  EXPECT_THAT(draft.game().catalog().source, HasSubstr("hurt 200"));
}

TEST_F(DraftFiles, ARecoveredBoardKeepsItsLinkWhicheverReleaseLeftIt) {
  const std::string link = "\n[board]\ncatalog = \"r.toml\"\n";
  scratch.write("r.toml", hurting(1));
  open("a.board", "J$ -\n" + link);
  stroke({2, 0}, Tile::Dirt);
  for (const std::string& record : {draft.recorder()(), write_board(draft.board())}) {
    scratch.write("r.toml", hurting(200));
    open("a.board");
    draft.recover(record);
    EXPECT_EQ(draft.text(), "J$.-\n" + link);
    EXPECT_THAT(draft.board().catalog->source, HasSubstr("hurt 200"));
  }
}

TEST_F(DraftFiles, ANamedFileIsEditedMergedAndSavedWithItsLevel) {
  scratch.write("r.toml", hurting(1));
  open("a.board", "J$-\n");
  draft.set_catalog_links({"r.toml"});
  EXPECT_THROW(draft.set_catalog_links({"missing.toml"}), InputError);
  EXPECT_EQ(draft.catalog_links(), Rows{"r.toml"});
  draft.end_step();
  draft.set_text(draft.named_files().front(), hurting(2));
  EXPECT_THAT(draft.board().catalog->source, HasSubstr("hurt 2"));
  scratch.write("r.toml", hurting(1) + "# dear\n");
  file.save(draft);
  EXPECT_EQ(scratch.read("r.toml"), hurting(2) + "# dear\n");
}

TEST_F(DraftFiles, ADraftFollowsItsStageWhicheverReleaseLeftIt) {
  const std::string top = "format = 1\n";
  open("a.game", top + kFirstStage + kSecondStage);
  stroke({2, 0}, Tile::Dirt);
  const std::string record = draft.recorder()();
  const std::string bare = write_board(draft.board());
  for (const bool is_bare : {false, true}) {
    open("a.game", top + kSecondStage + kFirstStage);
    is_bare ? draft.recover(bare, 0) : draft.recover(record);
    EXPECT_EQ(draft.stage(), 1U);
    EXPECT_EQ(draft.text(), top + kSecondStage + "\n[[stage]]\ngrid = '''\nJ$. -\n'''\n");
  }
}

TEST_F(DraftFiles, AGameIsMergedWhileItsStagesAreUnsaved) {
  open("a.game", std::string("format = 1\n") + kFirstStage + kSecondStage);
  draft.swap_stages(0, 1);
  scratch.write("a.game", std::string("format = 1\nauthor = 'B'\n") + kFirstStage + kSecondStage);
  file.save(draft);
  EXPECT_EQ(scratch.read("a.game"), std::string("format = 1\nauthor = 'B'\n") + kSecondStage + kFirstStage);
}

TEST_F(DraftFiles, AConflictOutlastsUndoAndAKillAndBlocksSaving) {
  open("a.board", "J  -\n");
  set_name(draft, "A");
  stroke({1, 0}, Tile::Dirt);
  set_name(draft, "B");
  scratch.write("a.board", "J$$-\n");
  EXPECT_THROW(file.save(draft), InputError);
  draft.undo();
  EXPECT_THROW(file.save(draft), InputError);
  const std::string record = draft.recorder()();
  open("a.board");
  draft.recover(record);
  ASSERT_EQ(draft.conflicts().size(), 1U);
  EXPECT_EQ(scratch.read("a.board"), "J$$-\n");
  draft.settle(std::vector{Side::Mine});
  file.save(draft);
  EXPECT_EQ(scratch.read("a.board"), "J.$-\n\n[board]\nname = \"A\"\n");
}

TEST_F(DraftFiles, ChangesThatDoNotReadTogetherAreAConflict) {
  open("a.board", "Jg-\n");
  stroke({1, 0}, Tile::Dirt);
  scratch.write("a.board", "Jg-\n[[piece]]\nrow = 1\ncolumn = 2\nfacing = 'left'\n");
  file.follow(draft);
  EXPECT_TRUE(draft.has_conflict() && !draft.fault());
}

TEST_F(DraftFiles, TextThatDoesNotParseIsStillADraft) {
  open("a.board", "J  -\n");
  scratch.write("a.board", "J ?-\n[rules]\narrows =\n");
  file.follow(draft);
  EXPECT_TRUE(draft.fault());
  stroke({1, 0}, Tile::Dirt);
  EXPECT_THROW(stroke({2, 0}, Tile::Dirt), InputError);
  set_name(draft, "A");
  EXPECT_EQ(glyph_rows(draft.board()), Rows{"J. -"});
  scratch.write("a.board", "J $-\n[rules]\narrows = 3\n");
  file.follow(draft);
  EXPECT_FALSE(draft.fault());
  EXPECT_EQ(glyph_rows(draft.board()), Rows{"J.$-"});
  EXPECT_THAT(draft.text(), ::testing::AllOf(HasSubstr("name = \"A\""), HasSubstr("arrows = 3")));
}

TEST_F(DraftFiles, TheDraftsOfRelease2Open) {
  for (const char* name : {"proven.board", "yard.game"}) {
    const Path old = source_path("tests/released/2/drafts") / name;
    file = DraftFile(scratch.path() / name);
    draft = file.create();
    draft.recover(read_text(old));
    file.save(draft);
    EXPECT_TRUE(load_level(file.target(), warnings) == load_level(old, warnings)) << name;
  }
}

// Two authors change one game, each in cells, keys and stages of their choice. Every change is either in the
// saved file at the end, or was replaced by its author or someone who had seen it, or a question was asked.
TEST_F(DraftFiles, NoChangeIsLostWithoutAQuestion) {
  int questions = 0;
  int quiet_runs = 0;
  check_property(120, [&](Dice& roll) {
    const bool is_game = roll.one_in(2);
    const Path name = is_game ? "a.game" : "a.board";
    const std::string room = "XXXXXX\nXJ   X\nX    X\nX    X\nXXXX-X\n";
    const auto stage = [&](int number) {
      return fmt::format("\n[[stage]]\ngrid = '''\n{}'''\n\n[stage.board]\nname = \"{}\"\n", room, number);
    };
    int stages = 2;
    open(name, is_game ? "format = 1\n" + stage(0) + stage(1) : room);

    // What each cell and setting was last set to, by the name of its stage.
    std::map<std::pair<std::string, Point>, Tile> cells;
    std::map<std::pair<std::string, std::string>, int> settings;
    std::vector<std::string> comments;
    const auto change = [&](Draft& by) {
      by.select(to_index(roll.between(0, static_cast<int>(by.stages().size()) - 1)));
      const std::string in = by.board().credits.name;
      if (is_game && roll.one_in(5)) {
        by.swap_stages(0, by.stages().size() - 1);
      } else if (is_game && roll.one_in(8)) {
        Board added = read_board(room, "room", warnings);
        added.credits.name = std::to_string(stages++);
        by.insert(by.stage(), {added});
      } else if (roll.one_in(4)) {
        const std::string key = roll.pick(Rows{"health", "arrows", "teleports"});
        const int value = 200 + static_cast<int>(comments.size()) * 20 + roll.between(1, 9);
        const Board before = by.board();
        assign_setting(by, fmt::format("{}={}", key, value));
        if (by.board() != before) settings[{in, key}] = value;
      } else {
        const Point at{roll.between(2, 4), roll.between(1, 3)};
        const Tile tile = roll.pick(std::vector{Tile::Dirt, Tile::Diamond, Tile::Rock});
        if (by.board().grid[at].tile != tile) cells[{in, at}] = tile;
        by.put(at, {tile});
      }
      by.end_step();
    };

    for (int events = 0; events < 14 && !draft.has_conflict(); ++events) {
      const int event = roll.between(0, 9);
      if (event < 4) {
        change(draft);
      } else if (event < 7) {
        Draft outside(draft.kind(), scratch.read(name), "outside");
        change(outside);
        comments.push_back(fmt::format("# note {}\n", comments.size()));
        const std::string text = outside.text();
        scratch.write(name,
                      text + (text.find('[') == std::string::npos ? "[board]\n" : "") + comments.back());
      } else if (event == 7) {
        file.follow(draft);
      } else if (event == 8) {
        const std::string record = draft.recorder()();
        open(name);
        draft.recover(record);
      } else if (file.follow(draft); !draft.has_conflict()) {
        file.save(draft);
      }
    }
    file.follow(draft);
    if (draft.has_conflict()) {
      ++questions;
      const std::string theirs = scratch.read(name);
      ASSERT_THROW(file.save(draft), InputError);
      ASSERT_EQ(scratch.read(name), theirs);
      draft.settle(std::vector(draft.conflicts().size(), roll.one_in(2) ? Side::Mine : Side::Theirs));
      ASSERT_FALSE(draft.has_conflict() || draft.fault()) << draft.text();
      return;
    }
    ++quiet_runs;
    file.save(draft);
    const std::string saved = scratch.read(name);
    std::map<std::string, Board> boards;
    for (const Board& board : load_level(file.target(), warnings).boards)
      boards[is_game ? board.credits.name : ""] = board;
    ASSERT_EQ(std::ssize(boards), is_game ? stages : 1) << saved;
    for (const auto& [cell, tile] : cells)
      ASSERT_EQ(boards.at(cell.first).grid[cell.second].tile, tile) << saved;
    for (const auto& [key, value] : settings)
      ASSERT_THAT(boards.at(key.first).settings.assignments(),
                  ::testing::Contains(fmt::format("{}={}", key.second, value)))
          << saved;
    for (const std::string& comment : comments) ASSERT_THAT(saved, HasSubstr(comment));
  });
  EXPECT_GT(questions, 0);
  EXPECT_GT(quiet_runs, questions);
}

}  // namespace
}  // namespace grotto::testing
