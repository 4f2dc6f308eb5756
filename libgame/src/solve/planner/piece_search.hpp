#pragma once

#include <map>
#include <optional>
#include <vector>
#include "base/key_set.hpp"
#include "solve/planner/piece_layout.hpp"

namespace grotto {

// Best-first search of a model in one direction of time. A position is where the pieces are and which room
// the hero is in. Positions that have got equally far share a queue, and the queues take turns, so that a way
// which looks best but is lost cannot take all the time.
class PieceSearch {
 public:
  using NodeId = std::uint32_t;

  // Refers to the model. A position costs the moves that its pieces still have to make, and `change_cost` for
  // each time that the hero has turned to another piece.
  PieceSearch(const PieceModel& model, int change_cost);

  // Looks at the best move that is left. Nothing if that led to a known position.
  std::optional<NodeId> advance();
  bool is_spent() const;
  // Whether the position just reached has enough pieces on targets.
  bool has_arrived() const { return has_arrived_; }
  std::uint64_t key_of(NodeId node) const { return nodes_[node].key; }
  std::optional<NodeId> find(std::uint64_t key) const;
  std::vector<PieceMove> moves_to(NodeId node) const;

 private:
  struct Node {
    std::uint64_t key = 0;
    std::uint64_t pieces_key = 0;
    const PieceMove* move = nullptr;
    NodeId parent = 0;
    int changes = 0;
    std::uint8_t piece = 0;
  };
  // A move that has not been made yet: most never are.
  struct Candidate {
    int cost = 0;
    NodeId parent = 0;
    std::uint8_t piece = 0;
    std::uint8_t move = 0;
    // The piece that it trades targets with, which may be itself.
    std::uint8_t partner = 0;

    // A total order, so that any standard library's heap picks the same one.
    friend bool operator<(const Candidate& a, const Candidate& b) {
      return std::tie(b.cost, a.parent, b.piece, b.move) < std::tie(a.cost, b.parent, a.piece, a.move);
    }
  };
  // How far a position has got: targets filled in their order, and rooms that the pieces cut the floor into.
  using Class = std::pair<int, int>;
  using Queues = std::map<Class, std::vector<Candidate>>;

  std::uint64_t key_for(std::size_t piece, Spot spot) const {
    return mix(paired(layout_.kind_of(piece) + 1, spot));
  }
  int distance(std::size_t piece, Spot from, std::size_t aim) const;
  void aim_pieces();
  std::optional<NodeId> reach(Node node, Spot hero);
  int count_packed();
  void offer_moves(NodeId id);
  Queues::iterator next_queue();

  const PieceModel& model_;
  int change_cost_;
  PieceLayout layout_;
  std::size_t piece_count_;
  std::vector<Node> nodes_;
  // For each node in turn: its pieces' spots, and the index of the target that each is meant for.
  std::vector<Spot> spots_;
  std::vector<std::uint8_t> aims_;
  std::vector<std::uint8_t> present_aims_;
  KeySet seen_;
  KeySet offered_;
  Queues queues_;
  Class last_class_{};

  std::vector<int> filled_;

  bool has_arrived_ = false;
};

}  // namespace grotto
