#pragma once

#include <span>
#include <vector>
#include "solve/planner/target_plan.hpp"

namespace grotto {

// One position of a model, laid out so that questions about it are quick. Pieces are numbered through all
// kinds.
class PieceLayout {
 public:
  struct Option {
    std::size_t piece = 0;
    const PieceMove* move = nullptr;
  };

  explicit PieceLayout(const PieceModel& model);

  std::size_t kind_of(std::size_t piece) const { return kinds_[piece]; }
  const TargetPlan& plan_of(std::size_t piece) const { return plans_[kinds_[piece]]; }
  const std::vector<TargetPlan>& plans() const { return plans_; }
  std::span<const Spot> pieces() const { return pieces_; }
  bool is_taken(Spot spot) const { return holders_[spot] != kEmpty; }

  void place(std::span<const Spot> pieces);
  void move(std::size_t piece, Spot to);
  // Finds where the hero can walk, and returns the lowest of those spots, which stands for them all.
  Spot flood_from(Spot hero);
  // These two come after it, in this order. The hero's room counts.
  int count_rooms();
  // The moves worth trying. If pieces shut off a room that must be opened, those alone that open it.
  const std::vector<Option>& options();

 private:
  using Room = std::uint16_t;
  static constexpr std::uint16_t kEmpty = 0xFFFF;
  // Floor that no flood has reached, the hero's room, and what is not floor.
  static constexpr Room kUnseen = 0;
  static constexpr Room kHeroRoom = 1;
  static constexpr Room kSolid = 0xFFFF;

  std::span<const PieceMove> moves_of(std::size_t piece) const {
    return model_.kinds[kinds_[piece]].moves[pieces_[piece]];
  }
  bool is_misplaced(std::size_t piece) const;
  void flood(Spot from, Room room);
  bool is_playable(const PieceMove& move) const;
  bool freezes(std::size_t piece, const PieceMove& move);
  bool is_frozen(std::size_t piece, bool& has_misplaced);
  bool find_corral_options(Room first);
  void take_into_corral(Spot spot);

  const PieceModel& model_;
  std::vector<TargetPlan> plans_;
  std::vector<std::size_t> kinds_;
  std::vector<std::uint8_t> must_be_filled_;

  std::vector<Spot> pieces_;
  // By spot: the piece on it.
  std::vector<std::uint16_t> holders_;
  std::vector<Room> rooms_;
  // The spots of each room in turn, and where each room's begin.
  std::vector<Spot> flooded_;
  std::vector<std::size_t> room_starts_;

  std::vector<std::uint8_t> is_held_still_;
  int looks_left_ = 0;
  std::vector<std::size_t> corral_;
  std::vector<std::uint8_t> piece_in_corral_;
  std::vector<std::uint8_t> room_in_corral_;
  bool corral_must_open_ = false;
  std::vector<Option> corral_options_;
  std::vector<Option> options_;
};

}  // namespace grotto
