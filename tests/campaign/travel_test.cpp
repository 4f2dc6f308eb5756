#include "campaign/travel.hpp"

#include <gmock/gmock.h>

#include "campaign/pet.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

std::shared_ptr<const Campaign> mine_and_town(std::string_view dungeon_keys, const std::string& stratum_keys,
                                              const Assignments& settings = {}) {
  return world_of(
      dungeon_toml("mine", fmt::format("parent_town = 'town'\n{}", dungeon_keys), {stratum_keys}) +
          town_toml("mine"),
      settings);
}

Point hero_spot(const Run& run) { return run.state().board.terrain.point_of(run.state().hero().at); }

constexpr const char* kTwoHalls = "board = 'hall'\nfloors = 2\n";

TEST(Travel, GoesDownAndUpAndIsWonBelowTheLastFloor) {
  auto run = played(world_of(dungeon_toml("mine", "", {kTwoHalls})), "4");
  EXPECT_EQ(whereabouts(run), "mine 1");
  EXPECT_EQ(whereabouts(play(run, "6666")), "mine 2");
  EXPECT_EQ(whereabouts(play(run, "4")), "mine 1");
  EXPECT_EQ(hero_spot(run), (Point{4, 1}));
  EXPECT_EQ(play(run, "6 6666").state().status, Status::Won);
}

TEST(Travel, TheTopLeadsToTheParentWhereItWasLeft) {
  auto run =
      played(world_of(dungeon_toml("mine", "leads_to = 'PIT'", {kTwoHalls}) +
                      dungeon_toml("pit", "parent_dungeon = 'Mine'\nparent_town = 'town'", {kTwoHalls}) +
                      town_toml("mine")),
             "6666 6666");
  EXPECT_EQ(whereabouts(run), "pit 1");
  EXPECT_EQ(whereabouts(play(run, "4")), "mine 2");
}

TEST(Travel, TheTopLeadsToTownWhereThereIsNoParent) {
  auto run = played(mine_and_town("", kTwoHalls), "4");
  EXPECT_EQ(whereabouts(run), "town 1");
  EXPECT_EQ(whereabouts(play(run, "6")), "mine 1");
}

TEST(Travel, ADoorFindsItsDungeonByNameAndTheWayBackEndsBesideIt) {
  auto run =
      played(world_of(dungeon_toml("fork", "", {"board = 'fork'"}) +
                      dungeon_toml("pit", "parent_dungeon = 'fork'", {kTwoHalls}) +
                      "[[drawing]]\nboard = { name = 'fork' }\ngrid = '''\nXXXXXXX\n+  J$ -\nXXXXXXX\n'''\n"
                      "door = [{ row = 2, column = 1, to = 'Pit' }]\n"),
             "444");
  EXPECT_EQ(whereabouts(run), "pit 1");
  EXPECT_EQ(whereabouts(play(run, "4")), "fork 1");
  EXPECT_EQ(hero_spot(run), (Point{1, 1}));
}

TEST(Portals, GoToTownAndBackToTheSameSpotOnce) {
  auto run = played(mine_and_town("volatile = true", kTwoHalls), "6666 66");
  const Point spot = hero_spot(run);
  EXPECT_EQ(whereabouts(play(run, "o")), "town 1");
  EXPECT_EQ(whereabouts(play(run, "o")), "mine 2");
  EXPECT_EQ(hero_spot(run), spot);
  EXPECT_EQ(run.state().board.collected, 1);
  EXPECT_FALSE(run.state().world->portal);
}

TEST(Portals, LeadBackFromATownThatIsNotMarkedAsOne) {
  auto run = played(world_of(dungeon_toml("mine", "parent_town = 'camp'", {kTwoHalls}) +
                             dungeon_toml("camp", "", {"board = 'hall'"})),
                    "6666 o");
  EXPECT_EQ(whereabouts(run), "camp 1");
  EXPECT_EQ(whereabouts(play(run, "o")), "mine 2");
}

TEST(Portals, AreRefusedWithAReason) {
  const auto barrier = [](const auto& run) {
    EXPECT_TRUE(has_told(run, EventKind::Refused));
    return portal_refusal(run.campaign(), run.state());
  };
  EXPECT_EQ(barrier(played(mine_and_town("", "board = 'hall'\nallow_portals = false"), "o")),
            TravelRefusal::NotAllowedHere);
  EXPECT_EQ(barrier(played(world_of(dungeon_toml("mine", "", {kTwoHalls})), "o")), TravelRefusal::NoTown);
  EXPECT_EQ(barrier(played(mine_and_town("", kTwoHalls), "4o")), TravelRefusal::NoPortalOpen);
}

TEST(LeftFloors, StayAsTheyWereUnlessTheyAreNotStored) {
  const auto collected_on_return = [](const std::string& keys) {
    return played(mine_and_town("", kTwoHalls + keys), "6666 4").state().board.collected;
  };
  EXPECT_EQ(collected_on_return(""), 1);
  EXPECT_EQ(collected_on_return("dont_store = true"), 0);
}

TEST(LeftFloors, AreNeverStoredForAParty) {
  const auto campaign = mine_and_town("", kTwoHalls);
  RunState run = begin_run(*campaign);
  const std::array kits{run.hero().kit, run.hero().kit};
  run.board = run.stage->begin(kits);
  Workspace work;
  advance(*campaign, run, parse_moves("o"), work);
  EXPECT_EQ(run.floor.dungeon, 1);
  EXPECT_EQ(run.seen.kept(), 0U);
}

TEST(LeftFloors, OfAVolatileDungeonAreRolledAnewOnReturning) {
  const auto is_the_same_on_return = [](std::string_view keys) {
    auto run = played(mine_and_town(keys, "floors = 2"), "");
    const Grid<Piece> first = run.state().stage->board->grid;
    EXPECT_EQ(whereabouts(play(run, "o66")), "mine 1");
    return run.state().stage->board->grid == first;
  };
  EXPECT_TRUE(is_the_same_on_return(""));
  EXPECT_FALSE(is_the_same_on_return("volatile = true"));
}

TEST(DungeonLevels, FollowTheHeroWithinTheirRange) {
  const auto level_for = [](int hero) {
    const auto campaign = mine_and_town("level_match = [8, 12]\nlevel_offset = 1", "board = 'larder'",
                                        {fmt::format("heroLevel={}", hero)});
    return begin_run(*campaign).board.creatures.at(0).level;
  };
  EXPECT_EQ(level_for(10), 11);
  EXPECT_EQ(level_for(2), 8);
  EXPECT_EQ(level_for(12), 12);
  EXPECT_EQ(begin_run(*mine_and_town("level_match = [8, 12]", kTwoHalls)).board.characters.at(0).level, 8);
}

TEST(DungeonLevels, TimesTheMultiplierGiveTheMonstersLevelWithinTheStratumsRange) {
  const auto level_with = [](const std::string& keys) {
    return begin_run(
               *mine_and_town("level_match = 10\nmonster_level_mult = 2.0", "board = 'larder'\n" + keys))
        .board.creatures.at(0)
        .level;
  };
  EXPECT_EQ(level_with(""), 20);
  EXPECT_EQ(level_with("monster_levels = [1, 15]"), 15);
  EXPECT_EQ(level_with("monster_levels = [25, 30]"), 25);
}

TEST(DungeonLevels, ScaleHealthAttackAndRewards) {
  const auto encounter = [](int level) {
    auto run = played(mine_and_town("", fmt::format("board = 'larder'\nmonster_levels = {}", level)), "66");
    const int health = run.state().board.creatures.at(0).health;
    const int damage = 500 - run.state().hero().kit.health;
    play(run, "6");
    return std::array{health, damage, held(run, "gold"), run.state().board.characters.at(0).experience};
  };
  EXPECT_THAT(encounter(9), ::testing::Pointwise(::testing::Gt(), encounter(1)));
}

TEST(Towns, AreSafeAndTheirMerchantsTrade) {
  auto run = played(mine_and_town("", "board = 'larder'"), "66o s(trinket)");
  EXPECT_EQ(held(run, "gold"), 10);
  const auto health_beside_a_rat = [](bool is_town) {
    const auto campaign =
        world_of(dungeon_toml("yard", "", {fmt::format("board = 'yard'\nis_town = {}", is_town)}) +
                 "[[drawing]]\nboard = { name = 'yard' }\ngrid = 'qmJr$-'\n");
    return played(campaign, "555").state().hero().kit.health;
  };
  EXPECT_LT(health_beside_a_rat(false), 500);
  EXPECT_EQ(health_beside_a_rat(true), 500);
}

TEST(Stories, AreToldOnFirstComingToTheStratum) {
  auto run = played(
      world_of(dungeon_toml("mine", "", {"board = 'hall'", std::string(kTwoHalls) + "cinematic = 'Hush.'"})),
      "6666");
  EXPECT_TRUE(has_told(run, EventKind::Story));
  EXPECT_EQ(run.state().stage->board->story, "Hush.");
  EXPECT_FALSE(has_told(play(run, "46"), EventKind::Story));
  EXPECT_FALSE(has_told(play(run, "6666"), EventKind::Story));
}

TEST(Pet, SellsLootAndIsBackWithTheGoldLater) {
  auto run = played(mine_and_town("", "board = 'larder'"), "66 44 y");
  EXPECT_EQ(held(run, "trinket"), 0);
  EXPECT_EQ(pet_refusal(run.campaign(), run.state()), TravelRefusal::PetIsAway);
  play(run, "4" + std::string(kPetTripSteps - 2, '5'));
  EXPECT_EQ(held(run, "gold"), 0);
  EXPECT_EQ(held(play(run, "5"), "gold"), 20);
  EXPECT_EQ(pet_refusal(run.campaign(), run.state()), TravelRefusal::NothingToSell);
}

TEST(Pet, StaysWhereTheStratumForbidsIt) {
  const auto run = played(mine_and_town("", "board = 'larder'\nallow_pet_return = false"), "66y");
  EXPECT_TRUE(has_told(run, EventKind::Refused));
  EXPECT_EQ(held(run, "trinket"), 2);
}

TEST(Fishing, YieldsItsClassBesideWaterUntilTheFloorIsFishedOut) {
  const auto campaign = mine_and_town("", "board = 'larder'\nfish = 'pond'");
  const auto run = played(campaign, std::string(60, 'h'));
  EXPECT_EQ(held(run, "trout"), kCatchesOnAFloor);
  EXPECT_TRUE(has_told(run, EventKind::FishedOut));
  EXPECT_TRUE(has_told(played(campaign, "66h"), EventKind::Refused));
  EXPECT_TRUE(has_told(played(mine_and_town("", "board = 'larder'"), "h"), EventKind::Refused));
}

}  // namespace
}  // namespace grotto::testing
