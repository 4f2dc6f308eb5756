#include "formats/toml/writer.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"

namespace grotto {

std::string toml_string(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const std::string plain = to_utf8(character);
    if (character == '"' || character == '\\') {
      result += "\\" + plain;
    } else if (character == '\n') {
      result += "\\n";
    } else if (character >= 0x20 && (character < 0x7F || printable(plain) == plain)) {
      result += plain;
    } else {
      result += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(character));
    }
  }
  return result + '"';
}

std::string toml_list(const std::vector<std::string>& texts) {
  std::vector<std::string> quoted(texts.size());
  std::transform(texts.begin(), texts.end(), quoted.begin(), toml_string);
  return fmt::format("[{}]", fmt::join(quoted, ", "));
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

}  // namespace grotto
