#include <gmock/gmock.h>
#include <set>

#include "campaign/checksum.hpp"
#include "formats/native/endless_game.hpp"
#include "generate/floor_grid.hpp"
#include "generate/floors.hpp"
#include "generate/layouts.hpp"
#include "solve/bots/greedy_bot.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

Board floor_of(FloorKind kind, const std::string& seed, int depth, const Assignments& settings = {}) {
  return make_floor(builtin_endless(kind, seed), depth, overrides_from(settings));
}

bool bare_hero_wins_by_proof(const Board& board) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit{100, 0, 0});
  return moves_to_win({stage, start}, parse_moves(board.proof.value().moves)) > 0;
}

std::string cave_refusal(const Assignments& settings) {
  try {
    floor_of(FloorKind::Cave, "1", 1, settings);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Layouts, AreWalledAndInOnePiece) {
  for (int seed = 0; seed < 60; ++seed) {
    Roll roll(Seed{seed}, Purpose::Layout, 0, 0);
    Board board;
    board.grid = lay_out(static_cast<Layout>(seed % 3), {19 + 2 * (seed % 11), 11 + 2 * (seed % 5)}, roll);
    const std::vector<Point> floor = board.find(Tile::Floor);
    const Grid<int> distances = walking_distances(board.grid, floor.at(0));
    for (const Point p : floor)
      ASSERT_TRUE(distances[p] != kUnreached && !board.grid.size().on_edge(p)) << seed;
  }
}

TEST(EndlessFloors, AreWonByAHeroWithNothingAtAnyDepth) {
  std::set<int> areas;
  for (const int depth : {1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 17, 20, 50, 100, 10'000, 1'000'000}) {
    for (const char* seed : {"42", "word", "李"}) {
      const Board board = floor_of(FloorKind::Dungeon, seed, depth);
      EXPECT_TRUE(bare_hero_wins_by_proof(board)) << seed << " " << depth;
      EXPECT_EQ(board.settings.resolve().required_count, 1);
      areas.insert(board.grid.size().area());
    }
  }
  EXPECT_GT(areas.size(), 8U);
}

TEST(EndlessFloors, DependOnTheSeedAndDepthAlone) {
  const auto from_the_top = endless_campaign(FloorKind::Dungeon, "9", {"arrows=7"});
  for (int index = 0; index < 4; ++index) from_the_top->stage(index);
  EXPECT_EQ(from_the_top->stage(4)->board->grid, floor_of(FloorKind::Dungeon, "9", 5).grid);
  EXPECT_NE(floor_of(FloorKind::Dungeon, "9", 5).grid, floor_of(FloorKind::Dungeon, "10", 5).grid);
}

TEST(EndlessFloors, GrowDangerousForAPlayerWhoIgnoresMonsters) {
  const auto greedy_wins = [](int depth) {
    int wins = 0;
    for (int seed = 0; seed < 30; ++seed) {
      const Stage stage(floor_of(FloorKind::Dungeon, std::to_string(seed), depth));
      const BoardState start = stage.begin(Kit::starting(stage.settings));
      // A variant that the generator does not try.
      wins += greedy_win({stage, start}, 100 + seed) ? 1 : 0;
    }
    return wins;
  };
  EXPECT_GE(greedy_wins(1), 15);
  EXPECT_LE(greedy_wins(20), 10);
}

TEST(EndlessFloors, BringCavePiecesWithDepth) {
  EXPECT_EQ(floor_of(FloorKind::Dungeon, "3", 1).count(Tile::Rock), 0);
  const Board sixth = floor_of(FloorKind::Dungeon, "3", 6);
  EXPECT_TRUE(sixth.settings.resolve().gravity);
  EXPECT_GT(sixth.count(Tile::Rock), 10);
}

TEST(RandomCaves, HoldExactlyWhatEachSettingAsksFor) {
  const Board cave = floor_of(FloorKind::Cave, "5", 1,
                              {"mapWidth=44", "mapHeight=21", "amoebas=2", "butterflies=1", "diamonds=23",
                               "guards=4", "rocks=61", "walls=17", "magicWalls=5", "fire=3", "balloons=6",
                               "bomb=7", "sideWalkers=8", "patrollers=0", "requiredCount=4"});
  EXPECT_EQ(cave.grid.size(), (Size{44, 21}));
  const std::map<Tile, int> wanted{{Tile::Amoeba, 2},    {Tile::Butterfly, 1},  {Tile::Diamond, 23},
                                   {Tile::Guardian, 4},  {Tile::Rock, 61},      {Tile::Wall, 17},
                                   {Tile::MagicWall, 5}, {Tile::Fire, 3},       {Tile::Balloon, 6},
                                   {Tile::Bomb, 7},      {Tile::Sidewalker, 8}, {Tile::Patroller, 0},
                                   {Tile::Hero, 1},      {Tile::ClosedExit, 1}};
  for (const auto& [tile, count] : wanted) EXPECT_EQ(cave.count(tile), count) << info(tile).name;
  EXPECT_TRUE(bare_hero_wins_by_proof(cave));
}

TEST(RandomCaves, UnnamedCountsShrinkToFitASmallMap) {
  const Board cave = floor_of(FloorKind::Cave, "5", 1, {"mapWidth=20", "mapHeight=12"});
  EXPECT_EQ(cave.count(Tile::Rock), 28);
  EXPECT_TRUE(bare_hero_wins_by_proof(cave));
}

TEST(RandomCaves, SettingsThatAllowNoWinSaySo) {
  EXPECT_THAT(cave_refusal({"diamonds=2", "butterflies=0", "amoebas=0", "magicWalls=0"}),
              HasSubstr("needs 15 diamonds; at most 2 can exist"));
  EXPECT_THAT(cave_refusal({"rocks=5000"}), HasSubstr("do not fit"));
  EXPECT_THAT(cave_refusal({"timeLimit=0.5"}),
              HasSubstr("no winnable cave: it needs 15 diamonds and a step"));
  EXPECT_THAT(cave_refusal({"requiredCount=1000000", "timeLimit=0"}),
              HasSubstr("far more than its 2000 cells"));
}

// A catalog of seeds. If this fails on purpose, raise kGeneratorVersion, so that old scores rank apart.
TEST(SeedCatalog, EveryCompilerMakesAndPlaysTheSameFloors) {
  struct Entry {
    FloorKind kind;
    const char* seed;
    int first;
    int floors;
    std::uint64_t checksum;
  };
  ASSERT_EQ(kGeneratorVersion, 2);
  for (const Entry entry : {Entry{FloorKind::Dungeon, "42", 1, 20, 16309541003654983858U},
                            Entry{FloorKind::Dungeon, "grotto", 95, 6, 5056214674234758664U},
                            Entry{FloorKind::Dungeon, "0", 10'000, 2, 10061147874227778301U},
                            Entry{FloorKind::Cave, "42", 1, 2, 5795999954535235175U}}) {
    const auto campaign = endless_campaign(entry.kind, entry.seed, {"level=" + std::to_string(entry.first)});
    auto run = played(campaign, "");
    Digest digest;
    for (int floor = 0; floor < entry.floors; ++floor) {
      digest.add(run.state().stage->digest());
      digest.add(checksum(play(run, std::string(run.state().stage->board->proof->moves)).state()));
    }
    EXPECT_EQ(run.state().stage_index + 1, entry.first + entry.floors);
    EXPECT_EQ(digest.value(), entry.checksum) << name_of(entry.kind) << " " << entry.seed;
  }
}

}  // namespace
}  // namespace grotto::testing
