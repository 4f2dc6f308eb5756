#include "formats/toml/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

// The offset just past the string that opens at `at`.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string triple(3, quote);
  const bool multi_line = text.substr(at).starts_with(triple);
  for (at += multi_line ? 3 : 1; at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (!multi_line && text[at] == '\n') {
      return at;
    } else if (!multi_line && text[at] == quote) {
      return at + 1;
    } else if (multi_line && text[at] == quote && text.substr(at).starts_with(triple)) {
      // Up to two more quotes still belong to the string.
      return std::min({text.find_first_not_of(quote, at), at + 5, text.size()});
    }
  }
  return text.size();
}

// toml++ finds a table that it has met before by searching a list of them, so the time grows with the square.
constexpr std::size_t kMostTomlTables = 50'000;

// Follows what a text would cost the parser, and throws InputError as soon as that is over a limit.
class TomlCost {
 public:
  TomlCost(std::string_view text, const std::string& file) : text_(text), file_(file) {}

  bool in_brackets() const { return !depths_.empty(); }
  std::size_t values() const { return values_; }

  // Takes each symbol outside strings and comments.
  void see(std::size_t at, const TomlStatement& statement) {
    at_ = at;
    switch (text_[at]) {
      case '.': return check_depth(++dots_ + 1);
      case '=': return end_key();
      case ',': return next_value();
      case '[':
      case '{': return open(statement);
      case ']':
      case '}': return close(statement);
      default: return;
    }
  }
  void begin_statement() { dots_ = key_dots_ = 0; }

 private:
  Place place() const { return Place::at_offset(file_, text_, at_); }
  int depth() const { return (in_brackets() ? depths_.back() : header_dots_) + key_dots_; }
  bool is_header(const TomlStatement& statement) const { return text_[statement.begin] == '['; }

  void check_depth(int depth) const {
    if (depth > kMaxNesting) fail_as_too_deep(place());
  }

  void count_values(int count) {
    values_ += to_index(count);
    if (values_ > kMostValues) fail_over_limit(place(), kMostValues, "values", "split the file");
  }

  void look_up_tables(int count, bool may_be_new) {
    if (may_be_new) tables_ += to_index(count);
    searching_ += to_index(count) * tables_;
    if (searching_ > kMostTomlTables * (kMostTomlTables + 1) / 2)
      fail_over_limit(place(), kMostTomlTables, "tables", "split the file");
  }

  void end_key() {
    key_dots_ = std::exchange(dots_, 0);
    check_depth(depth());
    count_values(1 + key_dots_);
    look_up_tables(key_dots_, true);
  }

  void next_value() {
    dots_ = key_dots_ = 0;
    count_values(1);
  }

  void open(const TomlStatement& statement) {
    if (is_header(statement)) {
      header_dots_ = 0;
    } else {
      count_values(1);
    }
    depths_.push_back(depth() + 1);
    dots_ = key_dots_ = 0;
    check_depth(depths_.back());
  }

  void close(const TomlStatement& statement) {
    if (!in_brackets()) return;
    depths_.pop_back();
    if (in_brackets() || !is_header(statement)) return;
    const std::string_view header = text_.substr(statement.begin, at_ - statement.begin);
    header_dots_ = std::exchange(dots_, 0);
    count_values(1 + header_dots_);
    look_up_tables(std::max(header_dots_, 1), header != std::exchange(header_, header));
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t at_ = 0;
  std::string_view header_;
  // Inside each bracket that is open.
  std::vector<int> depths_;
  int dots_ = 0;
  int key_dots_ = 0;
  int header_dots_ = 0;
  std::size_t values_ = 0;
  std::size_t tables_ = 0;
  std::size_t searching_ = 0;
};

}  // namespace

TomlOutline outline_toml(std::string_view text, const std::string& file) {
  std::vector<TomlStatement> statements;
  TomlCost cost(text, file);
  bool in_statement = false;
  for (std::size_t at = 0; at < text.size();) {
    const char symbol = text[at];
    if (symbol == '#') {
      at = text.find('\n', at);
    } else if (symbol == ' ' || symbol == '\t' || symbol == '\n') {
      if (symbol == '\n' && !cost.in_brackets()) in_statement = false;
      ++at;
    } else {
      if (!std::exchange(in_statement, true)) {
        // Each valid one holds a value, so the parser will have stopped before this.
        if (statements.size() > kMostValues) break;
        statements.push_back({.begin = at});
        cost.begin_statement();
      }
      cost.see(at, statements.back());
      if (symbol == '=' && statements.back().is_header()) statements.back().equals = at;
      at = symbol == '"' || symbol == '\'' ? end_of_string(text, at) : at + 1;
      statements.back().end = at;
    }
  }
  return {std::move(statements), cost.values()};
}

TomlValueLayout layout_of(std::string_view value) {
  TomlValueLayout layout;
  for (std::size_t at = 0; at + 1 < value.size();) {
    const char symbol = value[at];
    if (symbol == '#') {
      at += layout.comments.emplace_back(value.substr(at, value.find('\n', at) - at)).size();
      continue;
    }
    at = symbol == '"' || symbol == '\'' ? end_of_string(value, at) : at + 1;
    if (symbol != ' ' && symbol != '\t' && symbol != '\n') layout.last_part_end = at;
  }
  return layout;
}

}  // namespace grotto
