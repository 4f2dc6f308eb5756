#include "gp/screens/new_run.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "text/inventory_views.hpp"
#include "text/phrases.hpp"
#include "text/run_text.hpp"
#include "tui/widgets/tabbed_list.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {

std::optional<std::string> ask_class(Terminal& terminal, const Catalog& catalog) {
  const std::optional<std::size_t> choice = pick_from_list(terminal, "Who sets out?", classes_of(catalog));
  if (!choice) return std::nullopt;
  return catalog.classes[*choice].name;
}

std::optional<ActiveRun> enter_level(Player& player, const Painter& backdrop, Lobby& lobby,
                                     AsksClass asks_class) {
  NewRun wanted{.at = StartAt::FirstUnsolved};
  std::optional<ActiveRun> saved;
  std::string progress;
  player.attempt("read your saved run", [&] {
    saved = lobby.run_to_offer();
    progress = lobby.progress();
  });
  if (saved) {
    const Heading heading = heading_of(saved->run);
    const Menu menu{
        .title = lobby.level().game().credits.name,
        .text = capitalised(progress),
        .items = {{"Continue", 'c',
                   fmt::format("{}, {}", heading.title, counted(saved->run.state().board.steps, "step"))},
                  {"New game", 'n', "your progress stays"}}};
    const std::optional<std::size_t> choice = choose(player.terminal, backdrop, menu);
    if (!choice) return std::nullopt;
    if (*choice == 0) {
      lobby.go_on_from(saved->run);
      return saved;
    }
    wanted.at = StartAt::Beginning;
  }
  const Catalog& catalog = lobby.level().catalog();
  if (asks_class == AsksClass::Yes && catalog.classes.size() > 1) {
    wanted.hero_class = ask_class(player.terminal, catalog);
    if (!wanted.hero_class) return std::nullopt;
  }
  ActiveRun active = lobby.start(wanted);
  // With no save to offer, nothing has said yet how far the player has come.
  if (!saved && !progress.empty() && active.origin.news.empty())
    active.origin.news = fmt::format("Your progress: {}.", progress);
  return active;
}

}  // namespace grotto::ui
