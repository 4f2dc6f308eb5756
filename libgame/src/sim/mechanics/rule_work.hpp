#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>
#include "base/key_set.hpp"
#include "model/mechanic.hpp"
#include "sim/state.hpp"

namespace grotto {

// Where a thing means to go in this round, if anywhere.
using Intent = std::optional<Direction>;

// The intents of a round. They belong to a layer of a cell, and so pass to a thing that replaces another.
class Intents {
 public:
  struct Entry {
    CellIndex at = 0;
    LayerId layer{};
  };

  void fit(CellIndex cells, std::size_t layers) {
    if (layers != depth_) clear();
    depth_ = layers;
    if (held_.size() < to_index(cells) * layers) held_.resize(to_index(cells) * layers);
  }

  Intent of(CellIndex at, LayerId layer) const { return held_[slot(at, layer)].intent; }

  void set(CellIndex at, LayerId layer, Intent intent) {
    Held& held = held_[slot(at, layer)];
    held.intent = intent;
    if (!intent) return;
    directions_.add(*intent);
    if (!std::exchange(held.is_listed, true)) entries_.push_back({at, layer});
  }

  // Each place that has had one in this round, once.
  std::span<const Entry> entries() const { return entries_; }
  // Each direction that one of them has had.
  EnumSet<Direction> directions() const { return directions_; }

  void clear() {
    for (const Entry entry : entries_) held_[slot(entry.at, entry.layer)] = {};
    entries_.clear();
    directions_ = {};
  }

 private:
  struct alignas(4) Held {
    Intent intent;
    bool is_listed = false;
  };

  std::size_t slot(CellIndex at, LayerId layer) const { return to_index(at) * depth_ + to_index(layer); }

  std::size_t depth_ = 0;
  std::vector<Held> held_;
  std::vector<Entry> entries_;
  EnumSet<Direction> directions_;
};

// A rule that changed something or gave a command.
struct Firing {
  RuleId rule{};
  // From 1.
  int round = 1;
  friend bool operator==(Firing, Firing) = default;
};

// All of a state but its terrain, which has a journal instead.
struct RoundStart {
  BoardCounters counters;
  std::vector<Creature> creatures;
  std::vector<Character> characters;
  std::vector<Pile> piles;
  std::vector<int> rare_tallies;
  std::size_t journal_length = 0;
  std::size_t event_count = 0;
  bool has_pushed = false;
};

// A layer of a cell, as a rewrite means to leave it.
struct DraftLayer {
  CellIndex at = 0;
  LayerId layer{};
  Thing thing = Thing::Nothing;
  // The cell that the thing was in. 0, which is beyond the edge, for a new thing.
  CellIndex from = 0;
  Intent intent;
  // The rule took what was there away by name, and did not merely put something in its place.
  bool is_cleared = false;
};

// Every cell that a rewrite touches has its object drafted.
struct DraftObject : DraftLayer {
  bool changes = false;
  // The object that is coming, read before any cell is written.
  Cell carried{};
};

struct Traveller {
  CellIndex at = 0;
  LayerId layer{};
  Direction direction{};
};

// This much rule work takes about as long as a search spends on one ordinary position.
inline constexpr std::int64_t kRuleWorkToAPosition = 512;

// The part of a Workspace that mechanics use.
struct RuleWork {
  // Of the last step.
  std::vector<Firing> fired;
  // The work of the last step, counted in cells looked at. It depends on the state alone.
  std::int64_t spent = 0;
  // If asked for: the board after each round of the last step but the last, for a front end to animate.
  // The last is there too if it won the board.
  bool keeps_rounds = false;
  std::vector<BoardState> rounds;

  void forget_step() {
    fired.clear();
    rounds.clear();
    spent = 0;
  }

  Intents intents;
  std::optional<RoundStart> round_start;
  std::vector<CellIndex> starts;
  // For each bracket: the cells of one match after another.
  std::vector<std::vector<CellIndex>> matches = std::vector<std::vector<CellIndex>>(1);
  // The matches whose commands have been given.
  KeySet commanded;
  std::vector<DraftObject> draft_objects;
  // Of the other layers, only those that the rule names.
  std::vector<DraftLayer> draft_flats;
  std::vector<Traveller> travellers;
};

}  // namespace grotto
