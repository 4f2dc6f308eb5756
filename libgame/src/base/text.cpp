#include "base/text.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>

namespace grotto {
namespace {

bool is_white_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

bool is_control(char32_t character) {
  const bool reorders_text = (character >= 0x202A && character <= 0x202E) ||
                             (character >= 0x2066 && character <= 0x2069) || character == 0x200E ||
                             character == 0x200F || character == 0x061C;
  const bool breaks_line = character == 0x2028 || character == 0x2029;
  return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text || breaks_line;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  const char* const end = next + std::min<std::size_t>(text.size(), 4);
  // Grids are ASCII, and can be huge.
  const bool is_valid = static_cast<unsigned char>(*next) < 0x80 || utf8::find_invalid(next, end) != next;
  const char32_t character = is_valid ? utf8::unchecked::next(next) : kReplacementCharacter;
  text.remove_prefix(is_valid ? static_cast<std::size_t>(next - text.data()) : 1);
  return character;
}

std::string to_utf8(char32_t character) {
  try {
    std::string bytes;
    utf8::append(character, bytes);
    return bytes;
  } catch (const utf8::invalid_code_point&) {
    return to_utf8(kReplacementCharacter);
  }
}

int count_characters(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '\n' || character == '\t') {
      safe += ' ';
    } else {
      utf8::append(is_control(character) ? U'?' : character, safe);
    }
  }
  return safe;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) parts.push_back(take_until(text, separator));
  return parts;
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_white_space(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  text = trim(text);
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

}  // namespace grotto
