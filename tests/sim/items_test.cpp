#include "sim/encounter.hpp"

namespace grotto::testing {
namespace {

// A knight in a ring with these stats, beside a wolf with those keys.
Board ringed(const std::string& stats, const std::string& wolf) {
  return encounter_board({"JW"}, "creature = [{ name = 'wolf', glyph = 'W', " + wolf +
                                     " }]\nitem = [{ name = 'ring', slot = 'ring', " + stats +
                                     " }]\nclass = [{ name = 'knight', attack = 10, items = { ring = 1 } }]");
}

constexpr const char* kWorkshop = R"(
  creature = [{ name = 'anvil', glyph = 'A', role = 'bench' },
              { name = 'pedlar', glyph = 'P', role = 'merchant', sells = 'ore' }]
  item = [{ name = 'ore', price = 10 }, { name = 'nail', price = 4 },
          { name = 'cap', slot = 'helmet', armour = 1, upgrade = { armour = 2, cost = { ore = 1 }, most = 2 }, combine = { attack = 5, most = 1 } }]
  recipe = [{ makes = 'nail', count = 3, needs = { ore = 2, gold = 5 } },
            { makes = 'cap', needs = { nail = 1 }, at = 'anvil' }])";

Encounter at_door(const std::string& lock) {
  return {{"  JD X"},
          "item = [{ name = 'key', type = 'key' }]\nclass = [{ name = 'knight' }, { name = 'thief' }]",
          "zone = [{ name = 'west', row = 1, column = 1 }, { name = 'step', row = 1, column = 2 }]\ndoor = "
          "[{ row = 1, column = 4, " +
              lock + " }]"};
}

TEST(ItemRules, DrawnItemsAreTakenByWalkingOnThem) {
  Encounter scene({"JkkK"}, "item = [{ name = 'key', glyph = 'k' }]", "legend = { K = 'gold' }");
  EXPECT_EQ(scene.play("666").owns("key"), 2);
  EXPECT_EQ(scene.owns("gold"), 1);
}

TEST(ItemRules, APotionRestoresUpToFullHealthAndIsNotWasted) {
  Encounter scene({"J"},
                  "item = [{ name = 'tea', type = 'potion', health = 30 }, { name = 'fizz', type = 'potion', "
                  "teleports = 2 }]");
  scene.state.hero_slots[0].kit.health = 50;
  EXPECT_EQ(scene.give("tea", 3).play("u(tea)").health(), 80);
  EXPECT_EQ(scene.play("u(tea)").health(), 100);
  EXPECT_EQ(scene.play("u(tea)").owns("tea"), 1);
  EXPECT_EQ(scene.give("fizz").play("u(fizz)u(fizz)").hero().kit.teleports, 3);
}

TEST(ItemRules, APotionGivesMoreOnItsBoardAndToItsClass) {
  const auto healed = [](const std::string& board, const std::string& hero_class) {
    Encounter scene({"J"}, R"(class = [{ name = 'knight' }, { name = 'monk' }]
      item = [{ name = 'tea', type = 'potion', health = 1, bonus = [{ health = 10, board = 'Spa' }, { health = 20, class = 'monk' }] }])",
                    "board.name = '" + board + "'");
    scene.as({hero_class, {}}).state.hero_slots[0].kit.health = 50;
    return scene.give("tea").play("u(tea)").health() - 50;
  };
  EXPECT_EQ(healed("Moor", "knight"), 1);
  EXPECT_EQ(healed("Spa", "knight"), 11);
  EXPECT_EQ(healed("Moor", "monk"), 21);
  EXPECT_EQ(healed("Spa", "monk"), 31);
}

TEST(ItemRules, AnElixirLastsItsSteps) {
  Encounter scene({"JW"},
                  "creature = [{ name = 'wolf', glyph = 'W', health = 99 }]\nitem = [{ name = 'rage', type = "
                  "'elixir', attack = 5, steps = 3 }]" +
                      kKnight);
  EXPECT_EQ(scene.give("rage").play("u(rage)66666").the("wolf").health, 99 - 3 * 15 - 2 * 10);
}

TEST(EquipmentRules, EachOfTheThirteenSlotsHoldsOneThing) {
  std::string items = "item = [{ name = 'crown', slot = 'helmet', armour = 100 }";
  for (const std::string_view name : kSlotNames)
    items.append(", { name = '").append(name).append("', slot = '").append(name).append("', armour = 1 }");
  Encounter scene({"J"}, items + "]");
  for (const std::string_view name : kSlotNames) scene.give(name).play("e(" + std::string(name) + ")");
  EXPECT_EQ(scene.stat(Stat::Armour), 13);
  EXPECT_EQ(scene.play("e(crown)").stat(Stat::Armour), 13);
  EXPECT_EQ(scene.give("crown").play("e(crown)").stat(Stat::Armour), 112);
  EXPECT_EQ(scene.play("e(crown)").stat(Stat::Armour), 12);
}

TEST(EquipmentRules, ArmourMeetsBlowsAndResistanceMeetsShotsAndStings) {
  const std::string stats = "armour = 3, resistance = 5";
  EXPECT_EQ(Encounter(ringed(stats, "attack = 10")).wait(1).health(), 93);
  EXPECT_EQ(Encounter(ringed(stats, "attack = 2")).wait(1).health(), 99);
  EXPECT_EQ(Encounter(ringed(stats, "ability = [{ kind = 'sting', amount = 10 }]")).wait(1).health(), 95);
  EXPECT_EQ(
      Encounter(ringed(stats, "ability = [{ kind = 'ranged', amount = 10, range = 2 }]")).wait(1).health(),
      95);
}

TEST(EquipmentRules, AttackAddsAndPiercingCancelsArmour) {
  EXPECT_EQ(
      Encounter(ringed("attack = 5, piercing = 2", "health = 50, armour = 6")).play("6").the("wolf").health,
      39);
  EXPECT_EQ(Encounter(ringed("piercing = 20", "health = 50, armour = 6")).play("6").the("wolf").health, 40);
}

TEST(EquipmentRules, SpeedMakesCreaturesActLessOften) {
  EXPECT_EQ(Encounter(ringed("speed = 100", "attack = 1")).wait(10).health(), 95);
}

TEST(EquipmentRules, CriticalBlowsDoDoubleAtTheirChance) {
  EXPECT_THAT(shares_over_seeds(ringed("critical = 25", "health = 50"),
                                [](Encounter& scene) { return scene.play("6").the("wolf").health; }),
              ElementsAre(share(30, 25), share(40, 75)));
}

TEST(EquipmentRules, BonusesRaiseGoldAndExperience) {
  Encounter scene(ringed("gold_bonus = 50, experience_bonus = 20", "gold = 10, experience = 10"));
  EXPECT_EQ(scene.play("6").owns("gold"), 15);
  EXPECT_EQ(scene.character().experience, 12);
}

TEST(EquipmentRules, EachUpgradeCostsMoreUpToTheLast) {
  Encounter scene({"JA"}, kWorkshop);
  EXPECT_EQ(scene.give("cap").give("ore", 9).play("e(cap)p(cap)").stat(Stat::Armour), 3);
  EXPECT_EQ(scene.play("p(cap)p(cap)").stat(Stat::Armour), 5);
  EXPECT_EQ(scene.owns("ore"), 6);
  EXPECT_THAT(scene.refusal("p(cap)").reasons, ElementsAre(RefusalReason::AtMost));
}

TEST(EquipmentRules, CombiningTurnsCopiesIntoABetterOne) {
  Encounter scene({"JA"}, kWorkshop);
  EXPECT_EQ(scene.give("cap", 2).play("e(cap)m(cap)").stat(Stat::Attack), 0);
  EXPECT_EQ(scene.give("cap").play("m(cap)").stat(Stat::Attack), 5);
  EXPECT_EQ(scene.owns("cap"), 1);
  EXPECT_THAT(scene.give("cap", 2).refusal("m(cap)").reasons, ElementsAre(RefusalReason::AtMost));
}

TEST(CraftingRules, TakesMaterialsAndGoldAtABenchOrAMerchant) {
  for (const char* row : {"J A", "J P"}) {
    Encounter scene({row}, kWorkshop);
    EXPECT_THAT(scene.give("ore", 3).give("gold", 6).refusal("c(nail)").reasons,
                ElementsAre(RefusalReason::NoBench));
    EXPECT_EQ(scene.play("c(nail)6c(nail)c(nail)").owns("nail"), 3);
    EXPECT_THAT(scene.refusal("c(nail)").missing,
                ElementsAre(Amount{ItemId::Gold, 4}, Amount{scene.item("ore"), 1}));
  }
}

TEST(CraftingRules, ARecipeMayBelongToOneBench) {
  EXPECT_EQ(Encounter({"JP"}, kWorkshop).give("nail").play("c(cap)").owns("cap"), 0);
  EXPECT_EQ(Encounter({"JA"}, kWorkshop).give("nail").play("c(cap)").owns("cap"), 1);
}

TEST(CraftingRules, AMerchantSellsItsWaresAndPaysHalf) {
  Encounter scene({"JP"}, kWorkshop);
  EXPECT_EQ(scene.give("gold", 19).play("b(ore)b(ore)b(nail)").owns("gold"), 9);
  EXPECT_EQ(scene.play("s(ore)s(ore)").owns("gold"), 14);
  EXPECT_EQ(Encounter({"JA"}, kWorkshop).give("ore").play("s(ore)").owns("gold"), 0);
}

TEST(CraftingRules, ABenchCannotBeHurt) {
  EXPECT_EQ(Encounter({"JA"}, kWorkshop + kKnight).play("66f6").alive("anvil"), 1);
}

TEST(EntryRules, ADoorConsumesWhatItNeedsAndSaysWhatIsMissing) {
  Encounter scene = at_door("needs = { key = 2, gold = 5 }");
  EXPECT_TRUE(scene.give("key", 3).give("gold", 1).play("6").reported(EventKind::Refused));
  EXPECT_THAT(scene.refusal("6").missing, ElementsAre(Amount{ItemId::Gold, 4}));
  EXPECT_EQ(scene.give("gold", 4).play("666").rows(), Rows({"   DJX"}));
  EXPECT_EQ(scene.owns("key"), 1);
  EXPECT_EQ(scene.owns("gold"), 0);
}

TEST(EntryRules, TheHeroMustStandInOneOfItsPlaces) {
  for (const std::string walk : {"4", "44"}) {
    Encounter scene = at_door("needs = { key = 1 }, near = ['west', 'step']");
    EXPECT_THAT(scene.give("key").refusal("u(key)").reasons, ElementsAre(RefusalReason::WrongPlace));
    EXPECT_EQ(scene.play("6u(key)").count(Tile::LockedDoor), 1);
    EXPECT_EQ(scene.play(walk + "u(key)").count(Tile::LockedDoor), 0);
  }
}

TEST(EntryRules, ADoorMayAskForAClassOrLevels) {
  Encounter scene = at_door("class = 'thief', levels = [2, 3]");
  EXPECT_THAT(scene.refusal("6").reasons, ElementsAre(RefusalReason::WrongClass, RefusalReason::WrongLevel));
  scene.as({"thief", {}}).character().level = 4;
  EXPECT_EQ(scene.play("6").count(Tile::LockedDoor), 1);
  scene.character().level = 3;
  EXPECT_EQ(scene.play("6").count(Tile::LockedDoor), 0);
}

TEST(EntryRules, NoHeroOpensASealedDoor) {
  EXPECT_EQ(at_door("sealed = true").play("666").rows(), Rows({"  J- X"}));
}

TEST(EntryRules, ALockedExitStillNeedsItsDiamonds) {
  const std::string lock = "door = [{ row = 1, column = 3, needs = { gold = 1 } }]\nrules.requiredCount = 1";
  EXPECT_EQ(Encounter({"$J-"}, "", lock).play("4666").state.outcome, Outcome::Playing);
  EXPECT_EQ(Encounter({"$J-"}, "", lock).give("gold").play("666").state.outcome, Outcome::Playing);
  EXPECT_EQ(Encounter({"$J-"}, "", lock).give("gold").play("4666").state.outcome, Outcome::Exited);
}

}  // namespace
}  // namespace grotto::testing
