#include "gc/editor/forms.hpp"

#include <fmt/format.h>
#include "base/text.hpp"
#include "campaign/campaign.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "edit/tools/layering.hpp"
#include "edit/tools/tools.hpp"
#include "edit/verdicts/problems.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "gc/editor/board_editor.hpp"
#include "gc/editor/dialogs.hpp"
#include "generate/floors.hpp"
#include "storage/level_file.hpp"

namespace grotto::editor {
namespace {

Field credit_field(const Board& board, const CreditLabel& credit) {
  return {std::string(credit.label), board.credits.*credit.text, std::string(credit.help),
          [member = credit.text](Board& next, const std::string& text) { next.credits.*member = text; }};
}

Field setting_field(const SettingInfo& setting, const Settings& settings) {
  return {std::string(setting.name), setting.format(setting.read(settings)),
          fmt::format("{}\nRange: {}. Leave it empty for the default, {}.", setting.help, setting.range(),
                      setting.format(setting.default_for(settings.preset))),
          [&setting](Board& next, const std::string& text) {
            if (text.empty()) return next.settings.erase(setting);
            next.settings.parse(setting.name, text);
          },
          setting.type == SettingType::Flag};
}

std::vector<Field> board_fields(const Board& board) {
  std::vector<Field> fields;
  fields.reserve(kCreditLabels.size() + setting_table().size());
  for (const CreditLabel& credit : kCreditLabels) fields.push_back(credit_field(board, credit));
  fields.push_back({"Story", card_as_line(board.story),
                    fmt::format("A card that players see before the board. {}", kCardHelp),
                    [](Board& next, const std::string& text) { next.story = card_of_line(text); }});
  fields.push_back({"Mechanics", fmt::to_string(fmt::join(board.mechanics, ", ")),
                    fmt::format("Those that act here, with commas between. The stock has {}.",
                                fmt::join(stock_names(), ", ")),
                    set_mechanics});
  const Settings settings = board.settings.resolve();
  for (const SettingInfo& setting : setting_table()) {
    if (setting.scope != SettingScope::RandomCave) fields.push_back(setting_field(setting, settings));
  }
  return fields;
}

Board generated_floor(FloorKind kind, const std::string& seed) {
  const std::vector<std::string> words{std::string(name_of(kind)), seed};
  const Campaign campaign(endless_game(words, {}, seed).value_or(Game{}));
  return make_floor(campaign.game(), 1, campaign.floor_settings());
}

Board imported_map(const std::string& name) {
  Warnings ignored;
  Game game = load_level(find_level(name, shipped_folder()), ignored);
  if (game.boards.size() != 1)
    throw InputError(Place::whole(name), "this is a whole game; name a file of one board");
  return std::move(game.boards.front());
}

}  // namespace

std::string card_as_line(std::string_view text) {
  std::string line;
  for (const char byte : text) line += byte == '\n' ? "\\n" : byte == '\\' ? "\\\\" : std::string(1, byte);
  return line;
}

std::string card_of_line(std::string_view line) {
  std::string text;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool is_escape = line.substr(at).starts_with("\\n") || line.substr(at).starts_with("\\\\");
    at += is_escape ? 1 : 0;
    text += is_escape && line[at] == 'n' ? '\n' : line[at];
  }
  return text;
}

void amend_draft(BoardEditor& editor, const Amendment& amendment) {
  Draft& draft = editor.state().draft;
  Board next = draft.board();
  amendment(next);
  const std::optional<std::string> broken = broken_reference(next);
  if (broken && !broken_reference(draft.board())) throw InputError(Place::whole("refused"), *broken);
  draft.become(next);
  draft.end_step();
  editor.state().jump(editor.state().cursor);
}

void ask_field(BoardEditor& editor, const Field& field) {
  if (field.is_flag) {
    amend_draft(editor, [&](Board& board) { field.write(board, field.value == "true" ? "false" : "true"); });
    return editor.state().say(
        fmt::format("{}: {}", field.label, field.help.substr(0, field.help.find('\n'))));
  }
  ask_until_accepted(editor,
                     {.title = field.label,
                      .text = field.help,
                      .initial = field.value,
                      .max_characters = kLongestField + field.value.size()},
                     [&](std::string_view text) {
                       amend_draft(editor,
                                   [&](Board& board) { field.write(board, std::string(trim(text))); });
                     });
}

void fill_form(BoardEditor& editor, const std::string& title,
               const std::function<std::vector<Field>(const Board&)>& fields_of) {
  for (std::size_t selected = 0;;) {
    const std::vector<Field> fields = fields_of(editor.state().draft.board());
    ui::Menu menu{.title = title, .selected = selected, .footer = "Enter changes, Esc closes"};
    menu.items.reserve(fields.size());
    for (const Field& field : fields)
      menu.items.push_back({field.label, 0, ui::elided(field.value, kFieldValueWidth)});
    const std::optional<std::size_t> chosen = ui::choose(editor.terminal(), editor.backdrop(), menu);
    if (!chosen) return;
    selected = *chosen;
    ask_field(editor, fields[selected]);
  }
}

void show_board_form(BoardEditor& editor) { fill_form(editor, "Board", board_fields); }

void ask_starting_point(BoardEditor& editor) {
  enum Source : std::size_t { Blank, Floor, Cave, Map };
  const ui::Menu menu{.title = "Start from",
                      .text = "This replaces the draft; u brings it back.",
                      .items = {{"A blank board", 'b'},
                                {"A generated dungeon floor", 'f'},
                                {"A generated cave", 'c'},
                                {"An imported map", 'm'}}};
  const std::optional<std::size_t> source = ui::choose(editor.terminal(), editor.backdrop(), menu);
  if (!source) return;
  if (*source == Blank) return amend_draft(editor, [](Board& board) { board = blank_board(); });
  if (*source == Map) {
    return ask_field(editor, {"Import", "", "The file of a board or a map, in any format that gc reads.",
                              [](Board& board, const std::string& name) { board = imported_map(name); }});
  }
  const FloorKind kind = *source == Cave ? FloorKind::Cave : FloorKind::Dungeon;
  ask_field(editor, {"Seed", fresh_seed(), "The same seed always gives the same floor.",
                     [kind](Board& board, const std::string& seed) { board = generated_floor(kind, seed); }});
}

}  // namespace grotto::editor
