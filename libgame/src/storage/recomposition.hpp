#pragma once

#include <optional>
#include <string>

#include "formats/native/game_rewrite.hpp"

namespace grotto {

// A game composed over the one in a file, if there is any. That keeps all but its stages.
class Recomposition {
 public:
  // Throws InputError.
  Recomposition(SourceFile file, Game game, Warnings& warnings);

  const Game& game() const { return game_; }
  void set_proof(std::optional<Proof> proof) { game_.proof = std::move(proof); }
  // Whether the file says this game already, but perhaps for its proof.
  bool is_as_opened() const;

  struct Script {
    std::string text;
    // The file's text could not be changed to say the game, so its comments are gone.
    bool is_afresh = false;
  };
  // Merged with whatever has changed in the file meanwhile. Throws InputError if that conflicts.
  Script script() const;

 private:
  void read_old(Warnings& warnings);
  void adopt_catalog(Warnings& warnings);
  Script rewritten() const;

  SourceFile file_;
  Game game_;
  Game old_;
  // What `old_` was read from, and the file's text before it was made readable.
  std::optional<std::string> old_text_;
  std::string opened_text_;
  StageOrigins origins_;
};

}  // namespace grotto
