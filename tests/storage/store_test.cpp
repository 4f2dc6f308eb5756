#include <gmock/gmock.h>
#include <thread>

#include "storage/store.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

constexpr Timestamp kNoon{std::chrono::hours(12)};

std::vector<std::string> names_on(Store& store, const Campaign& campaign,
                                  Ranking ranking = Ranking::Unassisted) {
  std::vector<std::string> names;
  for (const ScoreEntry& entry : store.scores(campaign, ranking)) names.push_back(entry.name);
  return names;
}

TEST(Scores, RankByTotalThenStepsUnderAnyName) {
  const Scratch scratch;
  Store store(scratch.path());
  const auto campaign = campaign_of({board_from({"$J$+"})});
  store.keep(played(campaign, "566"), "A:B", kNoon);
  store.keep(played(campaign, "66"), "'; DROP TABLE runs", kNoon);
  const RunId best = store.keep(played(campaign, "4666"), "", kNoon);
  store.rename(best, "李");
  EXPECT_EQ(names_on(store, *campaign), (Rows{"李", "'; DROP TABLE runs", "A:B"}));
  EXPECT_EQ(format_moves(store.replay(best).moves), "4666");
}

TEST(Scores, AssistedRunsRankApartAndLostOnesAreKeptUnranked) {
  const Scratch scratch;
  Store store(scratch.path());
  const auto campaign = campaign_of({board_from({"oJ+"})});
  auto run = played(campaign, "4");
  store.keep(run, "fell", kNoon);
  run.undo();
  store.keep(play(run, "6"), "undid", kNoon);
  EXPECT_EQ(names_on(store, *campaign), Rows{});
  EXPECT_EQ(names_on(store, *campaign, Ranking::Assisted), Rows{"undid"});
  EXPECT_EQ(store.recent_runs().size(), 2U);
}

TEST(Scores, AnOldGamesScoresAppearOnceAndOnlyUnderItsOwnRules) {
  const Scratch scratch;
  Store store(scratch.path());
  Game game = Game::of(board_from({"J+"}));
  game.old_scores = {{"A:B", 5}, {"top", 15}, {"A:B", 5}};
  EXPECT_EQ(names_on(store, Campaign(game)), (Rows{"top", "A:B", "A:B"}));
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
  store.keep(played(std::make_shared<const Campaign>(game), "5"), "gave up", kNoon);
  EXPECT_EQ(names_on(store, Campaign(game)), (Rows{"top", "A:B", "A:B"}));
  EXPECT_EQ(names_on(store, Campaign(game, overrides_from({"health=9999"}))), Rows{});
}

TEST(Scores, ProgramsThatFinishTogetherAllCount) {
  const Scratch scratch;
  const auto campaign = campaign_of({board_from({"J+"})});
  std::vector<std::jthread> players(6);
  for (std::jthread& player : players)
    player = std::jthread([&] { Store(scratch.path()).keep(played(campaign, "6"), "same", kNoon); });
  players.clear();
  Store store(scratch.path());
  EXPECT_EQ(names_on(store, *campaign).size(), 6U);
}

TEST(SavedRuns, ASaveReplacesOnlyItsOwnRunsLast) {
  const Scratch scratch;
  Store store(scratch.path());
  const auto campaign = campaign_of(two_rooms());
  const SaveId other = store.save(played(campaign, "2"), std::nullopt, kNoon);
  const SaveId first = store.save(played(campaign, "6"), std::nullopt, kNoon);
  store.save(played(campaign, "666"), first, kNoon);
  ASSERT_EQ(store.saves().size(), 2U);
  EXPECT_EQ(store.resume(store.saves()[0].id).state().stage_index, 1);
  EXPECT_EQ(format_moves(store.resume(other).moves()), "2");
}

TEST(SavedRuns, ADamagedSaveLeavesTheOthersAndTheScores) {
  const Scratch scratch;
  Store store(scratch.path());
  const auto campaign = campaign_of(two_rooms());
  store.keep(played(campaign, "666666"), "winner", kNoon);
  const SaveId good = store.save(played(campaign, "2"), std::nullopt, kNoon);
  const SaveId bad = store.save(played(campaign, "6"), std::nullopt, kNoon);
  Database(scratch.path() / "grotto.db")
      .query("UPDATE saves SET snapshot = substr(snapshot, 1, 50) WHERE id = 2");
  EXPECT_THROW(store.resume(bad), InputError);
  EXPECT_EQ(store.resume(good).state().steps, 1);
  EXPECT_EQ(names_on(store, *campaign), Rows{"winner"});
}

TEST(SavedRuns, AFolderThatCannotBeUsedIsAnErrorAndIsLeftAlone) {
  const Scratch scratch;
  EXPECT_THROW(Store(scratch.write("file", "") / "inside").saves(), InputError);
  const std::string junk(2000, 'x');
  scratch.write("grotto.db", junk);
  EXPECT_THAT([&] { Store(scratch.path()).saves(); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("move it aside")));
  EXPECT_EQ(scratch.read("grotto.db"), junk);
}

TEST(SharedStore, NothingIsLostOrDoubledWhileAnotherProgramHoldsIt) {
  for (const char* hold : {"BEGIN", "BEGIN IMMEDIATE"}) {
    const Scratch scratch;
    const Path file = scratch.write("grotto.db", read_bytes(source_path("tests/run/samples/store-1.db")));
    Store store(scratch.path());
    const std::size_t old_saves = store.saves().size();
    const auto campaign = campaign_of(two_rooms());
    std::optional<Database> other(file);
    other->query(hold);
    other->query("SELECT * FROM saves");

    const SaveId first = store.save(played(campaign, "6"), std::nullopt, kNoon);
    store.save(played(campaign, "66"), first, kNoon);
    const RunId won = store.keep(played(campaign, "666666"), "unsigned", kNoon);
    store.rename(won, "李");
    const SaveId listed = Store(scratch.path()).saves().at(0).id;
    const auto expect_all = [&] {
      EXPECT_EQ(store.saves().size(), old_saves + 1);
      EXPECT_EQ(store.resume(listed).state().steps, 2);
      EXPECT_EQ(names_on(store, *campaign), Rows{"李"});
      EXPECT_EQ(store.replay(won).moves.size(), 6U);
    };
    expect_all();

    other.reset();
    const Path waiting = scratch.path() / "waiting";
    std::filesystem::copy(waiting, scratch.path() / "copy");
    store.catch_up();
    EXPECT_TRUE(std::filesystem::is_empty(waiting));
    expect_all();
    // As if the program had been killed before it removed them.
    std::filesystem::copy(scratch.path() / "copy", waiting);
    expect_all();
    store.forget(listed);
    EXPECT_EQ(store.saves().size(), old_saves);
  }
}

TEST(SharedStore, ASaveOutlastsAProgramThatLetsNobodyRead) {
  const Scratch scratch;
  Store store(scratch.path());
  const auto campaign = campaign_of(two_rooms());
  const SaveId first = store.save(played(campaign, "6"), std::nullopt, kNoon);
  {
    Database other(scratch.path() / "grotto.db");
    other.query("BEGIN EXCLUSIVE");
    store.save(played(campaign, "66"), first, kNoon);
  }
  ASSERT_EQ(store.saves().size(), 1U);
  EXPECT_EQ(store.resume(store.saves()[0].id).state().steps, 2);
}

TEST(SharedStore, ReadingChangesNothing) {
  const Scratch scratch;
  const std::string old = read_bytes(source_path("tests/run/samples/store-1.db"));
  scratch.write("grotto.db", old);
  Store store(scratch.path());
  EXPECT_EQ(names_on(store, *campaign_of(two_rooms())), Rows{});
  EXPECT_FALSE(store.saves().empty());
  EXPECT_EQ(scratch.read("grotto.db"), old);
}

// The sample stands for what players have stored. Never write it again: add a new one for a new format.
TEST(StoredFiles, TheFirstFormatOfScoresAndSavesStillOpens) {
  const Scratch scratch;
  scratch.write("grotto.db", read_bytes(source_path("tests/run/samples/store-1.db")));
  Store store(scratch.path());
  const ScoreEntry entry = store.scores(store.leaderboards().at(0).id, Ranking::Unassisted).at(0);
  EXPECT_EQ(entry.name, "李");
  const Replay won = store.replay(entry.id);
  EXPECT_EQ(leaderboard_of(*won.campaign), store.leaderboards()[0].id);

  auto run = store.resume(store.saves().at(0).id);
  EXPECT_GT(run.state().seen.kept(), 0U);
  for (const PartyMove& move : std::span(won.moves).subspan(run.moves().size())) run.play(move);
  EXPECT_EQ(run.state().status, Status::Won);
  EXPECT_EQ(run.state().total(), entry.total);
}

}  // namespace
}  // namespace grotto::testing
