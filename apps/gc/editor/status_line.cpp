#include "gc/editor/status_line.hpp"

#include <fmt/format.h>

#include "gc/editor/commands.hpp"
#include "gc/editor/palette.hpp"
#include "storage/files.hpp"
#include "text/descriptions.hpp"
#include "text/phrases.hpp"

namespace grotto::editor {
namespace {

std::string piece_name(const Board& board, const Swatch& swatch) {
  const Piece piece = swatch.piece;
  const std::string name = words_for(board, swatch).name;
  return has(piece.tile, Trait::Faces) ? fmt::format("{} facing {}", name, name_of(piece.facing)) : name;
}

std::string placed_in_words(const Placed& placed) {
  std::vector<std::string> facts;
  if (!placed.name.empty()) facts.push_back(placed.name);
  if (placed.count != 1) facts.push_back(fmt::format("x{}", placed.count));
  if (placed.level > 0) facts.push_back(fmt::format("level {}", placed.level));
  if (!placed.champion.empty()) facts.push_back("the champion " + placed.champion);
  return fmt::format("Placed: {}.", fmt::join(facts, ", "));
}

// The lock, sign and zones at the cursor.
std::string fixtures_in_words(const EditorState& state) {
  const Board& board = state.draft.board();
  std::vector<std::string> parts;
  if (const auto lock = board.locks.find(state.cursor); lock != board.locks.end())
    parts.push_back("Locked. " + lock_in_words(board, lock->second));
  if (const auto placed = board.placed.find(state.cursor); placed != board.placed.end())
    parts.push_back(placed_in_words(placed->second));
  if (const auto door = board.destinations.find(state.cursor); door != board.destinations.end())
    parts.push_back("Leads to " + door->second + ".");
  for (const Zone& zone : board.zones) {
    if (zone.area.contains(state.cursor)) parts.push_back("Zone: " + zone.name + ".");
  }
  if (const auto sign = board.signs.find(state.cursor); sign != board.signs.end())
    parts.push_back("Sign: " + sign->second);
  return fmt::to_string(fmt::join(parts, " "));
}

// The right-hand text is drawn whole, and the left-hand line gets what remains.
void draw_split(ui::Canvas& canvas, int row, const ui::Line& left, const ui::Span& right) {
  const int start = canvas.size().width - ui::display_width(right.text);
  ui::draw_line(canvas, {0, row}, left, start - 1);
  canvas.text({start, row}, right.text, right.style);
}

ui::Span mode_in_words(const EditorState& state) {
  if (state.typing_margin) return {"TYPING", ui::kSelected};
  if (state.pen_down) return {"PEN DOWN", ui::kSelected};
  return {std::string(kToolNames[to_index(state.tools.tool)]), ui::kFaint};
}

void draw_position(ui::Canvas& canvas, int row, const EditorState& state) {
  const bool narrow = canvas.size().width < 72;
  const std::string place =
      narrow ? fmt::format("{},{}", state.cursor.y + 1, state.cursor.x + 1)
             : describe(state.cursor) + ": " +
                   piece_name(state.draft.board(), swatch_at(state.draft.board(), state.cursor));
  draw_split(canvas, row,
             {mode_in_words(state), {" " + piece_name(state.draft.board(), state.swatch()), ui::kStrong}},
             {place});
}

ui::Span verdict_line(const EditorState& state, int width) {
  constexpr std::string_view kMore = " V more";
  ui::Span verdict = state.analysis.summary(state.problems);
  if (ui::display_width(verdict.text) > width)
    verdict.text = ui::elided(verdict.text, width - ui::display_width(kMore)).append(kMore);
  return verdict;
}

void draw_key_bar(ui::Canvas& canvas, int first_row) {
  Point at{0, first_row};
  for (const Command& command : commands()) {
    if (command.brief.empty()) continue;
    const std::string_view label = command.key_label.substr(0, command.key_label.find(' '));
    const int width = ui::display_width(label) + 1 + ui::display_width(command.brief);
    if (at.x + width > canvas.size().width) at = {0, at.y + 1};
    if (at.y == canvas.size().height) return;
    at = canvas.text(at, label, ui::kAccent);
    at = canvas.text(at + Point{1, 0}, command.brief) + Point{2, 0};
  }
}

}  // namespace

void draw_heading(ui::Canvas& canvas, const std::string& file, const EditorState& state,
                  const Settings& settings) {
  const Board& board = state.draft.board();
  const std::string_view overlay = kOverlayNames[to_index(state.analysis.overlay)];
  const std::string facts = fmt::format("{}{}x{} {}", overlay.empty() ? "" : fmt::format("[{}] ", overlay),
                                        board.grid.width(), board.grid.height(), name_of(settings.preset));
  const std::string unsaved = !state.draft.modified() ? "" : canvas.size().width < 60 ? "*" : " (unsaved)";
  const int room = canvas.size().width - ui::display_width(facts + unsaved) - 1;
  const std::string shown = ui::display_width(file) <= room ? file : Path(file).filename().string();
  draw_split(canvas, 0,
             {{ui::elided(shown, room), ui::kTitle},
              {unsaved, ui::kStrong},
              {board.credits.name.empty() ? "" : "  " + board.credits.name}},
             {facts, ui::kFaint});
}

int draw_foot(ui::Canvas& canvas, const EditorState& state) {
  const bool roomy = canvas.size().height >= kRoomyHeight;
  const ui::Span message = !state.message.text.empty() ? state.message
                           : !state.file_fault.empty() ? ui::Span{state.file_fault, ui::kBad}
                                                       : ui::Span{fixtures_in_words(state), ui::kAccent};
  const int width = canvas.size().width;
  const bool has_message = !message.text.empty();
  std::vector<ui::Span> notes;
  if (roomy || has_message) {
    const PieceWords brush = words_for(state.draft.board(), state.swatch());
    if (!has_message) notes.push_back({fmt::format("{}: {}", brush.name, brush.help), ui::kFaint});
    for (std::string& line : ui::fitted(message.text, {width, roomy ? 2 : 3}))
      notes.push_back({std::move(line), message.style});
  }
  if (roomy || !has_message) notes.push_back(verdict_line(state, width));

  // Where there are two rows of keys, a long message takes one, and the board stays still.
  const int first = canvas.size().height - (roomy ? 5 : 2 + static_cast<int>(notes.size()));
  int row = first;
  draw_position(canvas, row++, state);
  for (const ui::Span& note : notes) ui::draw_line(canvas, {0, row++}, {note}, width);
  draw_key_bar(canvas, row);
  return first;
}

}  // namespace grotto::editor
