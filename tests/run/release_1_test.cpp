#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "check/report.hpp"
#include "formats/native/game_file.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/player_store.hpp"
#include "support/released.hpp"

namespace grotto::testing {
namespace {

TEST(Release1, ReplaysVerifyAloneAndInPartiesWithAndWithoutLocks) {
  EXPECT_EQ(kRelease1.verify_replays(), 19);
}

// Each save was taken two thirds of the way through the run that was kept just before it.
TEST(Release1, SavesPlayOnToTheirRunsEndAndUndoToTheStart) {
  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(kRelease1.path("grotto.db")));
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const std::vector<ScoreEntry> runs = records.recent_runs();
  const std::vector<SaveEntry> saves = records.saves();
  ASSERT_EQ(runs.size(), 7U);
  ASSERT_EQ(saves.size(), runs.size());
  for (std::size_t index = 0; index < runs.size(); ++index) {
    SCOPED_TRACE(runs[index].name);
    const Replay replay = records.replay(runs[index].key);
    auto run = records.resume(saves[index].key).run;
    for (int pass = 0; pass < 2; ++pass) {
      for (const PartyMove& move : std::span(replay.moves).subspan(run.moves().size())) run.play(move);
      EXPECT_EQ(run.state().steps, runs[index].steps);
      EXPECT_EQ(run.state().status, runs[index].status);
      EXPECT_EQ(run.state().total(), runs[index].total);
      EXPECT_FALSE(find_fault(read_replay(write_replay(record(run)), "again.replay")));
      run.rewind_to(0);
    }
  }
}

TEST(Release1, LeaderboardsAndKillsStillBelongToTheirGames) {
  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(kRelease1.path("grotto.db")));
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const Campaign dungeons(kRelease1.level("dungeons.game"));
  EXPECT_EQ(names_on(records, dungeons).at(0), "catacombs");
  const auto endless = endless_campaign(FloorKind::Dungeon, "42");
  EXPECT_EQ(names_on(records, *endless).at(0), "endless");
  const ScoreEntry hive = records.recent_runs().at(5);
  ASSERT_EQ(hive.name, "hive");
  EXPECT_THAT(records.kills(records.replay(hive.key).campaign->game()), ::testing::Not(::testing::IsEmpty()));
}

TEST(Release1, TheHivesScoresOutlastItsNewArt) {
  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(kRelease1.path("grotto.db")));
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const Replay old = records.replay(records.recent_runs().at(5).key);
  Warnings warnings;
  scratch.write("hive.game",
                write_game(old.campaign->game()) + "\n" + read_text(source_path("boards/hive-art.toml")));
  const Campaign now(load_level(scratch.path() / "hive.game", warnings), old.campaign->overrides(),
                     old.campaign->setup());
  EXPECT_EQ(names_on(records, now, old.ranking), Rows{"hive"});
}

TEST(Release1, StoredProofsStillCount) {
  for (const char* name : {"proven.board", "proven.game"}) {
    SearchBudget none(0);
    const Report report = check_campaign(Campaign(kRelease1.level(name)), 1, none, 1);
    EXPECT_TRUE(report.from_stored_proof) << name;
    EXPECT_THAT(report.broken_proofs, ::testing::IsEmpty()) << name;
  }
}

TEST(Release1, ExportsComeBack) {
  const Board board = kRelease1.level("proven.board").boards.at(0);
  EXPECT_EQ(kRelease1.level("exported.tmj").boards.at(0), board);
  EXPECT_EQ(kRelease1.level("exported.tmx").boards.at(0), board);
  EXPECT_EQ(glyph_rows(kRelease1.level("exported.txt").boards.at(0)), (Rows{"XXXXX", "XJ +X", "XXXXX"}));
}

std::shared_ptr<const Stage> catalogued_floor(const std::vector<std::string_view>& fields) {
  const auto number = [&](std::size_t at) { return static_cast<int>(parse_integer(fields[at]).value()); };
  const std::string seed(fields[1]);
  if (const std::optional<FloorKind> kind = floor_kind_named(fields[0]))
    return endless_campaign(*kind, seed, {fields.begin() + 6, fields.end()})->stage(number(3) - 1);
  static const Game dungeons = kRelease1.level(fields[0]);
  return Campaign(dungeons, overrides_from({"seed=" + seed})).floor({number(2), number(3), 0, number(4)});
}

TEST(Release1, EverySeedKeepsItsFloorsAndTheirProofs) {
  const std::string catalog = read_text(kRelease1.path("seeds.txt"));
  const std::vector<std::string_view> lines = split(catalog, '\n');
  ASSERT_EQ(lines.size(), 147U);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> fields = split(line, ' ');
    const std::shared_ptr<const Stage> floor = catalogued_floor(fields);
    Digest digest;
    digest.add(floor->digest()).add(floor->board->credits.name);
    digest.add(floor->board->proof ? floor->board->proof->moves : "");
    EXPECT_EQ(fmt::format("{:016x}", digest.value()), fields[5]) << line;
  }
}

}  // namespace
}  // namespace grotto::testing
