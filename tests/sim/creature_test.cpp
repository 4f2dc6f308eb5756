#include <set>

#include "sim/encounter.hpp"

namespace grotto::testing {
namespace {

std::string rat(const std::string& keys) {
  return "creature = [{ name = 'rat', glyph = 'r', " + keys + " }]\n";
}

std::set<Point> cells_visited(Encounter& scene) {
  std::set<Point> cells;
  while (scene.state.steps < 600) cells.insert(scene.place_of(scene.wait(1).the("rat")));
  return cells;
}

TEST(CreatureRules, ChasesAndHitsForItsAttack) {
  Encounter scene({"J  r"}, rat("attack = 7, health = 30, level = 4"));
  EXPECT_EQ(scene.wait(2).rows(), Rows({"Jr  "}));
  EXPECT_EQ(scene.health(), 100);
  EXPECT_EQ(scene.wait(2).health(), 86);
  EXPECT_EQ(scene.the("rat").health, 30);
  EXPECT_EQ(scene.the("rat").level, 4);
}

TEST(CreatureRules, SpeedAndRestSetHowOftenItActs) {
  for (const auto& [keys, hits] : std::map<std::string, int>{
           {"speed = 50", 6}, {"speed = 200", 24}, {"speed = 0", 0}, {"rest = 4", 9}}) {
    EXPECT_EQ(Encounter({"Jr"}, rat("attack = 1, " + keys)).wait(12).health(), 100 - hits) << keys;
  }
}

TEST(CreatureRules, OneThatStandsOnlyHitsItsNeighbours) {
  Encounter scene({"J r"}, rat("attack = 7, movement = 'stand'"));
  EXPECT_EQ(scene.wait(5).rows(), Rows({"J r"}));
  EXPECT_EQ(scene.play("6").health(), 93);
}

TEST(CreatureRules, ARoamerCoversItsBoundaryAndNeverLeavesIt) {
  Encounter scene({"J      ", "   r   ", "      X"},
                  rat("movement = 'roam', boundary = 'pen', disposition = 'passive'"),
                  "zone = [{ name = 'pen', row = 1, column = 6 }, { name = 'pen', row = 2, column = 4, width "
                  "= 2, height = 2 }]");
  EXPECT_EQ(cells_visited(scene), (std::set<Point>{{3, 1}, {4, 1}, {3, 2}, {4, 2}}));
}

TEST(CreatureRules, ARoamerWithoutABoundaryKeepsToItsRadius) {
  Encounter scene({"J   r   X"}, rat("movement = 'roam', radius = 1, disposition = 'passive'"));
  EXPECT_EQ(cells_visited(scene), (std::set<Point>{{3, 0}, {4, 0}, {5, 0}}));
}

TEST(CreatureRules, ARoamerDoesNotChaseBeyondItsBoundary) {
  EXPECT_EQ(Encounter({"J    r"}, rat("movement = 'roam', radius = 2")).wait(9).rows(), Rows({"J  r  "}));
}

TEST(CreatureRules, APassiveOneFightsOnlyOnceHurt) {
  Encounter scene({"Jr"}, rat("attack = 7, health = 50, disposition = 'passive'") + kKnight);
  EXPECT_EQ(scene.wait(5).health(), 100);
  EXPECT_EQ(scene.play("65").health(), 86);
}

TEST(CreatureRules, AHarmlessOneNeverFights) {
  const std::string harmless = rat("attack = 7, health = 50, disposition = 'harmless'");
  EXPECT_EQ(Encounter({"Jr"}, harmless + kKnight).play("6655").health(), 100);
  EXPECT_EQ(Encounter({"Jr"}, harmless).play("6655").health(), 100);
}

TEST(CreatureRules, AnAggressiveOneWaitsUntilAHeroIsInRange) {
  Encounter scene({"J   r"}, rat("range = 3"));
  EXPECT_EQ(scene.wait(5).rows(), Rows({"J   r"}));
  EXPECT_EQ(scene.play("6").rows(), Rows({" J r "}));
}

TEST(CreatureRules, RespawnsOnlyIfToldTo) {
  EXPECT_EQ(Encounter({"Jr"}, rat("attack = 0") + kKnight).play("6").wait(50).alive("rat"), 0);
  Encounter scene({"Jr"}, rat("respawn = 4") + kKnight);
  EXPECT_EQ(scene.play("6").wait(3).alive("rat"), 0);
  EXPECT_EQ(scene.wait(1).the("rat").health, 10);
}

TEST(CreatureRules, RespawningWaitsForItsCellToBeFree) {
  Encounter scene({"Jr"}, rat("respawn = 4") + kKnight);
  EXPECT_EQ(scene.play("66").wait(9).rows(), Rows({" J"}));
  EXPECT_EQ(scene.play("4").rows(), Rows({"Jr"}));
}

TEST(MeleeRules, AHeroWithAnAttackStrikes) {
  Encounter scene({"Jr"}, rat("health = 20") + kKnight);
  EXPECT_EQ(scene.play("6").the("rat").health, 10);
  EXPECT_EQ(scene.play("6").rows(), Rows({"J "}));
}

TEST(MeleeRules, WithoutAnAttackTheDungeonRuleHolds) {
  Encounter scene({"Jr"}, rat("attack = 7, speed = 0"));
  EXPECT_EQ(scene.play("6").health(), 93);
  EXPECT_EQ(scene.the("rat").health, 10);
  EXPECT_EQ(Encounter({"Js"}, rat("attack = 7")).play("6").state.outcome, Outcome::Lost);
}

TEST(MeleeRules, ArmourBluntsABlowButNeverStopsIt) {
  EXPECT_EQ(Encounter({"Jr"}, rat("armour = 4") + kKnight).play("6").the("rat").health, 4);
  EXPECT_EQ(Encounter({"Jr"}, rat("armour = 99") + kKnight).play("6").the("rat").health, 9);
}

TEST(AbilityRules, HealsTheMostHurtAllyOfItsKindInRange) {
  Encounter scene({"JXkkrckk"}, R"(creature = [
    { name = 'rat', glyph = 'r', health = 50, speed = 0 },
    { name = 'king', glyph = 'k', health = 50, speed = 0 },
    { name = 'cleric', glyph = 'c', ability = [{ kind = 'heal', amount = 8, range = 2, ally = 'king' }] }])");
  const auto healths = [&] {
    std::vector<int> all;
    for (const Creature& creature : scene.state.creatures) all.push_back(creature.health);
    return all;
  };
  const std::array before{1, 45, 1, 10, 40, 50};
  for (std::size_t number = 0; number < before.size(); ++number)
    scene.state.creatures[number].health = before[number];
  scene.wait(1);
  EXPECT_THAT(healths(), ElementsAre(1, 45, 1, 10, 48, 50));
  scene.wait(5);
  EXPECT_THAT(healths(), ElementsAre(1, 50, 1, 10, 50, 50));
}

TEST(AbilityRules, AStingAddsDamageAndMayKillTheStinger) {
  const Board board = encounter_board(
      {"Jr"}, rat("attack = 2, gold = 5, ability = [{ kind = 'sting', amount = 9, death_chance = 30 }]"));
  const auto survivors = [](Encounter& scene) {
    EXPECT_EQ(scene.wait(1).health(), 89);
    EXPECT_EQ(scene.owns("gold"), 0);
    return scene.alive("rat");
  };
  EXPECT_THAT(shares_over_seeds(board, survivors), ElementsAre(share(0, 30), share(1, 70)));
}

TEST(AbilityRules, AnAbilityKeepsToItsPeriodAndItsChance) {
  EXPECT_EQ(Encounter({"Jr"}, rat("ability = [{ kind = 'sting', amount = 1, every = 3 }]")).wait(9).health(),
            97);
  const Board board = encounter_board({"Jr"}, rat("ability = [{ kind = 'sting', amount = 1, chance = 20 }]"));
  EXPECT_THAT(shares_over_seeds(board, [](Encounter& scene) { return scene.wait(1).health(); }),
              ElementsAre(share(99, 20), share(100, 80)));
}

TEST(AbilityRules, ASlowedHeroIsHitMoreOftenUntilItWearsOff) {
  Encounter scene({"Jr"},
                  rat("attack = 1, ability = [{ kind = 'slow', amount = 50, steps = 3, every = 10 }]"));
  EXPECT_EQ(scene.wait(10).stat(Stat::Speed), -50);
  EXPECT_EQ(scene.wait(3).health(), 100 - 10 - 6);
  EXPECT_EQ(scene.stat(Stat::Speed), 0);
  EXPECT_EQ(scene.wait(3).health(), 100 - 10 - 6 - 3);
}

TEST(AbilityRules, AShotNeedsRangeAndClearSight) {
  const std::string archer =
      rat("movement = 'stand', ability = [{ kind = 'ranged', amount = 6, range = 3 }]");
  EXPECT_EQ(Encounter({"J  r"}, archer).wait(2).health(), 88);
  EXPECT_EQ(Encounter({"J   r"}, archer).wait(2).health(), 100);
  EXPECT_EQ(Encounter({"J Xr"}, archer).wait(2).health(), 100);
}

}  // namespace
}  // namespace grotto::testing
