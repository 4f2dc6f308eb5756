// Reading a draft's text, changing it, and the history of that.
#include "edit/draft/draft.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/game_file.hpp"
#include "model/spelling.hpp"

namespace grotto {
namespace {

// Gives a reader the draft's texts in place of the files, and notes what it asks after.
class DraftResolver final : public FileResolver {
 public:
  DraftResolver(const FileResolver& outer, const Texts& edited, Texts& saved)
      : outer_(outer), edited_(edited), saved_(saved) {}

  Path real_path(const Path& path) const override { return outer_.real_path(path); }
  bool is_file(const Path& path) const override {
    asked_.push_back(path);
    return edited_.contains(path) || saved_.contains(path) || outer_.is_file(path);
  }
  Listing list(const Path& folder) const override { return outer_.list(folder); }
  std::string read(const Path& file) const override {
    if (edited_.contains(file)) return edited_.at(file);
    if (saved_.contains(file)) return saved_.at(file);
    std::string bytes = outer_.read(file);
    saved_.emplace(file, TextFile(bytes, file.string()).text());
    return bytes;
  }
  std::string read_start(const Path& file, std::size_t most) const override {
    return outer_.read_start(file, most);
  }
  ImageFile read_image(const Path& file) const override { return outer_.read_image(file); }

  const std::vector<Path>& asked() const { return asked_; }

 private:
  const FileResolver& outer_;
  const Texts& edited_;
  Texts& saved_;
  mutable std::vector<Path> asked_;
};

InputError mend_first(const Path& file) {
  return {Place::whole(file.string()), "this change falls on lines that cannot be read; mend those first"};
}

// Takes out of the legend what painting has added since the board was read, if it is no longer drawn.
void drop_idle_glyphs(Board& board, const GlyphNames& as_read) {
  if (board.legend == as_read) return;
  std::set<char> drawn;
  for (const auto& [stack, glyph] : spelling_of(board).glyphs) drawn.insert(glyph);
  std::erase_if(board.legend, [&](const auto& entry) {
    return !as_read.contains(entry.first) && !drawn.contains(entry.first);
  });
}

}  // namespace

Draft::Draft(LevelKind kind, std::string text, SourceFile file)
    : kind_(kind), file_(std::move(file)), saved_{{file_.path(), std::move(text)}} {
  now_.source = std::make_shared<const Source>(read(saved_));
  now_.game = now_.source->game;
  clean_ = now_;
}

Draft::Draft(const Board& board) : Draft(LevelKind::Board, write_board(board), "board") {}

const Board& Draft::board() const {
  static const Board no_stage;
  return stages().empty() ? no_stage : stages()[now_.stage];
}

void Draft::select(std::size_t stage) {
  end_step();
  if (stage >= stages().size() || stage == now_.stage) return;
  now_.stage = stage;
  ++revision_;
}

InputError Draft::would_not_open(const InputError& fault) const {
  return {Place::whole(file_.string()), "it would not open again: " + fault.diagnostics().front().message()};
}

Draft::Source Draft::read(Texts texts, Readiness readiness) const {
  Source source{.texts = std::move(texts), .outside_changes = outside_changes_};
  const DraftResolver resolver(file_.resolver(), source.texts, saved_);
  const std::string& text = source.texts.at(file_.path());
  try {
    if (kind_ == LevelKind::Game && readiness == Readiness::Playable)
      source.game = read_game(text, {file_.path(), resolver}, source.warnings);
    else if (kind_ == LevelKind::Game)
      source.game = read_draft_game(text, {file_.path(), resolver}, source.warnings);
    else
      source.game.boards.push_back(read_board(text, {file_.path(), resolver}, source.warnings));
    source.good_text = text;
  } catch (const InputError& error) {
    source.fault = error;
  }
  source.named_files = resolver.asked();
  return source;
}

Draft::State Draft::state_of(Texts texts, const State& last_good) const {
  Source source = read(std::move(texts));
  std::size_t stage = last_good.stage;
  if (source.fault) {
    source.good_text = good_text_of(kind_, last_good);
    source.game = drawn_game(last_good);
  } else if (kind_ == LevelKind::Game) {
    stage = follow_stage(good_text_of(kind_, last_good), source.good_text, stage).value_or(stage);
  }
  return state_of(std::move(source), stage);
}

Draft::State Draft::state_of(Source source, std::size_t stage) const {
  std::vector<Board>& boards = source.game.boards;
  if (!boards.empty()) {
    stage = std::min(stage, boards.size() - 1);
    // A tool may be holding a piece that the text does not spell yet.
    for (const auto& [id, known] : board().stacks) {
      if (!boards[stage].stacks.contains(id))
        boards[stage].stacks[id] = {translated(known.stack, *board().catalog, *boards[stage].catalog)};
    }
  }
  State state{nullptr, source.game, boards.empty() ? 0 : stage, now_.bases};
  state.source = std::make_shared<const Source>(std::move(source));
  return state;
}

bool Draft::same_cells(const Game& a, const Game& b) {
  return std::equal(a.boards.begin(), a.boards.end(), b.boards.begin(), b.boards.end(),
                    [](const Board& one, const Board& other) { return one.grid == other.grid; });
}

Game Draft::drawn_game(const State& state) {
  Game game = state.game;
  for (std::size_t stage = 0; stage < game.boards.size(); ++stage)
    drop_idle_glyphs(game.boards[stage], state.source->game.boards[stage].legend);
  return game;
}

std::string Draft::good_text_of(LevelKind kind, const State& state) {
  const Source& source = *state.source;
  if (same_cells(state.game, source.game)) return source.good_text;
  const Game game = drawn_game(state);
  if (kind == LevelKind::Board)
    return redrawn_board(source.good_text, source.game.boards.front(), game.boards.front());
  return redrawn_stages(source.good_text, source.game, game, stages_in_place(game));
}

// After a fault, edits are made to the last good text, and merged from there into the author's.
Merge Draft::level_text_of(LevelKind kind, const Path& level, const Source& source,
                           const std::string& good_text) {
  return merge_texts(syntax_of(kind), {source.good_text, source.texts.at(level), good_text});
}

Texts Draft::texts_of(LevelKind kind, const Path& level, const State& state) {
  Texts texts = state.source->texts;
  texts[level] = level_text_of(kind, level, *state.source, good_text_of(kind, state)).text;
  return texts;
}

const std::string& Draft::saved_text(const Path& file) const {
  if (!saved_.contains(file)) saved_.emplace(file, TextFile({file, file_.resolver()}).text());
  return saved_.at(file);
}

std::string Draft::text_of(const Path& file) const {
  if (file == file_.path()) return text();
  return now_.source->texts.contains(file) ? now_.source->texts.at(file) : saved_text(file);
}

void Draft::set_text(Path file, std::string text) {
  if (!now_.source->texts.contains(file)) {
    // Undo needs the old text, even once the new one is saved.
    Source source = *now_.source;
    source.texts[file] = saved_text(file);
    now_.source = std::make_shared<const Source>(std::move(source));
  }
  Texts next = texts();
  if (next.at(file) == text) return;
  next[std::move(file)] = std::move(text);
  record(std::make_unique<State>(state_of(std::move(next), now_)));
}

Draft::State Draft::rewritten(const Rewriter& rewrite, std::size_t stage) const {
  const Source& old = *now_.source;
  if (old.fault && old.good_text.empty()) throw InputError(*old.fault);
  const DraftResolver resolver(file_.resolver(), old.texts, saved_);
  Texts texts = old.texts;
  texts[file_.path()] = rewrite(old.good_text, {file_.path(), resolver});
  Source good = read(texts);
  if (good.fault) throw would_not_open(*good.fault);
  Merge merge = level_text_of(kind_, file_.path(), old, good.good_text);
  if (!merge.conflicts.empty()) throw mend_first(file_.path());
  State state = state_of(std::move(good), stage);
  if (!old.fault) return state;
  texts[file_.path()] = std::move(merge.text);
  return state_of(std::move(texts), state);
}

void Draft::put(Point at, Piece piece) {
  if (board().grid.contains(at) && board().grid[at] != piece)
    record(CellChange{static_cast<std::uint32_t>(now_.stage), at, piece});
}

Piece Draft::piece_for(const Stack& stack, Direction facing) {
  Board& drawn = now_.game.boards.at(now_.stage);
  if (const std::optional<Piece> piece = spelled_piece(drawn, stack, facing)) return *piece;
  drop_idle_glyphs(drawn, now_.source->game.boards[now_.stage].legend);
  if (const std::optional<Piece> piece = spelled_piece(drawn, stack, facing)) return *piece;
  throw InputError(Place::whole("not painted"), "no glyph is left for " + in_words(*drawn.catalog, stack) +
                                                    "; use fewer different stacks");
}

void Draft::become(const Board& next) {
  if (stages().empty()) throw InputError(Place::whole(file_.string()), "there is no stage; add one");
  const BoardDetails& details = board();
  // A paste or a move that changes only cells is a stroke.
  if (details == next && next.stacks == board().stacks && next.grid.size() == board().grid.size())
    return for_each_point(next.grid.size(), [&](Point p) { put(p, next.grid[p]); });
  if (next == board()) return;
  Game changed = drawn_game(now_);
  Board& stage = changed.boards[now_.stage] = next;
  if (next.legend == board().legend) drop_idle_glyphs(stage, now_.source->game.boards[now_.stage].legend);
  if (kind_ == LevelKind::Game) {
    Warnings ignored;
    return record(
        std::make_unique<State>(with_game(std::move(changed), stages_in_place(game()), now_.stage, ignored)));
  }
  const auto rewrite = [&](const std::string& text, const SourceFile&) {
    return redrawn_board(text, now_.source->game.boards.front(), stage);
  };
  auto state = std::make_unique<State>(rewritten(rewrite, 0));
  require_read_back(file_.string(), [&] {
    Warnings ignored;
    const Board& written = state->game.boards.front();
    // A board can hold what no file does, such as the destination of a door that is gone.
    return fault() || written == stage || written == read_board(write_board(stage), "board", ignored);
  });
  record(std::move(state));
}

void Draft::end_step() {
  if (open_step_.empty()) return;
  const bool is_lost =
      fault() &&
      !level_text_of(kind_, file_.path(), *now_.source, good_text_of(kind_, now_)).conflicts.empty();
  Step step = std::exchange(open_step_, {});
  if (!is_lost) return done_.push_back(std::move(step));
  std::for_each(step.rbegin(), step.rend(), [&](Change& change) { apply(change); });
  catch_up();
  throw mend_first(file_.path());
}

void Draft::read_again() {
  auto state = std::make_unique<State>(state_of(texts(), now_));
  exchange_state(*state);
  if (!before_reading_) before_reading_ = std::move(state);
}

void Draft::catch_up() {
  if (now_.source->outside_changes != outside_changes_ && !named_files().empty()) read_again();
}

void Draft::record(Change change) {
  undone_.clear();
  if (before_reading_) open_step_.emplace_back(std::move(before_reading_));
  apply(change);
  open_step_.push_back(std::move(change));
}

void Draft::step_to(State next) {
  end_step();
  record(std::make_unique<State>(std::move(next)));
  end_step();
}

void Draft::exchange_state(State& other) {
  ++revision_;
  std::swap(now_, other);
  if (now_.game.boards.size() != other.game.boards.size()) return;
  // The boards stay where they are, since a tool may be holding a reference to one.
  now_.game.boards.swap(other.game.boards);
  std::swap_ranges(now_.game.boards.begin(), now_.game.boards.end(), other.game.boards.begin());
}

void Draft::apply(Change& change) {
  auto* const cell = std::get_if<CellChange>(&change);
  if (cell == nullptr) return exchange_state(*std::get<std::unique_ptr<State>>(change));
  ++revision_;
  now_.stage = cell->stage;
  std::swap(now_.game.boards[cell->stage].grid[cell->at], cell->piece);
}

bool Draft::replay(std::vector<Step>& from, std::vector<Step>& to) {
  end_step();
  if (from.empty()) return false;
  if (before_reading_) exchange_state(*std::exchange(before_reading_, nullptr));
  Step step = std::move(from.back());
  from.pop_back();
  std::reverse(step.begin(), step.end());
  for (Change& change : step) apply(change);
  const auto is_cell = [](const Change& change) { return std::holds_alternative<CellChange>(change); };
  place_revisited_.reset();
  if (std::all_of(step.begin(), step.end(), is_cell)) place_revisited_ = std::get<CellChange>(step.back()).at;
  to.push_back(std::move(step));
  catch_up();
  return true;
}

}  // namespace grotto
