#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "fuzz/page_store.hpp"
#include "play/progress/lobby.hpp"
#include "play/progress/run_keeper.hpp"
#include "storage/disk_store.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

enum class StoreKind : std::uint8_t { Browser, Disk };

// A player's records in either store, on a day that a test can change.
struct PlayerStore {
  explicit PlayerStore(StoreKind kind = StoreKind::Browser)
      : store(kind == StoreKind::Disk ? static_cast<Store&>(disk) : browser) {}

  void go_to_next_day() {
    today += std::chrono::days(1);
    browser.now = Timestamp(today).time_since_epoch().count();
  }

  Scratch scratch;
  Day today = Day(std::chrono::year(2030) / 3 / 14);
  DiskStore disk{scratch.path(), [this] { return today; }};
  fuzz::TextStore browser{""};
  Store& store;
  std::string name = "tester";
  Records records{store, {.player_name = [this] { return name; }}};
};

// What is decided about progress is decided once, so each such test runs on both stores.
class OnBothStores : public ::testing::TestWithParam<StoreKind> {
 protected:
  PlayerStore player{GetParam()};
  Records& records = player.records;
};

inline auto both_stores() { return ::testing::Values(StoreKind::Browser, StoreKind::Disk); }
inline std::string name_of_store(const ::testing::TestParamInfo<StoreKind>& kind) {
  return kind.param == StoreKind::Disk ? "Disk" : "Browser";
}

// The records in a folder, as gp has them.
struct DiskRecords {
  explicit DiskRecords(Path folder) : store(std::move(folder)) {}

  DiskStore store;
  Records records{store, {}};
};

// Each gives the key that it is stored under.
inline std::string list_run(Records& records, Run run) { return RunKeeper(records, run).end().entry; }
inline std::string save_run(Records& records, Run run, const std::string& earlier = {}) {
  RunKeeper(records, run, {earlier}).secure();
  return records.saves().at(0).key;
}

inline std::vector<std::string> names_on(Records& records, const Campaign& campaign,
                                         Ranking ranking = Ranking::Unassisted) {
  std::vector<std::string> names;
  for (const ScoreEntry& entry : records.leaderboard(campaign).scores) {
    if (entry.ranking == ranking) names.push_back(entry.name);
  }
  return names;
}

}  // namespace grotto::testing
