#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <set>
#include "campaign/run_state.hpp"

namespace grotto {

enum class Ranking : std::uint8_t { Unassisted, Assisted };

// By the name of the kind of creature.
using Kills = std::map<std::string, int>;

// What a run has left behind, and can return to.
struct UndoHistory {
  struct Restart {
    // The step that it went back to, and the moves that it dropped.
    int at = 0;
    PartyMoves moves;
    // What taking it back restores.
    Ranking ranking = Ranking::Unassisted;
  };

  // Steps that one command took, and that one undo takes back.
  struct Trip {
    int from = 0;
    int to = 0;
  };

  std::vector<Trip> trips;
  // The latest last.
  std::vector<Restart> restarts;
  // What redo does, the next last: a step, or else a restart.
  std::vector<std::optional<PartyMove>> undone;
};

// What the player's store already has from a run, so that nothing counts twice.
struct Tally {
  // The most that the run has had, with those that it began with.
  Kills kills;
  // The checksum of its latest ending, and that ending's entry among the scores, or 0.
  std::uint64_t ending = 0;
  std::int64_t entry = 0;
};

// A run with its history: it can go back to any step. It keeps the moves, and a bounded number of snapshots
// that thin out with age; a state between two snapshots is played again.
class Run {
 public:
  explicit Run(std::shared_ptr<const Campaign> campaign);
  // A run that was saved.
  Run(std::shared_ptr<const Campaign> campaign, RunState now, PartyMoves moves, Ranking ranking,
      UndoHistory history = {});

  const Campaign& campaign() const { return *campaign_; }
  const std::shared_ptr<const Campaign>& shared_campaign() const { return campaign_; }
  const RunState& state() const { return now_; }
  const PartyMoves& party_moves() const { return moves_; }
  // The first hero's.
  Moves moves() const;
  // Of the hero whom the screen follows. There must have been a step.
  Action last_action() const { return moves_.back()[now_.board.viewed_hero]; }
  // Of the last step played, less the private news of heroes whom the screen does not follow; empty after
  // going back.
  std::span<const Event> events() const { return work_.events; }
  std::span<const Firing> fired() const { return work_.rules.fired; }
  // Once asked for: the board after each round of the last step played but its last.
  std::span<const BoardState> rounds() const { return work_.rules.rounds; }
  void keep_rounds() { keeps_rounds_ = true; }
  Ranking ranking() const { return ranking_; }
  // Where lasting is the contest, where the game asks for it, and in a daily attempt, a death ends the run
  // and is ranked.
  bool ends_at_death() const;
  // Whether it would go on a leaderboard if it ended as it stands.
  bool is_ranked() const { return now_.status == Status::Won || ends_at_death(); }
  // The first hero's, of the kinds that have achievements.
  Kills kills() const;
  const Tally& tally() const { return tally_; }
  void set_tally(Tally tally) { tally_ = std::move(tally); }

  // Does nothing once the run has ended. If it throws, as for a floor that cannot be made, the run is as it
  // was.
  void play(const PartyMove& move);
  void play(Action action) { play(PartyMove(action)); }
  // Makes one trip of the steps since that one.
  void join_steps_since(int step);
  // Has screens follow this hero, from the moment that there is one.
  void view_hero(std::size_t hero);
  void mark_assisted();
  // The stages on which a hint or the solution was given, or whose steps are another's.
  void mark_helped(int stage_index) { helped_stages_.insert(stage_index); }
  const std::set<int>& helped_stages() const { return helped_stages_; }
  // It came from a replay, so its kills may be someone else's.
  void mark_taken_over() { is_taken_over_ = true; }
  bool is_taken_over() const { return is_taken_over_; }

  // It is the player's first attempt at a daily seed, which is the one that counts.
  void mark_daily(bool is_daily) { is_daily_ = is_daily; }
  bool is_daily() const { return is_daily_; }
  // Of an instance: the name of each hero's player, so that they get the same hero when it is hosted again.
  const std::vector<std::string>& players() const { return players_; }
  void set_players(std::vector<std::string> names) { players_ = std::move(names); }

  // Takes back a step or a trip, which marks the run as assisted, or a restart, which is free: with no step
  // since, the player has learnt nothing. These two return false if there is nothing to do.
  bool undo();
  bool redo();
  // Marks the run as assisted, unless there is nothing to take back.
  void rewind_to(int steps);

  // Back to the moment of arriving.
  void restart_stage();
  // Whether a restart would mark the run as assisted, as it does where a death ends the run.
  bool restart_costs_rank() const;

  const UndoHistory& history() const { return history_; }
  // Nothing has been played, not even what was taken back.
  bool is_untouched() const { return moves_.empty() && history_.restarts.empty() && history_.undone.empty(); }

  std::size_t snapshot_count() const { return snapshots_.size(); }

 private:
  void go_on(const PartyMove& move);
  void go_back_to_arrival();
  void go_back_to(int steps);
  void take_step(const PartyMove& move);
  void thin_snapshots();

  std::shared_ptr<const Campaign> campaign_;
  RunState now_;
  PartyMoves moves_;
  UndoHistory history_;
  Tally tally_;
  std::size_t viewed_hero_ = 0;
  Ranking ranking_ = Ranking::Unassisted;
  bool is_taken_over_ = false;
  bool is_daily_ = false;
  bool keeps_rounds_ = false;
  std::set<int> helped_stages_;
  std::vector<std::string> players_;
  std::vector<RunState> snapshots_;
  Workspace work_;
};

}  // namespace grotto
