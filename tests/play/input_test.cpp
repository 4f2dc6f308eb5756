#include <gmock/gmock.h>

#include "play/played_run.hpp"
#include "support/puzzles.hpp"
#include "support/written_board.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;
using namespace std::chrono_literals;

constexpr Press kKeyDown{'k', false, true};
constexpr Press kKeyStillDown{'k', true, true};

void let_pass(Play& play, std::chrono::milliseconds time) {
  for (; time > 0ms; time -= 10ms) play.tick(10ms);
}

void hold(Play& play, Command command) {
  play.handle(command, kKeyDown);
  for (int count = 0; count < 20; ++count) play.handle(command, kKeyStillDown);
  play.release('k');
}

std::optional<QuestionKind> asked_in(Play& play) {
  const std::optional<Question> question = play.view().question;
  return question ? std::optional(question->kind) : std::nullopt;
}

Action action_in(const PlayedRun& game, std::string_view move) {
  return parse_moves(move, game.run.campaign().catalog()).at(0);
}

Board furnished(const std::string& rows, const std::string& rules = "") {
  return written_board(rows + "\n\n[board]\ncatalog = 'catalog.toml'\n[rules]\n" + rules + "\n", R"(
item = [
  { name = 'tonic', type = 'elixir', steps = 9, attack = 1, price = 2 },
  { name = 'cap', slot = 'helmet', price = 4 },
]
class = [{ name = 'porter', health = 10, attack = 1, items = { gold = 9, tonic = 1, cap = 1 } }]
creature = [
  { name = 'trader', glyph = 'K', role = 'merchant', sells = 'tonic' },
  { name = 'urn', glyph = 'U', health = 1, disposition = 'harmless', movement = 'stand' },
  { name = 'archer', glyph = 'A', attack = 2, movement = 'stand', signal = 'cross', reach = 6 },
  { name = 'ogre', glyph = 'G', health = 50, attack = 99, movement = 'stand', signal = 'cell', reach = 3 },
  { name = 'statue', glyph = 'T', health = 9, armour = 99, disposition = 'harmless', movement = 'stand' },
]
)");
}

// The hero digs down from under a rock, which follows.
Board shaft() {
  return board_from({"XOXX", "XJXX", "X.XX", "X.XX", "X.XX", "X.XX", "X.XX", "X..$", "XXX-"},
                    {"gravity=true", "clock=realtime", "frameRate=0.1"});
}

TEST(HeldKeys, OutrunAFallingRock) {
  PlayerStore player;
  PlayedRun game(player, {shaft()});
  game.play.handle(Command::Down, kKeyDown);
  let_pass(game.play, 500ms);
  EXPECT_EQ(game.moves(), "22222");
}

TEST(HeldKeys, GetTheTimeToRepeatWhereReleasesAreNotToldAndStandingWouldKill) {
  PlayerStore player;
  PlayedRun held(player, {shaft()});
  held.play.handle(Command::Down, {'k'});
  let_pass(held.play, 500ms);
  for (int count = 0; count < 10; ++count) {
    held.play.handle(Command::Down, {'k'});
    let_pass(held.play, 30ms);
  }
  EXPECT_THAT(held.moves(), ::testing::EndsWith("222"));
  EXPECT_EQ(held.run.state().status, Status::Playing);

  PlayedRun tapped(player, {shaft()});
  tapped.play.handle(Command::Down, {'k'});
  let_pass(tapped.play, 800ms);
  EXPECT_EQ(tapped.run.state().status, Status::Dead);
}

TEST(HeldKeys, WalkOnceShiftIsLetGo) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J.....$-"}, {"clock=realtime", "frameRate=0.2", "grab=true"})});
  game.play.handle(Command::Right, kKeyDown, Verb::Grab);
  let_pass(game.play, 100ms);
  game.play.set_grabbing(false);
  let_pass(game.play, 400ms);
  EXPECT_EQ(game.moves(), "g666");
}

TEST(HeldKeys, AimOnceToggleOnceAndStayOnTheirStage) {
  PlayerStore player;
  PlayedRun game(player, two_rooms());
  hold(game.give("fire").play, Command::Right);
  EXPECT_EQ(game.moves(), "f6");
  game.play.handle(Command::Look, kKeyStillDown);
  EXPECT_EQ(game.play.view().mode, Mode::Playing);
  hold(game.play, Command::Right);
  EXPECT_EQ(game.run.state().stage_index, 1);
  EXPECT_EQ(game.run.state().steps, game.run.state().arrived_at);
}

TEST(HeldKeys, UndoStopsAtTheStartOfTheStage) {
  PlayerStore player;
  PlayedRun game(player, two_rooms());
  hold(game.give("right right right right right").play, Command::Undo);
  EXPECT_EQ(game.moves(), "666");
  hold(game.play, Command::Undo);
  EXPECT_EQ(game.moves(), "66");
}

TEST(QuickTaps, AreNotLostToTheAimThatFollowsThem) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J     $-", "        "}, {"clock=realtime", "frameRate=0.1"})});
  let_pass(game.give("right down danger fire right").play, 50ms);
  EXPECT_EQ(game.moves(), "62f6");
}

TEST(FutileKeys, NeverIncludeABlow) {
  PlayerStore player;
  PlayedRun game(player, {furnished("JT$-")});
  EXPECT_EQ(game.give("right").moves(), "6");
}

TEST(FutileKeys, TellNothingOfWhatIsOutOfSight) {
  PlayerStore player;
  PlayedRun dark(player, {board_from({"JOX$-"}, {"sight=1"})});
  EXPECT_EQ(dark.give("right").moves(), "6");
  PlayedRun lit(player, {board_from({"JOX$-"}, {"sight=2"})});
  EXPECT_EQ(lit.give("right").moves(), "");
}

TEST(Trips, StopForAFoeThatAimsAndNeverStepOnItsMarks) {
  PlayerStore player;
  PlayedRun game(player,
                 {furnished("J        $-\n           \n           \n           \n           \nA          ")});
  EXPECT_EQ(game.give("wait explore").said(), "You stop: a foe is taking aim.");
  EXPECT_EQ(game.moves(), "5");
}

TEST(Trips, GoUpToAPropThatBlocksTheWayAndNameIt) {
  PlayerStore player;
  PlayedRun game(player, {furnished("J  U $-")});
  EXPECT_EQ(game.give("explore").said(), "The urn is in the way. Walk into it to strike it.");
  EXPECT_EQ(game.moves(), "66");
  EXPECT_EQ(game.give("right explore").run.state().diamonds, 1);
  PlayedRun quarry(player, {board_from({"J O $-"})});
  EXPECT_EQ(quarry.give("explore").said(), "The rock is in the way.");
}

TEST(Trips, DoNotGoToAndFroBetweenPropsInTheDark) {
  PlayerStore player;
  PlayedRun game(player, {furnished("$ U     J     U $-", "sight = 4")});
  // Each new sight ends a trip.
  for (int count = 0; count < 5; ++count) {
    game.play.handle(Command::Explore);
    let_pass(game.play, 3000ms);
    ASSERT_EQ(game.play.view().mode, Mode::Playing);
  }
  EXPECT_THAT(game.said(), HasSubstr("The urn is in the way."));
}

TEST(Pausing, EndsATripAndASolution) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J      $-"})});
  game.play.handle(Command::Explore);
  game.play.pause();
  let_pass(game.play, 500ms);
  EXPECT_EQ(game.moves(), "6");
  game.give("solve").play.answer(Reply::Yes);
  game.play.take_advice({Verdict::beatable(parse_moves("6666666")), std::nullopt});
  game.play.tick({});
  game.play.pause();
  let_pass(game.play, 500ms);
  EXPECT_EQ(game.moves(), "66");
}

TEST(Danger, AnItemUsedOnADeadlyMarkIsAskedAbout) {
  PlayerStore player;
  PlayedRun game(player, {furnished("J G$-")});
  game.give("wait inventory").play.choose(action_in(game, "u(tonic)"));
  ASSERT_EQ(asked_in(game.play), QuestionKind::Peril);
  game.play.answer(Reply::No);
  EXPECT_EQ(game.moves(), "5");
  game.play.choose(action_in(game, "u(tonic)"));
  game.play.answer(Reply::Yes);
  EXPECT_EQ(asked_in(game.play), QuestionKind::Death);
}

TEST(Deals, AreAskedAboutButMoreOfTheSameIsNot) {
  PlayerStore player;
  PlayedRun game(player, {furnished("JK$-")});
  game.give("right").play.choose(action_in(game, "b(tonic)"));
  EXPECT_EQ(game.play.view().question.value().text, "Buy the tonic for 2 gold?");
  EXPECT_THAT(game.play.answer(Reply::Yes).text, HasSubstr("You buy the tonic."));
  game.play.choose(action_in(game, "b(tonic)"));
  game.play.choose(action_in(game, "s(cap)"));
  EXPECT_EQ(game.play.view().question.value().text, "Sell the cap, which you wear, for 2 gold?");
  game.play.answer(std::nullopt);
  EXPECT_TRUE(game.play.view().list);
  EXPECT_EQ(game.moves(), "6b(tonic)b(tonic)");
}

TEST(SuddenScreens, DropMovesUntilThePlayerStopsTapping) {
  PlayerStore player;
  PlayedRun game(player, {furnished("JK$-")});
  game.give("right");
  for (int count = 0; count < 5; ++count) EXPECT_TRUE(game.play.drops_stray_move(200ms));
  EXPECT_FALSE(game.play.drops_stray_move(300ms));
  game.play.close_list();
  EXPECT_EQ(game.give("inventory").play.view().sudden_for, Duration{});

  PlayedRun pit(player, {board_from({"Jo$-"})});
  EXPECT_GT(pit.give("right").play.view().sudden_for, Duration{});
  pit.play.tick(1s);
  EXPECT_EQ(pit.play.view().sudden_for, Duration{});
  pit.play.answer(Reply::Yes);
  EXPECT_GT(pit.play.view().sudden_for, Duration{});
}

TEST(Restarting, AsksAfterALongAttempt) {
  PlayerStore player;
  PlayedRun game(player, {board_from({"J $-"})});
  EXPECT_EQ(game.give("wait restart").moves(), "");
  for (int count = 0; count < 40; ++count) game.give("wait");
  EXPECT_EQ(asked_in(game.give("restart").play), QuestionKind::Restart);
  game.play.answer(Reply::Yes);
  EXPECT_EQ(game.moves(), "");
}

TEST(Hints, AskOnEachStageBeforeTheyCostItsStar) {
  PlayerStore player;
  PlayedRun game(player, two_rooms());
  EXPECT_THAT(game.give("right undo hint").play.view().question.value().text, HasSubstr("no star"));
  game.play.answer(Reply::Yes);
  game.play.take_advice({Verdict::beatable(parse_moves("666")), std::nullopt});
  EXPECT_EQ(game.give("hint").play.view().mode, Mode::Thinking);
  game.play.interrupt();
  EXPECT_EQ(asked_in(game.give("right right right solve").play), QuestionKind::Assist);
}

}  // namespace
}  // namespace grotto::testing
