#include "formats/torchlight/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

constexpr std::array<std::string_view, 9> kDatTags{"STRING", "TRANSLATE", "NOTE",      "BOOL",        "FLOAT",
                                                   "DOUBLE", "INTEGER",   "INTEGER64", "UNSIGNED INT"};
// A line of a few bytes takes a hundred in memory.
constexpr int kMostDatLines = 500'000;
constexpr std::size_t kLongestDatLine = 65'536;

std::string uppercase(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

void check_type(const std::string& tag, const DatValue& value) {
  if (tag == "BOOL") dat_flag(value);
  if (tag == "FLOAT" || tag == "DOUBLE") dat_number(value);
  if (tag.find("INT") == std::string::npos) return;
  std::string_view digits = value.text;
  if (digits.starts_with('+') || (digits.starts_with('-') && tag != "UNSIGNED INT")) digits.remove_prefix(1);
  if (!digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos) return;
  throw InputError(value.place, fmt::format("{} is tagged {}, but '{}' is not such a whole number",
                                            excerpt(value.key), tag, excerpt(value.text)));
}

// After a value, a comment begins at a // that follows a space, since a path may hold two slashes.
std::string_view without_comment(std::string_view text) {
  return trim(text.substr(0, std::min(text.find(" //"), text.find("\t//"))));
}

// Empty unless the line opens a dungeon or a spawn class.
std::string named_section_in(std::string_view line) {
  const std::size_t close = line.find(']');
  if (!line.starts_with('[') || close == std::string_view::npos) return "";
  const std::string name = uppercase(trim(line.substr(1, close - 1)));
  return name == "DUNGEON" || name == "SPAWNCLASS" ? name : "";
}

void read_dat_value(std::string_view line, const Place& place, DatSection& section) {
  const std::size_t close = line.find('>');
  const std::size_t colon = line.find(':', close);
  if (!line.starts_with('<') || colon == std::string_view::npos)
    throw InputError(place, "expected [SECTION], [/SECTION] or <TYPE>KEY:VALUE");
  const std::string tag = uppercase(trim(line.substr(1, close - 1)));
  if (std::find(kDatTags.begin(), kDatTags.end(), tag) == kDatTags.end()) {
    throw InputError(
        place, fmt::format("unknown type <{}>; use one of {}", excerpt(tag), fmt::join(kDatTags, ", ")));
  }
  DatValue value{uppercase(trim(line.substr(close + 1, colon - close - 1))),
                 std::string(without_comment(line.substr(colon + 1))), place};
  if (value.key.empty()) return;
  check_type(tag, value);
  section.values.push_back(std::move(value));
}

void read_dat_header(std::string_view line, const Place& place, std::vector<DatSection>& open) {
  const std::size_t close = line.find(']');
  const std::string_view rest = close == std::string_view::npos ? line : trim(line.substr(close + 1));
  if (!rest.empty() && !rest.starts_with("//"))
    throw InputError(place, "a section's name stands alone between [ and ]");
  const std::string name = uppercase(trim(line.substr(1, close - 1)));
  if (name.starts_with('\\'))
    throw InputError(place,
                     fmt::format("close a section with a slash, as in [/{}]", excerpt(name.substr(1))));
  if (!name.starts_with('/')) {
    if (open.size() > to_index(kMaxNesting))
      throw InputError(place, "sections are nested over the limit of 64 deep");
    open.push_back({name, place, {}, {}});
    return;
  }
  if (open.size() == 1) throw InputError(place, fmt::format("[{}] closes nothing; remove it", excerpt(name)));
  if (name.substr(1) != open.back().name) {
    throw InputError(place, fmt::format("[{}] does not match [{}] on line {}; close that first",
                                        excerpt(name), excerpt(open.back().name), open.back().place.line));
  }
  open[open.size() - 2].sections.push_back(std::move(open.back()));
  open.pop_back();
}

}  // namespace

const DatValue* DatSection::find(std::string_view key) const {
  const auto found =
      std::find_if(values.rbegin(), values.rend(), [&](const DatValue& value) { return value.key == key; });
  return found == values.rend() ? nullptr : &*found;
}

bool looks_like_dat(std::string_view text) {
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::string_view line = take_until(text, '\n');
    if (!line.starts_with("//")) return !named_section_in(line).empty();
  }
  return false;
}

void skim_dat_names(std::string_view text,
                    const std::function<void(std::string_view section, std::string_view name)>& receive) {
  for (std::string section; !text.empty();) {
    const std::string_view line = trim(take_until(text, '\n'));
    if (std::string opened = named_section_in(line); !opened.empty()) section = std::move(opened);
    const std::size_t close = line.find('>');
    const std::size_t colon = line.find(':', close);
    if (!line.starts_with('<') || colon == std::string_view::npos) continue;
    const std::string_view key = trim(line.substr(close + 1, colon - close - 1));
    if (key.size() == 4 && uppercase(key) == "NAME")
      receive(section, without_comment(line.substr(colon + 1)));
  }
}

std::vector<DatSection> parse_dat(std::string_view text, const std::string& file) {
  std::vector<DatSection> open(1);
  int kept = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view whole = take_until(text, '\n');
    const std::string_view line = trim(whole);
    if (line.empty() || line.starts_with("//")) continue;
    const Place place{file, number, static_cast<int>(line.data() - whole.data()) + 1};
    if (++kept > kMostDatLines)
      throw InputError(place, "the file is over the limit of 500,000 lines; split it");
    if (line.size() > kLongestDatLine)
      fail_over_limit(place, kLongestDatLine, "bytes in a line", "shorten it");
    if (line.starts_with('[')) {
      read_dat_header(line, place, open);
    } else if (open.size() == 1) {
      throw InputError(place, "this stands outside any section; begin with [DUNGEON]");
    } else {
      read_dat_value(line, place, open.back());
    }
  }
  if (open.size() > 1)
    throw InputError(open.back().place,
                     fmt::format("[{0}] is never closed; add [/{0}]", excerpt(open.back().name)));
  return std::move(open.front().sections);
}

bool dat_flag(const DatValue& value) {
  const std::string word = lowercase(value.text);
  if (word == "true" || word == "1") return true;
  if (word == "false" || word == "0") return false;
  throw InputError(value.place, fmt::format("{} must be true, false, 1 or 0, not '{}'", excerpt(value.key),
                                            excerpt(value.text)));
}

double dat_number(const DatValue& value) {
  const std::string_view text = std::string_view(value.text).substr(value.text.starts_with('+') ? 1 : 0);
  double number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size() || !std::isfinite(number))
    throw InputError(value.place, fmt::format("{} must be a number such as 2 or 0.5, not '{}'",
                                              excerpt(value.key), excerpt(value.text)));
  return number;
}

int dat_whole(double number) { return static_cast<int>(std::lround(number)); }

std::string dat_plain_text(std::string_view text) {
  constexpr std::size_t kColourCodeLength = 10;
  std::string plain;
  while (!text.empty()) {
    const std::size_t bar = std::min(text.find('|'), text.size());
    plain += text.substr(0, bar);
    text.remove_prefix(bar);
    if (text.empty()) break;
    const std::string mark = lowercase(text.substr(0, 2));
    const bool is_colour =
        mark == "|c" && text.size() >= kColourCodeLength &&
        text.substr(2, 8).find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
    if (!is_colour && mark != "|u") plain += text.front();
    text.remove_prefix(is_colour ? kColourCodeLength : mark == "|u" ? 2 : 1);
  }
  return std::string(trim(plain));
}

bool looks_like_dat_path(std::string_view text) {
  constexpr std::size_t kLongestExtension = 8;
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789";
  const std::string lower = lowercase(text);
  if (lower.starts_with("media/") || lower.starts_with("media\\")) return true;
  const std::size_t dot = lower.find_last_not_of(kLetters);
  const bool has_extension = dot != std::string::npos && dot > 0 && lower[dot] == '.' &&
                             lower[dot - 1] != '.' && lower.size() - dot > 2 &&
                             lower.size() - dot <= kLongestExtension + 1;
  const bool has_folder = lower.find_first_of("/\\") != std::string::npos;
  const bool is_one_word = lower.find_first_not_of(std::string(kLetters) + "_-./\\") == std::string::npos;
  return has_extension ? has_folder || lower.find(' ') == std::string::npos
                       : has_folder && is_one_word && !lower.ends_with('.');
}

}  // namespace grotto
