#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/run_store.hpp"
#include "run/replay.hpp"
#include "storage/store_file.hpp"

namespace grotto {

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

LeaderboardId leaderboard_of(const Campaign& campaign);

// The player's scores, finished runs and saves. Nothing is held open between calls. Every call may throw
// InputError (a full disk, a read-only folder, a damaged entry), and then has changed nothing.
class Store {
 public:
  explicit Store(Path folder) : file_(std::move(folder)) {}

  // Those with entries, the last played first.
  std::vector<Leaderboard> leaderboards();
  // The best first.
  std::vector<ScoreEntry> scores(LeaderboardId leaderboard, Ranking ranking);
  // With those that an old game brought along, though no run of it was kept yet.
  std::vector<ScoreEntry> scores(const Campaign& campaign, Ranking ranking);

  // Keeps a run that was won, lost or given up, with its replay. It is ranked if it was won, or could not
  // have been. In the same stroke it forgets `save`, and adds `new_kills` to the profile.
  RunId keep(const Run& run, std::string_view name, Timestamp now, std::optional<SaveId> save = {},
             const Kills& new_kills = {});
  void rename(RunId run, std::string_view name);
  // Ranked or not, the latest first.
  std::vector<ScoreEntry> recent_runs();
  Replay replay(RunId run);

  // The profile behind a game's achievements: kills by kind, over all runs. Empty for a game that has none.
  Kills kills(const Campaign& campaign);

  // See RunStore.
  Notes notes(const Game& game, const std::string& prefix);
  void keep_notes(const Game& game, const Notes& notes);

  // Saves over `earlier`, which should be this run's last save, or else in a new place.
  SaveId save(const Run& run, std::optional<SaveId> earlier, Timestamp now, const Kills& new_kills = {});
  // The latest first.
  std::vector<SaveEntry> saves();
  Run resume(SaveId save);
  void forget(SaveId save);

  // Moves into the database whatever had to wait for another program, if it now can. It does not fail.
  void catch_up() { file_.catch_up(); }

 private:
  StoreFile file_;
};

// The store as the play layer needs it. It signs and dates each entry as it is made.
class SignedStore final : public RunStore {
 public:
  SignedStore(Store& store, std::function<std::string()> name, std::function<Timestamp()> now)
      : store_(store), name_(std::move(name)), now_(std::move(now)) {}

  SaveId save(const Run& run, std::optional<SaveId> earlier, const Kills& new_kills) override {
    return store_.save(run, earlier, now_(), new_kills);
  }
  RunId keep(const Run& run, std::optional<SaveId> save, const Kills& new_kills) override {
    return store_.keep(run, name_(), now_(), save, new_kills);
  }
  void forget(SaveId save) override { store_.forget(save); }
  Notes notes(const Game& game, const std::string& prefix) override { return store_.notes(game, prefix); }
  void keep_notes(const Game& game, const Notes& notes) override { store_.keep_notes(game, notes); }
  Day today() override { return std::chrono::floor<std::chrono::days>(now_()); }

 private:
  Store& store_;
  std::function<std::string()> name_;
  std::function<Timestamp()> now_;
};

}  // namespace grotto
