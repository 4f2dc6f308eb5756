#include <gtest/gtest.h>

#include "support/full_scan.hpp"
#include "support/invariants.hpp"
#include "support/property.hpp"
#include "support/random_board.hpp"
#include "support/scene.hpp"

namespace grotto::testing {
namespace {

Scene random_scene(Dice& roll) {
  const Size size{roll.one_in(8) ? roll.between(60, 70) : roll.between(1, 16), roll.between(1, 10)};
  Board board = random_board(roll, size);
  const bool has_room_for_party = board.count(Tile::Floor) > 3;
  return Scene(std::move(board), has_room_for_party ? to_index(roll.between(1, 3)) : 1);
}

Moves random_party_step(Dice& roll) {
  return {random_action(roll), random_action(roll), random_action(roll)};
}

void expect_same_state(const BoardState& a, const BoardState& b) {
  for (CellIndex at = 0; at < a.terrain.cell_count(); ++at) {
    if (a.terrain[at] != b.terrain[at]) FAIL() << describe(a.terrain.point_of(at)) << " at step " << a.steps;
  }
  ASSERT_EQ(checksum(a), checksum(b));
}

TEST(StepProperty, AgreesWithTheFullScan) {
  int steps_compared = 0;
  check_property(1000, [&](Dice& roll) {
    Scene scene = random_scene(roll);
    BoardState reference = scene.state;
    Workspace work;
    while (reference.outcome == Outcome::Playing && reference.steps < 80 && !HasFailure()) {
      const Moves actions = random_party_step(roll);
      step(scene.stage, scene.state, actions, scene.work);
      full_scan_step(scene.stage, reference, actions, work);
      expect_same_state(scene.state, reference);
      ++steps_compared;
    }
  });
  EXPECT_GT(steps_compared, 20'000) << "the random boards end too soon to show much";
}

TEST(StepProperty, KeepsTheInvariants) {
  check_property(300, [](Dice& roll) {
    Scene scene = random_scene(roll);
    check_invariants(scene.stage, scene.state);
    while (scene.state.outcome == Outcome::Playing && scene.state.steps < 50 && !HasFailure()) {
      step(scene.stage, scene.state, random_party_step(roll), scene.work);
      check_invariants(scene.stage, scene.state);
    }
  });
}

TEST(StepProperty, RevertingEqualsAFreshCopy) {
  check_property(150, [](Dice& roll) {
    Scene scene = random_scene(roll);
    const auto wander = [&](BoardState& state, Dice moves, int steps) {
      while (steps-- > 0) step(scene.stage, state, random_party_step(moves), scene.work);
    };
    const int head_start = roll.below(3);
    wander(scene.state, roll, head_start);
    BoardState reverted = scene.state;
    for (int round = 0; round < 3; ++round) {
      reverted.revert_to(scene.state);
      expect_same_state(reverted, scene.state);
      check_invariants(scene.stage, reverted);
      BoardState fresh = scene.state;
      const int steps = roll.between(1, 20);
      wander(fresh, roll, steps);
      wander(reverted, roll, steps);
      expect_same_state(reverted, fresh);
    }
  });
}

}  // namespace
}  // namespace grotto::testing
