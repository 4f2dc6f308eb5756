#include "gc/editor_tools_input.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "gc/editor_dialogs.hpp"
#include "gc/editor_session.hpp"

namespace grotto::editor {
namespace {

constexpr int kWheelStride = 3;

void choose_tool(Session& session, ui::Key key) {
  take_tool(session.desk(), static_cast<Tool>(key.code - '1'));
}

void cycle_mirror(Session& session, ui::Key) {
  Mirror& mirror = session.desk().tools.mirror;
  mirror = mirror == Mirror::Both ? Mirror::Off : static_cast<Mirror>(slot(mirror) + 1);
  // A small screen has no row of tools to show it.
  constexpr auto kWays =
      std::to_array<std::string_view>({"off", "left to right", "top to bottom", "both ways"});
  session.desk().say(fmt::format("Mirror: {}", kWays[slot(mirror)]), ui::kAccent);
}

// Ends a selection that is still being dragged, and says so if there is none.
std::optional<Area> needed_selection(Desk& desk) {
  if (desk.tools.tool == Tool::Select) end_drag(desk);
  if (!desk.tools.selection) desk.say("First select some cells (7)", ui::kAccent);
  return desk.tools.selection;
}

void copy_selection(Session& session, ui::Key key) {
  Desk& desk = session.desk();
  const std::optional<Area> area = needed_selection(desk);
  if (!area) return;
  desk.tools.clipboard = copy_area(desk.draft.board(), *area);
  if (key.is_ctrl('x')) clear_area(desk.draft, *area);
  desk.say("Ctrl-V pastes it at the cursor");
}

void paste_clipboard(Session& session, ui::Key) {
  Desk& desk = session.desk();
  take_tool(desk, desk.tools.clipboard ? Tool::Select : desk.tools.tool);
  if (!desk.tools.clipboard) return desk.say("Nothing to paste; C copies a selection", ui::kAccent);
  desk.tools.selection = paste(desk.draft, *desk.tools.clipboard, desk.cursor);
}

template <Transform How>
void transform_selection(Session& session, ui::Key) {
  Desk& desk = session.desk();
  const std::optional<Area> area = needed_selection(desk);
  if (!area) return;
  const std::optional<Area> next = transform_area(desk.draft, *area, How);
  if (!next) return desk.say("Turned, it would not fit on the board", ui::kBad);
  desk.tools.selection = next;
}

void ask_edge(Session& session, ui::Key) {
  Desk& desk = session.desk();
  const ui::Menu menu{.title = "Move an edge",
                      .items = {{"Top", 't'}, {"Right", 'r'}, {"Bottom", 'b'}, {"Left", 'l'}}};
  const std::optional<std::size_t> chosen = ui::choose(session.terminal(), session.backdrop(), menu);
  if (!chosen) return;
  const Direction edge = kStraightDirections[*chosen];
  const ui::Prompt prompt{.title = menu.items[*chosen].label + " edge",
                          .text = "How many cells to add; -2 cuts two.",
                          .initial = "1"};
  ask_until_accepted(session, prompt, [&](std::string_view answer) {
    const auto number = parse_integer(trim(answer));
    if (!number) throw InputError(Place::whole("cells"), "write a number, such as 3 or -2");
    const auto cells = static_cast<int>(std::clamp<std::int64_t>(*number, -kMaxBoardSide, kMaxBoardSide));
    move_edge(desk.draft, edge, cells);
    if (edge == Direction::Up || edge == Direction::Left) desk.cursor = desk.cursor - delta(edge) * cells;
    take_tool(desk, desk.tools.tool);
  });
}

constexpr std::array kToolCommands = [] {
  using enum CommandKind;
  using ui::Key;
  // clang-format off
  return std::to_array<Command>({
      {{Key{'1'}}, "1", "", "brush", Instant, choose_tool},
      {{Key{'2'}}, "2", "", "line", Instant, choose_tool},
      {{Key{'3'}}, "3", "", "rectangle", Instant, choose_tool},
      {{Key{'4'}}, "4", "", "block: a filled rectangle", Instant, choose_tool},
      {{Key{'5'}}, "5", "", "fill", Instant, choose_tool},
      {{Key{'6'}}, "6", "", "pick a piece", Instant, choose_tool},
      {{Key{'7'}}, "7", "", "select; drag it to move it", Instant, choose_tool},
      {{Key{'8'}}, "8", "", "mirror: | - + or off", Instant, cycle_mirror},
      {{Key{'9'}}, "9", "", "add or cut at any edge", Dialog, ask_edge},
      {{Key{'C'}}, "C", "", "copy the selection", Instant, copy_selection},
      {{Key{.code = 'x', .ctrl = true}}, "Ctrl-X", "", "cut it; Del erases it", Instant, copy_selection},
      {{Key{.code = 'v', .ctrl = true}}, "Ctrl-V", "", "paste at the cursor", Instant, paste_clipboard},
      {{Key{'<'}}, "<", "", "flip it left to right", Instant, transform_selection<Transform::FlipAcross>},
      {{Key{'>'}}, ">", "", "flip it top to bottom", Instant, transform_selection<Transform::FlipDown>},
      {{Key{')'}}, ")", "", "rotate it clockwise", Instant, transform_selection<Transform::TurnRight>},
      {{Key{'('}}, "(", "", "rotate it anticlockwise", Instant, transform_selection<Transform::TurnLeft>},
  });
  // clang-format on
}();

void press_button(Desk& desk, View& view, ui::Key report) {
  desk.message = {};
  desk.pen_down = false;
  desk.typing_margin.reset();
  desk.tools.anchor.reset();
  desk.draft.end_step();
  if (const auto tool = view.tool_at(report.at)) return take_tool(desk, *tool);
  if (const auto swatch = view.swatch_at(report.at)) return desk.take(*swatch);
  if (!view.is_on_board(report.at)) return;
  desk.jump(view.cell_near(report.at));
  if (report.is(ui::Key::RightButton)) return pick_swatch(desk);
  desk.pen_down = desk.tools.tool == Tool::Brush;
  begin_drag(desk);
}

void drag_pointer(Desk& desk, const View& view, Point at) {
  if (!desk.pen_down && !desk.tools.anchor) return;
  const Point from = desk.cursor;
  desk.jump(view.cell_near(at));
  // A quick hand skips cells between reports.
  if (desk.pen_down && desk.cursor != from)
    paint_cells(desk.draft, line_cells(from, desk.cursor), desk.swatch(), desk.tools.mirror);
}

void turn_wheel(Desk& desk, View& view, ui::Key report) {
  const int way = report.is(ui::Key::WheelUp) ? -1 : 1;
  if (view.swatch_at(report.at)) return desk.cycle_brush(way);
  const Point stride = (report.shift ? Point{way, 0} : Point{0, way}) * kWheelStride;
  desk.cursor = view.scroll(stride, desk.draft.board().grid.size(), desk.cursor);
}

}  // namespace

std::span<const Command> tool_commands() { return kToolCommands; }

bool obey_typing(Desk& desk, ui::Key key) {
  if (!desk.typing_margin) return false;
  if (key.is(ui::Key::Escape)) {
    desk.typing_margin.reset();
  } else if (key.is(ui::Key::Enter)) {
    desk.jump({*desk.typing_margin, desk.cursor.y + 1});
  } else if (key.is(ui::Key::Backspace)) {
    desk.move(Direction::Left, 1);
    erase_here(desk);
  } else if (!key.is_text()) {
    return false;
  } else if (desk.overtype(key.code)) {
    desk.move(Direction::Right, 1);
  } else {
    desk.say(fmt::format("No piece has the glyph '{}'; Esc ends typing", to_utf8(key.code)), ui::kAccent);
  }
  desk.draft.end_step();
  return true;
}

void obey_mouse(Desk& desk, View& view, ui::Key report) {
  view.hold_still();
  if (report.is(ui::Key::WheelUp) || report.is(ui::Key::WheelDown)) {
    turn_wheel(desk, view, report);
  } else if (report.is(ui::Key::Drag)) {
    drag_pointer(desk, view, report.at);
  } else if (report.is(ui::Key::ButtonUp)) {
    end_drag(desk);
    desk.pen_down = false;
  } else {
    press_button(desk, view, report);
  }
  if (!desk.pen_down) desk.draft.end_step();
}

}  // namespace grotto::editor
