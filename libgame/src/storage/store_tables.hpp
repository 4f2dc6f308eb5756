#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>

#include "storage/database.hpp"

// The store's tables, and all that changes them.
namespace grotto {

// A change that has to wait gets a ticket between these, above every row's id.
inline constexpr std::int64_t kFirstTicket = std::int64_t{1} << 61U;
inline constexpr std::int64_t kLastTicket = std::int64_t{1} << 62U;

// These throw DatabaseError for a newer format.
bool is_current(Database& database);
void make_current(Database& database);

// A change is an object with any of `forget`, `kills`, `notes`, `leaderboard`, `rename`, and one of `run` and
// `save`. Returns the id of the run or save that it adds, which is `wanted_id` unless that is 0.
std::int64_t apply_change(Database& database, const nlohmann::json& change, std::int64_t wanted_id);

bool is_merged(Database& database, std::int64_t ticket);
void note_merged(Database& database, std::int64_t ticket, std::int64_t row);
// The row that a merged ticket became. Any other id stands for itself.
std::int64_t row_for(Database& database, std::int64_t id);

}  // namespace grotto
