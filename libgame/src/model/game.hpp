#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/board.hpp"

namespace grotto {

// A score that came inside a GaCre-GaPla game.
struct OldScore {
  std::string name;
  std::int64_t score = 0;

  friend bool operator==(const OldScore&, const OldScore&) = default;
};

enum class FloorKind : std::uint8_t { Dungeon, Cave };

// Raised whenever the same seed would give other floors, so that their scores rank apart.
inline constexpr int kGeneratorVersion = 1;

// Floors without end.
struct Endless {
  FloorKind kind = FloorKind::Dungeon;
  std::string seed;  // as the player typed it
  int generator = kGeneratorVersion;

  friend bool operator==(const Endless&, const Endless&) = default;
};

// The word for it on the command line and in files.
constexpr std::string_view name_of(FloorKind kind) { return kind == FloorKind::Cave ? "cave" : "endless"; }

constexpr std::optional<FloorKind> floor_kind_named(std::string_view word) {
  for (const FloorKind kind : {FloorKind::Dungeon, FloorKind::Cave}) {
    if (word == name_of(kind)) return kind;
  }
  return std::nullopt;
}

// Anything that can be played. A lone board is a game of one stage.
struct Game {
  Credits credits;
  // The stages. In an endless game, the floors made so far, from the one that the run began on.
  std::vector<Board> boards;
  std::optional<Endless> endless;
  std::optional<Proof> proof;
  std::vector<OldScore> old_scores;

  const Catalog& catalog() const { return boards.empty() ? plain_catalog() : *boards.front().catalog; }

  static Game of(Board board) {
    Game game;
    game.credits = board.credits;
    game.proof = board.proof;
    game.boards.push_back(std::move(board));
    return game;
  }

  static Game without_end(FloorKind kind, const std::string& seed) {
    Game game;
    game.credits.name = std::string(kind == FloorKind::Cave ? "Cave " : "Endless ") + seed;
    game.endless = Endless{kind, seed};
    return game;
  }

  friend bool operator==(const Game&, const Game&) = default;
};

}  // namespace grotto
