#include "gc/editor/board_screen.hpp"

#include <algorithm>

#include "formats/native/grid_text.hpp"
#include "gc/editor/status_line.hpp"
#include "tui/draw/board_view.hpp"
#include "tui/draw/border_legend.hpp"

namespace grotto::editor {
namespace {

constexpr int kWheelStride = 3;

template <typename T>
std::optional<T> button_at(const Buttons<T>& buttons, Point at) {
  for (const auto& button : buttons) {
    if (button.first.size.contains(at - button.first.origin)) return button.second;
  }
  return std::nullopt;
}

// The nearest cell of an area.
Point nearest_in(ui::Rect area, Point p) {
  return {std::clamp(p.x, area.origin.x, area.right() - 1),
          std::clamp(p.y, area.origin.y, area.bottom() - 1)};
}

// A board with floor at its edge would otherwise end unseen.
void draw_outline(ui::Canvas& canvas, ui::Rect area, const ui::Theme& theme, Size board) {
  const ui::Rect outline = area.centred({board.width * theme.columns(), board.height}).inset(-1, -1);
  const bool fits = outline.size.width <= area.size.width && outline.size.height <= area.size.height;
  if (fits && !theme.is_ruled()) canvas.frame(outline);
}

}  // namespace

Point BoardScreen::cell_near(Point at) const {
  const Point offset = nearest_in(drawn_.inset(-1, -1), at) - drawn_.origin;
  const auto cell = [](int distance, int pitch) { return distance < 0 ? -1 : distance / pitch; };
  return window_.origin + Point{cell(offset.x, pitch_.width), cell(offset.y, pitch_.height)};
}

std::optional<edit::Input> BoardScreen::input_for(ui::Key report, const edit::Editor& editor) {
  using enum edit::Pointer::Kind;
  held_ = true;
  const std::optional<Swatch> swatch = button_at(swatch_buttons_, report.at);
  if (report.is(ui::Key::WheelUp) || report.is(ui::Key::WheelDown)) {
    const int way = report.is(ui::Key::WheelUp) ? -kWheelStride : kWheelStride;
    if (swatch) return way < 0 ? edit::Command::PreviousPiece : edit::Command::NextPiece;
    const edit::View view = editor.view();
    const Point corner = window_.origin + (report.shift ? Point{way, 0} : Point{0, way});
    window_.origin = kept_within({corner, window_.size}, view.board->grid.size()).corner;
    return edit::Pointer{Hover, nearest_in(window_, view.cursor)};
  }
  if (report.is(ui::Key::Drag)) return edit::Pointer{Drag, cell_near(report.at)};
  if (report.is(ui::Key::ButtonUp)) return edit::Pointer{Up};
  if (const auto tool = button_at(tool_buttons_, report.at)) return *tool;
  if (swatch) return *swatch;
  if (!drawn_.size.contains(report.at - drawn_.origin)) return std::nullopt;
  return edit::Pointer{report.is(ui::Key::RightButton) ? Pick : Down, cell_near(report.at)};
}

void BoardScreen::draw(ui::Canvas& canvas, const edit::Editor& editor, ui::ThemeKind theme, bool unicode) {
  const edit::View view = editor.view();
  draw_heading(canvas, view);
  ui::Rect area{{0, 1}, {canvas.size().width, draw_foot(canvas, view) - 1}};
  tool_buttons_.clear();
  swatch_buttons_.clear();
  if (canvas.size().height >= kRoomyHeight) {
    tool_buttons_ = draw_tool_bar(canvas, area.origin.y++, view);
    --area.size.height;
  }
  if (view.shows_borders) {
    --area.size.height;
    ui::draw_line(canvas, {0, area.bottom()}, ui::border_legend(area.size.width), area.size.width);
  }
  if (shows_palette_) area.size.width -= draw_palette(canvas, area, theme, unicode, view, swatch_buttons_);

  const ui::Theme cells(theme, view.settings, unicode);
  follow_cursor(view.cursor, view.board->grid.size(), ui::cells_fitting(cells, area.size));
  const int rule = ui::rule_width(cells);
  pitch_ = ui::cell_pitch(cells);
  drawn_ = area.centred(ui::drawn_size(cells, window_.size)).inset(rule, rule);
  const edit::BoardPicture picture = editor.picture({window_.origin, window_.size});
  if (has_floor_edge(view.board->grid)) draw_outline(canvas, area, cells, picture.scene.size);
  ui::draw_board(canvas, area, cells, picture.scene, window_, picture.highlights);
}

void BoardScreen::follow_cursor(Point cursor, Size board, Size room) {
  const ui::Rect before = window_;
  held_ = held_ && steps_between(cursor, nearest_in(before, cursor)) <= 1;
  // A jump out of sight lands in the middle of the screen.
  if (!window_.size.contains(cursor - window_.origin)) viewport_ = {};
  window_ = viewport_.follow(board, room, cursor);
  held_ = held_ && window_.size == before.size;
  if (!held_) return;
  const Point corner = before.origin + cursor - nearest_in(before, cursor);
  window_.origin = kept_within({corner, window_.size}, board).corner;
}

}  // namespace grotto::editor
