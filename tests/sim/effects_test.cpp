#include "sim/encounter.hpp"

namespace grotto::testing {
namespace {

// A knight with one item of these keys, and a wolf of 50 health with those.
Encounter armed(const Rows& rows, const std::string& item,
                const std::string& wolf = "disposition = 'harmless', movement = 'stand'") {
  return {rows, "creature = [{ name = 'wolf', glyph = 'W', health = 50, " + wolf +
                    " }]\nitem = [{ name = 'charm', " + item +
                    " }, { name = 'ether', type = 'potion', mana = 3 }]\n"
                    "class = [{ name = 'knight', attack = 10, mana = 5, items = { charm = 1 } }, { name = "
                    "'monk', items = { charm = 1 } }]"};
}

int mana_in(Encounter& scene) { return mana_of(scene.stage.catalog(), scene.character()); }

TEST(Spells, SpendManaAndAreKept) {
  Encounter scene =
      armed({"J W W"}, "type = 'spell', mana = 4, effect = [{ kind = 'hurt', amount = 7, range = 2 }]");
  EXPECT_EQ(scene.play("u(charm)").living("wolf").at(0).health, 43);
  EXPECT_EQ(scene.living("wolf").at(1).health, 50);
  EXPECT_EQ(mana_in(scene), 1);
  EXPECT_THAT(scene.refusal("u(charm)").reasons, ElementsAre(RefusalReason::LacksMana));
  EXPECT_EQ(scene.give("ether", 3).play("u(ether)u(ether)u(ether)").owns("ether"), 1);
  EXPECT_EQ(mana_in(scene), 5);
  EXPECT_EQ(scene.owns("charm"), 1);
}

TEST(Gear, ForOneClassIsRefusedToAnother) {
  Encounter scene = armed({"JW"}, "slot = 'weapon', class = 'knight', attack = 5");
  EXPECT_EQ(scene.stat(Stat::Attack), 15);
  EXPECT_EQ(scene.as({"monk", {}}).stat(Stat::Attack), 0);
  EXPECT_THAT(scene.refusal("e(charm)").reasons, ElementsAre(RefusalReason::ItemOfOtherClass));
}

TEST(Hundredths, AddUpAndCountTowardACriticalHit) {
  Encounter scene = armed({"JW"}, "type = 'relic', attack = 0.35");
  EXPECT_EQ(scene.give("charm").stat(Stat::Attack), 10);
  EXPECT_EQ(scene.give("charm").stat(Stat::Attack), 11);
  const auto criticals = [](const std::string& chance) {
    const Board board = *armed({"JW"}, "type = 'relic', critical = " + chance).stage.board;
    return shares_over_seeds(board, [](Encounter& trial) { return trial.play("6").the("wolf").health; })[30];
  };
  EXPECT_GT(criticals("0.75"), 0);
  EXPECT_LT(criticals("0.75"), criticals("1"));
  EXPECT_THROW(armed({"J"}, "type = 'relic', critical = 0.125"), InputError);
}

TEST(Effects, AShieldSlowsWhatStrikesItOnlyWhileItIsWorn) {
  Encounter scene =
      armed({"JW"}, "slot = 'shield', effect = [{ on = 'struck', kind = 'slow', amount = 3 }]", "attack = 1");
  EXPECT_EQ(scene.wait(6).health(), 97);
  EXPECT_EQ(scene.play("e(charm)").wait(5).the("wolf").slowed_for, 0);
}

TEST(Effects, APushEndsInATrap) {
  Encounter scene =
      armed({"JW o"}, "type = 'relic', effect = [{ on = 'strike', kind = 'push', amount = 2 }]");
  EXPECT_EQ(scene.play("6").alive("wolf"), 0);
}

TEST(Effects, OfAKillDoNotSetOffMore) {
  Encounter scene =
      armed({"JWWW"},
            "type = 'relic', attack = 40, effect = [{ on = 'kill', kind = 'hurt', amount = 50, range = 1 }]");
  EXPECT_EQ(scene.play("6").alive("wolf"), 1);
}

TEST(Signals, ABlowIsMarkedAStepAheadAndCanBeDodged) {
  const auto duel = [] {
    return armed({"X   X", "X JWX", "X   X"},
                 "type = 'relic', effect = [{ on = 'dodge', kind = 'hurt', amount = 4 }]",
                 "attack = 9, speed = 200, movement = 'stand', signal = 'ring'");
  };
  Encounter stays = duel();
  EXPECT_EQ(stays.wait(1).health(), 100);
  EXPECT_EQ(omens(stays.stage, stays.state).size(), 5U);
  EXPECT_EQ(stays.wait(1).health(), 91);
  Encounter dodges = duel();
  EXPECT_EQ(dodges.play("54").health(), 100);
  EXPECT_EQ(dodges.the("wolf").health, 46);
}

TEST(Signals, ALineHitsWhatIsInItAndStopsAtAWall) {
  Encounter scene(
      {"YJWXW"},
      "creature = [{ name = 'eye', glyph = 'Y', attack = 4, movement = 'stand', signal = 'line', reach = 9 },"
      "{ name = 'wolf', glyph = 'W', disposition = 'harmless', movement = 'stand' }]");
  EXPECT_EQ(scene.wait(2).health(), 96);
  EXPECT_EQ(scene.living("wolf").at(0).health, 6);
  EXPECT_EQ(scene.living("wolf").at(1).health, 10);
}

}  // namespace
}  // namespace grotto::testing
