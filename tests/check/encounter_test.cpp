#include <gmock/gmock.h>

#include "check/game_search.hpp"
#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "solve/bots/combat_bot.hpp"
#include "solve/search/beam.hpp"
#include "support/games.hpp"
#include "support/written_board.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kCellarCatalog = R"(
class = [{ name = "fighter", health = 60, attack = 5, arrows = 0, teleports = 0 },
         { name = "thief", health = 60, attack = 5, arrows = 0, teleports = 0 }]
item = [{ name = "fang" }, { name = "key", type = "key", glyph = "k" }, { name = "gem", glyph = "i" },
        { name = "tonic", type = "potion", health = 50, glyph = "t" },
        { name = "blink", type = "potion", teleports = 1, glyph = "y" },
        { name = "mail", slot = "chest", armour = 20, health = 60, glyph = "m" }]
table = [{ name = "fangs", entries = [{ item = "fang" }, { weight = 1 }] }]
recipe = [{ makes = "key", needs = { fang = 3 } }]
creature = [
  { name = "rat", glyph = "r", attack = 1, respawn = 10, experience = 10, drops = "fangs" },
  { name = "bench", glyph = "T", role = "bench" },
  { name = "guard", attack = 1 },
  { name = "egg", glyph = "E", movement = "stand", phase = [{ spawns = { king = 1 } }] },
  { name = "king", health = 30, guards = { creature = "guard", count = 2 }, phase = [{ opens = "vault" }] },
  { name = "ogre", glyph = "G", health = 45, attack = 10, movement = "stand" },
  { name = "troll", glyph = "R", health = 100, attack = 21, movement = "stand" }]
)";

// `door` holds the keys of a lock on the exit, which must then be in the first row.
Board cellar(const std::string& grid, const std::string& door = "") {
  std::string text = grid + "\n\n[board]\ncatalog = \"catalog.toml\"\n[rules]\nrequiredCount = 0\n";
  if (!door.empty())
    text += "[[door]]\nrow = 1\ncolumn = " + std::to_string(grid.find('-') + 1) + "\n" + door;
  return written_board(text, kCellarCatalog);
}

Verdict verdict_on(std::vector<Board> boards, const std::string& hero_class = "") {
  Game game;
  game.boards = std::move(boards);
  const Campaign campaign(game, {}, {hero_class, {}});
  SearchBudget budget(100'000);
  const RunState start = begin_run(campaign);
  Verdict verdict = solve_game(GameProblem::onward(campaign, start), budget);
  if (verdict.answer == Answer::Beatable) {
    EXPECT_TRUE(winning_part(GameProblem::onward(campaign, start), proof_of(campaign, verdict.moves)));
  }
  return verdict;
}

// As move notation; empty if the bot does not win.
std::string adventure_on(const Board& board) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  const Moves moves = combat_bot_win({stage, start}).value_or(Moves());
  EXPECT_EQ(moves_to_win({stage, start}, moves), moves.size());
  return format_moves(moves, stage.catalog());
}

TEST(CombatBot, HuntsForPartsAndCraftsTheKey) {
  EXPECT_THAT(adventure_on(cellar("T  J    -\nX      rX", "needs = { key = 1 }")), HasSubstr("c(key)"));
}

TEST(CombatBot, KillsWhatBringsTheBossThenItsGuardsThenTheBoss) {
  EXPECT_NE(adventure_on(cellar("J     -\nX   E X\nX     X", "name = \"vault\"")), "");
}

TEST(CombatBot, DrinksAndWearsWhatAFightNeeds) {
  EXPECT_THAT(adventure_on(cellar("Jtt  G -")), HasSubstr("u(tonic)"));
  EXPECT_THAT(adventure_on(cellar("Jm   R -")), HasSubstr("e(mail)"));
  EXPECT_EQ(adventure_on(cellar("J    R -")), "");
}

TEST(CombatBot, EarnsTheLevelThatADoorAsksFor) {
  EXPECT_NE(adventure_on(cellar("J    -\nX   rX", "levels = 3")), "");
}

TEST(CombatBot, UsesAKeyFromTheZoneThatTheDoorNames) {
  const std::string door =
      "needs = { key = 1 }\nnear = \"altar\"\n[[zone]]\nname = \"altar\"\nrow = 1\ncolumn = 1";
  EXPECT_THAT(adventure_on(cellar("  Jk   -", door)), HasSubstr("u(key)"));
}

TEST(Encounters, TheBeamFightsForWhatOpensADoor) {
  const Stage stage(cellar("J     -\nX   E X\nX     X", "name = \"vault\""));
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  SearchBudget budget(100'000);
  EXPECT_TRUE(beam_search({stage, start}, {.width = 8}, budget).won);
}

TEST(Encounters, ADoorThatNothingCanOpenIsAReason) {
  const Verdict no_bench = verdict_on({cellar("r J -", "needs = { key = 1 }")});
  EXPECT_EQ(no_bench.answer, Answer::Impossible);
  EXPECT_THAT(no_bench.reason, HasSubstr("needs the item 'key', which nothing can yield"));
  EXPECT_THAT(verdict_on({cellar("r J -", "name = \"vault\"")}).reason, HasSubstr("is sealed"));
  EXPECT_THAT(verdict_on({cellar("i J -", "needs = { gem = 2 }")}).reason, HasSubstr("cannot open the door"));
}

TEST(Encounters, WhatEarlierStagesGiveCounts) {
  const Board locked = cellar("J -", "needs = { gem = 1 }");
  EXPECT_EQ(verdict_on({cellar("i        J-"), locked}).answer, Answer::Beatable);
  EXPECT_EQ(verdict_on({cellar("t        J-"), locked}).answer, Answer::Impossible);
  EXPECT_EQ(verdict_on({cellar("y J-"), cellar("J XX -")}).answer, Answer::Beatable);
  EXPECT_EQ(verdict_on({cellar("m        J-"), cellar("J  R -")}).answer, Answer::Beatable);
}

TEST(Encounters, AFightThatIsNotFoundToBeWonIsUnknown) {
  EXPECT_EQ(verdict_on({cellar("J  R -")}).answer, Answer::Unknown);
}

TEST(Encounters, AProofNamesItsClassAndIsCheckedAsThat) {
  Game game = Game::of(cellar("J -", "class = \"thief\""));
  EXPECT_EQ(verdict_on(game.boards).answer, Answer::Impossible);
  game.proof = proof_of(Campaign(game, {}, {"thief", {}}), verdict_on(game.boards, "thief").moves);
  EXPECT_EQ(game.proof->hero_class, "thief");
  EXPECT_EQ(setup_to_check(game, "fighter").hero_class, "fighter");

  SearchBudget budget(100'000);
  const Report report = check_campaign(Campaign(game, {}, setup_to_check(game, {})), 1, budget, 1);
  EXPECT_TRUE(report.from_stored_proof);
  EXPECT_THAT(report.broken_proofs, ::testing::IsEmpty());
}

}  // namespace
}  // namespace grotto::testing
