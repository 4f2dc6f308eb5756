#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "run/database.hpp"
#include "run/replay.hpp"

namespace grotto {

enum class RunId : std::int64_t {};
enum class SaveId : std::int64_t {};
enum class LeaderboardId : std::int64_t {};
using Timestamp = std::chrono::sys_seconds;

struct Leaderboard {
  LeaderboardId id{};
  // The level's name, with any settings that rank it apart.
  std::string title;
};

struct ScoreEntry {
  RunId id{};
  std::string title;
  std::string name;
  std::int64_t total = 0;
  int stage = 0;  // counted from 1
  int steps = 0;
  Status status = Status::Won;  // Playing: given up
  Ranking ranking = Ranking::Unassisted;
  Timestamp when;
  // False for a score that came inside an old game, of which only name and total are known.
  bool has_replay = false;
};

struct SaveEntry {
  SaveId id{};
  std::string title;
  int stage = 0;  // counted from 1
  std::int64_t total = 0;
  Timestamp when;
};

// The player's scores, finished runs and saves. Nothing is opened until it is needed. Every call may throw
// InputError (a full disk, a read-only folder, a damaged entry), and then has changed nothing.
class Store {
 public:
  explicit Store(Path folder) : folder_(std::move(folder)) {}

  // The campaign's leaderboard, made if need be, with the scores that an old game brought along.
  LeaderboardId enrol(const Campaign& campaign);
  // Those with entries, the last played first.
  std::vector<Leaderboard> leaderboards();
  // The best first.
  std::vector<ScoreEntry> scores(LeaderboardId leaderboard, Ranking ranking);

  // Keeps a run that was won, lost or given up, with its replay. It is ranked if it was won, or could not
  // have been.
  RunId keep(const Run& run, std::string_view name, Timestamp now);
  void rename(RunId run, std::string_view name);
  // Ranked or not, the latest first.
  std::vector<ScoreEntry> recent_runs();
  Replay replay(RunId run);

  // The profile behind a game's achievements: kills by kind, over all runs. Empty for a game that has none.
  std::map<std::string, int> kills(const Campaign& campaign);
  // Raises the profile to the run's counts, which include those that it began with. Repeating it changes
  // nothing.
  void add_kills(const Run& run);

  // Saves over `earlier`, which should be this run's last save, or else in a new place.
  SaveId save(const Run& run, std::optional<SaveId> earlier, Timestamp now);
  // The latest first.
  std::vector<SaveEntry> saves();
  Run resume(SaveId save);
  void forget(SaveId save);

 private:
  Database& database();

  Path folder_;
  std::optional<Database> database_;
};

}  // namespace grotto
