#include <gmock/gmock.h>

#include "run/replay.hpp"
#include "run/save.hpp"
#include "sim/glyph_rows.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/property.hpp"
#include "support/puzzles.hpp"
#include "support/random_board.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

// Monsters and what they meet, and below a row of border a gate that nobody can reach.
Board board_with_a_far_gate(Dice& roll) {
  Rows rows(6);
  for (std::string& row : rows) {
    while (row.size() < 9) row += roll.pick(std::string_view("            XXX.sso$:D"));
  }
  rows[2][4] = 'J';
  rows.insert(rows.end(), {"#########", "####D####"});
  return board_from(rows, {"teleports=0", "health=400"});
}

TEST(OneMonster, ALockThatNobodyCanReachChangesNothing) {
  check_property(160, [](Dice& roll) {
    const Board open = board_with_a_far_gate(roll);
    Board locked = open;
    locked.locks[{4, 7}].sealed = true;
    const std::size_t heroes = to_index(roll.between(1, 4));
    Scene without(open, heroes);
    Scene with(locked, heroes);
    for (int count = 0; count < 40; ++count) {
      Moves actions(heroes);
      for (Action& action : actions) action = random_action(roll);
      step(without.stage, without.state, actions, without.work);
      step(with.stage, with.state, actions, with.work);
      Rows rows = with.rows();
      rows.back() = without.rows().back();
      ASSERT_EQ(rows, without.rows());
      ASSERT_EQ(with.state.hero_slots, without.state.hero_slots);
      ASSERT_EQ(with.state.score, without.state.score);
    }
  });
}

TEST(MovedItems, ReplaceOneOfTheirKindAndStayOnTheBoard) {
  Scene scene(board_in(toy_text({"XJ kkX"}, "late right [ key | | wall ] -> [ | key | wall ]",
                                "[[item]]\nname = 'key'\nglyph = 'k'"),
                       {}));
  EXPECT_EQ(scene.play("5").rows(), Rows{"XJ  kX"});
  ASSERT_EQ(scene.state.piles.size(), 1U);
  EXPECT_EQ(scene.state.terrain.point_of(scene.state.piles[0].at), (Point{4, 0}));
}

TEST(HeroesInFile, AllAdvanceWhicheverLeads) {
  Scene scene(board_from({" XXXXXXX", " J      "}), 1);
  scene.play("66").play_together("5 j").play_together("5 5 j");
  ASSERT_EQ(scene.rows()[1], "  JJJ   ");
  EXPECT_EQ(scene.play_together("6 6 6").rows()[1], "   JJJ  ");
  EXPECT_EQ(scene.play_together("4 4 4").rows()[1], "  JJJ   ");
}

TEST(JoiningHeroes, CanWaitWhereverTheFirstCan) {
  Warnings warnings;
  const Game caves = load_level(source_path("games/caves.game"), warnings);
  for (const Board& board : caves.boards) {
    if (Scene(board).wait(3).state.outcome != Outcome::Playing) continue;
    for (std::size_t heroes = 2; heroes <= kMaxHeroes; ++heroes) {
      Scene party(board, heroes);
      for (const Hero& hero : party.wait(3).state.heroes())
        EXPECT_NE(hero.presence, Presence::Fallen) << board.credits.name << " with " << heroes;
    }
  }
}

Run party_in_file(EngineVersion engine) {
  Run run(std::make_shared<const Campaign>(Game::of(board_from({"XJ   "})), Overrides{},
                                           RunSetup{.party = 2, .engine = engine}));
  run.play(parse_party_moves("[6,6]", 2).at(0));
  return run;
}

TEST(EngineVersions, TravelWithSavesAndReplays) {
  EXPECT_THAT(glyph_rows(party_in_file(kFirstEngine).state().board), ::testing::ElementsAre("XJ J "));
  EXPECT_THAT(glyph_rows(party_in_file(kCurrentEngine).state().board), ::testing::ElementsAre("X JJ "));
  for (const EngineVersion engine : kEngineVersions) {
    const auto run = party_in_file(engine);
    EXPECT_EQ(read_save(write_save(run), {"save"}).campaign().setup().engine, engine);
    const Replay replay = read_sound_replay(write_replay(record(run)), "a.replay");
    EXPECT_EQ(replay.campaign->setup().engine, engine);
  }
}

TEST(EngineVersions, ANewerOneIsRefusedByName) {
  std::string text = write_replay(record(party_in_file(kFirstEngine)));
  text.replace(text.rfind("rules = 1"), 9, "rules = 99");
  EXPECT_THAT([&] { read_replay(text, "a.replay"); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("version 99 of the rules")));
}

}  // namespace
}  // namespace grotto::testing
