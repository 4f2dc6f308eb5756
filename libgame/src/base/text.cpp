#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace grotto {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

char32_t byte_at(std::string_view text, std::size_t index) { return static_cast<unsigned char>(text[index]); }

bool is_white_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) return text.push_back(static_cast<char>(character));
  const unsigned trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text.push_back(static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing))));
  for (unsigned left = trailing; left-- > 0;)
    text.push_back(static_cast<char>(0x80U | ((character >> (6 * left)) & 0x3FU)));
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return byte_at(bytes, at + high) << 8U | byte_at(bytes, at + 1 - high);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (character >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_utf8(text, character >> 11U == 0x1B ? kReplacementCharacter : character);
  }
  return text;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (byte_at(text, 0) < 0x80) {
      text.remove_prefix(1);
      continue;
    }
    const std::size_t before = text.size();
    if (take_character(text) == kReplacementCharacter && before - text.size() == 1) return false;
  }
  return true;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom128 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char32_t byte = byte_at(bytes, at);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? kFrom128[byte - 0x80] : byte);
  }
  return text;
}

std::string decoded(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, std::endian::little);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, std::endian::big);
  // Every format starts with ASCII, so a zero byte there gives away UTF-16 without a mark.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
    return from_utf16(bytes, bytes[0] == 0 ? std::endian::big : std::endian::little);
  }
  return bytes.starts_with(kUtf8Mark) || is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

bool is_control(char32_t character) {
  const bool reorders_text = (character >= 0x202A && character <= 0x202E) ||
                             (character >= 0x2066 && character <= 0x2069) || character == 0x200E ||
                             character == 0x200F || character == 0x061C;
  const bool breaks_line = character == 0x2028 || character == 0x2029;
  return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text || breaks_line;
}

}  // namespace

std::string normalise_text(std::string_view bytes) {
  std::string text = decoded(bytes);
  std::size_t from = 0;
  while (std::string_view(text).substr(from).starts_with(kUtf8Mark)) from += kUtf8Mark.size();
  // Old DOS editors end a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.pop_back();
  text.erase(0, from);
  from = std::min(text.find('\r'), text.size());
  std::size_t kept = from;
  while (from < text.size()) {
    if (text[from] != '\r') {
      text[kept++] = text[from++];
      continue;
    }
    // CR CR LF, from a conversion done twice, is one line end.
    const std::size_t after = std::min(text.find_first_not_of('\r', from), text.size());
    if (after == text.size() || text[after] != '\n') {
      for (; from < after; ++from) text[kept++] = '\n';
    }
    from = after;
  }
  text.resize(kept);
  return text;
}

char32_t take_character(std::string_view& text) {
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const char32_t lead = byte_at(text, 0);
  const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(lead)));
  bool valid = length >= 2 && length <= 4 && length <= text.size();
  char32_t character = lead & (0x7FU >> length);
  for (std::size_t at = 1; valid && at < length; ++at) {
    valid = byte_at(text, at) >> 6U == 2;
    character = character << 6U | (byte_at(text, at) & 0x3FU);
  }
  valid = valid && character >= kLeast[length] && character <= 0x10FFFF && character >> 11U != 0x1B;
  text.remove_prefix(valid ? length : 1);
  return valid || length == 0 ? character : kReplacementCharacter;
}

std::string to_utf8(char32_t character) {
  std::string bytes;
  append_utf8(bytes, character);
  return bytes;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '\n' || character == '\t') {
      safe += ' ';
    } else {
      append_utf8(safe, is_control(character) ? U'?' : character);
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
