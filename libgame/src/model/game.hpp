#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/dungeon.hpp"

namespace grotto {

// A score that came inside a GaCre-GaPla game.
struct OldScore {
  std::string name;
  std::int64_t score = 0;

  friend bool operator==(const OldScore&, const OldScore&) = default;
};

enum class FloorKind : std::uint8_t { Dungeon, Cave };

// Raised whenever the same seed would give other floors, so that their scores rank apart.
inline constexpr int kGeneratorVersion = 2;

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
  // The text of a card that is shown once it is won.
  std::string ending;
  // Those that its top names, and so act on every board.
  std::vector<std::string> mechanics;
  // The stages. In an endless game, the floors made so far, from the one that the run began on.
  std::vector<Board> boards;
  std::optional<Endless> endless;
  std::optional<Proof> proof;
  std::vector<OldScore> old_scores;

  // A game of dungeons has no stages, and starts in the first of these. An endless game makes its floors from
  // it.
  std::vector<Dungeon> dungeons;
  // The boards that rulesets name, as floors or as vaults.
  std::vector<Board> drawings;
  // Floors that a save or replay carries, so that it does not need the generator.
  std::map<FloorKey, Board> floors;
  // With dungeons: the game's own settings, its seed among them, and its catalog.
  Overrides settings;
  SharedCatalog own_catalog;
  // The generator that made `floors`.
  int generator = kGeneratorVersion;

  bool is_world() const { return !dungeons.empty() && !endless; }
  const Catalog& catalog() const { return boards.empty() ? *own_catalog : *boards.front().catalog; }

  // Writes these into the game, over its own.
  void impose(const Overrides& stronger) {
    for (Board& board : boards) board.settings = board.settings.under(stronger);
    if (is_world()) settings = settings.under(stronger);
  }

  static Game of(Board board) {
    Game game;
    game.credits = board.credits;
    game.proof = board.proof;
    game.boards.push_back(std::move(board));
    return game;
  }

  // This endless game on another seed, with none of its floors made yet.
  Game reseeded(const std::string& seed) const {
    Game game = *this;
    const std::string old_suffix = " " + endless.value().seed;
    if (credits.name.ends_with(old_suffix)) game.credits.name.resize(credits.name.size() - old_suffix.size());
    game.credits.name += " " + seed;
    game.endless = Endless{endless->kind, seed};
    game.boards.clear();
    return game;
  }

  friend bool operator==(const Game&, const Game&) = default;
};

}  // namespace grotto
