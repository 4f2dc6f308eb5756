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

  void fit(CellIndex cells) {
    if (cells_.size() < to_index(cells)) cells_.resize(to_index(cells));
  }

  Intent of(CellIndex at, LayerId layer) const { return cells_[to_index(at)][to_index(layer)].intent; }

  void set(CellIndex at, LayerId layer, Intent intent) {
    Held& held = cells_[to_index(at)][to_index(layer)];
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
    for (const Entry entry : entries_) cells_[to_index(entry.at)][to_index(entry.layer)] = {};
    entries_.clear();
    directions_ = {};
  }

 private:
  struct alignas(4) Held {
    Intent intent;
    bool is_listed = false;
  };

  // One more than the layers, so that a cell takes a power of two.
  std::vector<std::array<Held, kLayers.size() + 1>> cells_;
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
  Thing thing = Thing::Nothing;
  // The cell that it was in. 0, which is beyond the edge, for a new thing.
  CellIndex from = 0;
  Intent intent;
};

struct DraftCell {
  CellIndex at = 0;
  std::array<DraftLayer, kLayers.size()> layers;
  // The rule removed its object by name, so a hero who is put there does not enter that.
  bool is_cleared = false;
  bool object_changes = false;
  // The object that is coming, read before any cell is written.
  Cell carried;
};

struct Traveller {
  CellIndex at = 0;
  LayerId layer{};
  Direction direction{};
};

// About as long as an ordinary step takes a search. A step that spends this much has slow rules.
inline constexpr std::int64_t kRuleWorkToAPosition = 512;

// The part of a Workspace that mechanics use.
struct RuleWork {
  // Of the last step.
  std::vector<Firing> fired;
  // How many cells it looked at, in effect. This depends on the state alone.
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
  std::vector<DraftCell> drafts;
  std::vector<Traveller> travellers;
};

}  // namespace grotto
