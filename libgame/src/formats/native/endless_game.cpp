#include "formats/native/endless_game.hpp"

#include "formats/native/game_file.hpp"

namespace grotto {

Game builtin_endless(FloorKind kind, const std::string& seed) {
  constexpr std::string_view kEndlessGame =
#include <endless_game.inc>
      ;
  Game game;
  if (kind == FloorKind::Dungeon) {
    Warnings none;
    game = read_embedded_game(kEndlessGame, "endless.game", none);
  } else {
    game.credits.name = "Cave";
    game.endless = Endless{kind, seed};
  }
  return game.reseeded(seed);
}

}  // namespace grotto
