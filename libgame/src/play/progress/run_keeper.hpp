#pragma once

#include <optional>
#include <string>

#include "play/progress/bests.hpp"

namespace grotto {

// How a run's end leaves its game.
enum class Standing : std::uint8_t {
  Lost,
  // It was won from a later start, and the game is not finished by that.
  PartWon,
  Finished
};

// Decides what is stored of one run, and when its save goes. No kill or ending is stored twice, whatever is
// undone, redone or continued. Its calls throw as the store's do, and may be repeated.
class RunKeeper {
 public:
  struct End {
    Standing standing = Standing::Lost;
    // The key of its score.
    std::string entry;
    // The game played by the player's bests, where that is listed in place of the run.
    std::optional<Run> whole;
  };

  // Refers to the first two.
  RunKeeper(Records& records, Run& run, RunOrigin origin = {});

  Records& records() { return records_; }
  const Log& log_so_far() const { return origin_.log; }
  // What the player should be told, once.
  std::string take_news() { return std::exchange(origin_.news, {}); }

  // For the stage that the run has just left, having come to it as `arrival`. Returns the best before it.
  std::optional<Clearing> note_clearing(const Clearing& clearing, const RunState& arrival);
  // In a game that is played by stage, these say whether that was the last one unsolved, take the run to the
  // position that its new stage was left in, and give the points of the stages that it has not played.
  bool has_completed_game() const { return has_completed_game_; }
  void come_back_to_stage();
  std::int64_t points_elsewhere();

  // Makes it safe to leave. A run in play is saved. A win ends it, and so does a death where the game says
  // so. Any other death is listed among the runs, and saved as a restart of its stage.
  void secure(const Log& log = {});
  // Lists the run as it stands, and forgets its save.
  End end();

 private:
  bool is_by_stage() const { return is_by_stage_ && !run_.is_taken_over(); }
  Standing standing();
  void notice_other_windows();
  void write(Changes changes, const Kills& kills);
  void drop_saves_that_stages_hold(Changes& changes, const SaveEntry& own);
  void save(Run& resumable, const Log& log);
  std::string keep(const Run& listed, Changes changes);

  Records& records_;
  Run& run_;
  RunOrigin origin_;
  std::string prefix_;
  bool is_by_stage_;
  bool has_written_ = false;
  bool has_completed_game_ = false;
  // The positions of stages that have been cleared, which go with the next write.
  Changes cleared_;
  // What this keeper has added to the player's profile, and the id that it counts under.
  Kills kills_;
  std::int64_t id_;
};

// Where a game notes that a version of it was finished, and that a save was carried into one.
std::string finished_key(const Game& game);
std::string carried_key(const Game& game, const std::string& save);

}  // namespace grotto
