#include "terminal/playtest.hpp"

#include "terminal/play_screen.hpp"

namespace grotto::ui {

std::optional<Moves> playtest(Terminal& terminal, const Options& options, const Board& board,
                              const Overrides& overrides, bool shows_borders) {
  Game game = Game::of(board);
  game.credits = {
      .name = "Playtest", .author = {}, .license = {}, .description = "Esc returns to the editor."};
  Run run(std::make_shared<const Campaign>(std::move(game), overrides));
  PlayScreen screen(terminal, options, run, shows_borders, "editor");
  for (;;) {
    const Interruption interruption = screen.play();
    if (interruption == Interruption::Won) return run.moves();
    if (interruption != Interruption::Died ||
        screen.ask_after_death("Back to the editor") != AfterDeath::PlayOn)
      return std::nullopt;
  }
}

}  // namespace grotto::ui
