#include <gmock/gmock.h>
#include <thread>

#include "support/games.hpp"
#include "support/player_store.hpp"

namespace grotto::testing {
namespace {

TEST(Scores, ProgramsThatFinishTogetherAllCount) {
  const Scratch scratch;
  const auto campaign = campaign_of({board_from({"J+"})});
  std::vector<std::jthread> players(6);
  for (std::jthread& player : players)
    player = std::jthread([&] {
      DiskRecords own(scratch.path());
      list_run(own.records, played(campaign, "6"));
    });
  players.clear();
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  EXPECT_EQ(names_on(records, *campaign).size(), 6U);
}

TEST(SavedRuns, AFolderThatCannotBeUsedIsAnErrorAndIsLeftAlone) {
  const Scratch scratch;
  EXPECT_THROW(DiskRecords(scratch.write("file", "") / "inside").records.saves(), InputError);
  const std::string junk(2000, 'x');
  scratch.write("grotto.db", junk);
  EXPECT_THAT([&] { DiskRecords(scratch.path()).records.saves(); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("move it aside")));
  EXPECT_EQ(scratch.read("grotto.db"), junk);
}

TEST(SharedStore, NothingIsLostOrDoubledWhileAnotherProgramHoldsIt) {
  for (const char* hold : {"BEGIN", "BEGIN IMMEDIATE"}) {
    const Scratch scratch;
    const Path file = scratch.write("grotto.db", read_bytes(source_path("tests/run/samples/store-1.db")));
    DiskRecords disk(scratch.path());
    Records& records = disk.records;
    const std::size_t old_saves = records.saves().size();
    const auto campaign = campaign_of(two_rooms());
    std::optional<Database> other(file);
    other->query(hold);
    other->query("SELECT * FROM saves");

    const std::string first = save_run(records, played(campaign, "6"));
    save_run(records, played(campaign, "66"), first);
    const std::string won = list_run(records, played(campaign, "666666"));
    records.rename(won, "李");
    const std::string listed = DiskRecords(scratch.path()).records.saves().at(0).key;
    const auto expect_all = [&] {
      EXPECT_EQ(records.saves().size(), old_saves + 1);
      EXPECT_EQ(records.resume(listed).run.state().steps, 2);
      EXPECT_EQ(names_on(records, *campaign), Rows{"李"});
      EXPECT_EQ(records.replay(won).moves.size(), 6U);
    };
    expect_all();

    other.reset();
    const Path waiting = scratch.path() / "waiting";
    std::filesystem::copy(waiting, scratch.path() / "copy");
    disk.store.catch_up();
    EXPECT_TRUE(std::filesystem::is_empty(waiting));
    expect_all();
    // As if the program had been killed before it removed them.
    std::filesystem::copy(scratch.path() / "copy", waiting);
    expect_all();
    records.forget(listed);
    EXPECT_EQ(records.saves().size(), old_saves);
  }
}

TEST(SharedStore, ASaveOutlastsAProgramThatLetsNobodyRead) {
  const Scratch scratch;
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const auto campaign = campaign_of(two_rooms());
  const std::string first = save_run(records, played(campaign, "6"));
  {
    Database other(scratch.path() / "grotto.db");
    other.query("BEGIN EXCLUSIVE");
    auto run = played(campaign, "66");
    RunKeeper(records, run, {first}).secure();
  }
  ASSERT_EQ(records.saves().size(), 1U);
  EXPECT_EQ(records.resume(records.saves()[0].key).run.state().steps, 2);
}

TEST(SharedStore, ReadingChangesNothing) {
  const Scratch scratch;
  const std::string old = read_bytes(source_path("tests/run/samples/store-1.db"));
  scratch.write("grotto.db", old);
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  EXPECT_EQ(names_on(records, *campaign_of(two_rooms())), Rows{});
  EXPECT_FALSE(records.saves().empty());
  EXPECT_EQ(scratch.read("grotto.db"), old);
}

// The sample stands for what players have stored. Never write it again: add a new one for a new format.
TEST(StoredFiles, TheFirstFormatOfScoresAndSavesStillOpens) {
  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(source_path("tests/run/samples/store-1.db")));
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const ScoreEntry entry = records.leaderboards().at(0).scores.at(0);
  EXPECT_EQ(entry.name, "李");
  const Replay won = records.replay(entry.key);
  EXPECT_EQ(names_on(records, *won.campaign), Rows{"李"});

  auto run = records.resume(records.saves().at(0).key).run;
  EXPECT_GT(run.state().seen.kept(), 0U);
  for (const PartyMove& move : std::span(won.moves).subspan(run.moves().size())) run.play(move);
  EXPECT_EQ(run.state().status, Status::Won);
  EXPECT_EQ(run.state().total(), entry.total);
}

// Likewise.
TEST(StoredFiles, TheFourthFormatStillOpens) {
  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(source_path("tests/run/samples/store-4.db")));
  DiskRecords disk(scratch.path());
  Records& records = disk.records;
  const ScoreEntry won = records.leaderboards().at(0).scores.at(0);
  EXPECT_EQ(won.name, "李");
  EXPECT_EQ(won.total, 15);
  Lobby lobby(records, records.replay(won.key).campaign);
  EXPECT_EQ(lobby.progress(), "finished; 3 of 3 solved, 3 in par");
  EXPECT_EQ(format_moves(lobby.best_replay(1).moves), "666");
  EXPECT_EQ(format_moves(lobby.pick(0, "3").run.moves()), "66");
  const ActiveRun saved = lobby.resume(lobby.save_to_continue().value().key);
  EXPECT_EQ(saved.run.state().stage_index, 1);
  EXPECT_EQ(saved.run.state().steps, 1);
  EXPECT_FALSE(saved.origin.log.empty());
}

}  // namespace
}  // namespace grotto::testing
