#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "check/report.hpp"
#include "fuzz/page_store.hpp"
#include "play/records/bests.hpp"
#include "play/records/daily.hpp"
#include "storage/store.hpp"
#include "support/games.hpp"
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

// The last save was left waiting, while another program held the database.
TEST(Release2, TheDatabaseOpensWhole) {
  const Scratch scratch;
  std::filesystem::copy(kRelease2.path("data"), scratch.path(), std::filesystem::copy_options::recursive);
  Store store(scratch.path());
  std::vector<std::string> saves;
  for (const SaveEntry& save : store.saves()) {
    grotto::Run run = store.resume(save.id);
    saves.push_back(fmt::format("{} {}", save.title, run.state().steps));
    EXPECT_FALSE(find_fault(read_replay(write_replay(record(run)), "again.replay")));
  }
  EXPECT_THAT(saves, ::testing::ElementsAre("Rat cellar 2", "Crate yard 9", "Endless 42 3",
                                            "Daily: Endless 2027-01-02 3", "Descent (seed=5) 4",
                                            "Crate yard 5", "Crate yard 11"));
  ASSERT_EQ(store.recent_runs().size(), 3U);
  for (const ScoreEntry& entry : store.recent_runs())
    EXPECT_EQ(std::ssize(store.replay(entry.id).moves), entry.steps);

  const auto yard = game_of_release_2("yard.game");
  EXPECT_EQ(store.scores(*yard, Ranking::Unassisted).at(0).name, "Zoé");
  EXPECT_EQ(store.kills(*game_of_release_2("rats.game")), (Kills{{"rat", 3}}));
  SignedStore notes(
      store, [] { return ""; }, [] { return Timestamp(std::chrono::seconds(1'798'890'000)); });
  Bests bests(notes, *yard);
  EXPECT_EQ(progress_in_words(bests.all()), "4 of 4 solved, 4 in par");
  EXPECT_EQ(bests.replay(3).moves.size(), 4U);
  EXPECT_EQ(Daily(notes, endless_campaign(FloorKind::Dungeon, "0")->game()).status(), "begun, streak 1");
}

TEST(Release2, ThePagesStorageOpensWhole) {
  fuzz::TextKeyValues values("");
  const auto stored = nlohmann::json::parse(read_bytes(kRelease2.path("page-storage.json")));
  for (const auto& [key, value] : stored.items()) values.set(key, value);
  const auto steps_of_saves = [&](const std::shared_ptr<const Campaign>& level) {
    KeyValueStore store(values, level, 0);
    std::vector<int> steps;
    for (const KeyValueStore::Save& save : store.saves())
      steps.push_back(store.resume(save.id).run.state().steps);
    return steps;
  };
  const auto yard = game_of_release_2("yard.game");
  const auto endless = endless_campaign(FloorKind::Dungeon, "7");
  EXPECT_THAT(steps_of_saves(yard), ::testing::ElementsAre(2, 6));
  EXPECT_THAT(steps_of_saves(endless), ::testing::ElementsAre(3));
  EXPECT_THAT(steps_of_saves(game_of_release_2("descent.game")), ::testing::ElementsAre(3));

  KeyValueStore store(values, yard, 0);
  EXPECT_EQ(store.scores(*yard).at(0).steps, 12);
  EXPECT_EQ(progress_in_words(Bests(store, *yard).all()), "4 of 4 solved, 4 in par");
  EXPECT_EQ(KeyValueStore(values, endless, 0).scores(*endless).at(0).steps, 2);
  EXPECT_EQ(KeyValueStore(values, game_of_release_2("rats.game"), 0).kills(), (Kills{{"rat", 2}}));
}

}  // namespace
}  // namespace grotto::testing
