#include "gc/commands/edit.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "gc/editor/editor_screen.hpp"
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

// A map or a shipped level is saved as a copy.
Path target_for(const Path& source) {
  const std::string extension = extension_of(source) == ".game" ? ".game" : ".board";
  const bool in_place = extension_of(source) == extension && !is_shipped(source);
  return in_place ? source : place_for(source.filename().replace_extension(extension));
}

}  // namespace

void edit_level(const Path& name, const Overrides& settings, const EditorChoices& choices) {
  Warnings warnings;
  const std::optional<Path> source = existing_level(name);
  DraftFile file((source ? target_for(*source) : place_for(name)).lexically_normal());
  Draft draft = source ? file.open(*source, warnings) : file.create();
  const ui::Options options = ui::with_flags(ui::load_options(warnings), {choices.theme, choices.keys});
  print_warnings(warnings);

  edit::Editor core(draft, {file.target().string(), settings, !source, choices.show_borders, fresh_seed});
  if (!warnings.lines().empty()) core.say(warnings.lines().front(), Tone::Bad);
  editor::EditorFiles files(file, draft, core);
  {
    ui::Terminal terminal;
    editor::EditorScreen(terminal, options, core, files).run();
  }
  // The terminal may be gone by now, which is no error.
  for (const std::string& line : files.exit_messages()) std::puts(printable(line).c_str());
}

}  // namespace grotto
