#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/progress/records.hpp"

namespace grotto {

// One way through a stage.
struct Clearing {
  int steps = 0;
  std::optional<int> par{};
  // By a hint or the solution. Undo is no help here, since the steps that count were all the player's.
  bool is_helped = false;
  // The points that it earned.
  std::int64_t score = 0;
  Ranking ranking = Ranking::Unassisted;

  bool is_in_par() const { return !is_helped && par && steps <= *par; }
  bool beats(const Clearing& other) const {
    return std::pair(is_helped, steps) < std::pair(other.is_helped, other.steps);
  }
};

// Nothing if the entry is damaged.
std::optional<Clearing> clearing_in(const std::string& text);

// What a player has done on one stage.
struct StageMark {
  std::optional<Clearing> best;
  // It has a best, or was passed in the days before bests.
  bool is_solved = false;
  // "solved in 13, par 12", "in par, 12" or "solved in version 1". Empty if there is nothing to say.
  std::string words;
};

// A player's best on each drawn stage of a game. One from another version counts if its moves still clear the
// stage, and is otherwise only named. Calls throw as the store's do.
class Bests {
 public:
  // Refers to both.
  Bests(Records& records, const Campaign& campaign);

  // One for each stage.
  std::vector<StageMark> all();
  Replay replay(int stage_index);
  // The whole game, played by its bests. Nothing unless they win it.
  std::optional<Run> run_of_all();
  // For the stage that the run has just left, having come to it as `arrival`.
  void keep(const Clearing& clearing, const RunState& arrival, const Run& run);

 private:
  struct Stored {
    // What follows "best/" in its key.
    std::string name;
    Clearing clearing;
    // Empty until it is known.
    std::string catalog_key{};
    Version version = Version::Unknown;
    std::optional<std::uint64_t> settings{};
    // The stage's name or, if it has none, its number.
    std::string stage{};
    // Where a kit is all that the hero brought. Otherwise only a replay of the whole run can show it.
    std::string moves{};
    Kit kit{};
    EngineVersion engine = kCurrentEngine;

    static std::optional<Stored> read(std::string name, const std::string& text);
    std::string text() const;
  };

  void load();
  void learn_from_replay(Stored& stored);
  std::vector<Stored*> likely_for(int stage_index);
  const Stored* best_on(int stage_index);
  std::optional<Run> played_alone(int stage_index, const Stored& stored) const;
  bool adopt(int stage_index, const Stored& other);
  Stored entry_for(int stage_index, const Clearing& clearing) const;

  Records& records_;
  const Campaign& campaign_;
  std::string prefix_;
  Version version_;
  std::map<std::string, Stored> stored_;
  // The names of those that belong to no stage as it is drawn and set now, by their `stage`.
  std::multimap<std::string, std::string> strays_;
  std::vector<std::string> stage_keys_;
};

// "Cleared in 14 steps; par 12; your best is 13."
std::string clearing_in_words(const Clearing& clearing, const std::optional<Clearing>& best_before);
// "3 of 8 solved, 2 in par". Empty if none is.
std::string progress_in_words(const std::vector<StageMark>& marks);
// The first from this one on, going round.
std::optional<int> first_unsolved(const std::vector<StageMark>& marks, int from = 0);

}  // namespace grotto
