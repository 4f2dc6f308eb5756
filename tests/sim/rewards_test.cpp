#include "sim/encounter.hpp"

namespace grotto::testing {
namespace {

std::string prey(const std::string& keys) {
  return "creature = [{ name = 'hare', glyph = 'h', speed = 0, " + keys + " }]\n";
}

Board dropping(const std::string& tables) {
  return encounter_board({"Jh"}, prey("drops = 'loot'") +
                                     "item = [{ name = 'fur' }, { name = 'foot' }]\ntable = [" + tables +
                                     "]" + kKnight);
}

// Furs in the tens, and feet in the units.
int haul(Encounter& scene) { return scene.play("66").owns("fur") * 10 + scene.owns("foot"); }

TEST(RewardRules, DropsLieOnTheFloorUntilTaken) {
  Encounter scene(dropping("{ name = 'loot', entries = [{ item = 'fur', count = 2 }] }"));
  EXPECT_EQ(scene.play("6").rows(), Rows({"J&"}));
  EXPECT_EQ(scene.owns("fur"), 0);
  EXPECT_EQ(scene.play("64").owns("fur"), 2);
  EXPECT_EQ(scene.rows(), Rows({"J "}));
}

TEST(RewardRules, DropsFollowTheirWeightsAndCounts) {
  const Board board = dropping(
      "{ name = 'loot', entries = [{ item = 'fur', weight = 6, count = [1, 2] }, { item = 'foot' }, { weight "
      "= 3 }] }");
  EXPECT_THAT(shares_over_seeds(board, haul),
              ElementsAre(share(0, 30), share(1, 10), share(10, 30), share(20, 30)));
}

TEST(RewardRules, TablesNestRollSeveralTimesAndGiveSomeThingsAlways) {
  const Board board = dropping(
      "{ name = 'loot', rolls = 2, entries = [{ item = 'fur', always = true }, { table = 'luck' }] },"
      "{ name = 'luck', entries = [{ item = 'foot' }, {}] }");
  EXPECT_THAT(shares_over_seeds(board, haul), ElementsAre(share(10, 25), share(11, 50), share(12, 25)));
}

TEST(RewardRules, ATableMayDropACreature) {
  EXPECT_EQ(Encounter(dropping("{ name = 'loot', entries = [{ creature = 'monster' }] }")).play("6").rows(),
            Rows({"Js"}));
}

TEST(RewardRules, GoldComesAtOnceFromItsRange) {
  const Board board = encounter_board({"Jh"}, prey("gold = [4, 5]") + kKnight);
  EXPECT_THAT(shares_over_seeds(board, [](Encounter& scene) { return scene.play("6").owns("gold"); }),
              ElementsAre(share(4, 50), share(5, 50)));
}

TEST(RewardRules, ExperienceRaisesLevelHealthAndAttack) {
  Encounter scene({"hJh"}, prey("experience = 15") + kKnight);
  EXPECT_EQ(scene.play("6").character().level, 1);
  EXPECT_EQ(scene.play("4").character().level, 2);
  EXPECT_EQ(scene.character().experience, 10);
  EXPECT_EQ(scene.health(), 110);
  EXPECT_EQ(scene.stat(Stat::Attack), 11);
}

TEST(RewardRules, LevelsFollowTheirTable) {
  Encounter scene({"Jh"}, prey("experience = 100") +
                              "levels = { experience = 5, most = 3, health = 0, armour = 2 }" + kKnight);
  EXPECT_EQ(scene.play("6").character().level, 3);
  EXPECT_EQ(scene.stat(Stat::Armour), 4);
  EXPECT_EQ(scene.health(), 100);
}

TEST(RewardRules, TheLargestBonusesStillPay) {
  Encounter scene({"Jh"}, prey("experience = 1") +
                              "levels = { most = 1000, experience = 100000, experience_bonus = 100000 }" +
                              kKnight);
  scene.character().level = 999;
  scene.state.creatures[0].level = 1000;
  EXPECT_EQ(scene.play("6").character().level, 1000);
}

TEST(ClassRules, TheFirstIsTheDefaultAndEachHasItsOwnKit) {
  Encounter scene({"J"}, R"(item = [{ name = 'hood', slot = 'helmet', armour = 2 }]
    class = [{ name = 'knight', health = 150, attack = 9 },
             { name = 'scout', arrows = 7, teleports = 3, items = { hood = 1, gold = 20 } }])");
  EXPECT_EQ(scene.hero().kit, (Kit{150, 2, 1}));
  EXPECT_EQ(scene.stat(Stat::Attack), 9);
  EXPECT_EQ(scene.as({"scout", {}}).hero().kit, (Kit{100, 7, 3}));
  EXPECT_EQ(scene.stat(Stat::Attack), 0);
  EXPECT_EQ(scene.stat(Stat::Armour), 2);
  EXPECT_EQ(scene.owns("gold"), 20);
  EXPECT_THROW(scene.as({"scot", {}}), InputError);
}

TEST(AchievementRules, KillsEarnBonusesAndThoseOfEarlierRunsCount) {
  Encounter scene(
      {"hJh"},
      prey("achievement = [{ kills = 2, armour = 1 }, { kills = 10, armour = 4, health = 5 }]") + kKnight);
  EXPECT_EQ(scene.play("6").stat(Stat::Armour), 0);
  EXPECT_TRUE(scene.play("4").reported(EventKind::Achieved));
  EXPECT_EQ(scene.stat(Stat::Armour), 1);
  EXPECT_EQ(scene.as({"", {{"hare", 9}}}).stat(Stat::Armour), 1);
  EXPECT_EQ(scene.play("6").stat(Stat::Armour), 5);
  EXPECT_EQ(scene.as({"", {{"hare", 10}}}).health(), 105);
}

}  // namespace
}  // namespace grotto::testing
