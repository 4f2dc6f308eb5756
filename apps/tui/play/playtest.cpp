#include "tui/play/playtest.hpp"

#include "tui/play/play_screen.hpp"

namespace grotto::ui {

std::optional<Moves> playtest(Terminal& terminal, Options& options, const Board& board,
                              const Overrides& overrides, bool shows_borders) {
  Game game = Game::of(board);
  game.credits = {
      .name = "Playtest", .author = {}, .license = {}, .description = "Esc returns to the editor."};
  Run run(std::make_shared<const Campaign>(std::move(game), overrides));
  PlayScreen screen(
      terminal, options, run,
      {.shows_borders = shows_borders, .shows_rules = true, .leave_label = "Back to the editor"}, "editor");
  while (screen.run() == Request::NoteDeath) {
  }
  return run.state().status == Status::Won ? std::optional(run.moves()) : std::nullopt;
}

}  // namespace grotto::ui
