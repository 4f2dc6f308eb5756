#include "gc/editor_commands.hpp"

#include "base/limits.hpp"
#include "edit/tools.hpp"
#include "gc/editor_dialogs.hpp"
#include "gc/editor_fixtures.hpp"
#include "gc/editor_forms.hpp"
#include "gc/editor_session.hpp"
#include "gc/editor_tools_input.hpp"
#include "gc/editor_trials.hpp"

namespace grotto::editor {
namespace {

using ui::Key;

constexpr int kLongStride = 10;

constexpr Key ctrl(char32_t letter) { return {.code = letter, .ctrl = true}; }

constexpr Key function_key(char32_t number) { return {Key::F1 + number - 1}; }

void move_by_arrow(Session& session, Key key) {
  session.desk().move(kStraightDirections[key.code - Key::Up], key.shift ? kLongStride : 1);
}

void move_far(Session& session, Key key) {
  Desk& desk = session.desk();
  if (key.is(Key::Home)) desk.move(Direction::Left, kMaxBoardSide);
  if (key.is(Key::End)) desk.move(Direction::Right, kMaxBoardSide);
  if (key.is(Key::PageUp)) desk.move(Direction::Up, session.visible_rows());
  if (key.is(Key::PageDown)) desk.move(Direction::Down, session.visible_rows());
}

void cycle_brush(Session& session, Key key) {
  session.desk().cycle_brush(key.is('[') || (key.is(Key::Tab) && key.shift) ? -1 : 1);
}

void pick_brush(Session& session, Key) { pick_swatch(session.desk()); }

void erase_cell(Session& session, Key) {
  Desk& desk = session.desk();
  const Tool tool = desk.tools.tool;
  const bool draws_shapes =
      tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Block || tool == Tool::Fill;
  // The palette gives Del as the glyph of floor, and with these tools a glyph only loads the brush.
  if (draws_shapes) return desk.take({});
  erase_here(desk);
}

void apply_tool(Session& session, Key) { use_tool(session.desk()); }

void add_start(Session& session, Key) {
  place_piece(session.desk().draft, session.desk().cursor, {Tile::Hero});
}

void toggle_preset(Session& session, Key) { switch_preset(session.desk().draft); }

void toggle_palette(Session& session, Key) { session.desk().shows_palette = !session.desk().shows_palette; }

template <auto Method>
void on_desk(Session& session, Key) {
  (session.desk().*Method)();
}

template <auto Action>
void on_session(Session& session, Key) {
  std::invoke(Action, session);
}

// No key here may be the glyph of a tile. A catalog's glyph that is one is typed after a quote.
constexpr std::array kCommands = [] {
  using enum CommandKind;
  // clang-format off
  return std::to_array<Command>({
      {{Key{'?'}, {Key::F1}}, "?", "help", "this page", Dialog, on_session<show_help>},
      {{ctrl('s')}, "Ctrl-S", "save", "save", Dialog, on_session<&Session::save>},
      {{Key{'t'}, ctrl('t')}, "t", "test", "playtest", Dialog, on_session<playtest_from_start>},
      {{Key{Key::Escape}, ctrl('q')}, "Esc", "leave", "leave; so does Ctrl-Q", Dialog, on_session<&Session::leave>},
      {{Key{'u'}, ctrl('u')}, "u", "undo", "undo", Instant, on_desk<&Desk::undo>},
      {{Key{'y'}, {'U'}, ctrl('y'), ctrl('r')}, "y", "", "redo", Instant, on_desk<&Desk::redo>},
      {{Key{' '}}, "Space", "paint", "paint, or use the tool", Stroke, apply_tool},
      {{Key{Key::Tab}, {']'}, {'['}}, "Tab", "piece", "next piece; [ goes back", Stroke, cycle_brush},
      {{Key{Key::Enter}}, "Enter", "", "pen down: moving paints", Stroke, on_desk<&Desk::toggle_pen>},
      {{Key{Key::Delete}, {Key::Backspace}}, "Del", "erase", "erase; so does Backspace", Stroke, erase_cell},
      {{Key{'r'}}, "r", "", "turn a creature", Stroke, on_desk<&Desk::turn>},
      {{Key{'R'}}, "R", "size", "resize the board", Dialog, on_session<ask_size>},
      {{Key{'c'}}, "c", "cave", "cave or dungeon preset", Instant, toggle_preset},
      {{Key{'='}}, "=", "", "change a setting", Dialog, on_session<ask_setting>},
      {{Key{'n'}}, "n", "", "name the board", Dialog, on_session<ask_name>},
      {{Key{Key::Up}, {Key::Right}, {Key::Down}, {Key::Left}}, "Arrows", "", "move; with Shift, by ten", Stroke, move_by_arrow},
      {{Key{Key::Home}, {Key::End}}, "Home End", "", "to either end of the row", Stroke, move_far},
      {{Key{Key::PageUp}, {Key::PageDown}}, "PgUp PgDn", "", "a screen up or down", Stroke, move_far},
      {{Key{'T'}}, "T", "", "type rows, as in a file", Instant, on_desk<&Desk::start_typing>},
      {{Key{'G'}}, "G", "", "go to a row and column", Dialog, on_session<ask_place>},
      {{Key{'/'}}, "/", "", "choose a piece from a list", Dialog, on_session<ask_brush>},
      {{Key{'i'}}, "i", "", "take the piece here", Stroke, pick_brush},
      {{Key{'H'}}, "H", "", "add another start", Instant, add_start},
      {{Key{'V'}}, "V", "", "the verdict in full", Dialog, on_session<tell_verdict>},
      {{Key{'k'}}, "k", "", "drop the proof, or keep one", Instant, on_session<toggle_proof>},
      {{Key{'P'}}, "P", "", "hide or show the palette", Stroke, toggle_palette},
      {{Key{'\\'}}, "\\", "", "show or hide borders", Stroke, on_session<&Session::toggle_borders>},
      {{Key{'\''}}, "'", "", "paint the next key's glyph", Dialog, on_session<ask_glyph>},
      {{function_key(2), ctrl('b')}, "F2 Ctrl-B", "settings", "name, author and settings", Dialog, on_session<show_board_form>},
      {{function_key(3), ctrl('d')}, "F3 Ctrl-D", "signs", "zone, sign, door or lock", Dialog, on_session<ask_fixture>},
      {{function_key(4), ctrl('o')}, "F4 Ctrl-O", "overlay", "next overlay", Stroke, on_session<cycle_overlay>},
      {{function_key(5), ctrl('w')}, "F5 Ctrl-W", "watch", "watch the solution", Dialog, on_session<watch_solution>},
      {{function_key(6), ctrl('p')}, "F6 Ctrl-P", "", "playtest from the cursor", Dialog, on_session<playtest_from_cursor>},
      {{function_key(7), ctrl('n')}, "F7 Ctrl-N", "", "start from a floor or map", Dialog, on_session<ask_starting_point>},
      {{function_key(8), ctrl('g')}, "F8 Ctrl-G", "", "to the verdict's next mark", Instant, on_session<visit_next_mark>},
  });
  // clang-format on
}();

}  // namespace

std::span<const Command> commands() { return kCommands; }

const Command* command_for(Key key) {
  for (const std::span<const Command> table : {commands(), tool_commands()}) {
    for (const Command& command : table) {
      for (const Key bound : command.keys) {
        if (bound.code != 0 && bound.code == key.code && bound.ctrl == key.ctrl) return &command;
      }
    }
  }
  return nullptr;
}

}  // namespace grotto::editor
