#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/files.hpp"

struct sqlite3;

namespace grotto {

// A thin hold on SQLite. Every failure is an InputError that names the file.
class Database {
 public:
  using Argument = std::variant<std::int64_t, std::string_view>;

  struct Value {
    std::int64_t number = 0;
    std::string text;
  };
  using Row = std::vector<Value>;

  explicit Database(Path file);

  const Path& file() const { return file_; }
  std::vector<Row> query(std::string_view sql, std::initializer_list<Argument> arguments = {});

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
  void roll_back() noexcept;
  [[noreturn]] void fail() const;

  Path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace grotto
