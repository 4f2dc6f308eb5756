#include "play/session/play.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "play/session/playback.hpp"
#include "support/games.hpp"
#include "support/player_store.hpp"
#include "support/written_board.hpp"
#include "text/narration.hpp"

namespace grotto::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using namespace std::chrono_literals;

struct Session {
  explicit Session(std::vector<Board> boards) : run(campaign_of(std::move(boards))) {}

  // Commands by name, with spaces between.
  Session& give(std::string_view commands) {
    for (const std::string_view name : split(commands, ' ')) play.handle(command_named(name).value());
    return *this;
  }
  Session& advise() {
    play.take_advice(
        Advisor(run.shared_campaign()).advise(run.moves(), [](const Progress&) { return true; }));
    return *this;
  }
  std::string moves() const { return format_moves(run.moves(), run.campaign().catalog()); }
  std::vector<Request> requests() {
    std::vector<Request> all;
    while (const auto request = play.take_request()) all.push_back(*request);
    return all;
  }

  PlayerStore player;
  grotto::Run run;
  RunKeeper keeper{player.records, run};
  Play play{
      run,
      {.control_name = [](Command command) { return std::string(name_of(command)); }, .keeper = &keeper}};
};

TEST(Play, AimsAndThenActsOrCancels) {
  Session session({board_from({"J  o $-"})});
  const View aiming = session.give("fire").play.view();
  EXPECT_EQ(aiming.prompt, "Fire which way? menu cancels");
  EXPECT_EQ(aiming.highlights.at({3, 0}), Highlight::Target);
  EXPECT_EQ(session.give("right teleport menu right").moves(), "f66");
  EXPECT_THAT(session.requests(), ::testing::IsEmpty());
}

TEST(Play, DirectionsAreThoseOfTheScreen) {
  Session session({board_from({"J $-"}, {"rotation=1"})});
  EXPECT_EQ(session.give("down").moves(), "6");
  EXPECT_EQ(session.play.view().hero, (Point{0, 1}));
}

TEST(Play, RealTimeWaitsForTheFirstMoveAndStopsForAMenu) {
  Session session({board_from({"J     $-"}, {"clock=realtime", "frameRate=0.1"})});
  session.play.tick(5s);
  EXPECT_EQ(session.play.time_to_next_tick(), std::nullopt);
  session.give("right");
  for (int count = 0; count < 25; ++count) session.play.tick(10ms);
  EXPECT_EQ(session.moves(), "655");
  session.give("menu").play.tick(5s);
  EXPECT_EQ(session.moves(), "655");
}

TEST(Play, SavesOnEachNewStageAndKeepsAWin) {
  Session session(two_rooms());
  Records& records = session.player.records;
  session.give("right right right");
  EXPECT_EQ(records.saves().at(0).stage_index, 1);
  session.give("right right right");
  EXPECT_THAT(records.saves(), ::testing::IsEmpty());
  EXPECT_THAT(session.requests(), Contains(Request::ShowEnding));
  EXPECT_EQ(session.play.ending().value().entry, records.recent_runs().at(0).key);
}

TEST(Play, GoesOnWhenItCannotSaveAndSaysSo) {
  Session session(two_rooms());
  session.player.browser.is_full = true;
  EXPECT_THAT(session.give("right right right").play.view().messages.back().text,
              HasSubstr("Could not save"));
  EXPECT_EQ(session.give("right right right").run.state().status, Status::Won);
  EXPECT_THAT(session.play.ending().value().failure, HasSubstr("it is full"));
}

TEST(Play, ADeathIsAskedAboutUntilItIsAnswered) {
  Session session({board_from({"Jo$-"})});
  EXPECT_EQ(session.give("right").play.view().question.value().text, "A trap killed you.");
  session.play.answer(std::nullopt);
  EXPECT_THAT(session.requests(), Contains(Request::ShowMenu));
  EXPECT_EQ(session.play.view().question.value().kind, QuestionKind::Death);
  session.play.answer(Reply::Retry);
  EXPECT_EQ(session.play.view().mode, Mode::Playing);
  EXPECT_EQ(session.run.ranking(), Ranking::Unassisted);
}

TEST(Play, AHintCountsAsHelpOnlyOnceItHasCome) {
  Session session({board_from({"J $-"})});
  session.give("hint").play.answer(Reply::Yes);
  EXPECT_EQ(session.play.view().mode, Mode::Thinking);
  session.play.interrupt();
  EXPECT_EQ(session.advise().run.ranking(), Ranking::Unassisted);
  session.give("hint").play.answer(Reply::Yes);
  EXPECT_THAT(session.advise().play.view().prompt, HasSubstr("Hint: "));
  EXPECT_EQ(session.run.ranking(), Ranking::Assisted);
}

TEST(Play, PlaysASolutionAStepAtATimeAndOffersToRewind) {
  Session session({board_from({" J$XX -"})});
  session.give("teleport left solve").play.answer(Reply::Yes);
  session.advise();
  EXPECT_EQ(session.play.view().question.value().choices.at(0).label, "Rewind 1 step, to where it can");
  session.play.answer(Reply::Yes);
  session.give("solve").advise().play.tick(0s);
  EXPECT_EQ(session.run.state().steps, 1);
  while (const auto wait = session.play.time_to_next_tick()) session.play.tick(*wait);
  EXPECT_EQ(session.run.state().status, Status::Won);
}

TEST(Play, AStoryAndAListHoldCommandsBack) {
  Session session({written_board("JK$-\n\n[board]\ncatalog = 'catalog.toml'\nstory = 'Once.'\n",
                                 "item = [{ name = 'key', type = 'key', price = 5 }]\ncreature = [{ name = "
                                 "'trader', glyph = 'K', role = 'merchant', sells = 'key' }]\n")});
  EXPECT_EQ(session.give("right").play.view().question.value().text, "Once.");
  session.play.answer(std::nullopt);
  const ListEntry key = session.give("right wait").play.view().list.value().tabs.at(0).entries.at(0);
  EXPECT_EQ(session.play.choose(key.action.value()).tone, Tone::Bad);
  EXPECT_EQ(session.moves(), "6");
}

TEST(Play, AStorysHeadingTitlesItsCard) {
  Session session({written_board("J$-\n\n[board]\nname = 'One'\nstory = \"# The Mine\\n\\nOnce.\"\n")});
  EXPECT_EQ(session.play.view().question.value().title, "The Mine");
  EXPECT_EQ(session.play.view().question.value().text, "Once.");
}

TEST(Play, ABuiltInPieceGoesByItsLooksTitle) {
  Session session({written_board("Jo$-\n\n[[look]]\nname = 'trap'\ntitle = 'oubliette'\n")});
  EXPECT_THAT(session.give("look right").play.view().caption, HasSubstr("oubliette: "));
  EXPECT_EQ(cause_of_death({HarmKind::Trap, Tile::Trap}, session.run.state().stage->catalog()),
            "An oubliette killed you.");
}

TEST(Play, LookingShowsOnlyWhatIsInSight) {
  Session session({board_from({"J$ o-"}, {"sight=1"})});
  EXPECT_THAT(session.give("look right").play.view().caption, HasSubstr("diamond"));
  const View far = session.give("right right").play.view();
  EXPECT_EQ(far.caption, "too far to see");
  EXPECT_EQ(far.scene.at({3, 0}).tile, Tile::Floor);
  EXPECT_EQ(session.moves(), "");
}

TEST(Events, SayWhereTheyHappened) {
  Scene trap({"J o"});
  const Event death = trap.play("66").work.events.at(0);
  EXPECT_EQ(trap.state.terrain.point_of(death.at.value()), (Point{2, 0}));
}

TEST(Playback, KeepsItsPaceAndCanBeTakenOver) {
  const Replay replay = record(played(campaign_of(two_rooms()), "666666"));
  Playback playback(replay, false);
  playback.change_speed(1);
  for (int count = 0; count < 3; ++count) playback.tick(100ms);
  EXPECT_EQ(playback.view().prompt, "Replay 3/6 x2");
  EXPECT_EQ(playback.take_over().value().ranking(), Ranking::Assisted);
  playback.seek(99);
  EXPECT_FALSE(playback.take_over());
}

}  // namespace
}  // namespace grotto::testing
