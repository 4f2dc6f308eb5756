#include "gc/editor/tools_input.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/tools/tools.hpp"
#include "formats/native/board_file.hpp"
#include "gc/editor/board_editor.hpp"
#include "gc/editor/dialogs.hpp"

namespace grotto::editor {
namespace {

constexpr int kWheelStride = 3;

void choose_tool(BoardEditor& editor, ui::Key key) {
  take_tool(editor.state(), static_cast<Tool>(key.code - '1'));
}

void cycle_mirror(BoardEditor& editor, ui::Key) {
  Mirror& mirror = editor.state().tools.mirror;
  mirror = mirror == Mirror::Both ? Mirror::Off : static_cast<Mirror>(to_index(mirror) + 1);
  // A small screen has no row of tools to show it.
  constexpr auto kWays =
      std::to_array<std::string_view>({"off", "left to right", "top to bottom", "both ways"});
  editor.state().say(fmt::format("Mirror: {}", kWays[to_index(mirror)]), ui::kAccent);
}

// Ends a selection that is still being dragged, and says so if there is none.
std::optional<Area> needed_selection(EditorState& state) {
  if (state.tools.tool == Tool::Select) end_drag(state);
  if (!state.tools.selection) state.say("First select some cells (7)", ui::kAccent);
  return state.tools.selection;
}

void copy_selection(BoardEditor& editor, ui::Key key) {
  EditorState& state = editor.state();
  const std::optional<Area> area = needed_selection(state);
  if (!area) return;
  state.tools.clipboard = copy_area(state.draft.board(), *area);
  if (key.is_ctrl('x')) clear_area(state.draft, *area);
  state.say("Ctrl-V pastes it at the cursor");
}

void paste_clipboard(BoardEditor& editor, ui::Key) {
  EditorState& state = editor.state();
  take_tool(state, state.tools.clipboard ? Tool::Select : state.tools.tool);
  if (!state.tools.clipboard) return state.say("Nothing to paste; C copies a selection", ui::kAccent);
  state.tools.selection = paste(state.draft, *state.tools.clipboard, state.cursor);
}

template <Transform How>
void transform_selection(BoardEditor& editor, ui::Key) {
  EditorState& state = editor.state();
  const std::optional<Area> area = needed_selection(state);
  if (!area) return;
  const std::optional<Area> next = transform_area(state.draft, *area, How);
  if (!next) return state.say("Turned, it would not fit on the board", ui::kBad);
  state.tools.selection = next;
}

void ask_edge(BoardEditor& editor, ui::Key) {
  EditorState& state = editor.state();
  const ui::Menu menu{.title = "Move an edge",
                      .items = {{"Top", 't'}, {"Right", 'r'}, {"Bottom", 'b'}, {"Left", 'l'}}};
  const std::optional<std::size_t> chosen = ui::choose(editor.terminal(), editor.backdrop(), menu);
  if (!chosen) return;
  const Direction edge = kStraightDirections[*chosen];
  const ui::Prompt prompt{.title = menu.items[*chosen].label + " edge",
                          .text = "How many cells to add; -2 cuts two.",
                          .initial = "1"};
  ask_until_accepted(editor, prompt, [&](std::string_view answer) {
    const auto number = parse_integer(trim(answer));
    if (!number) throw InputError(Place::whole("cells"), "write a number, such as 3 or -2");
    const auto cells = static_cast<int>(std::clamp<std::int64_t>(*number, -kMaxBoardSide, kMaxBoardSide));
    move_edge(state.draft, edge, cells);
    if (edge == Direction::Up || edge == Direction::Left) state.cursor = state.cursor - delta(edge) * cells;
    take_tool(state, state.tools.tool);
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

void press_button(EditorState& state, View& view, ui::Key report) {
  state.message = {};
  state.pen_down = false;
  state.typing_margin.reset();
  state.tools.anchor.reset();
  state.draft.end_step();
  if (const auto tool = view.tool_at(report.at)) return take_tool(state, *tool);
  if (const auto swatch = view.swatch_at(report.at)) return state.take(*swatch);
  if (!view.is_on_board(report.at)) return;
  state.jump(view.cell_near(report.at));
  if (report.is(ui::Key::RightButton)) return pick_swatch(state);
  state.pen_down = state.tools.tool == Tool::Brush;
  begin_drag(state);
}

void drag_pointer(EditorState& state, const View& view, Point at) {
  if (!state.pen_down && !state.tools.anchor) return;
  const Point from = state.cursor;
  state.jump(view.cell_near(at));
  // A quick hand skips cells between reports.
  if (state.pen_down && state.cursor != from)
    paint_cells(state.draft, line_cells(from, state.cursor), state.swatch(), state.tools.mirror);
}

void turn_wheel(EditorState& state, View& view, ui::Key report) {
  const int way = report.is(ui::Key::WheelUp) ? -1 : 1;
  if (view.swatch_at(report.at)) return state.cycle_brush(way);
  const Point stride = (report.shift ? Point{way, 0} : Point{0, way}) * kWheelStride;
  state.cursor = view.scroll(stride, state.draft.board().grid.size(), state.cursor);
}

}  // namespace

std::span<const Command> tool_commands() { return kToolCommands; }

bool obey_typing(EditorState& state, ui::Key key) {
  if (!state.typing_margin) return false;
  if (key.is(ui::Key::Escape)) {
    state.typing_margin.reset();
  } else if (key.is(ui::Key::Enter)) {
    state.jump({*state.typing_margin, state.cursor.y + 1});
  } else if (key.is(ui::Key::Backspace)) {
    state.move(Direction::Left, 1);
    erase_here(state);
  } else if (!key.is_text()) {
    return false;
  } else if (state.overtype(key.code)) {
    state.move(Direction::Right, 1);
  } else {
    state.say(fmt::format("No piece has the glyph '{}'; Esc ends typing", to_utf8(key.character())),
              ui::kAccent);
  }
  state.draft.end_step();
  return true;
}

void obey_paste(EditorState& state, std::string_view text) {
  state.pen_down = false;
  state.draft.end_step();
  const std::string_view rows = text.substr(0, tables_offset(text));
  try {
    const Board clip = clip_of_rows(state.draft.board(), rows);
    const Size old = state.draft.board().grid.size();
    const Size size{std::max(old.width, clip.grid.width()), std::max(old.height, clip.grid.height())};
    if (size != old) resize(state.draft, size);
    const Area area = paste(state.draft, clip, state.cursor);
    if (state.typing_margin) {
      state.jump(area.corner + Point{0, area.size.height});
    } else {
      take_tool(state, Tool::Select);
      state.tools.selection = area;
    }
    state.say(fmt::format("Pasted {}{}{}", counted(area.size.height, "row"),
                          rows.size() < text.size() ? " without the tables" : "",
                          size != old ? ", and the board grew" : ""));
  } catch (const InputError& error) {
    state.say(error.what(), ui::kBad);
  }
  state.draft.end_step();
}

void obey_mouse(EditorState& state, View& view, ui::Key report) {
  view.hold_still();
  if (report.is(ui::Key::WheelUp) || report.is(ui::Key::WheelDown)) {
    turn_wheel(state, view, report);
  } else if (report.is(ui::Key::Drag)) {
    drag_pointer(state, view, report.at);
  } else if (report.is(ui::Key::ButtonUp)) {
    end_drag(state);
    state.pen_down = false;
  } else {
    press_button(state, view, report);
  }
  if (!state.pen_down) state.draft.end_step();
}

}  // namespace grotto::editor
