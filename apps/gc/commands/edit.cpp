#include "gc/commands/edit.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "gc/editor/board_editor.hpp"
#include "gc/editor/game_editor.hpp"
#include "storage/level_file.hpp"

namespace grotto {
namespace {

// Nothing if the name is free for a new board or game.
std::optional<Path> existing_level(const Path& name) {
  try {
    return find_level(name, shipped_folder());
  } catch (const InputError&) {
    std::error_code unknown;
    const bool is_ours = extension_of(name) == ".board" || extension_of(name) == ".game";
    if (!is_ours || std::filesystem::exists(name, unknown)) throw;
    return std::nullopt;
  }
}

Document open_document(const Path& name, Warnings& warnings) {
  const std::optional<Path> source = existing_level(name);
  if (!source) return Document(place_for(name));
  const bool in_place = extension_of(*source) == ".board" && !is_shipped(*source);
  const Path target = in_place ? *source : place_for(source->filename().replace_extension(".board"));
  return {*source, target.lexically_normal(), warnings};
}

void print_exit_messages(const std::vector<std::string>& lines) {
  // The terminal may be gone by now, which is no error.
  for (const std::string& line : lines) std::puts(printable(line).c_str());
}

}  // namespace

void edit_board(const Path& name, const Overrides& settings, const EditorChoices& choices) {
  Warnings warnings;
  Document document = open_document(name, warnings);
  const ui::Options options = ui::with_flags(ui::load_options(warnings), {choices.theme, choices.keys});
  print_warnings(warnings);

  std::vector<std::string> exit_messages;
  {
    ui::Terminal terminal;
    editor::BoardEditor board_editor(terminal, options, std::move(document), settings);
    if (choices.show_borders) board_editor.toggle_borders();
    if (!warnings.lines().empty()) board_editor.state().say(warnings.lines().front(), ui::kBad);
    board_editor.run();
    exit_messages = board_editor.exit_messages();
  }
  print_exit_messages(exit_messages);
}

void edit_game(const Path& name, const Overrides& settings, const EditorChoices& choices) {
  Warnings warnings;
  const std::optional<Path> source = existing_level(name);
  const Path target = !source               ? place_for(name)
                      : is_shipped(*source) ? place_for(source->filename())
                                            : *source;
  GameDraft draft =
      source ? GameDraft(read_text(*source), on_disk(*source), warnings) : GameDraft(on_disk(target));
  const ui::Options options = ui::with_flags(ui::load_options(warnings), {choices.theme, choices.keys});
  print_warnings(warnings);

  std::vector<std::string> exit_messages;
  {
    ui::Terminal terminal;
    editor::GameEditor stages(terminal, options, std::move(draft), target.lexically_normal(),
                              source == target ? std::optional(read_bytes(target)) : std::nullopt, settings);
    if (choices.show_borders) stages.show_borders();
    stages.run();
    exit_messages = stages.exit_messages();
  }
  print_exit_messages(exit_messages);
}

}  // namespace grotto
