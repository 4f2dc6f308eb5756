#include "gc/editor/status_line.hpp"

#include <fmt/format.h>

#include "gc/editor/keys.hpp"

namespace grotto::editor {
namespace {

std::string piece_name(const edit::PaletteEntry& entry) {
  const Piece piece = entry.swatch.piece;
  return has(piece.tile, Trait::Faces) ? fmt::format("{} facing {}", entry.name, name_of(piece.facing))
                                       : entry.name;
}

// The right-hand text is drawn whole, and the left-hand line gets what remains.
void draw_split(ui::Canvas& canvas, int row, const ui::Line& left, const ui::Span& right) {
  const int start = canvas.size().width - ui::display_width(right.text);
  ui::draw_line(canvas, {0, row}, left, start - 1);
  canvas.text({start, row}, right.text, right.style);
}

ui::Span mode_in_words(const edit::View& view) {
  if (view.mode == edit::Mode::Typing) return {"TYPING", ui::kSelected};
  if (view.mode == edit::Mode::PenDown) return {"PEN DOWN", ui::kSelected};
  return {std::string(edit::kToolNames[to_index(view.tool)]), ui::kFaint};
}

void draw_position(ui::Canvas& canvas, int row, const edit::View& view) {
  const bool narrow = canvas.size().width < 72;
  const std::string place = narrow ? fmt::format("{},{}", view.cursor.y + 1, view.cursor.x + 1)
                                   : describe(view.cursor) + ": " + piece_name(view.under_cursor);
  draw_split(canvas, row, {mode_in_words(view), {" " + piece_name(view.brush), ui::kStrong}}, {place});
}

ui::Span verdict_line(const edit::View& view, int width) {
  constexpr std::string_view kMore = " V more";
  ui::Span verdict = verdict_span(view.verdict);
  if (ui::display_width(verdict.text) > width)
    verdict.text = ui::elided(verdict.text, width - ui::display_width(kMore)).append(kMore);
  return verdict;
}

void draw_key_bar(ui::Canvas& canvas, int first_row) {
  Point at{0, first_row};
  for (const Binding& binding : bindings()) {
    if (binding.brief.empty()) continue;
    const std::string_view label = binding.key_label.substr(0, binding.key_label.find(' '));
    const int width = ui::display_width(label) + 1 + ui::display_width(binding.brief);
    if (at.x + width > canvas.size().width) at = {0, at.y + 1};
    if (at.y == canvas.size().height) return;
    at = canvas.text(at, label, ui::kAccent);
    at = canvas.text(at + Point{1, 0}, binding.brief) + Point{2, 0};
  }
}

}  // namespace

ui::Span verdict_span(const Paragraph& verdict) {
  return {verdict.text, verdict.tone == Tone::Plain ? ui::kFaint : ui::style_of(verdict.tone)};
}

void draw_heading(ui::Canvas& canvas, const edit::View& view) {
  const Board& board = *view.board;
  const std::string& file = view.title;
  const std::string_view overlay = edit::kOverlayNames[to_index(view.overlay)];
  const std::string facts =
      fmt::format("{}{}x{} {}", overlay.empty() ? "" : fmt::format("[{}] ", overlay), board.grid.width(),
                  board.grid.height(), name_of(view.settings.preset));
  const std::string unsaved = !view.is_modified ? "" : canvas.size().width < 60 ? "*" : " (unsaved)";
  const int room = canvas.size().width - ui::display_width(facts + unsaved) - 1;
  const std::string shown = ui::display_width(file) <= room ? file : Path(file).filename().string();
  draw_split(canvas, 0,
             {{ui::elided(shown, room), ui::kTitle},
              {unsaved, ui::kStrong},
              {board.credits.name.empty() ? "" : "  " + board.credits.name}},
             {facts, ui::kFaint});
}

int draw_foot(ui::Canvas& canvas, const edit::View& view) {
  const bool roomy = canvas.size().height >= kRoomyHeight;
  const Paragraph& message = view.message;
  const int width = canvas.size().width;
  const bool has_message = !message.text.empty();
  std::vector<ui::Span> notes;
  if (roomy || has_message) {
    if (!has_message) notes.push_back({fmt::format("{}: {}", view.brush.name, view.brush.help), ui::kFaint});
    for (std::string& line : ui::fitted(message.text, {width, roomy ? 2 : 3}))
      notes.push_back({std::move(line), ui::style_of(message.tone)});
  }
  if (roomy || !has_message) notes.push_back(verdict_line(view, width));

  // Where there are two rows of keys, a long message takes one, and the board stays still.
  const int first = canvas.size().height - (roomy ? 5 : 2 + static_cast<int>(notes.size()));
  int row = first;
  draw_position(canvas, row++, view);
  for (const ui::Span& note : notes) ui::draw_line(canvas, {0, row++}, {note}, width);
  draw_key_bar(canvas, row);
  return first;
}

}  // namespace grotto::editor
