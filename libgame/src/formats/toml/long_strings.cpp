#include "formats/toml/long_strings.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace grotto {
namespace {

constexpr std::size_t kShortestLifted = 1024;

// What stands between the quotes, if the value is a long string of plain ASCII. Otherwise empty.
std::string_view plain_string_body(std::string_view value) {
  if (value.size() < kShortestLifted || (value.front() != '"' && value.front() != '\'')) return {};
  const bool is_multi_line = value[1] == value[0];
  const std::string quotes(is_multi_line ? 3 : 1, value.front());
  if (!value.starts_with(quotes) || !value.ends_with(quotes)) return {};
  const std::string_view body = value.substr(quotes.size(), value.size() - 2 * quotes.size());
  const bool is_plain = std::all_of(body.begin(), body.end(), [&](char byte) {
    return byte == '\n' ? is_multi_line : byte >= ' ' && byte <= '~' && byte != '\\' && byte != value.front();
  });
  return is_plain ? body : std::string_view();
}

std::size_t line_breaks_in(std::string_view text) {
  return to_index(std::count(text.begin(), text.end(), '\n'));
}

}  // namespace

LongStrings::LongStrings(std::string_view text, const std::vector<TomlStatement>& statements) {
  std::size_t copied = 0;
  std::size_t line = 1;
  for (const TomlStatement statement : statements) {
    if (statement.is_header()) continue;
    const std::string_view body =
        plain_string_body(trim(text.substr(0, statement.end).substr(statement.equals + 1)));
    if (body.empty()) continue;
    const std::string_view before = text.substr(copied, to_index(body.data() - text.data()) - copied);
    line += line_breaks_in(before);
    // TOML drops a line break that follows the opening quotes.
    by_line_[line] = body.substr(body.starts_with('\n') ? 1 : 0);
    const std::size_t breaks = line_breaks_in(body);
    rest_.append(before).append(breaks, '\n');
    line += breaks;
    copied += before.size() + body.size();
  }
  rest_.append(text.substr(copied));
}

void LongStrings::put_back(toml::node& node) const {
  if (by_line_.empty()) return;
  if (toml::table* table = node.as_table()) {
    for (auto&& entry : *table) put_back(entry.second);
  } else if (toml::array* list = node.as_array()) {
    for (toml::node& element : *list) put_back(element);
  } else if (auto* text = node.as_string()) {
    if (const auto lifted = by_line_.find(node.source().begin.line); lifted != by_line_.end())
      text->get() = lifted->second;
  }
}

}  // namespace grotto
