#pragma once

#include <cstdint>
#include <optional>

#include <chrono>
#include <map>
#include <string>
#include "run/run.hpp"

namespace grotto {

enum class RunId : std::int64_t {};
enum class SaveId : std::int64_t {};

// In UTC, so that friends anywhere have the same daily.
using Day = std::chrono::sys_days;
// Texts by name.
using Notes = std::map<std::string, std::string>;

// By name and author, so that a new edition of a game, or another seed, keeps what the player has done.
inline std::string identity_of(const Game& game) {
  return (game.endless ? game.reseeded("").credits.name : game.credits.name) + "\n" + game.credits.author;
}

// Where a front end keeps a player's runs. Each call may throw InputError, and then has changed nothing.
class RunStore {
 public:
  virtual ~RunStore() = default;

  // Saves over `earlier`, or else in a new place, and adds `new_kills` to the player's profile.
  virtual SaveId save(const Run& run, std::optional<SaveId> earlier, const Kills& new_kills) = 0;
  // Keeps a run that was won, lost or given up. In the same stroke it forgets `save`, and adds `new_kills`.
  virtual RunId keep(const Run& run, std::optional<SaveId> save, const Kills& new_kills) = 0;
  virtual void forget(SaveId save) = 0;
  // What is kept of a game besides its runs: the notes whose names begin so.
  virtual Notes notes(const Game& game, const std::string& prefix) = 0;
  virtual void keep_notes(const Game& game, const Notes& notes) = 0;
  virtual Day today() = 0;
};

}  // namespace grotto
