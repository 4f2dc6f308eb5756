#include "play/run_keeper.hpp"

#include <gmock/gmock.h>

#include "storage/level_file.hpp"
#include "storage/store.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

constexpr std::string_view kRatsAndATrap = R"(XXXXXXX
XoJrr +
XXXXXXX

[[creature]]
name = "rat"
glyph = "r"
health = 1
movement = "stand"
achievement = [{ kills = 100, armour = 1 }]

[[class]]
name = "knight"
attack = 5
)";

class KeptRuns : public ::testing::Test {
 protected:
  grotto::Run new_run() {
    Warnings warnings;
    const Game game = load_level(scratch_.write("rats.board", kRatsAndATrap), warnings);
    return grotto::Run(
        std::make_shared<const Campaign>(game, Overrides(), RunSetup{"", store_.kills(Campaign(game))}));
  }
  int rats() { return store_.kills(new_run().campaign())["rat"]; }
  void secure(RunKeeper& keeper) { keeper.secure(); }

  Scratch scratch_;
  Store store_{scratch_.path()};
  SignedStore signed_{store_, [] { return "player"; }, [] { return Timestamp(); }};
};

TEST_F(KeptRuns, KillsOfOverlappingRunsAddUp) {
  grotto::Run one = new_run();
  grotto::Run other = new_run();
  RunKeeper first(signed_, play(one, "666"), std::nullopt);
  RunKeeper second(signed_, play(other, "6"), std::nullopt);
  secure(first);
  secure(second);
  EXPECT_EQ(rats(), 3);
  grotto::Run later = new_run();
  RunKeeper third(signed_, play(later, "6"), std::nullopt);
  secure(third);
  EXPECT_EQ(rats(), 4);
}

TEST_F(KeptRuns, AKillCountsOnceThroughRestartsSavesUndoAndRedo) {
  grotto::Run run = new_run();
  RunKeeper keeper(signed_, play(run, "6"), std::nullopt);
  secure(keeper);
  run.restart_stage();
  secure(keeper);

  ASSERT_EQ(store_.saves().size(), 1U) << "a run back at its start keeps its save";
  const SaveId save = store_.saves()[0].id;
  run = store_.resume(save);
  RunKeeper again(signed_, run, save);
  for (const bool undoes : {true, true, false}) {
    ASSERT_TRUE(undoes ? run.undo() : run.redo());
    secure(again);
    EXPECT_EQ(rats(), 1);
  }
  play(run, "66666");
  ASSERT_EQ(run.state().status, Status::Won);
  secure(again);
  EXPECT_EQ(rats(), 2);
  EXPECT_TRUE(store_.saves().empty());
}

TEST_F(KeptRuns, ADeathIsKeptOnceThoughUndoReturnsToIt) {
  grotto::Run run = new_run();
  RunKeeper keeper(signed_, play(run, "64"), std::nullopt);
  secure(keeper);
  const SaveId save = store_.saves().at(0).id;
  run = store_.resume(save);
  EXPECT_EQ(run.state().steps, 0);
  run.undo();
  ASSERT_EQ(run.state().status, Status::Dead);
  RunKeeper again(signed_, run, save);
  secure(again);
  EXPECT_EQ(store_.recent_runs().size(), 1U);
  EXPECT_EQ(rats(), 1);
}

TEST_F(KeptRuns, AnUntouchedRunIsNotSavedAndOneTakenOverAddsNoKills) {
  grotto::Run run = new_run();
  RunKeeper keeper(signed_, run, std::nullopt);
  secure(keeper);
  EXPECT_TRUE(store_.saves().empty());
  play(run, "6").mark_taken_over();
  secure(keeper);
  EXPECT_EQ(rats(), 0);
}

}  // namespace
}  // namespace grotto::testing
