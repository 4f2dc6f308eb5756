#include "run/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace grotto {
namespace {

constexpr int kLongestWaitMilliseconds = 10'000;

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
      value.text.assign(static_cast<const char*>(bytes), slot(sqlite3_column_bytes(statement, column)));
    }
  }
  return row;
}

}  // namespace

Database::Database(Path file) : file_(std::move(file)), connection_(nullptr, sqlite3_close) {
  std::error_code error;
  std::filesystem::create_directories(file_.parent_path(), error);
  if (error)
    throw InputError(Place::whole(file_.parent_path().string()),
                     "cannot make the folder: " + error.message());
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(file_.c_str(), &opened);
  connection_.reset(opened);
  if (result != SQLITE_OK) fail();
  sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, static_cast<int>(kMaxFileBytes));
  sqlite3_busy_timeout(opened, kLongestWaitMilliseconds);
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
  if (sqlite3_errcode(connection_.get()) == SQLITE_TOOBIG)
    throw InputError(Place::whole(file_.string()), "a save or replay is over the limit of 64 MiB");
  throw InputError(Place::whole(file_.string()),
                   fmt::format("cannot use the scores and saves: {}", sqlite3_errmsg(connection_.get())));
}

}  // namespace grotto
