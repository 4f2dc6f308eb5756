#include "storage/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace grotto {
namespace {

int bind_argument(sqlite3_stmt* statement, int index, const Database::Argument& argument) {
  if (const auto* number = std::get_if<std::int64_t>(&argument))
    return sqlite3_bind_int64(statement, index, *number);
  const std::string_view text = std::get<std::string_view>(argument);
  return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(), nullptr,
                             SQLITE_UTF8);
}

Database::Row current_row(sqlite3_stmt* statement) {
  Database::Row row;
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    Database::Value& value = row.emplace_back();
    value.number = sqlite3_column_int64(statement, column);
    if (const void* bytes = sqlite3_column_blob(statement, column)) {
      value.text.assign(static_cast<const char*>(bytes), to_index(sqlite3_column_bytes(statement, column)));
    }
  }
  return row;
}

}  // namespace

Database::Database(const Path& file, std::chrono::milliseconds patience) : Database(file, file.c_str()) {
  sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
}

Database::Database(Path file, const char* opened_as)
    : file_(std::move(file)), connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(opened_as, &opened);
  connection_.reset(opened);
  if (result != SQLITE_OK) fail();
  sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, static_cast<int>(kMaxFileBytes));
}

std::vector<Database::Row> Database::query(std::string_view sql, std::initializer_list<Argument> arguments) {
  sqlite3_stmt* prepared = nullptr;
  if (sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr) !=
      SQLITE_OK)
    fail();
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
  int index = 0;
  for (const Argument& argument : arguments) {
    if (bind_argument(prepared, ++index, argument) != SQLITE_OK) fail();
  }
  std::vector<Row> rows;
  int result = SQLITE_OK;
  while ((result = sqlite3_step(prepared)) == SQLITE_ROW) rows.push_back(current_row(prepared));
  if (result != SQLITE_DONE) fail();
  return rows;
}

void Database::roll_back() noexcept {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::fail() const {
  const Place place = Place::whole(file_.string());
  const auto because = [&](std::string_view remedy) {
    return fmt::format("cannot use the scores and saves: {}; {}", sqlite3_errmsg(connection_.get()), remedy);
  };
  switch (sqlite3_errcode(connection_.get())) {
    case SQLITE_TOOBIG: throw DatabaseError(place, "a save or replay is over the limit of 64 MiB");
    case SQLITE_BUSY: throw DatabaseBusy(place, because("close the other program that is writing to it"));
    // A plain error is a missing table or column.
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      throw DatabaseError(place,
                          because("it is damaged, so restore a backup, or move it aside to start afresh "
                                  "(sqlite3's .recover may rescue what it held)"));
    default:
      throw DatabaseError(place, because("check that the disk has room, and the folder's permissions"));
  }
}

}  // namespace grotto
