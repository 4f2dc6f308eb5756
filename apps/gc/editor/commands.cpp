#include "gc/editor/commands.hpp"

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "edit/tools/layering.hpp"
#include "edit/tools/tools.hpp"
#include "gc/editor/board_editor.hpp"
#include "gc/editor/dialogs.hpp"
#include "gc/editor/fixtures.hpp"
#include "gc/editor/forms.hpp"
#include "gc/editor/playtest.hpp"
#include "gc/editor/tools_input.hpp"

namespace grotto::editor {
namespace {

using ui::Key;

constexpr int kLongStride = 10;

constexpr Key ctrl(char32_t letter) { return {.code = letter, .ctrl = true}; }

constexpr Key function_key(char32_t number) { return {Key::F1 + number - 1}; }

void move_by_arrow(BoardEditor& editor, Key key) {
  editor.state().move(kStraightDirections[key.code - Key::Up], key.shift ? kLongStride : 1);
}

void move_far(BoardEditor& editor, Key key) {
  EditorState& state = editor.state();
  if (key.is(Key::Home)) state.move(Direction::Left, kMaxBoardSide);
  if (key.is(Key::End)) state.move(Direction::Right, kMaxBoardSide);
  if (key.is(Key::PageUp)) state.move(Direction::Up, editor.visible_rows());
  if (key.is(Key::PageDown)) state.move(Direction::Down, editor.visible_rows());
}

void cycle_brush(BoardEditor& editor, Key key) {
  editor.state().cycle_brush(key.is('[') || (key.is(Key::Tab) && key.shift) ? -1 : 1);
}

void pick_brush(BoardEditor& editor, Key) { pick_swatch(editor.state()); }

void erase_cell(BoardEditor& editor, Key) {
  EditorState& state = editor.state();
  const Tool tool = state.tools.tool;
  const bool draws_shapes =
      tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Block || tool == Tool::Fill;
  // The palette gives Del as the glyph of floor, and with these tools a glyph only loads the brush.
  if (draws_shapes) return state.take({});
  erase_here(state);
}

void apply_tool(BoardEditor& editor, Key) { use_tool(editor.state()); }

void add_start(BoardEditor& editor, Key) {
  EditorState& state = editor.state();
  const Stack stack =
      painted_over(stack_of(state.draft.board(), state.under_cursor()), {thing_of(Tile::Hero)});
  place_piece(state.draft, state.cursor, state.draft.piece_for(stack));
}

void replace_alike(BoardEditor& editor, Key) {
  EditorState& state = editor.state();
  const Area area = state.tools.selection.value_or(Area{{}, state.draft.board().grid.size()});
  const std::size_t count = replace_all(state.draft, state.cursor, state.swatch(), area);
  state.say("Replaced " + counted(static_cast<long long>(count), "cell"));
}

void toggle_preset(BoardEditor& editor, Key) { switch_preset(editor.state().draft); }

void toggle_palette(BoardEditor& editor, Key) {
  editor.state().shows_palette = !editor.state().shows_palette;
}

template <auto Method>
void on_state(BoardEditor& editor, Key) {
  (editor.state().*Method)();
}

template <auto Action>
void on_editor(BoardEditor& editor, Key) {
  std::invoke(Action, editor);
}

// No key here may be the glyph of a tile. A catalog's glyph that is one is typed after a quote.
constexpr std::array kCommands = [] {
  using enum CommandKind;
  // clang-format off
  return std::to_array<Command>({
      {{Key{'?'}, {Key::F1}}, "?", "help", "this page", Dialog, on_editor<show_help>},
      {{ctrl('s')}, "Ctrl-S", "save", "save", Dialog, on_editor<&BoardEditor::save>},
      {{Key{'t'}, ctrl('t')}, "t", "test", "playtest", Dialog, on_editor<playtest_from_start>},
      {{Key{Key::Escape}, ctrl('q')}, "Esc", "leave", "leave; so does Ctrl-Q", Dialog, on_editor<&BoardEditor::leave>},
      {{Key{'u'}, ctrl('u')}, "u", "undo", "undo", Instant, on_state<&EditorState::undo>},
      {{Key{'y'}, {'U'}, ctrl('y'), ctrl('r')}, "y", "", "redo", Instant, on_state<&EditorState::redo>},
      {{Key{' '}}, "Space", "paint", "paint, or use the tool", Stroke, apply_tool},
      {{Key{Key::Tab}, {']'}, {'['}}, "Tab", "piece", "next piece; [ goes back", Stroke, cycle_brush},
      {{Key{Key::Enter}}, "Enter", "", "pen down: moving paints", Stroke, on_state<&EditorState::toggle_pen>},
      {{Key{Key::Delete}, {Key::Backspace}}, "Del", "erase", "erase; so does Backspace", Stroke, erase_cell},
      {{Key{'r'}}, "r", "", "turn a creature or belt", Stroke, on_state<&EditorState::turn>},
      {{Key{'R'}}, "R", "size", "resize the board", Dialog, on_editor<ask_size>},
      {{Key{'c'}}, "c", "cave", "cave or dungeon preset", Instant, toggle_preset},
      {{Key{'='}}, "=", "", "change a setting", Dialog, on_editor<ask_setting>},
      {{Key{'n'}}, "n", "", "name the board", Dialog, on_editor<ask_name>},
      {{Key{Key::Up}, {Key::Right}, {Key::Down}, {Key::Left}}, "Arrows", "", "move; with Shift, by ten", Stroke, move_by_arrow},
      {{Key{Key::Home}, {Key::End}}, "Home End", "", "to either end of the row", Stroke, move_far},
      {{Key{Key::PageUp}, {Key::PageDown}}, "PgUp PgDn", "", "a screen up or down", Stroke, move_far},
      {{Key{'T'}}, "T", "", "type rows, as in a file", Instant, on_state<&EditorState::start_typing>},
      {{Key{'G'}}, "G", "", "go to a row and column", Dialog, on_editor<ask_place>},
      {{Key{'/'}}, "/", "", "choose a piece from a list", Dialog, on_editor<ask_brush>},
      {{Key{'i'}}, "i", "", "take the piece here", Stroke, pick_brush},
      {{ctrl('f')}, "Ctrl-F", "", "replace all like this one", Instant, replace_alike},
      {{Key{'H'}}, "H", "", "add another start", Instant, add_start},
      {{Key{'V'}}, "V", "", "the verdict in full", Dialog, on_editor<tell_verdict>},
      {{Key{'k'}}, "k", "", "drop the proof, or keep one", Instant, on_editor<toggle_proof>},
      {{Key{'P'}}, "P", "", "hide or show the palette", Stroke, toggle_palette},
      {{Key{'\\'}}, "\\", "", "show or hide borders", Stroke, on_editor<&BoardEditor::toggle_borders>},
      {{Key{'\''}}, "'", "", "paint the next key's glyph", Dialog, on_editor<ask_glyph>},
      {{function_key(2), ctrl('b')}, "F2 Ctrl-B", "settings", "name, author and settings", Dialog, on_editor<show_board_form>},
      {{function_key(3), ctrl('d')}, "F3 Ctrl-D", "signs", "zone, sign, door or lock", Dialog, on_editor<ask_fixture>},
      {{function_key(4), ctrl('o')}, "F4 Ctrl-O", "overlay", "next overlay", Stroke, on_editor<cycle_overlay>},
      {{function_key(5), ctrl('w')}, "F5 Ctrl-W", "watch", "watch a solution", Dialog, on_editor<watch_solution>},
      {{function_key(6), ctrl('p')}, "F6 Ctrl-P", "", "playtest from the cursor", Dialog, on_editor<playtest_from_cursor>},
      {{function_key(7), ctrl('n')}, "F7 Ctrl-N", "", "start from a floor or map", Dialog, on_editor<ask_starting_point>},
      {{function_key(8), ctrl('g')}, "F8 Ctrl-G", "", "to the verdict's next mark", Instant, on_editor<visit_next_mark>},
      {{function_key(9), ctrl('e')}, "F9 Ctrl-E", "", "get a discarded draft back", Dialog, on_editor<&BoardEditor::restore_discarded>},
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
