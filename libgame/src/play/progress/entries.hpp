// What a store holds of saves and scores, and under which keys. docs/reference/progress.md lists them all.
#pragma once

#include <chrono>
#include <deque>
#include <string>

#include "play/progress/game_version.hpp"
#include "run/run.hpp"
#include "text/tabbed_list.hpp"

namespace grotto {

using Timestamp = std::chrono::sys_time<std::chrono::microseconds>;

// Every key of a game begins with this.
std::string prefix_of(const std::string& identity);
inline std::string prefix_of(const Game& game) { return prefix_of(identity_of(game)); }
inline constexpr std::string_view kAllGames = "grotto/";
// Empty if the key is no game's.
std::string prefix_in(const std::string& key);
// The key of another kind that goes with this one, as a snapshot does with its save.
std::string sibling_key(const std::string& key, std::string_view kind);
std::string version_key(const std::string& prefix, Version version);
// It says when the player first met that version.
std::string text_of_version(Version version, std::int64_t stamp);

// It says that a run which has one life has ended.
std::string ended_key(const std::string& prefix, std::int64_t run);

// "Clockwork, version 2"
inline std::string with_version(const std::string& text, const std::string& version_name) {
  return version_name.empty() ? text : text + ", " + version_name;
}

struct SaveEntry {
  std::string key;
  // The level's name, with any settings that it is played under.
  std::string title;
  // "Stage 3: The mill"
  std::string place;
  int stage_index = 0;
  std::int64_t total = 0;
  Timestamp when;
  Version version = Version::Unknown;
  std::uint64_t settings = 0;
  Seed seed{};
  bool is_daily = false;
  bool is_taken_over = false;
  // In a game that is played by stage: the key of its stage's position, and a digest of what it put there.
  std::string position_key{};
  std::uint64_t position = 0;
  // The same in every save of one run. 0 in those of older formats.
  std::int64_t run = 0;
  // Not stored. "version 2", where that needs saying.
  std::string version_name{};

  static SaveEntry of(const Run& run, std::int64_t stamp);
  static SaveEntry read(const std::string& key, const std::string& text);
  std::string text() const;

  std::string label() const {
    return with_version(title, version_name) + (is_taken_over ? ", from a replay" : "");
  }
};

struct ScoreEntry {
  std::string key;
  std::string title;
  std::string place;
  // The player's.
  std::string name;
  std::int64_t total = 0;
  int stage = 0;  // counted from 1
  int steps = 0;
  // Playing: given up. The page's first format did not say.
  std::optional<Status> status;
  Ranking ranking = Ranking::Unassisted;
  // It was won, or could not have been.
  bool is_ranked = true;
  bool has_replay = false;
  Timestamp when;
  Version version = Version::Unknown;
  // Among the scores that came inside a GaCre-GaPla game, from 1. Of those only name and total are known.
  int old_rank = 0;
  // Not stored, as above.
  std::string version_name{};

  static std::string key_for(const std::string& prefix, std::uint64_t leaderboard, std::int64_t id);
  static ScoreEntry of(const Run& run, std::int64_t stamp);
  static ScoreEntry read(const std::string& key, const std::string& text);
  std::string text() const;

  std::int64_t id() const;
  // "won", "died" or "gave up"
  std::string_view outcome() const;
  // What the keys of all the scores that it is ranked among begin with.
  std::string leaderboard() const { return key.substr(0, key.rfind('/') + 1); }
};

// The scores of a GaCre-GaPla game, as entries like this one. Each always gets the same key.
std::vector<ScoreEntry> old_scores_like(const ScoreEntry& model, const std::vector<OldScore>& scores);

struct LogLine {
  Paragraph message;
  int step = 0;
};
// What a player has been told, the latest first.
using Log = std::deque<LogLine>;
inline constexpr std::size_t kMostLogLines = 200;

std::string text_of_log(const Log& log);
Log log_in(const std::string& text);

}  // namespace grotto
