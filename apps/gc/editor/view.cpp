#include "gc/editor/view.hpp"

#include <algorithm>

#include "formats/native/grid_text.hpp"
#include "gc/editor/status_line.hpp"
#include "tui/draw/board_view.hpp"
#include "tui/draw/border_legend.hpp"

namespace grotto::editor {
namespace {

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

// Signs and locks, and the zones that the cursor is in.
void mark_fixtures(Highlights& highlights, const EditorState& state, ui::Rect window) {
  const Board& board = state.draft.board();
  for (const auto& lock : board.locks) highlights.emplace(lock.first, Highlight::Door);
  for (const auto& sign : board.signs) highlights.emplace(sign.first, Highlight::Target);
  for (const Zone& zone : board.zones) {
    if (zone.area.contains(state.cursor)) mark_area(highlights, zone.area, window, Highlight::SpawnZone);
  }
}

// A board with floor at its edge would otherwise end unseen.
void draw_outline(ui::Canvas& canvas, ui::Rect area, const ui::Theme& theme, Size board) {
  const ui::Rect outline = area.centred({board.width * theme.columns(), board.height}).inset(-1, -1);
  const bool fits = outline.size.width <= area.size.width && outline.size.height <= area.size.height;
  if (fits && !theme.is_ruled()) canvas.frame(outline);
}

}  // namespace

std::optional<Tool> View::tool_at(Point at) const { return button_at(tool_buttons_, at); }

std::optional<Swatch> View::swatch_at(Point at) const { return button_at(swatch_buttons_, at); }

Point View::cell_near(Point at) const {
  const Point offset = nearest_in(drawn_.inset(-1, -1), at) - drawn_.origin;
  const auto cell = [](int distance, int pitch) { return distance < 0 ? -1 : distance / pitch; };
  return window_.origin + Point{cell(offset.x, pitch_.width), cell(offset.y, pitch_.height)};
}

Point View::scroll(Point cells, Size board, Point cursor) {
  window_.origin = kept_within({window_.origin + cells, window_.size}, board).corner;
  return nearest_in({{}, board}, nearest_in(window_, cursor));
}

void View::draw(ui::Canvas& canvas, const EditorState& state, const Settings& settings, ui::ThemeKind theme,
                bool unicode) {
  draw_heading(canvas, file_, state, settings);
  ui::Rect area{{0, 1}, {canvas.size().width, draw_foot(canvas, state) - 1}};
  tool_buttons_.clear();
  swatch_buttons_.clear();
  if (canvas.size().height >= kRoomyHeight) {
    tool_buttons_ = draw_tool_bar(canvas, area.origin.y++, state.tools);
    --area.size.height;
  }
  if (state.borders) {
    --area.size.height;
    ui::draw_line(canvas, {0, area.bottom()}, ui::border_legend(area.size.width), area.size.width);
  }
  if (state.shows_palette)
    area.size.width -= draw_palette(canvas, area, theme, unicode, state, swatch_buttons_);

  const ui::Theme cells(theme, settings, unicode);
  follow_cursor(state, ui::cells_fitting(cells, area.size));
  const int rule = ui::rule_width(cells);
  pitch_ = ui::cell_pitch(cells);
  drawn_ = area.centred(ui::drawn_size(cells, window_.size)).inset(rule, rule);
  const Scene scene =
      state.tools.anchor ? preview_scene(state, window_) : state.analysis.scene(state.draft.board());
  if (has_floor_edge(state.draft.board().grid)) draw_outline(canvas, area, cells, scene.size);
  Highlights highlights{{state.cursor, Highlight::Cursor}};
  mark_selection(highlights, state, window_);
  state.analysis.mark(highlights, window_);
  mark_fixtures(highlights, state, window_);
  if (state.borders) mark_borders(highlights, *state.borders, scene, {window_.origin, window_.size});
  ui::draw_board(canvas, area, cells, scene, window_, highlights);
}

void View::follow_cursor(const EditorState& state, Size room) {
  const ui::Rect before = window_;
  held_ = held_ && steps_between(state.cursor, nearest_in(before, state.cursor)) <= 1;
  // A jump out of sight lands in the middle of the screen.
  if (!window_.size.contains(state.cursor - window_.origin)) viewport_ = {};
  window_ = viewport_.follow(state.draft.board().grid.size(), room, state.cursor);
  held_ = held_ && window_.size == before.size;
  if (!held_) return;
  const Point corner = before.origin + state.cursor - nearest_in(before, state.cursor);
  window_.origin = kept_within({corner, window_.size}, state.draft.board().grid.size()).corner;
}

}  // namespace grotto::editor
