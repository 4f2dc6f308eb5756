#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "formats/native/game_rewrite.hpp"

namespace grotto {

// A game of stages being edited, with its whole history. Each change is one undo step.
class GameDraft {
 public:
  // A new game, named after its file.
  explicit GameDraft(SourceFile file);
  // Throws InputError.
  GameDraft(std::string text, SourceFile file, Warnings& warnings);
  // The game, composed over the one in the file, if any: that keeps all but its stages.
  static GameDraft replacing(const SourceFile& file, Game game, Warnings& warnings);

  const Game& game() const { return now_.game; }
  const std::vector<Board>& stages() const { return now_.game.boards; }

  // These throw InputError, having changed nothing: a catalog has limits, and a stage needs a start.
  // What is returned tells of the rows that were renamed, and the looks that gave way to the game's.
  Warnings insert(std::size_t place, const std::vector<Board>& boards);
  void replace(std::size_t place, const Board& board);
  // The game that another text of the same file gives.
  void become(std::string text);

  void remove(std::size_t place);
  void swap(std::size_t first, std::size_t second);
  void set_credits(Credits credits);
  void set_ending(std::string text);
  // No undo step: a proof follows from the stages.
  void set_proof(std::optional<Proof> proof) { now_.game.proof = std::move(proof); }

  bool undo() { return move_between(done_, undone_); }
  bool redo() { return move_between(undone_, done_); }

  bool modified() const {
    return stages() != saved_.boards || game().credits != saved_.credits || game().ending != saved_.ending;
  }
  // Whether the opened text says this game, but perhaps for its proof.
  bool is_as_opened() const;
  void mark_saved() { saved_ = game(); }

  struct Script {
    std::string text;
    // The opened text could not be changed to say the game, so its comments are gone.
    bool is_afresh = false;
  };
  Script script() const;

 private:
  struct Source {
    std::string text;
    Game game;
    // Shared by the stages.
    Overrides settings;
  };
  struct Version {
    Game game;
    // Null for a new game.
    std::shared_ptr<const Source> source;
    std::vector<StageOrigin> origins;
    // It outlasts the stages.
    SharedCatalog catalog{};
  };

  Version read(std::string text, Warnings& warnings) const;
  void adopt_catalog(Game& game, Warnings& warnings) const;
  void recompose(Game game, Warnings& warnings);
  Warnings advance(Version next);
  bool move_between(std::vector<Version>& from, std::vector<Version>& to);

  SourceFile file_;
  Version now_;
  Game saved_;
  std::vector<Version> done_;
  std::vector<Version> undone_;
};

}  // namespace grotto
