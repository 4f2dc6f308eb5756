#include <gmock/gmock.h>
#include "play/played_run.hpp"
#include "run/save.hpp"
#include "storage/level_file.hpp"
#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

std::set<Point> deadly_cells_in(Play& play) {
  std::set<Point> cells;
  for (const auto& [cell, highlight] : play.view().highlights) {
    if (highlight == Highlight::Danger) cells.insert(cell);
  }
  return cells;
}

TEST(FutileKeys, SayWhyAndTakeNoStep) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"XXXXX", "-JOX$", "XXXXX"}, {"diagonals=false", "arrows=0"})});
  EXPECT_EQ(game.give("up").said(), "A wall is in the way.");
  EXPECT_EQ(game.give("right").said(), "The rock will not move that way.");
  EXPECT_EQ(game.give("up-left").said(), "There are no diagonal moves here.");
  EXPECT_THAT(game.give("left").said(), HasSubstr("exit"));
  EXPECT_THAT(game.give("fire up").said(), HasSubstr("arrows"));
  EXPECT_EQ(game.give("wait").moves(), "5");
}

TEST(Danger, ACertainDeathIsAskedAboutOnce) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"oJ $-"})});
  EXPECT_EQ(game.give("left").play.view().question.value().kind, QuestionKind::Peril);
  game.play.answer(Reply::No);
  EXPECT_EQ(game.moves(), "");
  game.give("left").play.answer(Reply::Yes);
  EXPECT_EQ(game.run.state().status, Status::Dead);
}

TEST(Danger, MarksWhatWillKillAndNothingOutOfSight) {
  PlayerStore player;
  const Rows rows{"o J  s  $-"};
  PlayedRun open(player, {board_from(rows)});
  EXPECT_EQ(deadly_cells_in(open.give("danger").play), (std::set<Point>{{0, 0}, {4, 0}, {6, 0}}));
  PlayedRun foggy(player, {board_from(rows, {"sight=2"})});
  EXPECT_EQ(deadly_cells_in(foggy.give("danger").play), (std::set<Point>{{0, 0}}));
}

TEST(Trips, GoRoundTrapsAndAreOneUndoEvenAfterASave) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J o  $ -", "        "}, {"diagonals=false"})});
  game.click({5, 0});
  EXPECT_EQ(game.run.state().diamonds, 1);
  EXPECT_EQ(game.run.state().steps, 7);
  grotto::Run saved = read_save(write_save(game.run), {"save"});
  saved.undo();
  EXPECT_EQ(saved.state().steps, 0);
  EXPECT_EQ(game.give("undo").run.state().steps, 0);
  EXPECT_EQ(game.give("redo").run.state().steps, 7);
  EXPECT_EQ(game.give("travel").run.state().status, Status::Won);
}

TEST(Trips, InAPartyTheOthersWaitAndThenTheFirstHeroChooses) {
  PlayerStore player;
  PlayedRun game(player, grotto::Run(party_campaign({board_from({"J    $ -"})}, 2)));
  EXPECT_EQ(game.give("up").said(), "A wall is in the way.");
  EXPECT_EQ(game.give("explore").run.state().steps, 0);
  game.give("wait").click({5, 0});
  EXPECT_EQ(format_moves(game.run.party_moves()), "[5,6][5,6][5,6][5,6]");
  EXPECT_EQ(game.play.view().prompt, "Hero 1 to move");
  EXPECT_EQ(game.give("undo").run.state().steps, 0);
  EXPECT_EQ(game.give("redo wait travel travel").run.state().status, Status::Won);
}

TEST(Trips, InAPartySayWhoIsInTheWay) {
  PlayerStore player;
  PlayedRun game(player, grotto::Run(party_campaign({board_from({"J    $ -"})}, 2)));
  EXPECT_EQ(game.give("explore").said(), "Another hero is in the way.");
}

TEST(Danger, APartysHeroIsAskedAndTheOthersAreToldOfTheFall) {
  PlayerStore player;
  PlayedRun game(player, grotto::Run(party_campaign({board_from({"oJ   $ -"})}, 2)));
  EXPECT_EQ(game.give("left").play.view().question.value().kind, QuestionKind::Peril);
  game.play.answer(Reply::Yes);
  EXPECT_EQ(game.give("wait").said(), "Hero 1 has fallen.");
}

TEST(Trips, InAPartyStopBeforeOneWhoWaitsIsKilled) {
  PlayerStore player;
  PlayedRun game(player,
                 grotto::Run(party_campaign(
                     {board_from({"sXXXXXXXXXXXXX", " XXXXXXXXXXXXX", " XXXXXXXXXXXXX", " XXXXXXXXXXXXX",
                                  " XXXXXXXXXXXXX", " XXXXXXXXXXXXX", "J           $-"})},
                     2)));
  EXPECT_EQ(game.give("wait run right").said(), "You stop: another hero would die waiting.");
  EXPECT_EQ(game.run.state().board.hero_slots[0].presence, Presence::Here);
}

TEST(Trips, AreOverWithTheirLastStepSoThatNoKeyIsLost) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J $  -"})});
  game.play.point_at({2, 0});
  while (game.run.state().steps < 2) game.play.tick(std::chrono::milliseconds(10));
  game.play.handle(Command::Menu);
  EXPECT_EQ(game.play.take_request(), Request::ShowMenu);
}

TEST(Trips, ARunStopsAtAnOpeningAndAnyTripNearAFoe) {
  PlayerStore player;
  PlayedRun hall(player, {board_from({"XXXX XXXX", "J      $-", "XXXXXXXXX"})});
  EXPECT_EQ(hall.give("run right").moves(), "6666");
  PlayedRun lair(player, {board_from({"J                    s$-"})});
  EXPECT_EQ(lair.give("run right").said(), "You stop: there is a foe ahead.");
  EXPECT_EQ(lair.run.state().status, Status::Playing);
}

TEST(Trips, ExploringUsesOnlyWhatHasBeenSeen) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J     X     -", "XXXX  X XXXXX", "$            "}, {"sight=2"})});
  EXPECT_EQ(game.give("travel").said(), "You know no way to an open exit.");
  for (int count = 0; count < 8; ++count) game.give("explore");
  EXPECT_EQ(game.said(), "There is nothing left to explore.");
  EXPECT_EQ(game.give("travel").run.state().status, Status::Won);
}

TEST(Trips, LeaveAChoiceOfDestinationsToThePlayer) {
  PlayerStore player;
  Warnings warnings;
  const Game catacombs = load_level(source_path("games/catacombs.game"), warnings);
  PlayedRun town(player, grotto::Run(std::make_shared<const Campaign>(catacombs)));
  town.play.answer(std::nullopt);
  EXPECT_THAT(town.give("travel").said(), HasSubstr("different places"));
  EXPECT_EQ(town.moves(), "");
  PlayedRun hall(player, {board_from({"-  J -"}, {"requiredCount=0"})});
  EXPECT_EQ(hall.give("travel").moves(), "66");
}

TEST(Trips, ExploringLeavesChoicesAndFoesToThePlayer) {
  PlayerStore player;
  PlayedRun shrine(player, {board_in("J  R$-\n[legend]\nR = ['altar', 'ring']\n[[item]]\nname = "
                                     "'ring'\n[[tile]]\nname = 'altar'\nlayer = 'ground'\n",
                                     {})});
  EXPECT_THAT(shrine.give("explore explore").said(), HasSubstr("yours to choose"));
  EXPECT_EQ(shrine.moves(), "66");
  PlayedRun lair(player, {board_from({"Js$-"})});
  EXPECT_EQ(lair.give("explore").said(), "A foe is in the way.");
  EXPECT_EQ(lair.moves(), "");
}

TEST(Trips, StopOnceForASignAndTheirRepliesGoWithTheNextStep) {
  PlayerStore player;
  Board board = board_from({"J       X$-"});
  board.signs[{3, 0}] = "Dead end.";
  PlayedRun game(player, {board});
  EXPECT_EQ(game.give("run right").moves(), "66");
  EXPECT_EQ(game.give("run right").moves(), "6666666");
  EXPECT_EQ(game.give("travel").said(), "You know no way to an open exit.");
  EXPECT_EQ(game.give("left").said(), "");
}

TEST(Notices, NameAPieceOnceAndKeepTheClueThroughAnUndo) {
  PlayerStore player;
  Board board = board_from({"J     o"}, {"sight=2"});
  board.credits.description = "Mind the gap.";
  PlayedRun game(player, {board});
  EXPECT_EQ(game.play.view().caption, "");
  EXPECT_THAT(game.give("right undo").said(), HasSubstr("Mind the gap."));
  EXPECT_EQ(game.give("right right right right").play.view().caption,
            "New: trap (kills who steps on it, once).");
  EXPECT_EQ(game.give("left left left left right right right right").play.view().caption, "");
  EXPECT_THAT(game.give("log").play.view().list.value().tabs.at(0).entries.at(0).label, HasSubstr("trap"));
  game.play.close_list();
  EXPECT_EQ(game.give("clue").play.view().question.value().text, "Mind the gap.");
}

TEST(Hints, AskBeforeTheyCostARank) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J $-"})});
  EXPECT_EQ(game.give("hint").play.view().question.value().kind, QuestionKind::Assist);
  game.play.answer(Reply::No);
  EXPECT_EQ(game.run.ranking(), Ranking::Unassisted);
  game.give("hint").play.answer(Reply::Yes);
  EXPECT_EQ(game.play.view().mode, Mode::Thinking);
}

TEST(Notices, SayOnceWhatAnUndoCostsAndThatRocksFallOnlyWithGravity) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J     O"}, {"sight=2"})});
  EXPECT_THAT(game.give("right undo").play.view().caption, HasSubstr("marks the score as assisted"));
  EXPECT_EQ(game.give("right undo").play.view().caption, "");
  EXPECT_EQ(game.give("right right right right").play.view().caption, "New: rock (can be pushed).");
}

TEST(Help, IsRememberedByASave) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J$-"})});
  game.give("hint").play.answer(Reply::Yes);
  game.play.take_advice({Verdict::beatable(parse_moves("66")), std::nullopt});
  PlayedRun resumed(player, read_save(write_save(game.run), {"save"}));
  EXPECT_THAT(resumed.give("right right").play.ending().value().summary, HasSubstr("with help"));
}

}  // namespace

}  // namespace grotto::testing
