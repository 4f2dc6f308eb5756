#include "storage/store_tables.hpp"

#include <fmt/core.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>

namespace grotto {
namespace {

constexpr std::int64_t kStoreFormat = 3;

// Each statement belongs to the format that it first appeared in, so an old store catches up by running the
// rest.
struct SchemaStep {
  std::int64_t format;
  std::string_view sql;
};

constexpr auto kSchema = std::to_array<SchemaStep>({
    {1, "CREATE TABLE leaderboards (id INTEGER PRIMARY KEY, title TEXT NOT NULL)"},
    {1,
     "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, leaderboard INTEGER NOT NULL, name TEXT NOT "
     "NULL,"
     " total INTEGER NOT NULL, stage INTEGER, steps INTEGER, status TEXT NOT NULL, assisted INTEGER NOT NULL,"
     " ranked INTEGER NOT NULL, finished INTEGER, replay TEXT)"},
    {1, "CREATE INDEX runs_by_rank ON runs (leaderboard, assisted, total)"},
    {1,
     "CREATE TABLE saves (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, stage INTEGER NOT NULL,"
     " total INTEGER NOT NULL, saved INTEGER NOT NULL, snapshot TEXT NOT NULL)"},
    {2,
     "CREATE TABLE kills (game TEXT NOT NULL, kind TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (game, "
     "kind))"},
    {3,
     "CREATE TABLE notes (game TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, "
     "name))"},
});

std::int64_t store_format(Database& database) {
  const std::int64_t format = database.query("PRAGMA user_version").at(0).at(0).number;
  if (format > kStoreFormat) {
    throw DatabaseError(Place::whole(database.file().string()),
                        fmt::format("it is in the newer format {}; update Grotto", format));
  }
  return format;
}

Database::Argument column(const nlohmann::json& row, const char* name) {
  const nlohmann::json& value = row.at(name);
  if (value.is_string()) return std::string_view(value.get_ref<const std::string&>());
  return value.get<std::int64_t>();
}

// Adds the old scores that are not there yet. Two equal scores by one player are two scores.
void add_leaderboard(Database& database, const nlohmann::json& board) {
  const Database::Argument id = column(board, "id");
  database.query("INSERT OR IGNORE INTO leaderboards VALUES (?, ?)", {id, column(board, "title")});
  std::map<std::pair<std::string, std::int64_t>, std::int64_t> kept;
  for (const auto& row :
       database.query("SELECT name, total FROM runs WHERE leaderboard = ? AND replay IS NULL", {id}))
    ++kept[{row[0].text, row[1].number}];
  for (const nlohmann::json& old : board.at("old_scores")) {
    if (kept[{old.at("name").get<std::string>(), old.at("total").get<std::int64_t>()}]-- > 0) continue;
    database.query(
        "INSERT INTO runs (leaderboard, name, total, status, assisted, ranked) VALUES (?, ?, ?, 'won', 0, 1)",
        {id, column(old, "name"), column(old, "total")});
  }
}

// The table is made when it is first needed, and is no part of the format: older programs pass over it.
std::vector<Database::Row> merged_rows(Database& database, std::int64_t ticket) {
  if (database.query("SELECT 1 FROM sqlite_master WHERE name = 'merged'").empty()) return {};
  return database.query("SELECT id FROM merged WHERE ticket = ?", {ticket});
}

}  // namespace

bool is_current(Database& database) { return store_format(database) == kStoreFormat; }

void make_current(Database& database) {
  const std::int64_t found = store_format(database);
  if (found == kStoreFormat) return;
  for (const SchemaStep& step : kSchema) {
    if (step.format > found) database.query(step.sql);
  }
  database.query(fmt::format("PRAGMA user_version = {}", kStoreFormat));
}

std::int64_t apply_change(Database& database, const nlohmann::json& change, std::int64_t wanted_id) {
  const auto row_named = [&](const nlohmann::json& id) { return row_for(database, id.get<std::int64_t>()); };
  if (change.contains("forget"))
    database.query("DELETE FROM saves WHERE id = ?", {row_named(change["forget"])});
  for (const nlohmann::json& kills : change.value("kills", nlohmann::json::array())) {
    database.query(
        "INSERT INTO kills VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count",
        {column(kills, "game"), column(kills, "kind"), column(kills, "count")});
  }
  for (const nlohmann::json& note : change.value("notes", nlohmann::json::array()))
    database.query("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)",
                   {column(note, "game"), column(note, "name"), column(note, "text")});
  if (change.contains("leaderboard")) add_leaderboard(database, change["leaderboard"]);
  if (const auto rename = change.find("rename"); rename != change.end())
    database.query("UPDATE runs SET name = ? WHERE id = ?",
                   {column(*rename, "name"), row_named(rename->at("id"))});
  std::vector<Database::Row> added;
  if (const auto run = change.find("run"); run != change.end()) {
    added = database.query(
        "INSERT INTO runs VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        {wanted_id, column(change.at("leaderboard"), "id"), column(*run, "name"), column(*run, "total"),
         column(*run, "stage"), column(*run, "steps"), column(*run, "status"), column(*run, "assisted"),
         column(*run, "ranked"), column(*run, "finished"), column(*run, "replay")});
  } else if (const auto save = change.find("save"); save != change.end()) {
    added = database.query("INSERT INTO saves VALUES (nullif(?, 0), ?, ?, ?, ?, ?) RETURNING id",
                           {wanted_id, column(*save, "title"), column(*save, "stage"), column(*save, "total"),
                            column(*save, "saved"), column(*save, "snapshot")});
  }
  return added.empty() ? 0 : added[0].at(0).number;
}

bool is_merged(Database& database, std::int64_t ticket) { return !merged_rows(database, ticket).empty(); }

void note_merged(Database& database, std::int64_t ticket, std::int64_t row) {
  database.query("CREATE TABLE IF NOT EXISTS merged (ticket INTEGER PRIMARY KEY, id INTEGER NOT NULL)");
  database.query("INSERT INTO merged VALUES (?, ?)", {ticket, row});
}

std::int64_t row_for(Database& database, std::int64_t id) {
  const std::vector<Database::Row> rows = merged_rows(database, id);
  return rows.empty() ? id : rows[0].at(0).number;
}

}  // namespace grotto
