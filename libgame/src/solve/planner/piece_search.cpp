#include "solve/planner/piece_search.hpp"

#include <algorithm>

namespace grotto {
namespace {

constexpr std::size_t kMostPlanBytes = std::size_t{96} << 20U;

}  // namespace

PieceSearch::PieceSearch(const PieceModel& model, int change_cost)
    : model_(model), change_cost_(change_cost), layout_(model), piece_count_(layout_.pieces().size()) {
  aim_pieces();
  Node root;
  for (std::size_t piece = 0; piece < piece_count_; ++piece)
    root.pieces_key ^= key_for(piece, layout_.pieces()[piece]);
  for (std::size_t spot = 1; spot < model.spot_count; ++spot) {
    if (model.hero == 0 ? !layout_.is_taken(static_cast<Spot>(spot)) : spot == model.hero)
      reach(root, static_cast<Spot>(spot));
  }
}

// If there are more pieces than targets, the spare ones are aimed at a target that does not exist, and need
// not move.
int PieceSearch::distance(std::size_t piece, Spot from, std::size_t aim) const {
  const TargetPlan& plan = layout_.plan_of(piece);
  return aim < plan.target_count ? plan.distance(from, aim) : 0;
}

// Gives each piece the nearest target that is left, and then lets pairs trade for as long as that helps.
void PieceSearch::aim_pieces() {
  const std::span<const Spot> spots = layout_.pieces();
  std::vector<std::uint8_t>& aims = present_aims_;
  std::vector<bool> is_taken;
  for (std::size_t piece = 0, first = 0; piece < piece_count_; ++piece) {
    const TargetPlan& plan = layout_.plan_of(piece);
    if (piece == 0 || layout_.kind_of(piece) != layout_.kind_of(first)) {
      first = piece;
      is_taken.assign(plan.target_count, false);
    }
    std::size_t best = TargetPlan::kNoTarget;
    for (std::size_t target = 0;
         target < plan.target_count && piece - first < model_.kinds[layout_.kind_of(piece)].needed;
         ++target) {
      if (!is_taken[target] && (best == TargetPlan::kNoTarget ||
                                plan.distance(spots[piece], target) < plan.distance(spots[piece], best)))
        best = target;
    }
    if (best != TargetPlan::kNoTarget) is_taken[best] = true;
    aims.push_back(static_cast<std::uint8_t>(best));
  }
  for (bool has_traded = true; std::exchange(has_traded, false);) {
    for (std::size_t a = 0; a < piece_count_; ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (layout_.kind_of(a) != layout_.kind_of(b) ||
            distance(a, spots[a], aims[b]) + distance(b, spots[b], aims[a]) >=
                distance(a, spots[a], aims[a]) + distance(b, spots[b], aims[b]))
          continue;
        std::swap(aims[a], aims[b]);
        has_traded = true;
      }
    }
  }
}

bool PieceSearch::is_spent() const {
  return queues_.empty() || nodes_.size() * (48 + 3 * piece_count_) + offered_.size() * 32 > kMostPlanBytes;
}

PieceSearch::Queues::iterator PieceSearch::next_queue() {
  auto next = queues_.upper_bound(last_class_);
  if (next == queues_.end()) next = queues_.begin();
  last_class_ = next->first;
  return next;
}

std::optional<PieceSearch::NodeId> PieceSearch::advance() {
  const auto queue = next_queue();
  std::pop_heap(queue->second.begin(), queue->second.end());
  const Candidate best = queue->second.back();
  queue->second.pop_back();
  if (queue->second.empty()) queues_.erase(queue);

  const Node& parent = nodes_[best.parent];
  const std::size_t first = best.parent * piece_count_;
  layout_.place({&spots_[first], piece_count_});
  const PieceMove& move =
      model_.kinds[layout_.kind_of(best.piece)].moves[spots_[first + best.piece]][best.move];
  layout_.move(best.piece, move.to);
  std::copy_n(&aims_[first], piece_count_, present_aims_.begin());
  std::swap(present_aims_[best.piece], present_aims_[best.partner]);
  return reach({0, parent.pieces_key ^ key_for(best.piece, move.from) ^ key_for(best.piece, move.to), &move,
                best.parent, parent.changes + (parent.piece == best.piece ? 0 : 1), best.piece},
               move.hero_to);
}

// The layout holds the node's pieces.
std::optional<PieceSearch::NodeId> PieceSearch::reach(Node node, Spot hero) {
  node.key = node.pieces_key ^ mix(layout_.flood_from(hero));
  if (!seen_.insert(node.key)) return std::nullopt;
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back(node);
  spots_.insert(spots_.end(), layout_.pieces().begin(), layout_.pieces().end());
  aims_.insert(aims_.end(), present_aims_.begin(), present_aims_.end());
  offer_moves(id);
  return id;
}

// A piece on a target counts only once all the targets that it would be in the way of are filled.
int PieceSearch::count_packed() {
  int packed = 0;
  has_arrived_ = true;
  for (std::size_t kind = 0, piece = 0; kind < model_.kinds.size(); ++kind) {
    const TargetPlan& plan = layout_.plans()[kind];
    filled_.assign(plan.rank_sizes.size(), 0);
    std::size_t placed = 0;
    for (const std::size_t end = piece + model_.kinds[kind].starts.size(); piece < end; ++piece) {
      const std::uint8_t rank = plan.ranks[layout_.pieces()[piece]];
      if (rank == TargetPlan::kNoTarget) continue;
      ++filled_[rank];
      ++placed;
    }
    has_arrived_ = has_arrived_ && placed >= model_.kinds[kind].needed;
    for (std::size_t rank = 0; rank < filled_.size(); ++rank) {
      packed += filled_[rank];
      if (filled_[rank] < plan.rank_sizes[rank]) break;
    }
  }
  return packed;
}

void PieceSearch::offer_moves(NodeId id) {
  const Node& node = nodes_[id];
  const std::span<const Spot> spots = layout_.pieces();
  const std::vector<std::uint8_t>& aims = present_aims_;
  const int rooms = layout_.count_rooms();
  const int packed = count_packed();
  int total = 0;
  for (std::size_t piece = 0; piece < piece_count_; ++piece)
    total += distance(piece, spots[piece], aims[piece]);
  std::vector<Candidate>* queue = nullptr;
  for (const auto [piece, move] : layout_.options()) {
    if (!offered_.insert(node.pieces_key ^ key_for(piece, move->from) ^ key_for(piece, move->to) ^
                         mix(move->hero_to)))
      continue;
    // The piece keeps its target, or trades with the one other that suits both best.
    std::size_t partner = piece;
    int least = distance(piece, move->to, aims[piece]);
    for (std::size_t other = 0; other < piece_count_; ++other) {
      if (other == piece || layout_.kind_of(other) != layout_.kind_of(piece)) continue;
      const int traded = distance(piece, move->to, aims[other]) + distance(other, spots[other], aims[piece]) -
                         distance(other, spots[other], aims[other]);
      if (traded < least) std::tie(least, partner) = std::pair(traded, other);
    }
    const int left = total - distance(piece, move->from, aims[piece]) + least;
    const int changes = node.changes + (node.piece == piece ? 0 : 1);
    const auto index = move - model_.kinds[layout_.kind_of(piece)].moves[move->from].data();
    if (queue == nullptr) queue = &queues_[{-packed, rooms}];
    queue->push_back({left + change_cost_ * changes, id, static_cast<std::uint8_t>(piece),
                      static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(partner)});
    std::push_heap(queue->begin(), queue->end());
  }
}

std::optional<PieceSearch::NodeId> PieceSearch::find(std::uint64_t key) const {
  if (!seen_.contains(key)) return std::nullopt;
  const auto found =
      std::find_if(nodes_.begin(), nodes_.end(), [&](const Node& node) { return node.key == key; });
  return static_cast<NodeId>(found - nodes_.begin());
}

std::vector<PieceMove> PieceSearch::moves_to(NodeId node) const {
  std::vector<PieceMove> moves;
  for (; nodes_[node].move != nullptr; node = nodes_[node].parent) moves.push_back(*nodes_[node].move);
  std::reverse(moves.begin(), moves.end());
  return moves;
}

}  // namespace grotto
