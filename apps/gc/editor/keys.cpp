#include "gc/editor/keys.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::editor {
namespace {

using edit::Command;
using edit::Tool;
using ui::Key;

constexpr int kLongStride = 10;
constexpr int kHelpKeyWidth = 10;
constexpr int kHelpColumnWidth = 38;

constexpr auto kGameKeyHelp = std::to_array<ui::KeyHelp>({
    {"Up Down", "select; so do a click and the wheel"},
    {"Enter", "edit the stage; so does a click on the selected one"},
    {"t", "playtest it"},
    {"V", "its verdict in full"},
    {"a", "add the stages of a file"},
    {"n", "add a new stage"},
    {"[ ]", "move it up, down"},
    {"Del", "remove it"},
    {"x", "write a copy to a file"},
    {"F2", "the game's name, credits and ending"},
    {"F9", "get a discarded draft back"},
    {"u y", "undo, redo"},
    {"Ctrl-S", "prove the game, and save"},
    {"Esc", "leave; so does Ctrl-Q"},
});

constexpr Key ctrl(char32_t letter) { return {.code = letter, .ctrl = true}; }

constexpr Key function_key(char32_t number) { return {Key::F1 + number - 1}; }

std::span<const Binding> tool_bindings() {
  // clang-format off
  static const auto kTable = std::to_array<Binding>({
      {{Key{'1'}}, "1", "", "brush", Tool::Brush},
      {{Key{'2'}}, "2", "", "line", Tool::Line},
      {{Key{'3'}}, "3", "", "rectangle", Tool::Rectangle},
      {{Key{'4'}}, "4", "", "block: a filled rectangle", Tool::Block},
      {{Key{'5'}}, "5", "", "fill", Tool::Fill},
      {{Key{'6'}}, "6", "", "pick a piece", Tool::Pick},
      {{Key{'7'}}, "7", "", "select; drag it to move it", Tool::Select},
      {{Key{'8'}}, "8", "", "mirror: | - + or off", Command::Mirror},
      {{Key{'9'}}, "9", "", "add or cut at any edge", Command::MoveEdge},
      {{Key{'C'}}, "C", "", "copy the selection", Command::Copy},
      {{ctrl('x')}, "Ctrl-X", "", "cut it; Del erases it", Command::Cut},
      {{ctrl('v')}, "Ctrl-V", "", "paste at the cursor", Command::Paste},
      {{Key{'<'}}, "<", "", "flip it left to right", Transform::FlipAcross},
      {{Key{'>'}}, ">", "", "flip it top to bottom", Transform::FlipDown},
      {{Key{')'}}, ")", "", "rotate it clockwise", Transform::TurnRight},
      {{Key{'('}}, "(", "", "rotate it anticlockwise", Transform::TurnLeft},
  });
  // clang-format on
  return kTable;
}

void add_bindings(std::vector<ui::Line>& lines, std::span<const Binding> table, int width) {
  const std::size_t columns = width >= 2 * kHelpColumnWidth ? 2 : 1;
  const std::size_t rows = (table.size() + columns - 1) / columns;
  lines.emplace_back();
  for (std::size_t row = 0; row < rows; ++row) {
    ui::Line& line = lines.emplace_back();
    for (std::size_t index = row; index < table.size(); index += rows) {
      line.push_back({ui::padded(table[index].key_label, kHelpKeyWidth), ui::kAccent});
      line.push_back({ui::padded(table[index].help, std::min(width, kHelpColumnWidth) - kHelpKeyWidth)});
    }
  }
  lines.emplace_back();
}

std::vector<ui::Line> help_lines(int width) {
  std::vector<ui::Line> lines;
  const auto add_prose = [&](std::string_view text) {
    for (std::string& line : ui::wrapped(text, width)) lines.push_back({{std::move(line)}});
  };
  add_prose(
      "Type a piece's glyph to paint it and take it as the brush. Type it again to turn a creature, "
      "light a bomb, or make a + an entry or an open exit.");
  add_bindings(lines, bindings(), width);
  add_prose(
      "With a tool, drag the mouse or press Space at each end; Esc gives up. Click a tool or a piece to take "
      "it. The right button picks. The wheel scrolls, and with Shift sideways.");
  add_bindings(lines, tool_bindings(), width);
  add_prose(
      "A board needs a start (J), an exit (-) and enough diamonds ($) to open it. "
      "If the editor is stopped, it offers the unsaved draft back next time. "
      "Pasted rows of glyphs land at the cursor.");
  return lines;
}

}  // namespace

// No key here may be the glyph of a tile. A catalog's glyph that is one is typed after a quote.
std::span<const Binding> bindings() {
  // clang-format off
  static const auto kTable = std::to_array<Binding>({
      {{Key{'?'}, {Key::F1}}, "?", "help", "this page"},
      {{ctrl('s')}, "Ctrl-S", "save", "save", Command::Save},
      {{Key{'t'}, ctrl('t')}, "t", "test", "playtest", Command::Playtest},
      {{Key{Key::Escape}, ctrl('q')}, "Esc", "leave", "leave; so does Ctrl-Q", Command::Cancel},
      {{Key{'u'}, ctrl('u')}, "u", "undo", "undo", Command::Undo},
      {{Key{'y'}, {'U'}, ctrl('y'), ctrl('r')}, "y", "", "redo", Command::Redo},
      {{Key{' '}}, "Space", "paint", "paint, or use the tool", Command::UseTool},
      {{Key{Key::Tab}, {']'}, {'['}}, "Tab", "piece", "next piece; [ goes back"},
      {{Key{Key::Enter}}, "Enter", "", "pen down: moving paints", Command::Accept},
      {{Key{Key::Delete}, {Key::Backspace}}, "Del", "erase", "erase; so does Backspace"},
      {{Key{'r'}}, "r", "", "turn a creature or belt", Command::Turn},
      {{Key{'R'}}, "R", "size", "resize the board", Command::Resize},
      {{Key{'c'}}, "c", "cave", "cave or dungeon preset", Command::Preset},
      {{Key{'='}}, "=", "", "change a setting", Command::Setting},
      {{Key{'n'}}, "n", "", "name the board", Command::Name},
      {{Key{Key::Up}, {Key::Right}, {Key::Down}, {Key::Left}}, "Arrows", "", "move; with Shift, by ten"},
      {{Key{Key::Home}, {Key::End}}, "Home End", "", "to either end of the row"},
      {{Key{Key::PageUp}, {Key::PageDown}}, "PgUp PgDn", "", "a screen up or down"},
      {{Key{'T'}}, "T", "", "type rows, as in a file", Command::TypeRows},
      {{Key{'G'}}, "G", "", "go to a row and column", Command::ChoosePlace},
      {{Key{'/'}}, "/", "", "choose a piece from a list", Command::ChoosePiece},
      {{Key{'i'}}, "i", "", "take the piece here", Command::Pick},
      {{ctrl('f')}, "Ctrl-F", "", "replace all like this one", Command::ReplaceAlike},
      {{Key{'H'}}, "H", "", "add another start", Command::AddStart},
      {{Key{'V'}}, "V", "", "the verdict in full", Command::Verdict},
      {{Key{'k'}}, "k", "", "drop the proof, or keep one", Command::Proof},
      {{Key{'P'}}, "P", "", "hide or show the palette"},
      {{Key{'\\'}}, "\\", "", "show or hide borders", Command::Borders},
      {{Key{'\''}}, "'", "", "paint the next key's glyph", Command::ChooseGlyph},
      {{function_key(2), ctrl('b')}, "F2 Ctrl-B", "settings", "name, author and settings", Command::Form},
      {{function_key(3), ctrl('d')}, "F3 Ctrl-D", "signs", "zone, sign, door or lock", Command::Fixture},
      {{function_key(4), ctrl('o')}, "F4 Ctrl-O", "overlay", "next overlay", Command::Overlay},
      {{function_key(5), ctrl('w')}, "F5 Ctrl-W", "watch", "watch a solution", Command::Watch},
      {{function_key(6), ctrl('p')}, "F6 Ctrl-P", "", "playtest from the cursor", Command::PlaytestHere},
      {{function_key(7), ctrl('n')}, "F7 Ctrl-N", "", "start from a floor or map", Command::StartFrom},
      {{function_key(8), ctrl('g')}, "F8 Ctrl-G", "", "to the verdict's next mark", Command::NextMark},
      {{function_key(9), ctrl('e')}, "F9 Ctrl-E", "", "get a discarded draft back", Command::Discarded},
  });
  // clang-format on
  return kTable;
}

const Binding* binding_for(Key key) {
  for (const std::span<const Binding> table : {bindings(), tool_bindings()}) {
    for (const Binding& binding : table) {
      for (const Key bound : binding.keys) {
        if (bound.code != 0 && bound.code == key.code && bound.ctrl == key.ctrl) return &binding;
      }
    }
  }
  return nullptr;
}

std::optional<edit::Input> input_on_board(Key key, int page) {
  if (key.is_ctrl('q')) return Command::Leave;
  const Binding* const binding = binding_for(key);
  if (binding == nullptr) return key.is_text() ? std::optional(edit::Type{key.code}) : std::nullopt;
  switch (key.code) {
    case Key::Up:
    case Key::Right:
    case Key::Down:
    case Key::Left: return edit::Move{kStraightDirections[key.code - Key::Up], key.shift ? kLongStride : 1};
    case Key::Home: return edit::Move{Direction::Left, kMaxBoardSide};
    case Key::End: return edit::Move{Direction::Right, kMaxBoardSide};
    case Key::PageUp: return edit::Move{Direction::Up, page};
    case Key::PageDown: return edit::Move{Direction::Down, page};
    case Key::Tab: return key.shift ? Command::PreviousPiece : Command::NextPiece;
    case ']': return Command::NextPiece;
    case '[': return Command::PreviousPiece;
    case Key::Delete: return Command::Erase;
    case Key::Backspace: return Command::EraseBack;
    default: return binding->input;
  }
}

edit::Input input_in_list(Key key, int page, int stages) {
  if (key.is('a')) return Command::AddStages;
  if (key.is('n')) return Command::NewStage;
  if (key.is('x')) return Command::TakeStageOut;
  if (key.is('[')) return Command::MoveStageUp;
  if (key.is(']')) return Command::MoveStageDown;
  // Undo, redo and the like are on the same keys as on a board.
  const edit::Move move{Direction::Down, ui::list_motion(key, page, stages)};
  return move.cells != 0 ? move : input_on_board(key, page).value_or(move);
}

void show_help(ui::Terminal& terminal, edit::Screen screen) {
  if (screen == edit::Screen::Stages) return ui::show_keys(terminal, "Game editor help", kGameKeyHelp);
  ui::show_page(terminal, "Editor help", help_lines);
}

}  // namespace grotto::editor
