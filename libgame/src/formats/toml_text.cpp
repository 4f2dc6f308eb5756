#include "formats/toml_text.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    } else if (multi_line && text.substr(at).starts_with(triple)) {
      // Up to two more quotes still belong to the string.
      return std::min({text.find_first_not_of(quote, at), at + 5, text.size()});
    }
  }
  return text.size();
}

// Follows how deep brackets and dotted keys go.
class TomlDepth {
 public:
  void see(char symbol) {
    if (symbol == '.') ++dots_;
    if (symbol == '[' || symbol == '{') ++brackets_;
    if ((symbol == ']' || symbol == '}') && brackets_ > 0) --brackets_;
    if (symbol == '=' || symbol == ',' || symbol == '\n') dots_ = 0;
  }
  bool in_brackets() const { return brackets_ > 0; }
  bool too_deep() const { return brackets_ > kMaxNesting || dots_ >= kMaxNesting; }

 private:
  int brackets_ = 0;
  int dots_ = 0;
};

}  // namespace

std::string toml_string(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const std::string plain = to_utf8(character);
    if (character == '"' || character == '\\') {
      result += "\\" + plain;
    } else if (character == '\n') {
      result += "\\n";
    } else if (character >= 0x20 && printable(plain) == plain) {
      result += plain;
    } else {
      result += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(character));
    }
  }
  return result + '"';
}

std::string toml_value(const SettingInfo& setting, SettingValue value) {
  return setting.type == SettingType::Choice ? toml_string(setting.format(value)) : setting.format(value);
}

std::string toml_braces(const std::vector<std::string>& pairs) {
  return pairs.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(pairs, ", "));
}

std::string toml_inline_table(const Overrides& settings) {
  std::vector<std::string> pairs;
  for (const auto& [setting, value] : settings.values()) {
    pairs.push_back(fmt::format("{} = {}", setting->name, toml_value(*setting, value)));
  }
  return toml_braces(pairs);
}

std::string toml_lines(const std::vector<TomlEntry>& entries) {
  std::string lines;
  for (const TomlEntry& entry : entries) lines += entry.line();
  return lines;
}

std::string TomlSection::text(std::string_view parent) const {
  if (entries.empty()) return {};
  const std::string header = fmt::format("[{}{}{}]", parent, parent.empty() ? "" : ".", name);
  return fmt::format("\n{}\n{}", kind == Kind::Repeated ? "[" + header + "]" : header, toml_lines(entries));
}

std::vector<TomlStatement> toml_statements(std::string_view text, const std::string& file) {
  std::vector<TomlStatement> statements;
  TomlDepth depth;
  bool in_statement = false;
  for (std::size_t at = 0; at < text.size();) {
    const char symbol = text[at];
    depth.see(symbol);
    if (depth.too_deep()) {
      throw InputError(Place::at_offset(file, text, at),
                       fmt::format("nesting is over the limit of {} deep; flatten it", kMaxNesting));
    }
    if (symbol == '#') {
      at = text.find('\n', at);
    } else if (symbol == ' ' || symbol == '\t' || symbol == '\n') {
      if (symbol == '\n' && !depth.in_brackets()) in_statement = false;
      ++at;
    } else {
      if (!in_statement) statements.push_back({.begin = at});
      in_statement = true;
      if (symbol == '=' && statements.back().is_header()) statements.back().equals = at;
      at = symbol == '"' || symbol == '\'' ? end_of_string(text, at) : at + 1;
      statements.back().end = at;
    }
  }
  return statements;
}

}  // namespace grotto
