#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "play/new_version.hpp"
#include "play/run_store.hpp"

namespace grotto {

// Texts by name, as a browser keeps them. Other tabs and other games use the same ones at any time.
class KeyValues {
 public:
  virtual ~KeyValues() = default;

  virtual std::optional<std::string> get(const std::string& key) = 0;
  // Throws InputError if it cannot.
  virtual void set(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;
  virtual std::vector<std::string> keys(const std::string& prefix) = 0;
  // Microseconds since 1970, and never the same twice.
  virtual std::int64_t stamp() = 0;
};

// One game's saves, scores and solved stages. Each has a key of its own, so two tabs add to each other's.
class KeyValueStore final : public RunStore {
 public:
  struct Save {
    SaveId id{};
    std::int64_t when = 0;
    std::string place;
    std::int64_t total = 0;
  };
  struct Score {
    RunId id{};
    std::int64_t total = 0;
    int steps = 0;
    std::string place;
    Ranking ranking = Ranking::Unassisted;
  };

  struct Leaderboard {
    std::string title;
    std::vector<Score> scores;
  };

  // Refers to `values`. `version` differs between any two publications of the level.
  KeyValueStore(KeyValues& values, std::shared_ptr<const Campaign> level, std::uint64_t version);

  SaveId save(const Run& run, std::optional<SaveId> earlier, const Kills& new_kills) override;
  RunId keep(const Run& run, std::optional<SaveId> save, const Kills& new_kills) override;
  void forget(SaveId save) override;
  Notes notes(const Game& game, const std::string& prefix) override;
  void keep_notes(const Game& game, const Notes& notes) override;
  Day today() override;

  // The latest first.
  std::vector<Save> saves();
  // Throws InputError if it is damaged or gone.
  CarriedRun resume(SaveId save);
  // The best first, and the assisted after the rest.
  std::vector<Score> scores(const Campaign& campaign);
  // One for each seed and starting stage, the last played first.
  std::vector<Leaderboard> leaderboards();
  Kills kills();
  bool is_solved(int stage_index);

 private:
  std::string key_of(SaveId save) const;
  std::string scores_prefix(const Campaign& campaign) const;
  std::vector<Score> scores_under(const std::string& prefix);
  bool is_ours(SaveId save);
  void note_progress(const Run& run, const Kills& new_kills);

  KeyValues& values_;
  std::shared_ptr<const Campaign> level_;
  std::uint64_t version_;
  std::string prefix_;
  // What makes a save this game's, and not that of another with the same name: a digest for each stage or
  // dungeon.
  std::vector<std::uint64_t> parts_;
  // Each save as this tab last read or wrote it.
  std::map<SaveId, std::string> known_;
  std::set<int> solved_;
};

}  // namespace grotto
