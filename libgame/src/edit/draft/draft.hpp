#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "edit/draft/merge.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/game_rewrite.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

enum class LevelKind : std::uint8_t { Board, Game };

// By file: the level's own, or one that it names.
using Texts = std::map<Path, std::string>;

struct FileConflict : Conflict {
  Path file;
};

// A .board or a .game being edited, with the files that it names and one history for them all.
//
// The draft is its text, and the model is what the reader makes of that. Every change rewrites the text and
// reads it again, but for a stroke, which cannot wait for that on a large board: it shows in the model at
// once, and is written into its rows when the text is next asked for.
//
// Other files are reached only through the resolver of `file`, which must outlive the draft.
class Draft {
 public:
  // The text counts as saved. It need not parse.
  Draft(LevelKind kind, std::string text, SourceFile file);
  explicit Draft(const Board& board);
  // Named after its file, and with no stage yet.
  static Draft new_game(const SourceFile& file);

  LevelKind kind() const { return kind_; }
  const SourceFile& file() const { return file_; }
  // Grows with every change, undoing included.
  std::uint64_t revision() const { return revision_; }

  // The model. While the text has a fault this is the last good one, and it can still be edited.

  // A board is a game of one stage.
  const Game& game() const { return now_.game; }
  const std::vector<Board>& stages() const { return now_.game.boards; }
  // The stage in hand follows its stage through moves, merges and undo. If that is gone, it is a neighbour.
  std::size_t stage() const { return now_.stage; }
  void select(std::size_t stage);
  // Has no cells if there is no stage.
  const Board& board() const;
  // What the reader said when it last read the text.
  const std::optional<InputError>& fault() const { return now_.source->fault; }
  const Warnings& warnings() const { return now_.source->warnings; }

  // The text. Writing in the strokes takes time on a large board.

  std::string text() const { return texts().at(file_.path()); }
  // The level's, and those of the named files that have been edited.
  Texts texts() const { return texts_of(kind_, file_.path(), now_); }
  // Every file that the reader has asked after, images and missing ones included.
  const std::vector<Path>& named_files() const { return now_.source->named_files; }
  std::string text_of(const Path& file) const;
  // As typed, for the level or a file that it names.
  void set_text(Path file, std::string text);

  // Changes, which gather into one undo step until `end_step`. But for `put` they throw InputError, having
  // changed nothing, if the text could not say the result.

  // A point off the board is ignored.
  void put(Point at, Piece piece);
  // The piece to put for a stack. The text gains a glyph for it only once it is drawn.
  Piece piece_for(const Stack& stack, Direction facing = Direction::Up);
  void become(const Board& next);
  // The files that `catalog` names, in [board] or at the top of a game.
  std::vector<std::string> catalog_links() const;
  void set_catalog_links(const std::vector<std::string>& names);
  // Takes back a stroke, and throws InputError, if it fell on the very lines that do not parse.
  void end_step();

  // Changes to a game, each a step of its own. They throw likewise.

  // What is returned tells of the rows that were renamed, and the looks that gave way to the game's.
  Warnings insert(std::size_t place, const std::vector<Board>& boards);
  void remove(std::size_t place);
  void swap_stages(std::size_t first, std::size_t second);
  void set_credits(Credits credits);
  void set_ending(std::string text);
  // Joins the last step, since a proof follows from the stages.
  void set_game_proof(const std::optional<Proof>& proof);

  // False if there was nothing to take back or do again.
  bool undo() { return replay(done_, undone_); }
  bool redo() { return replay(undone_, done_); }
  // Where the last undo or redo ended, if it changed only cells.
  std::optional<Point> place_revisited() const { return place_revisited_; }

  // What is saved, and changes to it from outside.

  bool modified() const;
  // Throws InputError if there is a conflict, or if edits have made a level that would not open again.
  Texts texts_to_save() const;
  void mark_saved();
  // Says that no file holds it yet.
  void mark_new() { is_new_ = true; }
  // What the file held when it was last seen. Throws InputError if it cannot be read.
  const std::string& saved_text(const Path& file) const;
  // Merges in what these files now hold, as one step, and reads the other named files again. A file in
  // conflict stays as it is here until that is settled. False if nothing had changed.
  bool take_in(const Texts& saved);
  bool has_conflict() const { return !now_.bases.empty(); }
  // Later edits may have left none. They still need to be settled.
  std::vector<FileConflict> conflicts() const;
  // With a side for each of those, as one step.
  void settle(std::span<const Side> sides);

  // Makes a recovery record: the level's text, then what it was based on. It works on its own copy, so it may
  // be called on another thread.
  std::function<std::string()> recorder() const;
  // Replaces the draft with the record, merged with what is saved now, as one step. It may leave a conflict.
  // Release 2 kept a bare text, and one for each stage: `stage` is the place that such a stage had.
  // Throws InputError if the record is damaged.
  void recover(std::string_view record, std::optional<std::size_t> stage = std::nullopt);

 private:
  // Texts, and what the reader made of them.
  struct Source {
    Texts texts;
    // The level's text that `game` is of. Only after a fault is it an earlier one.
    std::string good_text{};
    Game game{};
    std::optional<InputError> fault{};
    Warnings warnings{};
    std::vector<Path> named_files{};
    // Which `outside_changes_` it was read after.
    std::uint64_t outside_changes = 0;
  };
  using SharedSource = std::shared_ptr<const Source>;
  struct State {
    SharedSource source;
    // The source's, with the strokes since.
    Game game;
    std::size_t stage = 0;
    // For each file in conflict, the saved text that the draft was last based on.
    Texts bases;
  };
  struct CellChange {
    std::uint32_t stage = 0;
    Point at;
    Piece piece;
  };
  // A change holds the value that the draft does not, so applying it again reverses it.
  using Change = std::variant<CellChange, std::unique_ptr<State>>;
  using Step = std::vector<Change>;
  // From the last good text, and the way to its neighbours, to a new one.
  using Rewriter = std::function<std::string(const std::string&, const SourceFile&)>;

  static Syntax syntax_of(LevelKind kind) { return kind == LevelKind::Board ? Syntax::Board : Syntax::Toml; }
  static bool same_cells(const Game& a, const Game& b);
  static Game drawn_game(const State& state);
  // These three write the strokes in.
  static std::string good_text_of(LevelKind kind, const State& state);
  static Merge level_text_of(LevelKind kind, const Path& level, const Source& source,
                             const std::string& good_text);
  static Texts texts_of(LevelKind kind, const Path& level, const State& state);

  // The fault's own place is in a text that the author has not seen.
  InputError would_not_open(const InputError& fault) const;
  // These make a state, and change nothing.
  Source read(Texts texts, Readiness readiness = Readiness::Draft) const;
  State state_of(Source source, std::size_t stage) const;
  State state_of(Texts texts, const State& last_good) const;
  State rewritten(const Rewriter& rewrite, std::size_t stage) const;
  State with_game(Game next, const StageOrigins& origins, std::size_t stage, Warnings& warnings) const;

  Merge merge_file(const Texts& texts, const Path& file, const std::string& base,
                   std::span<const Side> sides = {}) const;
  // Leaves only the bases of the files that are in conflict.
  void merge_with_saved(Texts& texts, Texts& bases) const;
  void recover_bare(const std::string& text, std::optional<std::size_t> stage);
  void change_game(const std::function<void(Game&, StageOrigins&)>& change);

  // What the named files hold is no part of the history, so reading them again is no step.
  void read_again();
  void catch_up();
  void for_each_state(const std::function<void(State&)>& visit);
  void exchange_state(State& other);
  void record(Change change);
  void step_to(State next);
  void apply(Change& change);
  bool replay(std::vector<Step>& from, std::vector<Step>& to);

  LevelKind kind_;
  SourceFile file_;
  // What each file held when it was last seen. A named file is added when it is first read.
  mutable Texts saved_;
  std::uint64_t outside_changes_ = 0;
  bool is_new_ = false;
  State now_;
  // The last state that was known to be saved. It has no source if the files have changed since.
  State clean_;
  // The state that the history leads to, if the named files have been read again since.
  std::unique_ptr<State> before_reading_;
  std::uint64_t revision_ = 0;
  std::optional<Point> place_revisited_;
  Step open_step_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
};

}  // namespace grotto
