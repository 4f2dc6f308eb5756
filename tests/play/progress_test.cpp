#include <gmock/gmock.h>

#include "formats/native/game_file.hpp"
#include "play/played_run.hpp"
#include "play/progress/progress_file.hpp"
#include "run/save.hpp"
#include "storage/level_file.hpp"

namespace grotto::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::string_view kPuzzleRules = "[rules]\npreset = 'puzzle'\n";

std::shared_ptr<const Campaign> published(const Rows& stages, std::string_view more = kPuzzleRules) {
  std::string text = fmt::format("format = 1\nname = 'Halls'\nending = 'The end.'\n{}\n", more);
  for (const std::string& row : stages) text += fmt::format("[[stage]]\ngrid = '{}'\n", row);
  Warnings warnings;
  return std::make_shared<const Campaign>(read_embedded_game(text, "halls.game", warnings));
}

const Rows kHalls{"J$-", "J $-", "J  $-"};

std::vector<std::string> words_of(const std::vector<StageMark>& marks) {
  std::vector<std::string> words(marks.size());
  std::transform(marks.begin(), marks.end(), words.begin(), [](const StageMark& mark) { return mark.words; });
  return words;
}

class Progressing : public OnBothStores {
 protected:
  // Plays, and leaves as a front end does.
  void visit(ActiveRun active, std::string_view commands) {
    PlayedRun game(player, std::move(active));
    for (const std::string_view command : split(commands, ' '))
      game.give(command).play.tick(std::chrono::seconds(9));
    EXPECT_EQ(game.play.secure(), "");
  }
  ActiveRun continued(Lobby& lobby) { return lobby.resume(lobby.save_to_continue().value().key); }
};

TEST_P(Progressing, EachStageKeepsItsPositionAndTheScoreThroughAnyPicking) {
  Lobby lobby(records, published(Rows{"J$-", "J $-", "J  $-", "J   $-"}));
  visit(lobby.start({}), "right right right");
  for (int round = 0; round < 5; ++round) {
    visit(lobby.pick(0, "4"), round == 0 ? "right right" : "wait");
    visit(lobby.pick(0, "3"), round == 0 ? "right" : "wait");
  }
  EXPECT_EQ(lobby.saves().size(), 1U) << "the stages hold what the other saves did";
  PlayedRun second(player, lobby.pick(0, "2"));
  EXPECT_EQ(second.moves(), "6");
  EXPECT_EQ(second.play.view().score, 5);
  EXPECT_EQ(second.give("right right").moves(),
            "666"
            "65555")
      << "going on finds the next as it was left";
  EXPECT_EQ(second.said(), "This stage is as you left it.");
  EXPECT_EQ(second.play.view().score, 10);
  EXPECT_EQ(format_moves(lobby.pick(0, "4").run.moves()), "665555");
  EXPECT_THAT(words_of(lobby.marks()), ElementsAre("in par, 2", "in par, 3", "", ""));
}

TEST_P(Progressing, TheEndingComesWithTheLastUnsolvedStageWhereverItLies) {
  Lobby lobby(records, published(kHalls));
  PlayedRun last(player, lobby.pick(0, "3"));
  EXPECT_FALSE(last.give("right right right right").play.view().question);
  EXPECT_EQ(last.play.ending().value().standing, Standing::PartWon);
  EXPECT_EQ(last.play.ending().value().unsolved, 0);
  EXPECT_EQ(lobby.progress(), "1 of 3 solved, 1 in par");

  PlayedRun rest(player, lobby.start({.at = StartAt::FirstUnsolved}));
  EXPECT_EQ(rest.give("right right right right right").play.view().question.value().text, "The end.");
  rest.play.answer(std::nullopt);
  EXPECT_EQ(rest.play.ending().value().standing, Standing::Finished);
  EXPECT_EQ(Lobby(records, published(kHalls)).progress(), "finished; 3 of 3 solved, 3 in par");
  EXPECT_THAT(lobby.saves(), IsEmpty());
  const ScoreEntry whole = records.leaderboard(lobby.level()).scores.at(0);
  EXPECT_EQ(whole.total, 15);
  EXPECT_EQ(format_moves(records.replay(whole.key).moves), "666666666");
}

TEST_P(Progressing, NoSaveOrScoreIsDroppedForOthers) {
  Lobby lobby(records, published(kHalls, ""));
  visit(lobby.start({}), "right right right");
  const std::string main_run = lobby.saves().at(0).key;
  for (int count = 0; count < 12; ++count) {
    visit(lobby.pick(0, "3"), "right");
    visit(lobby.pick(0, "3"), "right right right right");
  }
  EXPECT_EQ(lobby.saves().size(), 13U);
  EXPECT_EQ(lobby.resume(main_run).run.state().steps, 3);
  EXPECT_EQ(records.leaderboards().at(0).scores.size(), 12U);
}

TEST_P(Progressing, TwoWindowsThatGoOnFromOneSaveKeepBoth) {
  for (const std::string_view rules : {kPuzzleRules, std::string_view()}) {
    Lobby lobby(records, published({"J    $-", "J$-"}, rules));
    visit(lobby.start({}), "right");
    const std::size_t before = records.saves().size();
    PlayedRun one(player, continued(lobby));
    PlayedRun other(player, continued(lobby));
    one.play.secure();
    other.play.secure();
    EXPECT_EQ(records.saves().size(), before) << "looking is not playing";
    one.give("right").play.secure();
    other.give("wait wait").play.secure();
    EXPECT_EQ(format_moves(lobby.resume(lobby.saves().at(0).key).run.moves()), "655");
    EXPECT_EQ(format_moves(lobby.resume(lobby.saves().at(1).key).run.moves()), "66");
  }
}

TEST_P(Progressing, ATakenOverBestChangesNothingOfTheGame) {
  Lobby lobby(records, published(kHalls));
  visit(lobby.pick(0, "2"), "right right right right");
  const std::string before = export_progress(records);
  grotto::Run taken(lobby.best_replay(1).campaign);
  taken.mark_taken_over();
  visit(lobby.take_over(std::move(taken)), "right right right");
  EXPECT_EQ(export_progress(records), before);
  EXPECT_EQ(lobby.pick(0, "3").run.state().stage_index, 2);
}

TEST_P(Progressing, ANewLineInTheRulesKeepsContinueAndEachVersionsSave) {
  Lobby first(records, published(kHalls));
  visit(first.start({}), "right right right");
  Lobby second(records, published(kHalls, std::string(kPuzzleRules) + "health = 50\n"));
  EXPECT_EQ(second.save_to_continue().value().version_name, "version 1");
  PlayedRun carried(player, continued(second));
  EXPECT_EQ(carried.run.state().stage_index, 1);
  EXPECT_THAT(carried.said(), HasSubstr("this stage starts again"));
  carried.give("wait").play.secure();
  EXPECT_EQ(second.save_to_continue().value().version_name, "");
  EXPECT_EQ(second.version_name(), "version 2");
  EXPECT_EQ(format_moves(continued(first).run.moves()), "666");
}

TEST_P(Progressing, ARuleThatHasNotActedCostsNoFloorOfARun) {
  const auto with = [](std::string_view rule) {
    return published(kHalls, fmt::format("[rules]\n{}\n[[item]]\nname = 'cap'\nslot = 'helmet'\n"
                                         "[[class]]\nname = 'hero'\nitems = {{ cap = 1 }}\n",
                                         rule));
  };
  Lobby first(records, with(""));
  visit(first.start({}), "right right right right right right");
  Lobby second(records, with("eggPoints = 3"));
  const ActiveRun carried = continued(second);
  EXPECT_EQ(format_moves(carried.run.moves()), "666666");
  EXPECT_THAT(carried.origin.news, HasSubstr("stands where it stood"));
}

TEST_P(Progressing, APositionIsFoundUnderNewRulesAndInANewOrderUntilItIsCleared) {
  Lobby first(records, published(kHalls));
  visit(first.pick(0, "3"), "right right");
  visit(first.pick(0, "2"), "right");
  Lobby harsher(records, published(kHalls, std::string(kPuzzleRules) + "health = 50\n"));
  EXPECT_THAT(harsher.pick(0, "3").origin.news, HasSubstr("starts again"));

  Lobby turned(records, published({"J  $-", "J$-", "J $-"}, std::string(kPuzzleRules) + "eggPoints = 3\n"));
  const ActiveRun carried = continued(turned);
  EXPECT_EQ(carried.run.state().stage_index, 2);
  EXPECT_EQ(format_moves(carried.run.moves()), "6");
  EXPECT_EQ(format_moves(turned.pick(0, "1").run.moves()), "66");
  visit(turned.pick(0, "1"), "right right");
  EXPECT_EQ(format_moves(turned.pick(0, "1").run.moves()), "");
  EXPECT_EQ(format_moves(first.pick(0, "3").run.moves()), "66");
}

TEST_P(Progressing, ANewGameWritesOverNoPosition) {
  Lobby lobby(records, published({"J   $-", "J $-"}));
  visit(lobby.start({}), "right right");
  EXPECT_EQ(lobby.start({}).run.state().steps, 0) << "the save holds it";
  visit(lobby.pick(0, "2"), "right");
  EXPECT_EQ(format_moves(lobby.start({}).run.moves()), "66");
}

TEST_P(Progressing, ASaveOfAnOlderFormatIsItsStagesPosition) {
  Lobby lobby(records, published(kHalls));
  const auto old = played(published(kHalls), "666");
  Changes changes;
  records.add_save(changes, SaveEntry::of(old, player.store.stamp()), write_save(old), {});
  player.store.write(changes);
  visit(lobby.pick(0, "3"), "right");
  EXPECT_EQ(format_moves(lobby.pick(0, "2").run.moves()), "666");
}

TEST_P(Progressing, AnImportGivesNoSecondLife) {
  Lobby lobby(records, published({"oJ $-"}, "[rules]\ndeathEndsRun = true\n"));
  visit(lobby.start({}), "wait");
  const std::string file = export_progress(records);
  visit(continued(lobby), "wait");
  PlayedRun(player, continued(lobby)).give("left").play.answer(Reply::Yes);
  import_progress(records, file, {"p.json"});
  const ActiveRun revived = continued(lobby);
  EXPECT_EQ(revived.run.ranking(), Ranking::Assisted);
  EXPECT_THAT(revived.origin.news, HasSubstr("has ended"));
}

TEST_P(Progressing, AnImportNeitherUndoesAClearingNorYieldsToAMereVisit) {
  const auto level = published(kHalls);
  PlayerStore other;
  Lobby there(other.records, level);
  for (const char* stage : {"1", "2"}) PlayedRun(other, there.pick(0, stage)).give("right").play.secure();
  player.go_to_next_day();
  player.go_to_next_day();
  Lobby lobby(records, level);
  visit(lobby.start({}), "right right");
  import_progress(records, export_progress(other.records), {"p.json"});
  EXPECT_EQ(lobby.pick(0, "1").run.state().board.steps, 0);
  EXPECT_EQ(lobby.pick(0, "2").run.state().board.steps, 1);
}

std::shared_ptr<const Campaign> with_rule(std::string_view rule, std::string_view colour = "#111111") {
  return published(
      {"JB x", "JB  x"},
      fmt::format(
          "{}[[tile]]\nname = 'box'\nglyph = 'B'\ncolour = '{}'\n[[tile]]\nname = 'spot'\nglyph = 'x'\n"
          "layer = 'ground'\n[[mechanic]]\nname = 'm'\nwin = ['all spot on box']\nrules = '''\n"
          "[ > hero | box ] -> [ > hero | > box ]\n{}\n'''\n",
          kPuzzleRules, colour, rule));
}

TEST_P(Progressing, AChangedMechanicRestartsTheStageAndMarksNameTheirVersion) {
  Lobby first(records, with_rule(""));
  visit(first.start({}), "right right right right right");
  visit(first.start({}), "right right right");

  Lobby repainted(records, with_rule("", "#222222"));
  EXPECT_EQ(continued(repainted).origin.news, "");
  EXPECT_EQ(records.leaderboards(&repainted.level().game()).at(0).title, "Halls");

  Lobby harmless(records, with_rule("[ rock ] -> [ ]"));
  EXPECT_THAT(words_of(harmless.marks()), ElementsAre("in par, 2", "in par, 3"))
      << "their moves still clear them";
  EXPECT_EQ(format_moves(harmless.pick(0, "2").run.moves()), "6");

  Lobby changed(records, with_rule("late [ box no spot ] -> [ ]"));
  const ActiveRun carried = continued(changed);
  EXPECT_EQ(carried.run.state().stage_index, 1);
  EXPECT_EQ(carried.run.state().board.steps, 0);
  EXPECT_THAT(carried.origin.news, HasSubstr("this stage starts again"));
  EXPECT_THAT(changed.pick(0, "2").origin.news, HasSubstr("starts again"));
  EXPECT_THAT(words_of(changed.marks()), ::testing::Each(::testing::StartsWith("solved in version ")));
  EXPECT_EQ(changed.progress(), "finished in another version");
  EXPECT_EQ(records.leaderboards(&changed.level().game()).at(0).title, "Halls, version 1");
  EXPECT_EQ(first.progress(), "finished; 2 of 2 solved, 2 in par");
}

TEST_P(Progressing, AContinuedRunHasItsSeedItsFloorsAndItsLog) {
  const auto level = endless_campaign(FloorKind::Dungeon, "0");
  Lobby lobby(records, level);
  lobby.set_seed(" word ");
  EXPECT_EQ(lobby.pick(0, "2").run.campaign().seed(), seed_from_text("word"));
  PlayedRun first(player, lobby.start({}));
  for (int floor = 0; floor < 2; ++floor)
    play(first.run, first.run.state().stage->board->proof.value().moves);
  first.play.say("Remember this.", Tone::News);
  first.play.secure();

  Lobby later(records, level);
  PlayedRun again(player, continued(later));
  EXPECT_EQ(floors_seen(again.run.state()), 3);
  const std::vector<ListEntry> log = again.give("log").play.view().list.value().tabs.at(0).entries;
  EXPECT_THAT(log, ::testing::Contains(::testing::Field(&ListEntry::label, "Remember this.")));
  EXPECT_EQ(later.seed(), "word");
  EXPECT_EQ(later.start({SeedChoice::Same}).run.campaign().seed(), seed_from_text("word"));
}

TEST_P(Progressing, NamingALevelOffersOnlyASaveThatIsPlayedAsNamed) {
  const auto level = published(kHalls, "");
  Lobby lobby(records, level);
  EXPECT_FALSE(lobby.run_to_offer());
  visit(lobby.start({}), "right");
  EXPECT_EQ(lobby.run_to_offer().value().run.state().steps, 1);
  for (const char* setting : {"arrows=9", "seed=4", "level=2"})
    EXPECT_FALSE(
        Lobby(records, std::make_shared<const Campaign>(level->shared_game(), overrides_from({setting})))
            .run_to_offer())
        << setting;
}

TEST_P(Progressing, WhereDeathEndsTheRunItIsRankedAndGoingOnIsAssisted) {
  Lobby lobby(records, published({"oJ $-"}, "[rules]\ndeathEndsRun = true\n"));
  visit(lobby.start({}), "wait");
  PlayedRun copy(player, continued(lobby));
  PlayedRun doomed(player, continued(lobby));
  doomed.give("left").play.answer(Reply::Yes);
  ASSERT_EQ(doomed.run.state().status, Status::Dead);
  EXPECT_THAT(lobby.saves(), IsEmpty());
  EXPECT_EQ(records.leaderboard(lobby.level()).scores.at(0).outcome(), "died");
  doomed.play.answer(Reply::Retry);
  EXPECT_EQ(doomed.run.ranking(), Ranking::Assisted);
  copy.give("right").play.secure();
  EXPECT_EQ(copy.run.ranking(), Ranking::Assisted);
  EXPECT_THAT(copy.said(), HasSubstr("another window"));
}

TEST_P(Progressing, ADailyBegunInTwoWindowsIsRankedOnceAndOutlastsOtherSeeds) {
  Lobby lobby(records, endless_campaign(FloorKind::Dungeon, "0"));
  PlayedRun one(player, lobby.start({SeedChoice::Daily}));
  PlayedRun other(player, lobby.start({SeedChoice::Daily}));
  one.give("wait").play.secure();
  other.give("wait wait").play.give_up();
  other.play.answer(Reply::Yes);
  EXPECT_EQ(other.run.ranking(), Ranking::Assisted);
  for (int count = 0; count < 9; ++count) visit(lobby.start({SeedChoice::Fresh}), "wait");
  const ActiveRun begun = lobby.start({SeedChoice::Daily});
  EXPECT_EQ(begun.run.state().steps, 1);
  EXPECT_EQ(begun.run.ranking(), Ranking::Unassisted);
}

TEST_P(Progressing, ScoresRankByTotalThenStepsAndEveryEndIsListed) {
  const auto campaign = campaign_of({board_from({"o  ", "$J$", "  +"})});
  for (const auto& [name, moves] :
       {std::pair{"A:B", "562"}, {"'; DROP TABLE entries", "62"}, {"fell", "7"}, {"gave up", "5"}}) {
    player.name = name;
    list_run(records, played(campaign, moves));
  }
  const std::string best = list_run(records, played(campaign, "4662"));
  records.rename(best, "李");
  auto undone = played(campaign, "7");
  undone.undo();
  list_run(records, play(undone, "3"));
  EXPECT_EQ(names_on(records, *campaign), (Rows{"李", "'; DROP TABLE entries", "A:B"}));
  EXPECT_EQ(names_on(records, *campaign, Ranking::Assisted).size(), 1U);
  EXPECT_EQ(format_moves(records.replay(best).moves), "4662");
  EXPECT_EQ(records.recent_runs().size(), 6U);
}

TEST_P(Progressing, AnOldGamesScoresAppearOnceAndOnlyUnderItsOwnRules) {
  Game game = Game::of(board_from({"J+"}));
  game.old_scores = {{"A:B", 5}, {"top", 15}, {"A:B", 5}};
  EXPECT_EQ(names_on(records, Campaign(game)), (Rows{"top", "A:B", "A:B"}));
  EXPECT_THAT(player.store.keys(""), IsEmpty());
  for (int count = 0; count < 2; ++count)
    list_run(records, played(std::make_shared<const Campaign>(game), "5"));
  EXPECT_EQ(names_on(records, Campaign(game)), (Rows{"top", "A:B", "A:B"}));
  EXPECT_EQ(records.leaderboards().at(0).scores.size(), 3U);
  EXPECT_EQ(names_on(records, Campaign(game, overrides_from({"health=9999"}))), Rows{});
}

TEST_P(Progressing, ADamagedSaveLeavesTheOthersAndTheScores) {
  const auto campaign = campaign_of(two_rooms());
  list_run(records, played(campaign, "666666"));
  const std::string good = save_run(records, played(campaign, "2"));
  const std::string bad = save_run(records, played(campaign, "6"));
  player.store.write({{sibling_key(bad, "snapshot"), "{\"format\":1,"}});
  EXPECT_THROW(records.resume(bad), InputError);
  EXPECT_EQ(records.resume(good).run.state().steps, 1);
  EXPECT_EQ(names_on(records, *campaign), Rows{"tester"});
}

TEST_P(Progressing, AFileCarriesProgressToTheOtherStoreAndLosesNothingThere) {
  const auto level = published(kHalls);
  Lobby lobby(records, level);
  visit(lobby.start({}), "wait right right right right right right");
  const std::string file = export_progress(records, &level->game());

  PlayerStore other(GetParam() == StoreKind::Disk ? StoreKind::Browser : StoreKind::Disk);
  Lobby there(other.records, level);
  PlayedRun(other, there.start({})).give("right right wait right right right").play.secure();
  EXPECT_GT(import_progress(other.records, file, {"p.json"}), 0U);
  EXPECT_EQ(import_progress(other.records, file, {"p.json"}), 0U);
  EXPECT_THAT(words_of(there.marks()), ElementsAre("in par, 2", "in par, 3", ""));
  EXPECT_EQ(there.saves().size(), 2U);
  EXPECT_EQ(there.best_replay(1).moves.size(), 3U);
  EXPECT_EQ(format_moves(there.pick(0, "3").run.moves()),
            "566666"
            "6");
}

TEST_P(Progressing, AWrongFileIsRefusedByNameAndChangesNothing) {
  const auto level = published(kHalls);
  const std::string of_another =
      R"({"grotto_progress": 1, "entries": {"grotto/0123456789abcdef/kills": "{}", "grotto/muted": "1"}})";
  for (const auto& wrong : {std::pair<std::string, std::string>{"", "not a whole file"},
                            {of_another.substr(0, 40), "not a whole file"},
                            {R"({"grotto_progress": 2})", "newer format 2"},
                            {R"({"grotto_progress": 1, "entries": {"a": null}})", "entry 'a' is damaged"},
                            {of_another, "no progress in this game"}}) {
    EXPECT_THAT([&] { import_progress(records, wrong.first, Place::whole("p.json"), &level->game()); },
                ::testing::ThrowsMessage<InputError>(
                    ::testing::AllOf(HasSubstr("p.json: "), HasSubstr(wrong.second))));
  }
  EXPECT_THAT(player.store.keys(""), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(In, Progressing, both_stores(), name_of_store);

}  // namespace
}  // namespace grotto::testing
