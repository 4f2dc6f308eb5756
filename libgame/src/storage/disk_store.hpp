#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "play/progress/store.hpp"
#include "storage/database.hpp"

namespace grotto {

// A player's progress in `grotto.db`. Nothing is held open between calls, and reading makes no file. A write
// that finds the database held by another program waits as a file in `waiting/`: reads include it, and the
// next write that gets through merges it.
class DiskStore final : public Store {
 public:
  using WallClock = std::function<std::chrono::system_clock::time_point()>;

  explicit DiskStore(Path folder, WallClock now = std::chrono::system_clock::now)
      : folder_(std::move(folder)), now_(std::move(now)) {}

  Entries read(const std::string& prefix) override { return select(prefix, "text"); }
  std::vector<std::string> keys(const std::string& prefix) override;
  void write(const Changes& changes) override;
  std::int64_t stamp() override;

  // Merges the writes that wait, if it now can. It does not fail.
  void catch_up();

 private:
  Path path() const { return folder_ / "grotto.db"; }
  Path waiting_folder() const { return folder_ / "waiting"; }
  bool exists() const;
  Entries select(const std::string& prefix, std::string_view value);
  // By ticket, which is the order that they were made in.
  using WaitingFiles = std::map<std::int64_t, Path>;
  WaitingFiles waiting_files() const;
  // All that is stored but is not in today's table yet.
  const Changes& unmerged(Database& database, const WaitingFiles& files);
  void write_now(const Changes& changes);

  Path folder_;
  WallClock now_;
  std::int64_t last_stamp_ = 0;
  // Reading an older format takes long, so that is done once for each state of the folder.
  std::optional<std::pair<std::filesystem::file_time_type, WaitingFiles>> unmerged_as_of_;
  Changes unmerged_;
};

}  // namespace grotto
