#include "base/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/input_budget.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

constexpr std::size_t kLongestMessage = 2000;
constexpr std::size_t kLongestGuess = 64;
constexpr int kLongestExcerpt = 40;

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Place Place::at_offset(std::string file, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::size_t line_start = before.rfind('\n') + 1;
  return {std::move(file), static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
          static_cast<int>(before.size() - line_start) + 1};
}

std::string located(const Place& place, std::string_view message) {
  const std::string where =
      place.line > 0 ? fmt::format("{}:{}:{}", place.file, place.line, place.column) : place.file;
  // Messages quote their input, which may be huge.
  return printable(fmt::format("{}: {}{}", where, message.substr(0, kLongestMessage),
                               message.size() > kLongestMessage ? "..." : ""));
}

void Warnings::add(const Place& place, std::string_view message) {
  if (is_full(*this)) return;
  std::string line = lines_.size() == kMostWarnings ? located(place, "warning: further warnings are left out")
                                                    : located(place, fmt::format("warning: {}", message));
  if (std::find(lines_.begin(), lines_.end(), line) == lines_.end()) lines_.push_back(std::move(line));
}

std::string suggestion(std::string_view wrong, const std::vector<std::string_view>& known) {
  const std::string typed = lowercase(wrong.substr(0, kLongestGuess));
  std::string_view best;
  std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
  for (const std::string_view name : known) {
    const std::string candidate = lowercase(name.substr(0, kLongestGuess));
    std::size_t distance = edit_distance(typed, candidate);
    if (typed.size() >= 4 && candidate.find(typed) != std::string::npos)
      distance = std::min<std::size_t>(distance, 2);
    if (distance < least) {
      least = distance;
      best = name;
    }
  }
  return best.empty() ? "" : fmt::format("; did you mean '{}'?", best);
}

std::string excerpt(std::string_view text) {
  std::string_view rest = text;
  for (int taken = 0; taken < kLongestExcerpt && !rest.empty(); ++taken) take_character(rest);
  return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::string describe(Point point) { return fmt::format("row {}, column {}", point.y + 1, point.x + 1); }

std::string counted(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace grotto
