#include "gc/editor/dialogs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/tools/tools.hpp"
#include "gc/editor/board_editor.hpp"
#include "gc/editor/commands.hpp"
#include "gc/editor/palette.hpp"
#include "gc/editor/tools_input.hpp"
#include "model/spelling.hpp"

namespace grotto::editor {
namespace {

constexpr int kHelpKeyWidth = 10;
constexpr int kHelpColumnWidth = 38;

Point parse_place(std::string_view text, Size size) {
  text = trim(text);
  const std::size_t gap = std::min(text.find_first_of(", "), text.size());
  const auto row = parse_integer(text.substr(0, gap));
  const auto column = parse_integer(text.substr(std::min(gap + 1, text.size())));
  if (row && column && *row >= 1 && *column >= 1 && *row <= size.height && *column <= size.width)
    return {static_cast<int>(*column) - 1, static_cast<int>(*row) - 1};
  throw InputError(Place::whole("place"),
                   fmt::format("write a row and a column, from 1,1 to {},{}", size.height, size.width));
}

void add_commands(std::vector<ui::Line>& lines, std::span<const Command> table, int width) {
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
  add_commands(lines, commands(), width);
  add_prose(
      "With a tool, drag the mouse or press Space at each end; Esc gives up. Click a tool or a piece to take "
      "it. The right button picks. The wheel scrolls, and with Shift sideways.");
  add_commands(lines, tool_commands(), width);
  add_prose(
      "A board needs a start (J), an exit (-) and enough diamonds ($) to open it. "
      "If the editor is stopped, it offers the unsaved draft back next time. "
      "Pasted rows of glyphs land at the cursor.");
  return lines;
}

}  // namespace

void ask_until_accepted(BoardEditor& editor, ui::Prompt prompt,
                        const std::function<void(std::string_view)>& accept) {
  while (const std::optional<std::string> answer =
             ui::ask_text(editor.terminal(), editor.backdrop(), prompt)) {
    try {
      return accept(*answer);
    } catch (const InputError& error) {
      prompt.text = error.what();
      prompt.initial = *answer;
    }
  }
}

void ask_size(BoardEditor& editor) {
  Draft& draft = editor.state().draft;
  const Size size = draft.board().grid.size();
  ask_until_accepted(editor,
                     {.title = "Resize",
                      .text = fmt::format("Columns x rows, up to {0}x{0}.", kMaxBoardSide),
                      .initial = fmt::format("{}x{}", size.width, size.height)},
                     [&](std::string_view text) { resize(draft, parse_size(text)); });
}

void ask_setting(BoardEditor& editor) {
  EditorState& state = editor.state();
  const auto listing = [&] {
    const std::vector<std::string> named = state.draft.board().settings.assignments();
    return named.empty() ? "No settings" : fmt::format("Settings: {}", fmt::join(named, " "));
  };
  ask_until_accepted(
      editor,
      {.title = "Setting",
       .text = "NAME=VALUE, as in requiredCount=3. NAME= restores the default. "
               "gp --settings lists them all.\n" +
               listing()},
      [&](std::string_view text) {
        if (trim(text).empty()) return;
        assign_setting(state.draft, text);
        state.say(fmt::format("Set {}{}", trim(text), trim(text).ends_with('=') ? "its default" : ""));
      });
}

void ask_name(BoardEditor& editor) {
  Draft& draft = editor.state().draft;
  ask_until_accepted(
      editor,
      {.title = "Name", .text = "Players see it as the board starts.", .initial = draft.board().credits.name},
      [&](std::string_view name) { set_name(draft, name); });
}

void ask_place(BoardEditor& editor) {
  EditorState& state = editor.state();
  ask_until_accepted(
      editor,
      {.title = "Go to",
       .text = "Row, column.",
       .initial = fmt::format("{},{}", state.cursor.y + 1, state.cursor.x + 1)},
      [&](std::string_view text) { state.jump(parse_place(text, state.draft.board().grid.size())); });
}

void ask_brush(BoardEditor& editor) {
  EditorState& state = editor.state();
  const std::vector<Swatch> pieces = swatches(state.draft.board());
  ui::Menu menu{.title = "Pieces", .selected = to_index(state.brush_place(pieces))};
  for (const Swatch& piece : pieces) {
    const PieceWords words = words_for(state.draft.board(), piece);
    menu.items.push_back(
        {fmt::format("{:<12} {}", words.name, words.help),
         piece.kind.empty() ? static_cast<char32_t>(glyph_of(state.draft.board(), piece.piece)) : U'\0'});
  }
  if (const auto chosen = ui::choose(editor.terminal(), editor.backdrop(), menu)) state.take(pieces[*chosen]);
}

void ask_glyph(BoardEditor& editor) {
  const std::optional<ui::Key> key =
      ui::ask_key(editor.terminal(), editor.backdrop(), "Paint", "Type a glyph.");
  if (key && key->is_text() && !editor.state().type(key->code))
    editor.state().say(fmt::format("No piece has the glyph '{}'", to_utf8(key->character())), ui::kAccent);
}

void show_help(BoardEditor& editor) { ui::show_page(editor.terminal(), "Editor help", help_lines); }

}  // namespace grotto::editor
