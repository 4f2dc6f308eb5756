#include "gc/editor.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "formats/level_file.hpp"
#include "gc/editor_session.hpp"
#include "gc/game_editor.hpp"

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

}  // namespace

void edit_board(const Path& name, const Overrides& settings, const EditorChoices& choices) {
  Warnings warnings;
  Document document = open_document(name, warnings);
  const ui::Options options = ui::with_flags(ui::load_options(warnings), {choices.theme, choices.keys});
  print_warnings(warnings);

  std::vector<std::string> farewell;
  {
    ui::Terminal terminal;
    editor::Session session(terminal, options, std::move(document), settings);
    if (choices.show_borders) session.toggle_borders();
    if (!warnings.lines().empty()) session.desk().say(warnings.lines().front(), ui::kBad);
    session.run();
    farewell = session.farewell();
  }
  // The terminal may be gone by now, which is no error.
  for (const std::string& line : farewell) std::puts(printable(line).c_str());
}

void edit_game(const Path& name, const Overrides& settings, const EditorChoices& choices) {
  Warnings warnings;
  const std::optional<Path> source = existing_level(name);
  const Path target = !source               ? place_for(name)
                      : is_shipped(*source) ? place_for(source->filename())
                                            : *source;
  GameDraft draft = source ? GameDraft(read_text(*source), *source, warnings) : GameDraft(target);
  const ui::Options options = ui::with_flags(ui::load_options(warnings), {choices.theme, choices.keys});
  print_warnings(warnings);

  bool has_saved = false;
  {
    ui::Terminal terminal;
    editor::GameEditor stages(terminal, options, std::move(draft), target.lexically_normal(), settings);
    stages.run();
    has_saved = stages.has_saved();
  }
  if (has_saved) std::puts(printable("Saved " + target.lexically_normal().string()).c_str());
}

}  // namespace grotto
