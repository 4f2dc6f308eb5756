#include "generate/dungeon_floor.hpp"

#include <gmock/gmock.h>
#include <set>

#include "generate/floor_grid.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

DungeonFloor floor_at(const Game& game, int depth) {
  return make_dungeon_floor(game, {.depth = depth}, Seed{5}, {});
}

Game mine_of(const std::string& stratum) {
  return world_game(dungeon_toml("mine", "", {"floors = 30\n" + stratum}));
}

// By name, with champions apart.
std::map<std::string, int> census(const Board& board) {
  std::map<std::string, int> counts;
  for (const auto& [at, placed] : board.placed) ++counts[placed.champion.empty() ? placed.name : "champion"];
  return counts;
}

Status end_of_proof(const Board& board) {
  return played(campaign_of({board}), board.proof.value().moves).state().status;
}

std::string floor_refusal(const Game& game, int depth) {
  try {
    floor_at(game, depth);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

class EveryLayout : public ::testing::TestWithParam<std::string_view> {
 protected:
  static Game mine_with(std::string_view keys) {
    return mine_of(fmt::format("layout = '{}'\n{}", GetParam(), keys));
  }
};
INSTANTIATE_TEST_SUITE_P(Floors, EveryLayout, ::testing::ValuesIn(kLayoutNames));

TEST_P(EveryLayout, HasExactlyTheNumbersAskedForAndAProof) {
  const Game game = mine_with(
      "monsters = { class = 'zombies', count = 7 }\nchampions = { class = 'rats', count = 2 }\n"
      "props = { class = 'urns', count = 5 }\nnpcs = { class = 'traders', count = 1 }\n"
      "creeps = { class = 'frogs', count = 3 }\ngold = { count = 4 }\npieces = { trap = 2 }");
  const std::map<std::string, int> wanted{{"zombie", 7}, {"champion", 2}, {"urn", 5},
                                          {"pedlar", 1}, {"frog", 3},     {"gold", 4}};
  for (int depth = 1; depth <= 8; ++depth) {
    const DungeonFloor floor = floor_at(game, depth);
    EXPECT_EQ(census(floor.board), wanted);
    EXPECT_THAT(floor.counts, ::testing::ElementsAre(7, 2, 5, 1, 3, 4));
    EXPECT_EQ(floor.board.count(Tile::Trap), 2);
    EXPECT_EQ(end_of_proof(floor.board), Status::Won);
  }
}

TEST_P(EveryLayout, TakesVaultsWholeAndKeepsMonstersOffTheStart) {
  const Game game = mine_with("vaults = 'shrine'\nvault_count = 3\nmonsters = { class = 'rats', count = 4 }");
  for (int depth = 1; depth <= 20; ++depth) {
    const Board board = floor_at(game, depth).board;
    EXPECT_EQ(census(board)["zombie"], 3);
    for (const auto& [at, placed] : board.placed) {
      if (placed.name != "trinket") {
        EXPECT_GT(squared_distance(at, board.find(Tile::Hero).at(0)), 16);
      }
      if (placed.name != "zombie") continue;
      EXPECT_EQ(placed.level, 2);
      const Grid<Piece>& vault = game.drawings.back().grid;
      const Point corner = at - Point{2, 1};
      for_each_point(vault.size(), [&](Point p) { EXPECT_EQ(board.grid[corner + p], vault[p]); });
    }
    EXPECT_EQ(end_of_proof(board), Status::Won);
  }
}

TEST_P(EveryLayout, PutsItsDiamondOffTheStraightWay) {
  const Game game = mine_with("");
  int history = 0;
  for (int depth = 1; depth <= 20; ++depth) {
    const Board board = floor_at(game, depth).board;
    const Grid<int> from_start = walking_distances(board.grid, board.find(Tile::Hero).at(0));
    const Point diamond = board.find(Tile::Diamond).at(0);
    const Point exit = board.find(Tile::ClosedExit).at(0);
    history +=
        from_start[diamond] + walking_distances(board.grid, exit)[diamond] >= from_start[exit] + 6 ? 1 : 0;
  }
  EXPECT_GE(history, 16);
}

TEST(Populations, ByAreaStayInTheirRangeAndYieldToAFixedCount) {
  const Game game = mine_of(
      "monsters = { class = 'rats', per_cell = [0.02, 0.04] }\ngold = { per_cell = 0.1, count = [1, 3] }");
  std::set<int> piles;
  for (int depth = 1; depth <= 20; ++depth) {
    const DungeonFloor floor = floor_at(game, depth);
    const Board& board = floor.board;
    EXPECT_EQ(floor.area, board.grid.size().area() - board.count(Tile::Wall) - board.count(Tile::Entry) -
                              board.count(Tile::ClosedExit));
    EXPECT_GE(census(board)["rat"] * 100, 2 * floor.area);
    EXPECT_LE(census(board)["rat"] * 100, 4 * floor.area);
    piles.insert(census(board)["gold"]);
  }
  EXPECT_THAT(piles, ::testing::ElementsAre(1, 2, 3));
}

TEST(SpawnClasses, MixUnlessRandomized) {
  const auto kinds_on_floors = [](bool randomized) {
    const Game game =
        mine_of(fmt::format("monsters = {{ class = 'foes', count = 12, randomized = {} }}", randomized));
    std::set<std::string> floors;
    for (int depth = 1; depth <= 12; ++depth) {
      std::string kinds;
      for (const auto& [name, count] : census(floor_at(game, depth).board)) kinds += name;
      floors.insert(kinds);
    }
    return floors;
  };
  EXPECT_THAT(kinds_on_floors(false), ::testing::Contains("ratzombie"));
  EXPECT_THAT(kinds_on_floors(true), ::testing::ElementsAre("rat", "zombie"));
}

TEST(SpawnClasses, GiveChampionsThatAreStrongerPropsThatDropAndCreepsThatDoNoHarm) {
  const auto crossing = [](const std::string& keys) {
    return played(world_of(dungeon_toml("mine", "", {"board = 'gallery'\n" + keys})), "");
  };
  const auto champion = crossing("champions = { class = 'rats' }");
  EXPECT_GT(champion.state().board.creatures.at(0).health, 10);
  EXPECT_THAT(champion.state().stage->board->placed.begin()->second.champion, ::testing::HasSubstr(" the "));
  auto run = crossing("props = { class = 'urns', count = 2 }\ncreeps = { class = 'frogs', count = 3 }");
  EXPECT_EQ(held(play(run, std::string(40, '6')), "trinket"), 2);
  EXPECT_EQ(run.state().hero().kit.health, 500);
}

TEST(Strata, FollowInOrderAndNameTheirFloors) {
  const Game game = world_game(dungeon_toml("mine", "display_name = 'Old Mine'",
                                            {"floors = 2", "board = 'hall'\nname_override = 'The Pit'"}));
  EXPECT_EQ(floor_at(game, 2).board.credits.name, "Old Mine 2");
  EXPECT_EQ(floor_at(game, 3).board.credits.name, "The Pit");
  EXPECT_EQ(floor_at(game, 3).board.grid, game.drawings.front().grid);
  EXPECT_THAT(floor_refusal(game, 4), ::testing::HasSubstr("has 3 floors, so there is no floor 4"));
}

TEST(Strata, OfABottomlessDungeonAreDrawnByWeightFromItsPool) {
  const std::initializer_list<std::string> strata{"weight = 3", "weight = 0", "weight = 1"};
  const Game own = world_game(dungeon_toml("mine", "bottomless = true", strata));
  const Game pooled = world_game(dungeon_toml("mine", "bottomless = true", {"pool = 'deep'"}) +
                                 dungeon_toml("deep", "", strata));
  for (const Game* game : {&own, &pooled}) {
    std::array<int, 3> drawn{};
    for (int depth = 4; depth < 1004; ++depth) {
      const StratumRef ref = stratum_at(game->dungeons, {.depth = depth}, Seed{5});
      ASSERT_EQ(ref.dungeon, game == &own ? 0 : 1);
      ++drawn.at(to_index(ref.index));
    }
    EXPECT_NEAR(drawn[0], 750, 60);
    EXPECT_EQ(drawn[1], 0);
  }
}

TEST(Strata, SetSightAndTheNearestQuarterTurn) {
  const auto view = [](const std::string& keys) {
    const Settings settings = floor_at(mine_of(keys), 1).board.settings.resolve();
    return std::pair(settings.sight, settings.rotation);
  };
  EXPECT_EQ(view("angle_offset = 44"), std::pair(0, 0));
  EXPECT_EQ(view("camera_mult = 1.5\nangle_offset = 50"), std::pair(12, 1));
  EXPECT_EQ(view("camera_mult = 0.5\nangle_offset = -90"), std::pair(4, 3));
}

TEST(Strata, BringWaterForFishAndTownsfolkForATown) {
  const Board town = floor_at(mine_of("is_town = true\nfish = 'pond'\nmonsters = { count = 3 }"), 1).board;
  EXPECT_GT(town.count(Tile::Water), 0);
  EXPECT_EQ(census(town), (std::map<std::string, int>{{"elder", 1}, {"pedlar", 1}}));
}

TEST(Strata, ThatAllowNoWinTellTheAuthor) {
  EXPECT_THAT(
      floor_refusal(
          mine_of("board = 'gallery'\nmonsters = { class = 'rats', count = 3 }\nmonster_levels = 1000"), 1),
      ::testing::ContainsRegex("world.game:6:.*no winnable floor.*3 monsters of level 1000"));
}

TEST(Strata, WhoseTableHasNoCreaturesSaySo) {
  for (const std::string_view group : {"monsters", "champions", "props", "npcs", "creeps"}) {
    EXPECT_THAT(floor_refusal(mine_of(fmt::format("{} = {{ class = 'trinkets', count = 2 }}", group)), 1),
                ::testing::HasSubstr(fmt::format("{} are creatures, but the table 'trinkets'", group)));
  }
}

TEST(Strata, WhoseNumbersCannotBeMetAreNotTriedAgain) {
  for (const auto& [keys, cause] : {std::pair("rules = { requiredCount = 1000000 }", "lower requiredCount"),
                                    std::pair("rules = { timeLimit = 0.1 }", "the clock allows 1 step"),
                                    std::pair("pieces = { trap = 9000 }", "no room for 9000 pieces")}) {
    EXPECT_THAT(floor_refusal(mine_of(keys), 1),
                ::testing::AllOf(::testing::HasSubstr(cause), ::testing::Not(::testing::HasSubstr("tries"))));
  }
}

TEST_P(EveryLayout, IsThinnedUntilItCanBeWon) {
  Game game = mine_with(
      "monsters = { class = 'rats', per_cell = 0.9 }\nchampions = { count = 20 }\n"
      "monster_levels = 200\ngold = { count = 3 }");
  game.dungeons.at(0).thins = true;
  const DungeonFloor floor = floor_at(game, 1);
  EXPECT_EQ(end_of_proof(floor.board), Status::Won);
  EXPECT_EQ(floor.monster_level, 200);
  EXPECT_GT(census(floor.board)["rat"], 0);
  EXPECT_EQ(census(floor.board)["gold"], 3);
  EXPECT_THAT(floor.board.credits.description, ::testing::StartsWith("Thinned to"));
  const Campaign campaign(game);
  campaign.stage(0);
  EXPECT_THAT(campaign.warnings().lines(),
              ::testing::ElementsAre(::testing::ContainsRegex("floor 1 .*of 20 champions")));
}

TEST(Thinning, LeavesAloneAFloorThatCanBeWonWhole) {
  const Game whole =
      mine_of("monsters = { class = 'rats', per_cell = 0.08 }\nprops = { class = 'urns', count = 30 }");
  Game thinned = whole;
  thinned.dungeons.at(0).thins = true;
  for (int depth = 1; depth <= 3; ++depth)
    EXPECT_EQ(floor_at(thinned, depth).board, floor_at(whole, depth).board);
}

TEST(Thinning, EndsWithNobodyIfItMust) {
  Game game = mine_of("board = 'gallery'\nmonsters = { class = 'rats', count = 3 }\nmonster_levels = 1000");
  game.dungeons.at(0).thins = true;
  EXPECT_EQ(floor_at(game, 1).counts, HeadCounts{});
}

}  // namespace
}  // namespace grotto::testing
