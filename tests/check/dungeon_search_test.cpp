#include <gmock/gmock.h>

#include "check/hint.hpp"
#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "solve/solve.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view kWorldCatalog = R"(
[[class]]
name = "delver"
attack = 5
teleports = 0
[[item]]
name = "key"
type = "key"
[[creature]]
name = "rat"
glyph = "r"
disposition = "harmless"
movement = "stand"
[[creature]]
name = "elder"
glyph = "Q"
role = "quest_giver"
)";

std::string drawing_text(const std::string& name, const std::string& middle, const std::string& more = "") {
  const std::string wall(middle.find('\n') == std::string::npos ? middle.size() : middle.find('\n'), 'X');
  return "[[drawing]]\ngrid = '''\n" + wall + "\n" + middle + "\n" + wall +
         "\n'''\n[drawing.board]\nname = '" + name + "'\n[drawing.rules]\nrequiredCount = 0\n" + more;
}

std::string dungeon_text(const std::string& name, const std::string& keys, const std::string& stratum) {
  return "[[dungeon]]\nname = '" + name + "'\n" + keys + "\n[[dungeon.stratum]]\n" + stratum + "\n";
}

std::string world_text(const std::string& body) {
  return "format = 1\nname = 'test'\n" + body + std::string(kWorldCatalog);
}

Game world_of(const std::string& body) {
  const Scratch scratch;
  Warnings warnings;
  return load_level(scratch.write("test.game", world_text(body)), warnings);
}

Report report_on_world(const Game& game, std::int64_t positions = 60'000) {
  const auto campaign = std::make_shared<const Campaign>(game);
  SearchBudget budget(positions);
  Report report = check_campaign(*campaign, 1, budget, 1);
  if (report.verdict.answer == Answer::Beatable && !game.dungeons[0].bottomless) {
    EXPECT_EQ(played(campaign, format_moves(report.verdict.moves, game.catalog())).state().status,
              Status::Won);
  }
  return report;
}

std::vector<std::string> floors_in(const Report& report) {
  std::vector<std::string> names;
  for (const StageReport& stage : report.stages) names.push_back(stage.name);
  return names;
}

// The nearer door leads to a bottomless pit with a rat in it, and the farther to the end.
std::string fork_with(const std::string& lock) {
  return dungeon_text("town", "", "board = 'fork'\nis_town = true") +
         dungeon_text("pit", "parent_town = 'town'\nbottomless = true", "board = 'den'") +
         dungeon_text("tomb", "parent_town = 'town'", "floors = 2") +
         drawing_text("fork", "- J     -\nXXXXQXXXX",
                      "[[drawing.door]]\nrow = 2\ncolumn = 1\nto = 'pit'\n"
                      "[[drawing.door]]\nrow = 2\ncolumn = 9\nto = 'tomb'\n" +
                          lock) +
         drawing_text("den", "+     -\nXXXrXXX");
}

const char* const kKeyForARat =
    "needs = { key = 1 }\n[[quest]]\nname = 'cull'\ngiver = 'elder'\nkill = 'rat'\nrewards = { key = 1 }\n";

std::string walled_tomb(const std::string& first_stratum) {
  return dungeon_text("way", "leads_to = 'tomb'", first_stratum) +
         dungeon_text("tomb", "", "board = 'shut'") + drawing_text("shut", "XJ X -");
}

TEST(DungeonSearch, TakesTheExitThatLeadsTowardTheEnd) {
  const Report report = report_on_world(world_of(fork_with("")));
  EXPECT_THAT(floors_in(report), ElementsAre("town", "tomb 1", "tomb 2"));
  std::size_t par = 0;
  for (const StageReport& stage : report.stages) par += to_index(stage.par);
  EXPECT_EQ(par, report.verdict.moves.size());
}

TEST(DungeonSearch, EarnsAKeyInASideDungeonAndClimbsBack) {
  EXPECT_THAT(floors_in(report_on_world(world_of(fork_with(kKeyForARat)))),
              ElementsAre("town", "pit 1", "town", "tomb 1", "tomb 2"));
}

TEST(DungeonSearch, AWalledExitOnTheOnlyRouteIsImpossible) {
  const Verdict verdict = report_on_world(world_of(walled_tomb("floors = 2"))).verdict;
  EXPECT_EQ(verdict.answer, Answer::Impossible);
  EXPECT_THAT(verdict.reason, HasSubstr("tomb 1: the exit at"));
  EXPECT_EQ(verdict.dungeon, 1);
}

TEST(DungeonSearch, ATeleportOnAnEarlierFloorForbidsImpossible) {
  EXPECT_NE(report_on_world(world_of(walled_tomb("pieces = { charge = 1 }"))).verdict.answer,
            Answer::Impossible);
}

TEST(DungeonSearch, ALockThatNoBotOpensBesideAnOpenDoorIsUnknown) {
  EXPECT_EQ(report_on_world(world_of(fork_with("needs = { key = 1 }\n"))).verdict.answer, Answer::Unknown);
}

TEST(DungeonSearch, TryingEveryPositionShowsThatNoBranchWins) {
  const Game game =
      world_of(dungeon_text("town", "", "board = 'fork'") + dungeon_text("east", "", "board = 'shut'") +
               dungeon_text("west", "", "board = 'shut'") +
               drawing_text("fork", "- J -",
                            "[[drawing.door]]\nrow = 2\ncolumn = 1\nto = 'west'\n[[drawing.door]]\nrow = "
                            "2\ncolumn = 5\nto = 'east'\n") +
               drawing_text("shut", "XJ X -"));
  const Verdict verdict = report_on_world(game, 1'000'000).verdict;
  EXPECT_EQ(verdict.answer, Answer::Impossible);
  EXPECT_THAT(verdict.reason, HasSubstr("is walled off, whatever the hero brings"));
}

TEST(DungeonSearch, ProofsHoldUntilTheGameChanges) {
  const Game game = world_of(fork_with(""));
  const Proof proof = proof_of(Campaign(game), report_on_world(game).verdict.moves);
  EXPECT_TRUE(still_wins(game, proof));
  EXPECT_FALSE(still_wins(world_of(fork_with(kKeyForARat)), proof));
}

TEST(DungeonSearch, HintsLeadOutOfOneFloorAtATimeToTheEnd) {
  const auto campaign = std::make_shared<const Campaign>(world_of(fork_with("")));
  Advisor advisor(campaign);
  // Into the pit, which is the wrong way.
  Moves history = parse_moves("44");
  RunState run = begin_run(*campaign);
  Workspace work;
  advance(*campaign, run, history, work);
  for (const char* floor : {"pit 1", "town", "tomb 1", "tomb 2"}) {
    ASSERT_EQ(run.stage->board->credits.name, floor);
    const Moves hint = advisor.advise(history, [](const Progress&) { return true; }).verdict.moves;
    advance(*campaign, run, hint, work);
    history.insert(history.end(), hint.begin(), hint.end());
  }
  EXPECT_EQ(run.status, Status::Won);
}

TEST(DungeonSearch, HintsDoNotGoInCirclesBeforeALockThatNothingOpens) {
  const auto campaign = std::make_shared<const Campaign>(world_of(fork_with("needs = { key = 1 }\n")));
  Advisor advisor(campaign);
  auto run = played(campaign, "");
  Advice advice;
  for (int floor = 0; floor < 3; ++floor) {
    int looks = 0;
    advice = advisor.advise(run.moves(), [&](const Progress&) { return ++looks < 200; });
    for (const Action action : advice.verdict.moves) run.play(action);
  }
  EXPECT_GT(run.state().steps, 0);
  EXPECT_THAT(advice.verdict.reason, HasSubstr("only floors that you have seen"));
  EXPECT_FALSE(advice.rewind_to);
}

TEST(DungeonSearch, AFloorThatCannotBeMadeFailsTheCheckButNotAnEarlierHint) {
  const Game game = world_of(dungeon_text(
      "well", "", "floors = 2\n[[dungeon.stratum]]\nwidth = 9\nheight = 9\npieces = { trap = 500 }"));
  EXPECT_THROW(report_on_world(game), InputError);
  Advisor advisor(std::make_shared<const Campaign>(game));
  EXPECT_FALSE(advisor.advise({}, [](const Progress&) { return true; }).verdict.moves.empty());
}

TEST(DungeonSearch, TheSearchFishesForAKey) {
  const Stage stage(
      world_of(dungeon_text("lake", "", "board = 'shore'") +
               "[[drawing]]\ngrid = '''\nXXXX\n_J -\nXXXX\n'''\n[drawing.board]\nname = 'shore'\n"
               "fish = 'catch'\n[drawing.rules]\nrequiredCount = 0\n"
               "[[drawing.door]]\nrow = 2\ncolumn = 4\nneeds = { key = 1 }\n"
               "[[table]]\nname = 'catch'\nentries = [{ item = 'key' }]\n")
          .drawings.at(0));
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  SearchBudget budget(50'000);
  EXPECT_THAT(format_moves(solve({stage, start}, budget).moves, stage.catalog()), HasSubstr("h"));
}

}  // namespace
}  // namespace grotto::testing
