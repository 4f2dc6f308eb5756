#include "generate/prover.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "campaign/campaign.hpp"
#include "support/random_board.hpp"
#include "support/released.hpp"

namespace grotto::testing {
namespace {

void add_what_the_prover_finds(Digest& signature, const Stage& stage) {
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  const prover::Checkpoint checkpoint = [] {};
  const prover::Task task{stage, start, checkpoint};
  for (const std::optional<Moves>& moves :
       {prover::win_by_walking(task, 0), prover::win_by_walking(task, 2), prover::win_by_fighting(task),
        prover::win_by_search(task, {3'000, {3, 10}})})
    signature.add(moves ? format_moves(*moves, stage.catalog()) : "none");
}

// The prover shares its searches with the solver. If this fails, seeds have lost their floors: keep the
// number, and make the change for Skill::Full alone.
TEST(Prover, FindsWhatItDidWhenSeedsWereReleased) {
  Digest signature;
  for (int seed = 0; seed < 60; ++seed) {
    Dice roll(Seed{seed});
    Board board = random_board(roll, {12, 8});
    if (board.grid[{11, 7}].tile != Tile::Hero) board.grid[{11, 7}] = {Tile::ClosedExit};
    add_what_the_prover_finds(signature, Stage(board));
  }
  for (const char* name : {"rats.game", "yard.game", "descent.game"}) {
    const Campaign campaign(Released{2}.level(name));
    for (int index = 0; index < std::min(4, campaign.graph().dungeon(0).floor_count()); ++index)
      add_what_the_prover_finds(signature, *campaign.stage(index));
  }
  EXPECT_EQ(fmt::format("{:016x}", signature.value()), "6fbf56d8ed6702c5");
}

}  // namespace
}  // namespace grotto::testing
