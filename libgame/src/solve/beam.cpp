#include "solve/beam.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "solve/key_set.hpp"
#include "solve/obstacles.hpp"
#include "solve/trail.hpp"

namespace grotto {
namespace {

// Looking at this many cells, or copying this many bytes, takes about as long as one position.
constexpr std::int64_t kCellsToAPosition = 64;
constexpr std::size_t kBytesToAPosition = 16384;

class Beam {
 public:
  Beam(const Problem& problem, const Attempt& attempt, Effort& effort)
      : problem_(problem),
        attempt_(attempt),
        effort_(effort),
        style_(Style::numbered(attempt.number)),
        roll_(Seed{}, Purpose::Search, attempt.number, attempt.width),
        compass_(problem.stage, problem.start),
        niches_(
            std::bit_ceil(std::clamp<std::size_t>(slot(attempt.width) * 1024, 4096, std::size_t{1} << 20U))) {
  }

  Foray run() {
    parents_.push_back(
        {problem_.start, Trail::Tip::Root, appraise(problem_, style_, problem_.start, compass_)});
    alive_ = 1;
    least_shortfall_ = parents_[0].appraisal.shortfall;
    while (alive_ > 0 && !foray_.won && slot(layer_) < attempt_.most_moves && has_patience() &&
           !trail_.is_full(attempt_.most_positions)) {
      ++layer_;
      list_candidates();
      if (!play_best_candidates()) break;
      std::swap(parents_, children_);
    }
    foray_.moves = trail_.moves_to(best_tip_);
    return std::move(foray_);
  }

 private:
  struct Node {
    BoardState state;
    Trail::Tip tip{};
    Appraisal appraisal;
  };

  // A cell at a milestone. Colliding niches share an entry, which only blurs the guess.
  struct Niche {
    int last_layer = 0;
    int layers_before = 0;
    int crowd = 0;
  };

  // A move that has not been played yet: most never are.
  struct Candidate {
    int cost = 0;
    int crowd_charged = 0;
    std::uint32_t parent = 0;
    std::uint32_t niche = 0;
    Action action;

    // A total order, so that any standard library's heap picks the same one.
    friend bool operator<(const Candidate& a, const Candidate& b) {
      return std::tie(b.cost, b.parent, b.action.verb, b.action.direction, b.action.operand) <
             std::tie(a.cost, a.parent, a.action.verb, a.action.direction, a.action.operand);
    }
  };

  bool has_patience() const {
    const Terrain& terrain = parents_[0].state.terrain;
    // Amoeba and fire take their own time to open a way.
    const int waiting =
        terrain.count(Tile::Amoeba) + terrain.count(Tile::Fire) > 0 && attempt_.number % 2 == 1 ? 2000 : 0;
    return layer_ - last_gain_ < 60 + 2 * (terrain.size().width + terrain.size().height) + waiting;
  }

  Candidate candidate(std::uint32_t number, Action action) {
    const Node& parent = parents_[number];
    const Terrain& terrain = parent.state.terrain;
    const CellIndex from = parent.state.leader().at;
    const CellIndex ahead = from + terrain.offset(action.direction);
    const bool on_the_way = (parent.appraisal.ways >> slot(action.direction) & 1U) != 0;
    const bool takes_loot =
        has(terrain.top(ahead), Trait::Loot) && loot_needed(problem_.stage, parent.state) > 0;
    CellIndex to = from;
    int change = 0;
    switch (action.verb) {
      default: break;
      case Verb::Walk:
        to = ahead;
        change = takes_loot ? -style_.loot / 2 : on_the_way ? -1 : parent.appraisal.ways == 0 ? 0 : 1;
        break;
      case Verb::Grab: change = takes_loot ? -style_.loot / 2 : 1; break;
      case Verb::Fire: change = 2; break;
      case Verb::Teleport:
        to = landing_cell(problem_.stage, terrain, from, action.direction).value_or(from);
        change = 2;
        break;
    }
    const auto niche =
        static_cast<std::uint32_t>(mix(parent.appraisal.milestone + slot(to)) & (niches_.size() - 1));
    const int staleness = niches_[niche].layers_before + (niches_[niche].last_layer > 0 ? 1 : 0);
    const int cost =
        parent.appraisal.shortfall + parent.appraisal.distance + change + staleness * style_.staleness;
    // Quarter steps, so that the least noise only breaks ties.
    return {4 * cost + roll_.below(4 * style_.noise), 0, number, niche, action};
  }

  void list_candidates() {
    candidates_.clear();
    for (std::uint32_t number = 0; number < alive_; ++number) {
      list_actions(problem_.stage, parents_[number].state, actions_);
      for (const Action action : actions_) candidates_.push_back(candidate(number, action));
    }
    std::make_heap(candidates_.begin(), candidates_.end());
  }

  // False if the effort ran out.
  bool play_best_candidates() {
    alive_ = 0;
    std::int64_t played = 0;
    while (!candidates_.empty() && alive_ < slot(attempt_.width) && !foray_.won) {
      std::pop_heap(candidates_.begin(), candidates_.end());
      Candidate& best = candidates_.back();
      Niche& niche = niches_[best.niche];
      const int crowd = niche.last_layer == layer_ ? niche.crowd : 0;
      if (crowd > best.crowd_charged) {
        best.cost += 4 * style_.crowding * (crowd - std::exchange(best.crowd_charged, crowd));
        std::push_heap(candidates_.begin(), candidates_.end());
        continue;
      }
      if (play(best))
        niche = {layer_, niche.layers_before + (crowd == 0 && niche.last_layer > 0 ? 1 : 0), crowd + 1};
      candidates_.pop_back();
      if (++played == 64 && !charge(std::exchange(played, 0))) return false;
    }
    return charge(played);
  }

  bool charge(std::int64_t played) {
    const auto weight = static_cast<std::int64_t>(1 + problem_.start.bytes() / kBytesToAPosition);
    return effort_.spend(played * weight + compass_.take_work() / kCellsToAPosition);
  }

  // True if it gave a new position worth keeping.
  bool play(const Candidate& candidate) {
    if (children_.size() == alive_) children_.emplace_back();
    const Node& parent = parents_[candidate.parent];
    Node& child = children_[alive_];
    child.state = parent.state;
    step(problem_.stage, child.state, candidate.action, work_);
    foray_.won = problem_.is_solved(child.state);
    if (!foray_.won) {
      if (child.state.outcome != Outcome::Playing || !loot_may_suffice(problem_.stage, child.state))
        return false;
      if (!seen_.insert(search_key(problem_.stage, child.state))) return false;
    }
    child.tip = trail_.extend(parent.tip, candidate.action);
    child.appraisal = appraise(problem_, style_, child.state, compass_);
    note_gains(child);
    ++alive_;
    return true;
  }

  void note_gains(const Node& node) {
    const int collected = std::min(node.state.collected, problem_.stage.settings.required_count);
    if (foray_.won || collected > foray_.collected) {
      foray_.collected = collected;
      best_tip_ = node.tip;
      effort_.note_collected(collected, problem_.stage.settings.required_count);
    }
    const Appraisal& now = node.appraisal;
    if (std::tie(now.shortfall, now.distance) < std::tie(least_shortfall_, least_distance_)) {
      least_shortfall_ = now.shortfall;
      least_distance_ = now.distance;
      last_gain_ = layer_;
    }
  }

  const Problem& problem_;
  Attempt attempt_;
  Effort& effort_;
  Style style_;
  Roll roll_;
  Compass compass_;
  Workspace work_;
  Trail trail_;
  KeySet seen_;
  std::vector<Niche> niches_;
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
  Trail::Tip best_tip_ = Trail::Tip::Root;
  Foray foray_;
};

}  // namespace

Foray beam_search(const Problem& problem, const Attempt& attempt, Effort& effort) {
  return Beam(problem, attempt, effort).run();
}

}  // namespace grotto
