#include "solve/search/beam.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "base/key_set.hpp"
#include "sim/move_tree.hpp"
#include "solve/bounds/impossibility.hpp"
#include "solve/slow_steps.hpp"

namespace grotto {
namespace {

// Costs are in quarter steps, so that the least noise only breaks ties.
constexpr int kCostOfAStep = 4;
// A shot or a jump costs its step and a little for the supply; its worth shows only once it has been played.
constexpr int kCostOfSpending = 2;
// A beam gives up after going this long without a gain: time to cross the board and back, and then some.
constexpr int kPatience = 60;
// Amoeba and fire take their own time to open a way, so every other attempt waits for them.
constexpr int kPatienceWithGrowth = 2000;
// The budget is shared between threads, so it is charged in batches.
constexpr std::int64_t kPositionsToACharge = 64;

class Beam {
 public:
  Beam(const Problem& problem, const BeamOptions& options, SearchBudget& budget)
      : problem_(problem),
        options_(options),
        budget_(budget),
        weights_(options.weights ? *options.weights : HeuristicWeights::numbered(options.number)),
        roll_(Seed{}, Purpose::Search, options.number, options.width),
        heuristic_(problem.stage, problem.start, problem.skill),
        cell_visits_(std::bit_ceil(
            std::clamp<std::size_t>(to_index(options.width) * 1024, 4096, std::size_t{1} << 20U))) {}

  BeamResult run() {
    parents_.push_back(
        {problem_.start, MoveTree::Tip::Root, evaluate(problem_, weights_, problem_.start, heuristic_)});
    alive_ = 1;
    least_shortfall_ = parents_[0].evaluation.shortfall;
    while (alive_ > 0 && !result_.won && to_index(layer_) < options_.most_moves && has_patience() &&
           !tree_.is_full(options_.most_positions)) {
      ++layer_;
      // Step 1. Guess the cost of every move from every position, without playing any.
      list_candidates();
      // Step 2. Play the cheapest until the next layer is full. Most moves are never played.
      if (!play_best_candidates()) break;
      // Step 3. That layer is now the beam.
      std::swap(parents_, children_);
    }
    result_.moves = tree_.moves_to(best_tip_);
    return std::move(result_);
  }

 private:
  struct Node {
    BoardState state;
    MoveTree::Tip tip{};
    Evaluation evaluation;
  };

  // How often the hero has stood on one cell with the same things achieved. Hashes that collide share an
  // entry, which only blurs the guess.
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
    // Breaks ties among the moves of one parent.
    std::uint32_t rank = 0;

    // A total order, so that any standard library's heap picks the same one.
    friend bool operator<(const Candidate& a, const Candidate& b) {
      return std::tie(b.cost, b.parent, b.rank) < std::tie(a.cost, a.parent, a.rank);
    }
  };

  bool has_patience() const {
    const Terrain& terrain = parents_[0].state.terrain;
    const int waiting =
        terrain.count(Tile::Amoeba) + terrain.count(Tile::Fire) > 0 && options_.number % 2 == 1
            ? kPatienceWithGrowth
            : 0;
    return layer_ - last_gain_ < kPatience + 2 * (terrain.size().width + terrain.size().height) + waiting;
  }

  // Its parent's cost, changed by what the move seems to do, and raised where earlier layers have been in
  // vain.
  Candidate candidate(std::uint32_t number, Action action) {
    const Node& parent = parents_[number];
    const Terrain& terrain = parent.state.terrain;
    const CellIndex from = parent.state.leader().at;
    const CellIndex ahead = from + terrain.offset(action.direction);
    const bool on_the_way = (parent.evaluation.ways >> to_index(action.direction) & 1U) != 0;
    const bool takes_loot =
        has(terrain.top(ahead), Trait::Loot) && loot_needed(problem_.stage, parent.state, problem_.skill) > 0;
    CellIndex to = from;
    int change = 0;
    switch (action.verb) {
      default: break;
      case Verb::Walk:
        to = ahead;
        change = takes_loot ? -weights_.loot / 2 : on_the_way ? -1 : parent.evaluation.ways == 0 ? 0 : 1;
        break;
      case Verb::Grab: change = takes_loot ? -weights_.loot / 2 : 1; break;
      case Verb::Fire: change = kCostOfSpending; break;
      case Verb::Teleport:
        to = landing_cell(problem_.stage, terrain, from, action.direction).value_or(from);
        change = kCostOfSpending;
        break;
    }
    const auto visits = static_cast<std::uint32_t>(mix(parent.evaluation.milestone + to_index(to)) &
                                                   (cell_visits_.size() - 1));
    const int staleness = cell_visits_[visits].layers_before + (cell_visits_[visits].last_layer > 0 ? 1 : 0);
    const int cost =
        parent.evaluation.shortfall + parent.evaluation.distance + change + staleness * weights_.staleness;
    return {kCostOfAStep * cost + roll_.below(kCostOfAStep * weights_.noise), 0, number, visits, action};
  }

  // Waiting comes first either way, since it disturbs nothing in a cave.
  std::uint32_t rank_of(Action action, std::uint32_t place_in_list) const {
    if (problem_.skill == Skill::Full) return action.verb == Verb::Wait ? 0 : place_in_list;
    return static_cast<std::uint32_t>(to_index(action.verb) << 24U | to_index(action.direction) << 16U |
                                      action.operand);
  }

  void list_candidates() {
    candidates_.clear();
    for (std::uint32_t number = 0; number < alive_; ++number) {
      list_actions(problem_.stage, parents_[number].state, actions_, problem_.skill);
      std::uint32_t place = 0;
      for (const Action action : actions_)
        candidates_.emplace_back(candidate(number, action)).rank = rank_of(action, ++place);
    }
    std::make_heap(candidates_.begin(), candidates_.end());
  }

  // False if the budget ran out.
  bool play_best_candidates() {
    alive_ = 0;
    std::int64_t played = 0;
    while (!candidates_.empty() && alive_ < to_index(options_.width) && !result_.won) {
      std::pop_heap(candidates_.begin(), candidates_.end());
      Candidate& best = candidates_.back();
      CellVisits& visits = cell_visits_[best.visits];
      const int crowd = visits.last_layer == layer_ ? visits.crowd : 0;
      // Others have taken its cell since it was costed, so it pays for them and waits its turn again. This is
      // what spreads the beam over the board.
      if (crowd > best.crowd_charged) {
        best.cost += kCostOfAStep * weights_.crowding * (crowd - std::exchange(best.crowd_charged, crowd));
        std::push_heap(candidates_.begin(), candidates_.end());
        continue;
      }
      if (play(best))
        visits = {layer_, visits.layers_before + (crowd == 0 && visits.last_layer > 0 ? 1 : 0), crowd + 1};
      candidates_.pop_back();
      played += 1 + (problem_.skill == Skill::Full ? rule_cost(work_) : 0);
      if (!result_.won && must_stop(problem_.start, work_, budget_)) return false;
      if (played >= kPositionsToACharge && !charge(std::exchange(played, 0))) return false;
    }
    return charge(played);
  }

  bool charge(std::int64_t played) {
    const std::int64_t weight = options_.position_cost.value_or(
        static_cast<std::int64_t>(1 + problem_.start.bytes() / kBytesToAPosition));
    return budget_.spend(played * weight + heuristic_.take_work() / kCellsToAPosition);
  }

  // True if it gave a new position worth keeping.
  bool play(const Candidate& candidate) {
    if (children_.size() == alive_) children_.emplace_back();
    const Node& parent = parents_[candidate.parent];
    Node& child = children_[alive_];
    child.state = parent.state;
    step(problem_.stage, child.state, candidate.action, work_);
    result_.won = problem_.is_solved(child.state);
    if (!result_.won) {
      if (!leader_plays(child.state) || !loot_may_suffice(problem_.stage, child.state, problem_.skill))
        return false;
      if (!seen_.insert(search_key(problem_.stage, child.state, problem_.skill))) return false;
    }
    child.tip = tree_.extend(parent.tip, candidate.action);
    child.evaluation = evaluate(problem_, weights_, child.state, heuristic_);
    note_gains(child);
    ++alive_;
    return true;
  }

  void note_gains(const Node& node) {
    const int collected = std::min(node.state.collected, problem_.stage.settings.required_count);
    if (result_.won || collected > result_.collected) {
      result_.collected = collected;
      best_tip_ = node.tip;
      budget_.note_collected(collected, problem_.stage.settings.required_count);
    }
    const Evaluation& now = node.evaluation;
    if (std::tie(now.shortfall, now.distance) < std::tie(least_shortfall_, least_distance_)) {
      least_shortfall_ = now.shortfall;
      least_distance_ = now.distance;
      last_gain_ = layer_;
    }
  }

  const Problem& problem_;
  BeamOptions options_;
  SearchBudget& budget_;
  HeuristicWeights weights_;
  Roll roll_;
  DistanceHeuristic heuristic_;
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
  int least_shortfall_ = 0;
  int least_distance_ = std::numeric_limits<int>::max();
  MoveTree::Tip best_tip_ = MoveTree::Tip::Root;
  BeamResult result_;
};

}  // namespace

BeamResult beam_search(const Problem& problem, const BeamOptions& options, SearchBudget& budget) {
  return Beam(problem, options, budget).run();
}

}  // namespace grotto
