#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "play/progress/entries.hpp"
#include "play/progress/store.hpp"
#include "run/replay.hpp"

namespace grotto {

// In UTC, so that friends anywhere have the same daily.
using Day = std::chrono::sys_days;

// Where a run that is about to be played comes from.
struct RunOrigin {
  // The save that its next one replaces, or empty, and a digest of the run as that holds it.
  std::string save{};
  std::uint64_t saved_as = 0;
  Log log{};
  // The save of another version that it was carried from, which stays.
  std::string carried_from{};
  // What the player is to be told first.
  std::string news{};
  // What its saves know the run by. 0 for a new one.
  std::int64_t run = 0;
};

struct ActiveRun {
  Run run;
  RunOrigin origin{};
  // False for a run that is no part of the player's progress.
  bool is_stored = true;
};

struct Leaderboard {
  // With any settings that rank it apart, and its version where that needs saying.
  std::string title;
  // The best first, and the assisted after the rest.
  std::vector<ScoreEntry> scores;
};

// The names of a game's versions, which are numbered in the order that the player met them.
class VersionNames {
 public:
  VersionNames(Store& store, const std::string& prefix);

  // "version 2". A version that is not stored yet would be the next.
  std::string name_of_new(Version version) const;
  // Empty for the version at hand or, where there is none, for a game's only one.
  std::string name_of(Version version, std::optional<Version> at_hand) const;
  bool has_other_than(Version version) const { return numbers_.size() > numbers_.count(version); }

 private:
  std::map<Version, std::size_t> numbers_;
};

// A player's saves, scores and kills, for all games. Nothing is ever dropped to make room. Calls throw as the
// store's do. Those that take a `level` are about that game alone, unless it is null.
class Records {
 public:
  struct Options {
    std::function<std::string()> player_name = [] { return std::string(); };
    // A replay holds its whole game, and a browser's few megabytes would soon be full of them.
    bool keeps_replays = true;
  };

  // Refers to the store.
  Records(Store& store, Options options) : store_(store), options_(std::move(options)) {}

  Store& store() { return store_; }
  bool keeps_replays() const { return options_.keeps_replays; }
  Day today() {
    return std::chrono::floor<std::chrono::days>(Timestamp(std::chrono::microseconds(store_.stamp())));
  }

  // The latest first.
  std::vector<SaveEntry> saves(const Game* level = nullptr);
  // In the game as it was saved. Throws InputError if it is damaged or gone.
  ActiveRun resume(const std::string& save);
  void forget(const std::string& save);

  // The last played first.
  std::vector<Leaderboard> leaderboards(const Game* level = nullptr);
  // With the scores that an old game brought along, though no run of it was kept yet.
  Leaderboard leaderboard(const Campaign& campaign);
  // Every run that has ended, the latest first.
  std::vector<ScoreEntry> recent_runs(const Game* level = nullptr);
  void rename(const std::string& score, const std::string& name);
  Replay replay(const std::string& score);

  // By kind, over all runs: the profile behind a game's achievements.
  Kills kills(const Game& game);

  // These add to `changes`, so that all that one moment stores is one write.
  void add_save(Changes& changes, const SaveEntry& entry, std::string snapshot, const Log& log);
  static void add_forgetting(Changes& changes, const std::string& save);
  ScoreEntry add_score(Changes& changes, const Run& run);
  void add_version(Changes& changes, const std::string& prefix, Version version);
  // Each run counts its own under an id, so that two programs never write the same entry.
  static void add_kills(Changes& changes, const std::string& prefix, std::int64_t id, const Kills& kills);

 private:
  std::set<std::string> prefixes(const Game* level);
  std::vector<ScoreEntry> scores(const Game* level);
  std::optional<std::string> snapshot_of(const std::string& save);

  Store& store_;
  Options options_;
};

}  // namespace grotto
