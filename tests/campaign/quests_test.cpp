#include "campaign/quests.hpp"

#include <gmock/gmock.h>

#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

const std::vector<QuestState>& quest_log(const Run& run) { return run.state().world.value().quests; }

// Starts in town, beside the elder.
Run quest_run(const std::string& stratum_keys, const std::string& quests = "") {
  return Run(
      world_of(town_toml("mine") + dungeon_toml("mine", "parent_town = 'town'", {stratum_keys}) + quests));
}

TEST(GivenQuests, AreGrantedAndCompletedByArrivingAndPayOnce) {
  auto run = played(
      world_of(dungeon_toml("mine", "",
                            {"board = 'hall'\ngrants = 'delve'", "board = 'hall'\ncompletes = 'delve'"}) +
               "[[quest]]\nname = 'delve'\nexperience = 3\nrewards = { gold = 7 }\n"),
      "");
  EXPECT_FALSE(quest_log(run).at(0).is_done);
  EXPECT_TRUE(quest_log(play(run, "6666")).at(0).is_done);
  EXPECT_EQ(quest_log(play(run, "46")).size(), 1U);
  EXPECT_EQ(held(run, "gold"), 7);
  EXPECT_EQ(run.state().board.characters.at(0).experience, 3);
}

TEST(GivenQuests, CountWhatAPartyCarriesAndPayEveryHero) {
  const auto campaign = std::make_shared<const Campaign>(
      world_game(dungeon_toml("mine", "", {"board = 'hall'\ngrants = 'hoard'"}) +
                 "[[quest]]\nname = 'hoard'\ncollect = 'trinket'\ncount = 3\nrewards = { gold = 7 }\n"),
      Overrides(), RunSetup{{}, {}, 2});
  const ItemId trinket = find_named<ItemId>(campaign->catalog().items, "trinket").value();
  RunState run = begin_run(*campaign);
  for (Character& hero : run.board.characters) hero.gain({trinket, 2});
  Workspace work;
  advance(*campaign, run, Action{}, work);
  const std::vector<Character>& heroes = run.board.characters;
  EXPECT_EQ(heroes.at(0)[trinket].count + heroes.at(1)[trinket].count, 1);
  for (const Character& hero : heroes) EXPECT_EQ(hero[ItemId::Gold].count, 7);
}

TEST(GivenQuests, ComeFromTheirGiverAndCountKills) {
  auto run = quest_run(
      "board = 'larder'",
      "[[quest]]\nname = 'cull'\ngiver = 'elder'\nkill = 'rat'\ncount = 2\nrewards = { trout = 1 }\n");
  EXPECT_TRUE(quest_log(run).empty());
  EXPECT_EQ(quest_log(play(run, "44 66 666")).size(), 1U);
  EXPECT_EQ(quest_log(run).at(0).progress, 1);
  EXPECT_TRUE(quest_log(play(run, "66")).at(0).is_done);
  EXPECT_EQ(held(run, "trout"), 1);
}

TEST(GivenQuests, KeepTheirItemsFromThePetAndThenTakeThem) {
  auto run = quest_run("board = 'larder'\ngrants = 'hoard'",
                       "[[quest]]\nname = 'hoard'\ncollect = 'trinket'\ncount = 2\n");
  EXPECT_EQ(held(play(run, "66 6y"), "trinket"), 1);
  EXPECT_TRUE(quest_log(play(run, "6")).at(0).is_done);
  EXPECT_EQ(held(run, "trinket"), 0);
}

TEST(RandomQuests, OfEachKindFindTheirTargetsOnTheirStratum) {
  for (const auto& [key, title] : {std::pair("quest_monsters = 'rats'", "Kill [3-6] x rat"),
                                   std::pair("quest_items = 'trinkets'", "Collect [3-6] x trinket"),
                                   std::pair("quest_champions = 'rats'", "Kill a champion rat")}) {
    auto run = quest_run(std::string("board = 'gallery'\n") + key);
    ASSERT_EQ(quest_log(play(run, "44")).size(), 1U) << key;
    EXPECT_THAT(quest_title(run.campaign(), quest_log(run)[0]), ::testing::ContainsRegex(title));
    while (!quest_log(run)[0].is_done && run.state().status == Status::Playing) play(run, "6");
    EXPECT_TRUE(quest_log(run)[0].is_done) << key;
    EXPECT_GE(held(run, "gold"), quest_log(run)[0].gold);
    EXPECT_EQ(quest_log(play(run, "o4")).size(), 2U) << key;
  }
}

TEST(RandomQuests, AvoidAStratumThatForbidsThem) {
  auto run = quest_run("board = 'gallery'\nquest_monsters = 'rats'\nno_random_quests = true");
  EXPECT_TRUE(quest_log(play(run, "4")).empty());
}

}  // namespace
}  // namespace grotto::testing
