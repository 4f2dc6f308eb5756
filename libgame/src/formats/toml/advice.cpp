#include "formats/toml/advice.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"

namespace grotto {
namespace {

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

std::string_view advice_on_value(std::string_view value) {
  const std::string word = lowercase(value.substr(0, 6));
  const char lead = value.empty() ? ' ' : word.front();
  if (value.empty()) return "give the key a value, or remove the line";
  if (word == "true" || word == "false" || word == "yes" || word == "no" || word == "on" || word == "off")
    return "write true or false, in lower case";
  if (value.ends_with(';') || value.ends_with(',')) return "remove the last character of the line";
  if (lead >= '0' && lead <= '9') return "write a number plainly, as in 1000 or 0.5, and put text in quotes";
  if (lead >= 'a' && lead <= 'z') return "put text in quotes, as in name = \"text\"";
  return {};
}

}  // namespace

std::string_view toml_advice(std::string_view line, std::string_view cause) {
  line = trim(line);
  if (holds_any(cause, {"cannot redefine"})) return "give each key and table once, and join the two";
  if (holds_any(cause, {"escape sequence"})) return "write / in a path, and \\\\ for a backslash";
  if (holds_any(cause, {"\\u00A0", "\\u3000", "\\u200B", "\\uFEFF"}))
    return "type an ordinary space in its place";
  if (line.starts_with("//") || line.starts_with(';')) return "begin a comment with #";
  if (line.starts_with("```")) return "remove this line, which belongs to the page that it was copied from";
  if (holds_any(cause, {"unescaped control", "end-of-file"}) && holds_any(cause, {"string"}))
    return "close the quotes on this line, or put ''' round several lines";
  if (holds_any(line, {"“", "”", "‘", "„"})) return "use straight quotes, as in name = \"text\"";
  if (holds_any(cause, {"table header"}))
    return "write a header alone on its line, as in [rules] or [[door]]";
  const std::size_t equals = line.find('=');
  const bool has_value = equals != std::string_view::npos && !holds_any(cause, {"expected '='"});
  const std::string_view advice = has_value ? advice_on_value(trim(line.substr(equals + 1))) : "";
  return advice.empty() ? "write TOML here, as in name = \"text\"" : advice;
}

}  // namespace grotto
