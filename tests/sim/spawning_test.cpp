#include "sim/encounter.hpp"
#include "sim/step_parts.hpp"

namespace grotto::testing {
namespace {

// Neither kind moves, so each stays where it appeared.
std::string boss(const std::string& keys) {
  return "creature = [{ name = 'imp', glyph = 'i', speed = 0 }, { name = 'ogre', glyph = 'G', speed = 0 },\n"
         "{ name = 'boss', glyph = 'B', health = 40, speed = 0, " +
         keys + " }]" + kKnight;
}

std::string waves(const std::string& keys) { return boss("minions = [{ creature = 'imp', " + keys + " }]"); }

constexpr const char* kThreeDens =
    "zone = [{ name = 'west', row = 1, column = 3 }, { name = 'east', row = 1, column = 5 }, { name = "
    "'east', row = 1, column = 7 }]";

TEST(MinionRules, AWaveComesEveryNSteps) {
  Encounter scene({"J   B   X"}, waves("every = 4"));
  EXPECT_EQ(scene.wait(3).alive("imp"), 0);
  EXPECT_EQ(scene.wait(1).alive("imp"), 1);
  EXPECT_EQ(scene.wait(3).alive("imp"), 1);
  EXPECT_EQ(scene.wait(1).rows(), Rows({"J  iBi  X"}));
}

TEST(MinionRules, WaveSizesAreEvenOverTheirRange) {
  const Board board = encounter_board({"J   B   X"}, waves("every = 1, count = [0, 3]"));
  EXPECT_THAT(shares_over_seeds(board, [](Encounter& scene) { return scene.wait(1).alive("imp"); }),
              ElementsAre(share(0, 25), share(1, 25), share(2, 25), share(3, 25)));
}

TEST(MinionRules, EachZoneIsAsLikelyAndIsShownAStepAhead) {
  const Board board =
      encounter_board({"J       B"}, waves("every = 3, zones = ['west', 'east']"), kThreeDens);
  const auto column = [](Encounter& scene) {
    EXPECT_TRUE(omens(scene.stage, scene.wait(1).state).empty());
    const std::vector<Area> shown = omens(scene.stage, scene.wait(1).state);
    const Point at = scene.place_of(scene.wait(1).the("imp"));
    EXPECT_EQ(shown, std::vector{Area::around(at, 0)});
    return at.x;
  };
  EXPECT_THAT(shares_over_seeds(board, column), ElementsAre(share(2, 33), share(4, 33), share(6, 33)));
}

TEST(MinionRules, AWaveMayComeBesideItsTarget) {
  EXPECT_EQ(Encounter({"J     B"}, waves("every = 1, place = 'target'")).wait(1).rows(), Rows({"Ji    B"}));
}

TEST(MinionRules, WavesMayWaitForAHeroInRange) {
  Encounter scene({"J   B"}, waves("every = 1, range = 3"));
  EXPECT_EQ(scene.wait(5).alive("imp"), 0);
  EXPECT_EQ(scene.play("6").alive("imp"), 1);
}

TEST(MinionRules, StopAtTheCapAndGoOnWhenOneDies) {
  Encounter scene({"J  B     X"}, waves("every = 2, count = 3, cap = 4"));
  EXPECT_EQ(scene.wait(20).rows(), Rows({"JiiBii   X"}));
  EXPECT_EQ(scene.play("6").alive("imp"), 3);
  EXPECT_EQ(scene.wait(9).alive("imp"), 4);
}

TEST(MinionRules, StopWhenTheBossDies) {
  EXPECT_EQ(Encounter({"JB  X"}, waves("every = 6")).play("6666").wait(20).alive("imp"), 0);
}

TEST(MinionRules, EachWaveTargetsOneOfThoseWhoAttacked) {
  Board board = encounter_board({"XXXXX", "XJ  X", "X B X", "X   X", "XXXXX"}, waves("every = 2, count = 2"));
  const auto targets_after = [&](const std::string& moves) {
    const auto target = [&](Encounter& scene) {
      const std::vector<Creature> wave = (scene.play_together(moves), scene.wait(1).living("imp"));
      EXPECT_EQ(wave.at(0).target, wave.at(1).target);
      return wave.at(0).target ? int{*wave.at(0).target} : -1;
    };
    return shares_over_seeds(board, target, 2);
  };
  ASSERT_EQ(Encounter(board, 2).rows()[1], "XJJ X");
  EXPECT_THAT(targets_after("32"), ElementsAre(share(0, 50), share(1, 50)));
  EXPECT_THAT(targets_after("52"), ElementsAre(share(1, 100)));
  EXPECT_THAT(targets_after("35"), ElementsAre(share(0, 100)));
}

TEST(SpawningRules, NeverOverwritesAnything) {
  const std::string zone = "zone = [{ name = 'all', row = 1, column = 1, width = 12 }]";
  for (const char* place : {"place = 'boss'", "place = 'target'", "zones = 'all'"}) {
    Encounter scene({"J$:* Bo.DOG-"}, waves(std::string("every = 1, count = 9, ") + place),
                    zone + "\nrules.requiredCount = 1");
    EXPECT_EQ(scene.wait(5).rows(), Rows({"J$:*iBo.DOG-"})) << place;
  }
}

TEST(SpawningRules, ABoardHasACapOfItsOwn) {
  Rows rows(40, std::string(39, ' ') + "X");
  rows[0].replace(0, 3, "JXB");
  Encounter scene(rows, waves("every = 1, count = 500, cap = 5000, zones = 'all'"),
                  "zone = [{ name = 'all', row = 1, column = 1, width = 40, height = 40 }]");
  EXPECT_EQ(to_index(scene.wait(5).alive("imp")), kMaxSpawned);
}

TEST(PhaseRules, AShareOfHealthSpawnsOnce) {
  Encounter scene({"JB    X"}, boss("phase = [{ health = 50, spawns = { imp = 2 }, says = 'Help!' }]"));
  EXPECT_EQ(scene.play("6").alive("imp"), 0);
  EXPECT_TRUE(scene.play("6").reported(EventKind::PhaseBegan));
  EXPECT_EQ(scene.play("6").rows(), Rows({"JBii  X"}));
}

TEST(PhaseRules, ADeathSpawnsInAZoneAndOpensADoor) {
  Encounter scene(
      {"JBD  X"}, boss("phase = [{ spawns = { ogre = 1 }, zone = 'den', opens = 'vault' }]"),
      "zone = [{ name = 'den', row = 1, column = 5 }]\ndoor = [{ name = 'vault', row = 1, column = 3 }]");
  EXPECT_EQ(scene.play("666").count(Tile::LockedDoor), 1);
  EXPECT_EQ(scene.play("6").rows(), Rows({"J D GX"}));
}

TEST(PhaseRules, GuardsMakeItInvulnerableAndReturnAfterTheWindow) {
  Encounter scene({"JB", " X"}, boss("guards = { creature = 'imp', count = 1, window = 3 }"));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"JB", "iX"}));
  EXPECT_TRUE(scene.play("6").reported(EventKind::Deflected));
  EXPECT_EQ(scene.play("f6").the("boss").health, 40);
  EXPECT_TRUE(scene.play("2").reported(EventKind::Exposed));
  EXPECT_EQ(scene.play("66").alive("imp"), 0);
  EXPECT_EQ(scene.play("66").alive("imp"), 1);
  EXPECT_EQ(scene.the("boss").health, 10);
}

TEST(PhaseRules, GuardsWithoutAWindowStayDead) {
  Encounter scene({"iJB"}, boss("guards = { creature = 'imp' }"));
  EXPECT_EQ(scene.play("6").the("boss").health, 40);
  EXPECT_EQ(scene.play("4").wait(30).play("6").the("boss").health, 30);
}

TEST(RareRules, WeightedKillsAddUp) {
  const std::string catalog = boss("rare = { after = 4, kills = { imp = 1, ogre = 3 }, zone = 'den' }");
  const std::string den = "zone = [{ name = 'den', row = 1, column = 7 }]";
  EXPECT_EQ(Encounter({"JiiiX  X"}, catalog, den).play("66666").alive("boss"), 0);
  Encounter scene({"JGi X  X"}, catalog, den);
  EXPECT_EQ(scene.play("66").alive("boss"), 0);
  EXPECT_TRUE(scene.play("6").reported(EventKind::RareSpawned));
  EXPECT_EQ(scene.rows(), Rows({" J  X BX"}));
}

}  // namespace
}  // namespace grotto::testing
