#include "solve/search/macro_search.hpp"

#include "solve/bounds/impossibility.hpp"
#include "solve/search/evaluation.hpp"
#include "solve/slow_steps.hpp"

namespace grotto {
namespace {

constexpr int kMostCellsForMacros = 64 * 64;
constexpr std::size_t kMostMacroBytes = std::size_t{160} << 20U;
constexpr int kLongestAftermath = 60;
// A walk that once changed nothing is normally skipped. Every so often all are played, to catch one that
// changes something only at times.
constexpr std::size_t kTurnsToAnAudit = 16;
// In steps of walking.
constexpr int kCostOfAPieceMove = 3;
constexpr int kCostOfDepth = 4;
constexpr int kCostOfNothingNew = 100'000;

std::uint64_t walk_in_context(const Terrain& terrain, CellIndex from, Direction direction) {
  const CellIndex to = from + terrain.offset(direction);
  const auto flats = [&](CellIndex at) { return terrain.flat(at).key(); };
  return mix(mix(paired(terrain[to].packed(), flats(to) << 16U | flats(from))) +
             paired(terrain[from].ground, direction));
}

}  // namespace

bool MacroSearch::suits(const Problem& problem) {
  if (problem.start.terrain.size().area() > kMostCellsForMacros) return false;
  BoardState state = problem.start;
  Workspace work;
  for (int waits = 0; waits < kLongestAftermath && rule_cost(work) == 0; ++waits) {
    const std::uint64_t before = search_key(problem.stage, state);
    step(problem.stage, state, Action{}, work);
    // A board on which waiting loses may still rest once the hero has moved.
    if (!leader_plays(state)) return state.creatures.empty();
    if (search_key(problem.stage, state) == before) return true;
  }
  return false;
}

MacroSearch::MacroSearch(const Problem& problem)
    : problem_(problem),
      bound_(problem),
      heuristic_(problem.stage, problem.start),
      stops_(1),
      reached_in_(to_index(problem.start.terrain.cell_count())),
      child_(problem.start) {
  offer_with_aftermath(MoveTree::Tip::Root, 0);
}

SearchStatus MacroSearch::search(SearchBudget& budget) {
  while (finding_ == SearchStatus::Unfinished && !budget.is_over()) {
    const Node* const node = bytes_ > kMostMacroBytes || tree_.is_full() ? nullptr : take_best();
    if (node == nullptr) {
      finding_ = SearchStatus::TooLarge;
    } else {
      expand(*node, budget);
    }
    budget.spend(1 + std::exchange(cost_, 0) + heuristic_.take_work() / kCellsToAPosition);
  }
  if (finding_ != SearchStatus::Unfinished) nodes_.clear();
  return finding_;
}

const MacroSearch::Node* MacroSearch::take_best() {
  for (Queue& queue = queues_[++turn_ % queues_.size()]; !queue.empty();) {
    const Node& node = nodes_[queue.top().second];
    queue.pop();
    if (walked_.insert(node.key)) return &node;
  }
  return nullptr;
}

void MacroSearch::expand(const Node& node, SearchBudget& budget) {
  Stop& first = stops_.front();
  node.state.unpack(problem_.start, first.state);
  first.tip = node.tip;
  stop_count_ = 1;
  reached_in_[to_index(first.state.leader().at)] = turn_;
  skips_idle_walks_ = turn_ % kTurnsToAnAudit != 1 && is_at_rest(first.state);
  const std::uint64_t unchanged = key_without_place(problem_.stage, first.state);
  for (std::size_t stop = 0; stop < stop_count_ && finding_ == SearchStatus::Unfinished; ++stop) {
    const std::int64_t before = cost_;
    try_actions(stop, unchanged, node.depth + 1);
    const bool has_slow_rules = cost_ - before > 4 * std::ssize(actions_);
    if (has_slow_rules ? budget.is_cancelled() : must_stop(problem_.start, work_, budget)) return;
  }
}

bool MacroSearch::is_at_rest(const BoardState& state) {
  child_ = state;
  step(problem_.stage, child_, Action{}, work_);
  ++cost_;
  return search_key(problem_.stage, child_) == search_key(problem_.stage, state);
}

// False unless play goes on.
bool MacroSearch::play(BoardState& state, Action action, MoveTree::Tip from) {
  step(problem_.stage, state, action, work_);
  cost_ += 1 + rule_cost(work_);
  if (problem_.is_solved(state) && finding_ == SearchStatus::Unfinished) {
    moves_ = tree_.moves_to(tree_.extend(from, action));
    finding_ = SearchStatus::Won;
  }
  return leader_plays(state);
}

void MacroSearch::try_actions(std::size_t stop, std::uint64_t unchanged, int depth) {
  const Stage& stage = problem_.stage;
  const Stop& from = stops_[stop];
  const Terrain& terrain = from.state.terrain;
  const CellIndex at = from.state.leader().at;
  list_actions(stage, from.state, actions_);
  for (const Action action : actions_) {
    const bool walks = action.verb == Verb::Walk;
    const CellIndex ahead = at + terrain.offset(action.direction);
    const std::uint64_t walk = walks ? walk_in_context(terrain, at, action.direction) : 0;
    const bool leads_nowhere_new =
        walks && (reached_in_[to_index(ahead)] == turn_ || is_masonry(terrain.top(ahead)));
    if (skips_idle_walks_ && (action.verb == Verb::Wait ||
                              (leads_nowhere_new && !tried_.insert(walk) && !eventful_.contains(walk))))
      continue;
    child_ = from.state;
    const bool goes_on = play(child_, action, from.tip);
    if (goes_on && key_without_place(stage, child_) == unchanged) {
      if (!walked_.insert(search_key(stage, child_))) continue;
      reached_in_[to_index(child_.leader().at)] = turn_;
      if (stop_count_ == stops_.size()) stops_.emplace_back();
      std::swap(stops_[stop_count_].state, child_);
      stops_[stop_count_++].tip = tree_.extend(from.tip, action);
      continue;
    }
    if (walks && skips_idle_walks_) eventful_.insert(walk);
    if (goes_on) offer_with_aftermath(tree_.extend(from.tip, action), depth);
  }
}

// Offers `child_`, and also what it comes to if the hero waits for things to fall.
void MacroSearch::offer_with_aftermath(MoveTree::Tip tip, int depth) {
  const std::size_t known = nodes_.size();
  offer(tip, depth);
  if (nodes_.size() == known || !problem_.stage.settings.gravity) return;
  for (int waits = 0; waits < kLongestAftermath; ++waits) {
    const std::uint64_t before = child_.terrain.digest();
    if (!play(child_, {}, tip)) return;
    tip = tree_.extend(tip, {});
    if (child_.terrain.digest() == before) return offer(tip, depth);
  }
}

void MacroSearch::offer(MoveTree::Tip tip, int depth) {
  const std::uint64_t key = search_key(problem_.stage, child_);
  if (walked_.contains(key) || !offered_.insert(key) || !loot_may_suffice(problem_.stage, child_) ||
      !bound_.least_steps(child_))
    return;
  const Evaluation evaluation = evaluate(problem_, {}, child_, heuristic_);
  const int cost =
      evaluation.shortfall + evaluation.distance + kCostOfAPieceMove * bound_.moves_of_pieces().value_or(0);
  const auto number = static_cast<std::uint32_t>(nodes_.size());
  const Node& node = nodes_.emplace_back(Node{{child_, problem_.start}, tip, key, depth});
  bytes_ += node.state.bytes();
  cost_ += 2;
  // A position that puts something where it has never been is worth a look, however bad it seems.
  bool is_novel = false;
  for (const Layers::Write& change : node.state.changes()) {
    const CellIndex at = change.at;
    const std::uint64_t sight = paired(child_.terrain[at].unmarked().packed(), child_.terrain.flat(at).key());
    is_novel = sights_.insert(mix(mix(evaluation.milestone + to_index(at)) + sight)) || is_novel;
  }
  queues_[0].emplace(cost, number);
  queues_[1].emplace(is_novel ? evaluation.shortfall + depth : kCostOfNothingNew + cost + depth, number);
  queues_[2].emplace(cost + kCostOfDepth * depth, number);
}

}  // namespace grotto
