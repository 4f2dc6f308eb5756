#include <gmock/gmock.h>

#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include <numeric>
#include "solve/analysis/difficulty.hpp"
#include "solve/bots/greedy_bot.hpp"
#include "solve/solve.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

constexpr std::size_t kTeachingCaves = 3;
constexpr int kGreedyVariants = 4;
constexpr std::int64_t kPuzzlePositions = 600'000;

Game puzzle_file(const Path& name) {
  Warnings warnings;
  return load_level(source_path(name), warnings);
}

std::vector<Board> stages_of_game(const std::string& name) {
  return puzzle_file("games/" + name + ".game").boards;
}

// Without its proof, which a changed board would not honour.
Board stage_named(const std::string& game, const std::string& name) {
  for (Board board : stages_of_game(game)) {
    board.proof.reset();
    if (board.credits.name == name) return board;
  }
  throw std::out_of_range(name);
}

void expect_greedy_loss(const Board& board) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  for (int variant = 0; variant < kGreedyVariants; ++variant)
    EXPECT_FALSE(greedy_win({stage, start}, variant)) << board.credits.name;
}

Answer answer_with_arrows(const Board& board, int arrows) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit{stage.settings.health, arrows, 0});
  SearchBudget budget(kPuzzlePositions);
  return solve({stage, start}, budget).answer;
}

Board stripped_of(Board board, Tile tile) {
  for (const Point at : board.find(tile)) board.grid[at] = Piece{};
  return board;
}

TEST(ShippedGames, EachHasAProofThatNeedsNoSuppliesAndAClockToMatch) {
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
      // Time enough for a person, but not so much that the clock means nothing.
      EXPECT_LE(stage.last_step, 8 * std::ssize(moves)) << board.credits.name;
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

TEST(ShippedGames, TheTutorialGivesNoArrowBeforeItsLesson) {
  const grotto::Run run(std::make_shared<const Campaign>(puzzle_file("games/tutorial.game")));
  EXPECT_EQ(run.state().hero().kit.arrows, 0);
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

TEST(ShippedGames, TheGreedyBotLosesAllButTheFirstCaves) {
  const std::vector<Board> caves = stages_of_game("caves");
  for (std::size_t index = kTeachingCaves; index < caves.size(); ++index) expect_greedy_loss(caves[index]);
  for (const Board& board : stages_of_game("crossroads")) expect_greedy_loss(board);
}

TEST(ShippedGames, EndHarderThanTheyBeginAndTheTutorialStaysEasy) {
  const auto points_of = [](const char* name) {
    std::vector<int> points;
    for (const Board& board : stages_of_game(name)) {
      const Stage stage(board);
      const BoardState start = stage.begin(Kit::starting(stage.settings));
      SearchBudget time(SearchBudget::kUnlimited);
      points.push_back(rate_difficulty({stage, start}, time).value().points);
    }
    return points;
  };
  for (const char* name : {"caves", "crossroads"}) {
    const std::vector<int> points = points_of(name);
    EXPECT_LT(std::accumulate(points.begin(), points.begin() + 4, 4),
              std::accumulate(points.end() - 4, points.end(), 0))
        << name;
  }
  for (const int points : points_of("tutorial")) EXPECT_LE(points, 4);
}

TEST(ShippedGames, NoCrossroadsPuzzleIsWonWithoutAnyOneOfItsKeyPieces) {
  using enum Tile;
  // No key is what the diamonds are made from, since taking that away would show nothing.
  const std::map<std::string, std::vector<Tile>> keys{{"Trapdoor", {Monster}},
                                                      {"Short hop", {Rock, Charge}},
                                                      {"Fairground", {Quiver, Spike}},
                                                      {"Deadfall", {Rock}},
                                                      {"Inside job", {Charge}},
                                                      {"Tripwire", {Trap}},
                                                      {"Depth charge", {Bomb}},
                                                      {"Moving target", {Sidewalker, Quiver}},
                                                      {"Long fuse", {Bomb, Quiver}},
                                                      {"Leapfrog", {Charge, Quiver}},
                                                      {"The long way round", {Bomb, Quiver, Charge}},
                                                      {"Pit props", {Quiver}},
                                                      {"Cave-in", {Charge}},
                                                      {"Stoppers", {Monster}}};
  int spare_arrows = 0;
  for (Board board : stages_of_game("crossroads")) {
    SCOPED_TRACE(board.credits.name);
    board.proof.reset();
    // Otherwise a loss below might only mean that the budget is too small.
    EXPECT_EQ(answer_with_arrows(board, 0), Answer::Beatable);
    // Unless arrows are the key, the solver is given all that the earlier puzzles could have left over.
    for (const Tile key : keys.at(board.credits.name)) {
      EXPECT_NE(answer_with_arrows(stripped_of(board, key), key == Quiver ? 0 : spare_arrows),
                Answer::Beatable)
          << info(key).name;
    }
    if (board.credits.name != "Fairground") spare_arrows += 5 * board.count(Quiver);
  }
}

// One arrow would spoil the puzzles of traps and monsters that follow it.
TEST(ShippedGames, FairgroundLeavesNoArrowOver) {
  const Stage stage(stage_named("crossroads", "Fairground"));
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  SearchBudget budget(kPuzzlePositions);
  EXPECT_NE(solve({stage, start, Kit{1, 1, 0}}, budget).answer, Answer::Beatable);
}

TEST(ShippedGames, FirebreakIsLostUnlessTheFuseCanBeCut) {
  Board board = stage_named("caves", "Firebreak");
  const Point way_to_fuse{16, 3};
  board.grid[way_to_fuse] = {Tile::Border};
  EXPECT_EQ(answer_with_arrows(board, 0), Answer::Impossible);
  EXPECT_EQ(answer_with_arrows(stripped_of(board, Tile::Fire), 0), Answer::Beatable);
}

TEST(ShippedGames, NestEggNeedsBothTheHatchingAndTheRock) {
  Board board = stage_named("caves", "Nest egg");
  EXPECT_EQ(answer_with_arrows(board, 0), Answer::Beatable);
  EXPECT_NE(answer_with_arrows(stripped_of(board, Tile::Rock), 0), Answer::Beatable);
  board.grid[board.find(Tile::Egg).at(0)] = {Tile::Diamond};
  EXPECT_EQ(answer_with_arrows(board, 0), Answer::Impossible);
}

TEST(ShippedGames, NoTeleportCanBeSavedForALaterPuzzle) {
  for (const Board& board : stages_of_game("crossroads")) {
    if (board.count(Tile::Charge) == 0) continue;
    const Stage stage(board);
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    SearchBudget budget(kPuzzlePositions);
    EXPECT_NE(solve({stage, start, Kit{1, 0, 1}}, budget).answer, Answer::Beatable) << board.credits.name;
  }
}

}  // namespace
}  // namespace grotto::testing
