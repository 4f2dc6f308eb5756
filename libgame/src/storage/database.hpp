#pragma once

#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/diagnostic.hpp"
#include "storage/files.hpp"

struct sqlite3;

namespace grotto {

class DatabaseError : public InputError {
  using InputError::InputError;
};

// Another program held the database for longer than we would wait.
class DatabaseBusy : public DatabaseError {
  using DatabaseError::DatabaseError;
};

// A thin hold on SQLite. Every failure is a DatabaseError that names the file.
class Database {
 public:
  using Argument = std::variant<std::int64_t, std::string_view>;

  struct Value {
    std::int64_t number = 0;
    std::string text;
  };
  using Row = std::vector<Value>;

  // Makes the file if there is none.
  explicit Database(const Path& file, std::chrono::milliseconds patience = {});
  // A private one, empty and gone with this object. Its errors name `file`.
  static Database scratch(const Path& file) { return {file, ""}; }

  const Path& file() const { return file_; }
  std::vector<Row> query(std::string_view sql, std::initializer_list<Argument> arguments = {});
  bool has_table(std::string_view name) {
    return !query("SELECT 1 FROM sqlite_master WHERE name = ?", {name}).empty();
  }

  // Runs `work` whole or not at all, while other programs wait to write.
  template <typename Work>
  void transaction(Work&& work) {
    query("BEGIN IMMEDIATE");
    try {
      work();
      query("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  Database(Path file, const char* opened_as);

  void roll_back() noexcept;
  [[noreturn]] void fail() const;

  Path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace grotto
