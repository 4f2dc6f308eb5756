#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>

#include "play/progress/store.hpp"
#include "storage/database.hpp"

namespace grotto {

// Formats 1 to 3 of grotto.db, which had a table for each kind of thing, as today's entries.
class OldTables {
 public:
  OldTables() = default;
  explicit OldTables(Database& database);

  // A change that one of those formats left waiting. Throws the JSON library's errors if it is damaged.
  void apply(const nlohmann::json& change, std::int64_t ticket);
  Changes as_entries() const;

  static void drop(Database& database);

 private:
  std::int64_t row_for(const nlohmann::json& id) const;

  // Each row is an object, with its columns by name.
  std::map<std::int64_t, nlohmann::json> saves_;
  std::map<std::int64_t, nlohmann::json> runs_;
  std::map<std::int64_t, nlohmann::json> leaderboards_;
  // By the game's identity.
  std::map<std::string, std::map<std::string, int>> kills_;
  Changes notes_;
  // The row that each merged ticket became.
  std::map<std::int64_t, std::int64_t> rows_;
};

}  // namespace grotto
