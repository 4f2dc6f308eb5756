#include <gmock/gmock.h>

#include <map>
#include <set>

#include "formats/level_file.hpp"
#include "solve/careless.hpp"
#include "solve/solve.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

constexpr std::size_t kTeachingCaves = 3;
constexpr int kCarelessHabits = 4;
constexpr std::int64_t kPuzzlePositions = 600'000;

Game puzzle_file(const Path& name) {
  Warnings warnings;
  return load_level(source_path(name), warnings);
}

std::vector<Board> stages_of_game(const std::string& name) {
  return puzzle_file("games/" + name + ".game").boards;
}

void expect_careless_loss(const Board& board) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  for (int habit = 0; habit < kCarelessHabits; ++habit)
    EXPECT_FALSE(careless_win({stage, start}, habit)) << board.credits.name;
}

Answer answer_with_arrows(const Board& board, int arrows) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit{stage.settings.health, arrows, 0});
  Effort effort(kPuzzlePositions);
  return solve({stage, start}, effort).answer;
}

Board stripped_of(Board board, Tile tile) {
  for (const Point at : board.find(tile)) board.grid[at] = Piece{};
  return board;
}

TEST(ShippedGames, EachParIsTheLengthOfAProofThatNeedsNoSupplies) {
  for (const char* name : {"caves", "crossroads"}) {
    const std::vector<Board> boards = stages_of_game(name);
    EXPECT_GE(boards.size(), 12U);
    for (const Board& board : boards) {
      SCOPED_TRACE(board.credits.name);
      const Stage stage(board);
      const Kit bare{stage.settings.health, 0, 0};
      EXPECT_EQ(Kit::starting(stage.settings), bare);
      const BoardState start = stage.begin(bare);
      const Moves moves = parse_moves(board.proof.value().moves);
      EXPECT_EQ(moves_to_win({stage, start}, moves), moves.size());
      EXPECT_THAT(board.credits.description,
                  ::testing::EndsWith("Par " + std::to_string(moves.size()) + "."));
    }
  }
}

TEST(ShippedGames, AreComposedOfTheirSourceBoards) {
  for (const std::string name : {"caves", "crossroads"}) {
    std::set<Path> sources;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("boards"))) {
      const Path file = entry.path().filename();
      if (file.string().starts_with(name + "-") && file.extension() == ".board") sources.insert(file);
    }
    const std::vector<Board> boards = stages_of_game(name);
    ASSERT_EQ(boards.size(), sources.size());
    auto stage = boards.begin();
    for (const Path& file : sources) {
      const Board source = puzzle_file("boards" / file).boards.at(0);
      EXPECT_EQ(Stage(source).digest(), Stage(*stage).digest()) << file;
      EXPECT_EQ(source.credits.description, stage->credits.description);
      ++stage;
    }
  }
}

TEST(ShippedGames, TheCavesUseEveryCavePiece) {
  using enum Tile;
  const std::vector<Board> boards = stages_of_game("caves");
  for (const Tile tile : {Wall, Border, Dirt, Rock, Diamond, Egg, Bomb, MagicWall, Gate, Balloon, Spike,
                          Butterfly, Guardian, Sidewalker, Patroller, Amoeba, Fire}) {
    int count = 0;
    for (const Board& board : boards) count += board.count(tile);
    EXPECT_GT(count, 0) << info(tile).name;
  }
}

TEST(ShippedGames, TheCarelessBotLosesAllButTheFirstCaves) {
  const std::vector<Board> caves = stages_of_game("caves");
  for (std::size_t index = kTeachingCaves; index < caves.size(); ++index) expect_careless_loss(caves[index]);
  for (const Board& board : stages_of_game("crossroads")) expect_careless_loss(board);
}

TEST(ShippedGames, NoCrossroadsPuzzleIsWonWithoutItsKeyPiece) {
  const std::map<std::string, Tile> keys{{"Trapdoor", Tile::Monster},    {"Tripwire", Tile::Trap},
                                         {"Deadfall", Tile::Rock},       {"Depth charge", Tile::Bomb},
                                         {"Cave-in", Tile::Charge},      {"Inside job", Tile::MagicWall},
                                         {"Short hop", Tile::Rock},      {"Long fuse", Tile::Bomb},
                                         {"Fairground", Tile::Balloon},  {"Moving target", Tile::Sidewalker},
                                         {"Pit props", Tile::MagicWall}, {"The long way round", Tile::Bomb}};
  // The solver is given every arrow that the earlier puzzles could have left over.
  int spare_arrows = 0;
  for (const Board& board : stages_of_game("crossroads")) {
    SCOPED_TRACE(board.credits.name);
    const Tile key = keys.at(board.credits.name);
    // Otherwise a loss below might only mean that the budget is too small.
    Board unproven = board;
    unproven.proof.reset();
    EXPECT_EQ(answer_with_arrows(unproven, 0), Answer::Beatable);
    EXPECT_NE(answer_with_arrows(stripped_of(unproven, key), spare_arrows), Answer::Beatable);
    spare_arrows += 5 * board.count(Tile::Quiver);
  }
}

TEST(ShippedGames, NoTeleportCanBeSavedForALaterPuzzle) {
  for (const Board& board : stages_of_game("crossroads")) {
    if (board.count(Tile::Charge) == 0) continue;
    const Stage stage(board);
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    Effort effort(kPuzzlePositions);
    EXPECT_NE(solve({stage, start, Kit{1, 0, 1}}, effort).answer, Answer::Beatable) << board.credits.name;
  }
}

}  // namespace
}  // namespace grotto::testing
