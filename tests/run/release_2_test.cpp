#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "check/report.hpp"
#include "fuzz/page_store.hpp"
#include "play/progress/bests.hpp"
#include "play/progress/daily.hpp"
#include "support/games.hpp"
#include "support/player_store.hpp"
#include "support/released.hpp"

namespace grotto::testing {
namespace {

std::shared_ptr<const Campaign> game_of_release_2(const Path& name) {
  return std::make_shared<const Campaign>(kRelease2.level(name));
}

// The replays name their stock mechanics and hold none of their rules, so any change to those shows here.
TEST(Release2, ReplaysVerifyAndPinEveryStockMechanic) {
  EXPECT_EQ(kRelease2.verify_replays(), 30);
  for (const char* name : {"conveyors", "crates", "crumbling", "guards", "holes", "ice", "lasers", "levers",
                           "pads", "plates", "slopes"}) {
    const std::string replay = read_text(kRelease2.path(fmt::format("replays/{}-puzzle.replay", name)));
    EXPECT_THAT(replay, ::testing::ContainsRegex(fmt::format("mechanics = [^\n]*\"{}\"", name)));
    EXPECT_THAT(replay, ::testing::Not(::testing::HasSubstr("[[mechanic]]")));
  }
}

TEST(Release2, StoredProofsStillCount) {
  for (const char* name : {"proven.board", "yard.game"}) {
    SearchBudget none(0);
    const Report report = check_campaign(*game_of_release_2(name), 1, none, 1);
    EXPECT_TRUE(report.from_stored_proof) << name;
    EXPECT_THAT(report.broken_proofs, ::testing::IsEmpty()) << name;
  }
}

TEST(Release2, ExportsComeBackAndCanBeWon) {
  for (const char* name : {"exported.tmj", "exported.tmx", "exported.sok"}) {
    grotto::Run run(game_of_release_2(name));
    for (const Action action : parse_moves("66644266", run.campaign().catalog())) run.play(action);
    EXPECT_EQ(run.state().status, Status::Won) << name;
  }
}

TEST(Release2, TheEditorsDraftsOpen) {
  EXPECT_EQ(glyph_rows(kRelease2.level("drafts/proven.board").boards.at(0)).size(), 5U);
  EXPECT_EQ(kRelease2.level("drafts/yard.game").boards.at(0).credits.name, "Slide");
}

void expect_database_of_release_2(Records& records) {
  std::vector<std::string> saves;
  for (const SaveEntry& save : records.saves()) {
    const grotto::Run run = records.resume(save.key).run;
    saves.push_back(fmt::format("{} {}", save.label(), run.state().steps));
    EXPECT_FALSE(find_fault(read_replay(write_replay(record(run)), "again.replay")));
  }
  EXPECT_THAT(saves, ::testing::ElementsAre("Rat cellar 2", "Crate yard 9", "Endless 42 3",
                                            "Daily: Endless 2027-01-02 3", "Descent (seed=5) 4",
                                            "Crate yard 5", "Crate yard 11"));
  ASSERT_EQ(records.recent_runs().size(), 3U);
  for (const ScoreEntry& entry : records.recent_runs())
    EXPECT_EQ(std::ssize(records.replay(entry.key).moves), entry.steps);

  Lobby yard(records, game_of_release_2("yard.game"));
  EXPECT_EQ(names_on(records, yard.level()), Rows{"Zoé"});
  EXPECT_EQ(yard.progress(), "finished; 4 of 4 solved, 4 in par");
  EXPECT_EQ(yard.best_replay(3).moves.size(), 4U);
  EXPECT_EQ(yard.run_to_offer().value().run.state().steps, 9);
  EXPECT_EQ(records.kills(game_of_release_2("rats.game")->game()), (Kills{{"rat", 3}}));
  Lobby endless(records, endless_campaign(FloorKind::Dungeon, "0"));
  EXPECT_EQ(Daily(records, endless.level().game()).status(), "begun, streak 1");
  EXPECT_EQ(endless.start({SeedChoice::Daily}).run.state().steps, 3);
}

// The last save was left waiting, while another program held the database.
TEST(Release2, TheDatabaseOpensWholeBeforeAndAfterItIsUpgraded) {
  PlayerStore player(StoreKind::Disk);
  player.today = Day(std::chrono::year(2027) / 1 / 2);
  std::filesystem::copy(kRelease2.path("data"), player.scratch.path(),
                        std::filesystem::copy_options::recursive);
  expect_database_of_release_2(player.records);
  EXPECT_EQ(player.scratch.read("grotto.db"), read_bytes(kRelease2.path("data/grotto.db")));
  player.disk.catch_up();
  EXPECT_EQ(Database(player.scratch.path() / "grotto.db").query("PRAGMA user_version").at(0).at(0).number, 4);
  expect_database_of_release_2(player.records);
}

TEST(Release2, ThePagesStorageOpensWhole) {
  PlayerStore player;
  Records& records = player.records;
  const auto stored = nlohmann::json::parse(read_bytes(kRelease2.path("page-storage.json")));
  for (const auto& [key, value] : stored.items()) player.store.write({{key, value.get<std::string>()}});
  const auto steps_of_saves = [&](const std::shared_ptr<const Campaign>& level) {
    Lobby lobby(records, level);
    std::vector<int> steps;
    for (const SaveEntry& save : lobby.saves()) {
      EXPECT_EQ(save.version_name, "");
      const ActiveRun active = lobby.resume(save.key);
      EXPECT_EQ(active.origin.news, "");
      steps.push_back(active.run.state().steps);
    }
    return steps;
  };
  const auto yard = game_of_release_2("yard.game");
  const auto endless = endless_campaign(FloorKind::Dungeon, "7");
  EXPECT_THAT(steps_of_saves(yard), ::testing::ElementsAre(2, 6));
  EXPECT_THAT(steps_of_saves(endless), ::testing::ElementsAre(3));
  EXPECT_THAT(steps_of_saves(std::make_shared<const Campaign>(kRelease2.level("descent.game"))),
              ::testing::ElementsAre(3));

  EXPECT_EQ(records.leaderboards(&yard->game()).at(0).title, "Crate yard");
  EXPECT_EQ(records.leaderboard(*yard).scores.at(0).steps, 12);
  EXPECT_EQ(Lobby(records, yard).progress(), "finished; 4 of 4 solved, 4 in par");
  EXPECT_EQ(records.leaderboard(*endless).scores.at(0).steps, 2);
  Lobby rats(records, game_of_release_2("rats.game"));
  EXPECT_EQ(rats.progress(), "solved in 9, par 3");
  EXPECT_EQ(rats.best_replay(0).moves.size(), 9U);
  EXPECT_EQ(records.kills(rats.level().game()), (Kills{{"rat", 2}}));
}

TEST(Release2, ThePagesMarksFromBeforeBestsStillShow) {
  fuzz::TextStore store(read_bytes(source_path("fuzz/inputs/page_store/good-format-1")));
  Records records(store, {});
  Lobby lobby(records, fuzz::stored_game());
  EXPECT_EQ(lobby.progress(), "finished; 2 of 2 solved, 1 in par");
  EXPECT_EQ(lobby.best_replay(1).moves.size(), 4U);
  const ActiveRun active = lobby.resume(lobby.saves().at(0).key);
  EXPECT_EQ(format_moves(active.run.moves()), "666");
  EXPECT_EQ(active.run.helped_stages(), std::set{1});
  for (const std::string& key : store.keys(prefix_of(lobby.level().game()) + "note/"))
    store.write({{key, std::nullopt}});
  EXPECT_EQ(lobby.marks().at(1).words, "solved");
}

}  // namespace
}  // namespace grotto::testing
