#include <gmock/gmock.h>

#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "play/progress/bests.hpp"
#include "run/replay.hpp"
#include "run/save.hpp"
#include "run/state_json.hpp"
#include "sim/glyph_rows.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/player_store.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

std::string edited(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.rfind(from);
  EXPECT_NE(at, std::string::npos) << from;
  return text.replace(at, from.size(), to);
}

std::optional<ReplayFault> fault_of(std::string_view text) {
  return find_fault(read_replay(text, "a.replay"));
}

std::string two_rooms_replay() {
  return write_replay(record(played(campaign_of(two_rooms(), {"health=120"}), "2966 666")));
}

template <typename Work>
std::string refusal(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Replays, EveryKindOfMoveSurvivesAReplayAndASave) {
  std::string moves = "5";
  for (const std::string verb : {"", "f", "t", "g"}) {
    for (const char digit : std::string("12346789")) moves += verb + digit;
  }
  moves += moves;
  const auto run =
      played(campaign_of({board_from({"J.. ", "....", " .. "})}, {"arrows=20", "teleports=20"}), moves);
  const Replay replay = read_sound_replay(write_replay(record(run)), "a.replay");
  EXPECT_EQ(format_moves(replay.moves), moves);
  EXPECT_EQ(format_moves(read_save(write_save(run), {"save"}).moves()), moves);
}

TEST(Replays, ARunThatWasTakenOverStaysSoInItsSave) {
  auto run = played(campaign_of(two_rooms()), "6");
  EXPECT_FALSE(read_save(write_save(run), {"save"}).is_taken_over());
  run.mark_taken_over();
  EXPECT_TRUE(read_save(write_save(run), {"save"}).is_taken_over());
}

TEST(Replays, NameTheFirstStepThatDiffers) {
  const std::string text = two_rooms_replay();
  EXPECT_FALSE(fault_of(text));
  EXPECT_EQ(fault_of(edited(text, "2966666", "2966566"))->step, 5);
  EXPECT_EQ(fault_of(edited(text, "2966666", "29666"))->step, 6);
  EXPECT_EQ(fault_of(edited(text, "2966666", "29666665"))->step, 8);
  EXPECT_EQ(fault_of(edited(text, "X*  X", "X** X"))->step, 0);
  EXPECT_EQ(fault_of(edited(text, "health = 120", "health = 999"))->step, 0);
}

TEST(Replays, AFalseClaimIsFound) {
  const std::string text = two_rooms_replay();
  EXPECT_THAT(fault_of(edited(text, "score = 10", "score = 99"))->reason,
              HasSubstr("claims won on stage 2 with score 99"));
  auto assisted = played(campaign_of(two_rooms()), "66");
  assisted.undo();
  EXPECT_THAT(fault_of(edited(write_replay(record(assisted)), "assisted = true", "assisted = false"))->reason,
              HasSubstr("seal"));
}

TEST(Replays, OneCutShortOrFromANewerFormatIsRefused) {
  const std::string text = two_rooms_replay();
  for (std::size_t length = 0; length + 1 < text.size(); length += 7) {
    EXPECT_THROW(read_sound_replay(text.substr(0, length), "a.replay"), InputError) << length;
  }
  EXPECT_THAT(refusal([&] { read_replay(edited(text, "format = 1", "format = 7"), "a.replay"); }),
              HasSubstr("7"));
}

TEST(Replays, AnEndlessReplayCarriesItsFloors) {
  const auto endless = endless_campaign(FloorKind::Dungeon, "word", {"level=5"});
  const auto run = played(endless, endless->stage(4)->board->proof->moves);
  const Replay replay = read_sound_replay(write_replay(record(run)), "a.replay");
  ASSERT_EQ(replay.campaign->game().boards.size(), 2U);
  EXPECT_EQ(replay.campaign->game().boards[1], *endless->stage(5)->board);
  EXPECT_EQ(replay.campaign->digest(), endless->digest());
}

TEST(Saves, AResumedRunGoesBackThroughDoorsAndUndoes) {
  auto run = read_save(write_save(played(campaign_of(two_rooms()), "666 2")), {"save"});
  EXPECT_EQ(glyph_rows(play(run, "7").state().board), (Rows{"XXXXX", "X  J+", "X:  X", "XXXXX"}));
  run.rewind_to(1);
  EXPECT_EQ(glyph_rows(run.state().board)[1], "X J +");
}

TEST(Saves, DamageAndEditsAreRefusedWithTheReason) {
  const std::string text = write_save(played(campaign_of(two_rooms()), "66"));
  const auto reason = [](const std::string& bad) { return refusal([&] { read_save(bad, {"save"}); }); };
  EXPECT_THAT(reason(edited(text, "\"score\":5", "\"score\":500")), HasSubstr("checksum does not match"));
  EXPECT_THAT(reason(text.substr(0, 100)), HasSubstr("damaged"));
  EXPECT_THAT(reason("{}"), HasSubstr("a field is missing"));
  EXPECT_THAT(reason(std::string(100'000, '[')), HasSubstr("limit of 64"));
  EXPECT_THAT(reason(edited(text, "\"format\":1", "\"format\":2")), HasSubstr("newer format 2"));
}

// These files stand for what players have stored. Never write them again: add a new one for a new format.
TEST(StoredFiles, TheFirstFormatOfReplaysStillPlays) {
  for (const char* name : {"tutorial", "endless", "cave", "dungeons"}) {
    const Path file = source_path("tests/run/samples") / (std::string(name) + "-1.replay");
    const Replay replay = read_sound_replay(read_text(file), file);
    EXPECT_GT(replay.claim.stage, 1) << name;
  }
}

TEST(StoredFiles, AReplayASaveAndABoardWithMechanicsStillPlay) {
  const Path file = source_path("tests/run/samples/mechanics-2.replay");
  const Replay replay = read_sound_replay(read_text(file), file);
  EXPECT_EQ(replay.claim.status, "won");

  Warnings warnings;
  const Game game = load_level(source_path("tests/formats/samples/mechanics-1.board"), warnings);
  EXPECT_TRUE(still_wins(game, game.proof.value()));

  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(source_path("tests/run/samples/mechanics-2.db")));
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const auto run = records.resume(records.saves().at(0).key).run;
  EXPECT_EQ(checksum(run.state().board),
            checksum(played(std::make_shared<const Campaign>(game), "66").state().board));
}

TEST(StoredFiles, TheThirdFormatOfTheDatabaseKeepsABestAndAFightInProgress) {
  Warnings warnings;
  const auto campaign = std::make_shared<const Campaign>(
      load_level(source_path("tests/formats/samples/effects-1.game"), warnings));
  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(source_path("tests/run/samples/effects-3.db")));
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const BoardState saved = records.resume(records.saves().at(0).key).run.state().board;
  EXPECT_EQ(checksum(saved), checksum(played(campaign, "66u(frost)").state().board));
  EXPECT_EQ(saved.leading_character().mana_spent, 2);
  EXPECT_GT(saved.creatures.at(0).slowed_for, 0);
  EXPECT_EQ(Bests(records, *campaign).all().at(0).best.value().steps, 2);
}

TEST(StoredFiles, TheSecondFormatOfReplaysStillPlays) {
  const Path file = source_path("tests/run/samples/tutorial-2.replay");
  const Replay replay = read_sound_replay(read_text(file), file);
  EXPECT_EQ(replay.campaign->setup().engine.number, 2);
  EXPECT_EQ(replay.claim.status, "won");
}

}  // namespace
}  // namespace grotto::testing
