#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/input_budget.hpp"
#include "model/game.hpp"

namespace grotto {

// Checks the limits, then parses. Every node remembers the file, and its line counted from `first_line`.
toml::table parse_toml(std::string_view text, const std::string& file, int first_line = 1);
// The same, for one of the files that make up a level.
toml::table parse_toml(std::string_view text, const std::string& file, InputBudget& input_budget,
                       int first_line = 1);

Place place_of(const toml::source_region& source);

using KeyNames = std::vector<std::string_view>;

// A view of a parsed table. A value that is missing, mistyped or out of range is an error at its place. A
// getter that has something to fall back on adds it to the table's Errors, and the others throw it.
class Fields {
 public:
  explicit Fields(const toml::table& table, Errors errors = {})
      : table_(&table), errors_(std::move(errors)) {}

  const Errors& errors() const { return errors_; }
  template <typename Work>
  bool attempt(Work work) const {
    return errors_.attempt(work);
  }
  // Whether the key has an error already. If it is missing, whether a misspelling of it has.
  bool is_faulty(std::string_view key) const;

  const toml::table& raw() const { return *table_; }
  bool has(std::string_view key) const { return table_->contains(key); }
  Place place() const { return place_of(table_->source()); }
  // Of the key, or of the table if the key is missing.
  Place place(std::string_view key) const;

  std::string text(std::string_view key) const;
  std::string text_or(std::string_view key, std::string_view otherwise = {}) const;
  bool flag(std::string_view key) const;
  std::int64_t integer(std::string_view key, std::int64_t least = std::numeric_limits<std::int64_t>::min(),
                       std::int64_t most = std::numeric_limits<std::int64_t>::max()) const;
  int number(std::string_view key, int least = 0, int most = std::numeric_limits<int>::max()) const {
    return static_cast<int>(integer(key, least, most));
  }
  // Which of the words the value is.
  std::size_t choice(std::string_view key, const KeyNames& words) const;
  // A string, number or boolean, as it would be typed on a command line.
  std::string scalar(std::string_view key) const;
  // The table under the key, read as settings. Empty if it is missing.
  Overrides settings(std::string_view key) const;

  std::optional<Fields> table(std::string_view key) const;
  // Every [[key]].
  std::vector<Fields> tables(std::string_view key) const;

  void warn_of_unknown_keys(const KeyNames& known, Warnings& warnings) const;
  // Throws InputError if `format` is over the newest that we read.
  void refuse_newer_format(int newest) const;
  // Throws InputError: the key "must be" what is expected.
  [[noreturn]] void fail(std::string_view key, std::string_view expected) const;

 private:
  const toml::node& required(std::string_view key) const;
  void refuse_shape(std::string_view key, std::string_view expected) const;

  const toml::table* table_;
  Errors errors_;
};

}  // namespace grotto
