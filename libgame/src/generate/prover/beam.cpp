#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>

#include "base/key_set.hpp"
#include "generate/prover/evaluation.hpp"
#include "generate/prover/position.hpp"
#include "generate/prover/prover.hpp"
#include "sim/move_tree.hpp"

namespace grotto::prover {

namespace {

// Looking at this many cells, or copying this many bytes, counts as one position.
constexpr std::int64_t kCellsToAPosition = 64;
constexpr std::int64_t kBytesToAPosition = 16384;
// Charged for each rival on the same cell in the same step, which spreads the beam over the board.
constexpr int kCrowdingCost = 4;

// What one position costs: more on a large board. The sizes are part of the generator, not of the machine.
std::int64_t weight_of(const BoardState& state) {
  const auto bitset_words = [](std::int64_t bits) {
    const std::int64_t words = bits / 64 + 2;
    const std::int64_t summary = words / 64 + 2;
    return words + summary + summary / 64 + 2;
  };
  const std::int64_t cells = state.terrain.cell_count();
  const std::int64_t words =
      std::ssize(state.terrain.monster_passable()) + bitset_words(cells) + bitset_words(cells / 64 + 1);
  std::int64_t bytes =
      600 + 4 * cells + 8 * words + 36 * std::ssize(state.creatures) + 12 * std::ssize(state.piles);
  for (const Character& character : state.characters)
    bytes += 120 + 16 * std::ssize(character.holdings) + 8 * std::ssize(character.kills);
  return 1 + bytes / kBytesToAPosition;
}

class Beam {
 public:
  Beam(const Task& task, int width, std::int64_t& positions_left)
      : task_(task),
        width_(to_index(width)),
        positions_left_(positions_left),
        weight_(weight_of(task.start)),
        roll_(Seed{}, Purpose::Search, 0, width),
        evaluator_(task.stage, task.start),
        cell_visits_(std::bit_ceil(std::max<std::size_t>(width_ * 1024, 4096))) {}

  std::optional<Moves> run() {
    parents_.push_back({task_.start, MoveTree::Tip::Root, evaluator_.evaluate(task_.start)});
    alive_ = 1;
    best_ = {parents_[0].evaluation.shortfall, std::numeric_limits<int>::max()};
    // Long enough to cross the board twice without getting any nearer.
    const Size size = task_.start.terrain.size();
    while (alive_ > 0 && !win_ && layer_ - last_gain_ < 60 + 2 * (size.width + size.height)) {
      task_.checkpoint();
      ++layer_;
      list_candidates();
      if (!play_best_candidates()) break;
      std::swap(parents_, children_);
    }
    return win_ ? std::optional(tree_.moves_to(*win_)) : std::nullopt;
  }

 private:
  struct Node {
    BoardState state;
    MoveTree::Tip tip{};
    Evaluation evaluation;
  };

  // A cell at a milestone. Hashes that collide share an entry, which only blurs the guess.
  struct CellVisits {
    int last_layer = 0;
    int layers_before = 0;
    int crowd = 0;
  };

  // A move that has not been played yet: most never are.
  struct Candidate {
    int cost = 0;
    int crowd_charged = 0;
    std::uint32_t parent = 0;
    std::uint32_t visits = 0;
    Action action;

    // A total order, so that any standard library's heap picks the same one.
    friend bool operator<(const Candidate& a, const Candidate& b) {
      return std::tie(b.cost, b.parent, b.action.verb, b.action.direction, b.action.operand) <
             std::tie(a.cost, a.parent, a.action.verb, a.action.direction, a.action.operand);
    }
  };

  Candidate candidate(std::uint32_t number, Action action) {
    const Node& parent = parents_[number];
    const Terrain& terrain = parent.state.terrain;
    const CellIndex from = parent.state.leader().at;
    const CellIndex ahead = from + terrain.offset(action.direction);
    const bool on_the_way = (parent.evaluation.ways >> to_index(action.direction) & 1U) != 0;
    const bool takes_loot =
        has(terrain.top(ahead), Trait::Loot) && loot_wanted(task_.stage, parent.state) > 0;
    CellIndex to = from;
    int change = 0;
    switch (action.verb) {
      default: break;
      case Verb::Walk:
        to = ahead;
        change = takes_loot ? -kLootWorth / 2 : on_the_way ? -1 : parent.evaluation.ways == 0 ? 0 : 1;
        break;
      case Verb::Grab: change = takes_loot ? -kLootWorth / 2 : 1; break;
      case Verb::Fire: change = 2; break;
      case Verb::Teleport:
        to = landing_cell(task_.stage, terrain, from, action.direction).value_or(from);
        change = 2;
        break;
    }
    const auto visits = static_cast<std::uint32_t>(mix(parent.evaluation.milestone + to_index(to)) &
                                                   (cell_visits_.size() - 1));
    const int staleness = cell_visits_[visits].layers_before + (cell_visits_[visits].last_layer > 0 ? 1 : 0);
    const int cost = parent.evaluation.shortfall + parent.evaluation.distance + change + staleness;
    // Quarter steps, so that the noise only breaks ties.
    return {4 * cost + roll_.below(4), 0, number, visits, action};
  }

  void list_candidates() {
    candidates_.clear();
    for (std::uint32_t number = 0; number < alive_; ++number) {
      list_moves(task_.stage, parents_[number].state, actions_);
      for (const Action action : actions_) candidates_.push_back(candidate(number, action));
    }
    std::make_heap(candidates_.begin(), candidates_.end());
  }

  // False if the budget ran out.
  bool play_best_candidates() {
    alive_ = 0;
    std::int64_t played = 0;
    while (!candidates_.empty() && alive_ < width_ && !win_) {
      std::pop_heap(candidates_.begin(), candidates_.end());
      Candidate& best = candidates_.back();
      CellVisits& visits = cell_visits_[best.visits];
      const int crowd = visits.last_layer == layer_ ? visits.crowd : 0;
      if (crowd > best.crowd_charged) {
        best.cost += 4 * kCrowdingCost * (crowd - std::exchange(best.crowd_charged, crowd));
        std::push_heap(candidates_.begin(), candidates_.end());
        continue;
      }
      if (play(best))
        visits = {layer_, visits.layers_before + (crowd == 0 && visits.last_layer > 0 ? 1 : 0), crowd + 1};
      candidates_.pop_back();
      if (++played == 64 && !charge(std::exchange(played, 0))) return false;
    }
    return charge(played);
  }

  bool charge(std::int64_t played) {
    positions_left_ -= played * weight_ + evaluator_.take_work() / kCellsToAPosition;
    return positions_left_ > 0;
  }

  // True if it gave a new position worth keeping.
  bool play(const Candidate& candidate) {
    if (children_.size() == alive_) children_.emplace_back();
    const Node& parent = parents_[candidate.parent];
    Node& child = children_[alive_];
    child.state = parent.state;
    step(task_.stage, child.state, candidate.action, work_);
    if (child.state.outcome == Outcome::Exited) win_ = tree_.extend(parent.tip, candidate.action);
    if (child.state.outcome != Outcome::Playing || !has_enough_loot(task_.stage, child.state) ||
        !seen_.insert(position_key(task_.stage, child.state)))
      return false;
    child.tip = tree_.extend(parent.tip, candidate.action);
    child.evaluation = evaluator_.evaluate(child.state);
    if (const std::pair now(child.evaluation.shortfall, child.evaluation.distance); now < best_) {
      best_ = now;
      last_gain_ = layer_;
    }
    ++alive_;
    return true;
  }

  const Task& task_;
  std::size_t width_;
  std::int64_t& positions_left_;
  std::int64_t weight_;
  Roll roll_;
  Evaluator evaluator_;
  Workspace work_;
  MoveTree tree_;
  KeySet seen_;
  std::vector<CellVisits> cell_visits_;
  // Both keep their nodes from layer to layer, so that copying a state allocates nothing. `alive_` are in
  // use.
  std::vector<Node> parents_;
  std::vector<Node> children_;
  std::size_t alive_ = 0;
  std::vector<Candidate> candidates_;
  std::vector<Action> actions_;
  int layer_ = 0;
  int last_gain_ = 0;
  // The least shortfall so far, and the least distance with it.
  std::pair<int, int> best_;
  std::optional<MoveTree::Tip> win_;
};

}  // namespace

std::optional<Moves> win_by_search(const Task& task, const Limits& limits) {
  std::int64_t positions_left = limits.positions;
  for (const int width : limits.widths) {
    if (std::optional<Moves> moves = Beam(task, width, positions_left).run()) return moves;
  }
  return std::nullopt;
}

}  // namespace grotto::prover
