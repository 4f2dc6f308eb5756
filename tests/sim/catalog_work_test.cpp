#include "sim/actors/catalog_work.hpp"

#include "sim/encounter.hpp"

namespace grotto::testing {
namespace {

// The hero, walled off from a square of one glyph.
Rows crowd_of(char glyph, std::size_t side) {
  Rows rows(side, std::string(side, glyph));
  rows.insert(rows.begin(), {"J" + std::string(side - 1, ' '), std::string(side, 'X')});
  return rows;
}

std::string list_of_many(std::string_view entry, std::size_t count) {
  return fmt::format("[{}]", fmt::join(std::vector(count, entry), ", "));
}

std::string healers_with(std::size_t abilities, int range) {
  return fmt::format(
      "creature = [{{ name = 'healer', glyph = 'h', movement = 'stand', ability = {} }}]\n",
      list_of_many(fmt::format("{{ kind = 'heal', amount = 1, range = {}, ally = 'healer' }}", range),
                   abilities));
}

// The count goes a little beyond the limit, since each thing that is left undone is still looked at.
void expect_cut_short(const Encounter& scene) {
  EXPECT_GT(scene.work.catalog.spent, kMostCatalogWork);
  EXPECT_LT(scene.work.catalog.spent, kMostCatalogWork + kMostCatalogWork / 10);
}

TEST(CatalogWork, HealersInGoodHealthLookAtNobody) {
  Encounter scene(crowd_of('h', 30), healers_with(200, 100));
  EXPECT_EQ(scene.wait(1).work.catalog.spent, 30 * 30 * 200);
}

TEST(CatalogWork, AThousandHealersTendAThousandWounded) {
  Encounter scene(crowd_of('h', 32), healers_with(1, 100));
  for (Creature& creature : scene.state.creatures) creature.health = 1;
  scene.wait(1);
  EXPECT_EQ(std::count_if(scene.work.events.begin(), scene.work.events.end(),
                          [](const Event& event) { return event.kind == EventKind::Healed; }),
            32 * 32);
}

TEST(CatalogWork, HealersLoseTheirTurnAtTheLimitButNotUnderOlderRules) {
  // Only the last has a wounded ally within range, and the others look in vain at the far crowd of patients.
  Rows rows = crowd_of('h', 10);
  rows.insert(rows.end(), {"XXXXXXXXXX"});
  rows.insert(rows.end(), 12, "rrrrrrrrrr");
  rows.insert(rows.end(), {"XXXXXXXXXX", "hrXXXXXXXX"});
  const std::string catalog = fmt::format(
      "creature = [{{ name = 'healer', glyph = 'h', movement = 'stand', ability = {} }}, {{ name = 'rat', "
      "glyph = 'r', movement = 'stand' }}]\n",
      list_of_many("{ kind = 'heal', amount = 1 }", 900));
  Encounter scene(rows, catalog);
  const auto last_health_under = [&](EngineVersion engine) {
    scene.as({.engine = engine});
    for (Creature& creature : scene.state.creatures) {
      if (scene.stage.catalog()[creature.kind].name == "rat") creature.health = 1;
    }
    return scene.wait(1).state.creatures.back().health;
  };
  EXPECT_EQ(last_health_under(engine_numbered(2).value()), 2);
  EXPECT_EQ(last_health_under(kCurrentEngine), 1);
  expect_cut_short(scene);
}

TEST(CatalogWork, SummonersStopAtTheLimit) {
  Encounter scene(
      crowd_of('q', 20),
      fmt::format("creature = [{{ name = 'queen', glyph = 'q', movement = 'stand', minions = {} }}]\n",
                  list_of_many("{ creature = 'monster', every = 1 }", 200)));
  expect_cut_short(scene.wait(1));
}

TEST(CatalogWork, LootStopsAtTheLimit) {
  Encounter scene({"Jrr"}, fmt::format(R"(
table = [{{ name = 'hoard', rolls = 10000, entries = {} }}]
creature = [{{ name = 'rat', glyph = 'r', movement = 'stand', drops = 'hoard' }}]
item = [{{ name = 'storm', type = 'spell', mana = 0, effect = [{{ kind = 'hurt', amount = 99, range = 9 }}] }}]
)",
                                       list_of_many("{ weight = 1 }", 1000)));
  EXPECT_EQ(scene.give("storm").play("u(storm)").alive("rat"), 0);
  expect_cut_short(scene);
}

TEST(CatalogWork, SignalledBlowsStopAtTheLimit) {
  Encounter scene(crowd_of('r', 40),
                  "creature = [{ name = 'ogre', glyph = 'r', health = 100000, attack = 1, signal = 'ring', "
                  "reach = 16 }]\n");
  for (Creature& creature : scene.state.creatures) creature.aim = scene.hero().at;
  expect_cut_short(scene.wait(1));
}

TEST(CatalogWork, ACrowdOfGuardsThatFallsTogetherExposesItsWardOnce) {
  Encounter scene({"Jrrr#K"}, R"(
creature = [{ name = 'rat', glyph = 'r', movement = 'stand' },
            { name = 'king', glyph = 'K', movement = 'stand', guards = { creature = 'rat' } }]
item = [{ name = 'storm', type = 'spell', mana = 0, effect = [{ kind = 'hurt', amount = 99, range = 3 }] }]
)");
  scene.give("storm").play("u(storm)");
  EXPECT_THAT(scene.work.events,
              ::testing::Contains(::testing::Field(&Event::kind, EventKind::Exposed)).Times(1));
}

}  // namespace
}  // namespace grotto::testing
