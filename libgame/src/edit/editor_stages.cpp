#include <fmt/format.h>

#include <algorithm>

#include "edit/draft/stage_import.hpp"
#include "edit/editor.hpp"
#include "edit/tools/tools.hpp"

namespace grotto::edit {
namespace {

// The smallest board that can be won, since a game holds no stage without a start.
Board first_stage() {
  Board board = blank_board();
  board.grid[{1, 1}] = {Tile::Hero};
  board.grid[{3, 1}] = {Tile::Diamond};
  board.grid[{5, 1}] = {Tile::ClosedExit};
  return board;
}

// An empty room with the model's size, outer wall, settings and mechanics. It keeps the starts and exits too,
// and as many diamonds as open those.
Board stage_like(const Board& model) {
  const Size size = model.grid.size();
  Board board;
  board.grid = Grid<Piece>(size);
  board.settings = model.settings;
  board.catalog = model.catalog;
  board.mechanics = model.mechanics;
  int diamonds = model.count(Tile::ClosedExit) > 0 ? model.settings.resolve().required_count : 0;
  const Tile corner = model.grid[{0, 0}].tile;
  for_each_point(size, [&](Point p) {
    const Tile tile = model.grid[p].tile;
    if (tile == Tile::Hero || tile == Tile::Entry || tile == Tile::ClosedExit || tile == Tile::OpenExit ||
        (tile == Tile::Diamond && diamonds-- > 0)) {
      board.grid[p] = {tile};
    } else if (size.on_edge(p) && size.width > 2 && size.height > 2) {
      board.grid[p] = {is_masonry(corner) ? corner : Tile::Wall};
    }
  });
  return board;
}

}  // namespace

void Editor::show(Screen screen) {
  screen_ = screen;
  is_settled_ = false;
  awaited_.reset();
  findings_ = {};
  easel_.typing_margin.reset();
  if (screen == Screen::Stages) return;
  easel_.begin();
  say("Arrows move; type X, J, $ or - to paint", Tone::Aside);
}

// Its changes stay in the game's draft, so there is nothing to ask.
void Editor::leave_stage() {
  show(Screen::Stages);
  if (!draft_.modified()) message_ = news_of_save_;
}

void Editor::obey_in_list(Command command) {
  const bool is_empty = draft_.stages().empty();
  if (command == Command::Form) return ask_form("Game", [this] { return game_fields(draft_); });
  if (command == Command::NewStage)
    return insert_stages({is_empty ? first_stage() : stage_like(draft_.board())});
  if (command == Command::AddStages) {
    return ask_text(
        text_question("Add", "The file of a board, map or game."), [this](const std::string& name) {
          if (name.empty()) return;
          request(ReadLevel{name, [this, name](Game game, Warnings warnings) {
                              attempt([&] {
                                insert_stages(stages_of(std::move(game), {}, name, warnings), warnings);
                              });
                            }});
        });
  }
  if (is_empty) return;
  switch (command) {
    case Command::Accept: return show(Screen::Board);
    case Command::Playtest: return playtest();
    case Command::Verdict: return tell("Verdict", verdicts_.on(draft_.stages(), draft_.stage()).text);
    case Command::MoveStageUp: return shift_stage(-1);
    case Command::MoveStageDown: return shift_stage(1);
    case Command::Erase:
    case Command::EraseBack:
      draft_.remove(draft_.stage());
      return say("Stage removed; u brings it back", Tone::Aside);
    case Command::TakeStageOut:
      return ask_text(
          text_question("Take out", "The file to write a copy of this stage to.",
                        fmt::format("{}-{}.board", Path(options_.file).stem().string(), draft_.stage() + 1)),
          [this](const std::string& name) {
            if (!name.empty()) write_stage(name, false);
          });
    default: return;
  }
}

void Editor::select_stage(int index) {
  const int count = static_cast<int>(draft_.stages().size());
  if (count > 0) draft_.select(to_index(std::clamp(index, 0, count - 1)));
}

void Editor::insert_stages(const std::vector<Board>& boards, const Warnings& of_reading) {
  const std::size_t place = std::min(draft_.stage() + 1, draft_.stages().size());
  std::vector<std::string> lines = draft_.insert(place, boards).lines();
  draft_.select(place);
  for (const std::string& line : of_reading.lines()) lines.push_back(line);
  if (lines.size() == 1) say(lines.front(), Tone::Bad);
  if (lines.size() > 1) tell("Added, with warnings", fmt::to_string(fmt::join(lines, "\n")));
}

void Editor::shift_stage(int places) {
  const int place = static_cast<int>(draft_.stage()) + places;
  if (place < 0 || to_index(place) >= draft_.stages().size()) return;
  draft_.swap_stages(draft_.stage(), to_index(place));
  draft_.select(to_index(place));
}

void Editor::write_stage(const std::string& name, bool may_replace) {
  request(WriteLevel{name, draft_.board(), may_replace, [this, name](const Written& written) {
                       if (written.is_refused)
                         return ask_to_replace(written.file + " exists.",
                                               [this, name] { write_stage(name, true); });
                       written.notice.empty() ? say("Wrote " + written.file) : say(written.notice, Tone::Bad);
                     }});
}

}  // namespace grotto::edit
