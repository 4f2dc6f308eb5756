#include "play/progress/run_keeper.hpp"

#include <gmock/gmock.h>

#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/player_store.hpp"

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

class KeptRuns : public OnBothStores {
 protected:
  grotto::Run new_run() {
    Warnings warnings;
    const Game game = load_level(player.scratch.write("rats.board", kRatsAndATrap), warnings);
    return grotto::Run(
        std::make_shared<const Campaign>(game, Overrides(), RunSetup{"", records.kills(game)}));
  }
  int rats() { return records.kills(new_run().campaign().game())["rat"]; }
};

TEST_P(KeptRuns, KillsOfOverlappingRunsAddUp) {
  grotto::Run one = new_run();
  grotto::Run other = new_run();
  RunKeeper first(records, play(one, "666"));
  RunKeeper second(records, play(other, "6"));
  first.secure();
  second.secure();
  EXPECT_EQ(rats(), 3);
  grotto::Run later = new_run();
  RunKeeper third(records, play(later, "6"));
  third.secure();
  EXPECT_EQ(rats(), 4);
}

TEST_P(KeptRuns, AKillCountsOnceThroughRestartsSavesUndoAndRedo) {
  grotto::Run run = new_run();
  RunKeeper keeper(records, play(run, "6"));
  keeper.secure();
  run.restart_stage();
  keeper.secure();

  ASSERT_EQ(records.saves().size(), 1U) << "a run back at its start keeps its save";
  const std::string save = records.saves().at(0).key;
  run = records.resume(save).run;
  RunKeeper again(records, run, {save});
  for (const bool undoes : {true, true, false}) {
    ASSERT_TRUE(undoes ? run.undo() : run.redo());
    again.secure();
    EXPECT_EQ(rats(), 1);
  }
  play(run, "66666");
  ASSERT_EQ(run.state().status, Status::Won);
  again.secure();
  EXPECT_EQ(rats(), 2);
  EXPECT_TRUE(records.saves().empty());
}

TEST_P(KeptRuns, ADeathIsKeptOnceThoughUndoReturnsToIt) {
  grotto::Run run = new_run();
  RunKeeper keeper(records, play(run, "64"));
  keeper.secure();
  const std::string save = records.saves().at(0).key;
  run = records.resume(save).run;
  EXPECT_EQ(run.state().steps, 0);
  run.undo();
  ASSERT_EQ(run.state().status, Status::Dead);
  RunKeeper again(records, run, {save});
  again.secure();
  EXPECT_EQ(records.recent_runs().size(), 1U);
  EXPECT_EQ(rats(), 1);
}

TEST_P(KeptRuns, AnUntouchedRunIsNotSavedAndOneTakenOverAddsNoKills) {
  grotto::Run run = new_run();
  RunKeeper keeper(records, run);
  keeper.secure();
  EXPECT_TRUE(records.saves().empty());
  play(run, "6").mark_taken_over();
  keeper.secure();
  EXPECT_EQ(rats(), 0);
}

INSTANTIATE_TEST_SUITE_P(In, KeptRuns, both_stores(), name_of_store);

}  // namespace
}  // namespace grotto::testing
