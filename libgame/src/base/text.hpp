#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grotto {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// Removes and returns the first character of a non-empty text. A bad byte reads as U+FFFD.
char32_t take_character(std::string_view& text);
std::string to_utf8(char32_t character);
int count_characters(std::string_view text);
// The text with every control code made harmless, on one line.
std::string printable(std::string_view text);

// Removes and returns the text up to the next separator, and drops the separator.
std::string_view take_until(std::string_view& text, char separator);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string lowercase(std::string_view text);

// The whole text as a decimal number, give or take white space.
std::optional<std::int64_t> parse_integer(std::string_view text);

}  // namespace grotto
