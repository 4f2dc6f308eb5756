#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>

#include "storage/database.hpp"

namespace grotto {

// The database behind a Store. A change that finds it held by another program waits as a file in `waiting/`:
// reads include it, and the next write that gets through merges it.
class StoreFile {
 public:
  explicit StoreFile(Path folder) : folder_(std::move(folder)) {}

  Path path() const { return folder_ / "grotto.db"; }

  // All that is stored, in today's format. It makes no file and takes no write lock.
  Database read() const;
  // The same as a private copy, which may be changed.
  Database copy() const;

  // Makes the change whole or not at all; `apply_change` says what it may hold. Returns the id of the row
  // that it adds, or a ticket that stands for that id.
  std::int64_t write(const nlohmann::json& change) const;
  // Merges the changes that wait, if it can.
  void catch_up() const;

 private:
  Path waiting_folder() const { return folder_ / "waiting"; }
  bool exists() const;
  std::int64_t write_now(const nlohmann::json& change) const;

  Path folder_;
};

}  // namespace grotto
