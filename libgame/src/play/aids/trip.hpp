#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>
#include "play/view/scene.hpp"
#include "sim/stage.hpp"

namespace grotto {

// The pace of a trip in turn play: quick, but slow enough to follow.
inline constexpr std::chrono::milliseconds kTripStep{30};

// A walk of many steps on one command. It steers by what the player has seen, and by nothing else.
class Trip {
 public:
  static Trip running(Direction direction) { return {Kind::Run, direction, {}}; }
  static Trip to(Point cell) { return {Kind::ToCell, {}, cell}; }
  static Trip to_the_exit() { return {Kind::ToExit, {}, {}}; }
  static Trip exploring() { return {Kind::Explore, {}, {}}; }

  // A step to take, or else the trip is over, and `reason` may say why.
  struct Next {
    std::optional<Direction> step{};
    std::string reason{};
  };
  // `seen` is the board as the player knows it.
  Next next(const Stage& stage, const BoardState& state, const Scene& seen);

 private:
  enum class Kind : std::uint8_t { Run, ToCell, ToExit, Explore };

  Trip(Kind kind, Direction direction, Point cell) : kind_(kind), direction_(direction), cell_(cell) {}
  std::optional<std::string> reason_to_stop(const Stage& stage, const BoardState& state, const Scene& known);
  Next run_on(const Stage& stage, const Scene& known, Point hero);
  Next head_for_goal(const Stage& stage, const Scene& known, Point hero) const;
  Next head_for_what_is_left(const Stage& stage, const Scene& known, Point hero) const;
  bool is_goal(const Scene& known, Point p) const;

  Kind kind_;
  Direction direction_;
  Point cell_;
  // As of the last step. Nothing before the first.
  std::optional<Point> expected_;
  int party_health_ = 0;
  std::size_t foes_ = 0;
  std::set<Point> finds_;
  // The map forgets creatures, and a trip must not go to and fro between two ways that they block.
  std::map<Point, CellView> props_;
  // Whether the cells to the left and right of a runner were open.
  std::optional<std::pair<bool, bool>> sides_;
};

}  // namespace grotto
