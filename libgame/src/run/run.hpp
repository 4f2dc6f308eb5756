#pragma once

#include <memory>
#include <span>
#include <vector>

#include "campaign/run_state.hpp"

namespace grotto {

enum class Ranking : std::uint8_t { Unassisted, Assisted };

// A run with its history: it can go back to any step. It keeps the moves, and a bounded number of snapshots
// that thin out with age; a state between two snapshots is played again.
class Run {
 public:
  explicit Run(std::shared_ptr<const Campaign> campaign);
  // A run that was saved.
  Run(std::shared_ptr<const Campaign> campaign, RunState now, PartyMoves moves, Ranking ranking);

  const Campaign& campaign() const { return *campaign_; }
  const std::shared_ptr<const Campaign>& shared_campaign() const { return campaign_; }
  const RunState& state() const { return now_; }
  const PartyMoves& party_moves() const { return moves_; }
  // The first hero's.
  Moves moves() const;
  // Of the hero whom the screen follows. There must have been a step.
  Action last_action() const { return moves_.back()[now_.board.eyes]; }
  // Of the last step played, less the private news of heroes whom the screen does not follow; empty after
  // going back.
  std::span<const Event> events() const { return work_.events; }
  Ranking ranking() const { return ranking_; }

  // Does nothing once the run has ended.
  void play(const PartyMove& move);
  void play(Action action) { play(PartyMove(action)); }
  // Has screens follow this hero, from the moment that there is one.
  void look_through(std::size_t hero);
  void mark_assisted() { ranking_ = Ranking::Assisted; }
  // It came from a replay, so its kills may be someone else's.
  void mark_taken_over() { is_taken_over_ = true; }
  bool is_taken_over() const { return is_taken_over_; }

  // Of an instance: the name of each hero's player, so that they get the same hero when it is hosted again.
  const std::vector<std::string>& players() const { return players_; }
  void set_players(std::vector<std::string> names) { players_ = std::move(names); }

  // These mark the run as assisted, unless there is nothing to take back.
  void undo() { rewind_to(now_.steps - 1); }
  void rewind_to(int steps);

  // Back to the moment of arriving. Free, except in endless play, where lasting is the whole contest.
  void restart_stage();

  std::size_t snapshot_count() const { return snapshots_.size(); }

 private:
  void go_back_to(int steps);
  void take_step(const PartyMove& move);
  void thin_snapshots();

  std::shared_ptr<const Campaign> campaign_;
  RunState now_;
  PartyMoves moves_;
  std::size_t eyes_ = 0;
  Ranking ranking_ = Ranking::Unassisted;
  bool is_taken_over_ = false;
  std::vector<std::string> players_;
  std::vector<RunState> snapshots_;
  Workspace work_;
};

}  // namespace grotto
