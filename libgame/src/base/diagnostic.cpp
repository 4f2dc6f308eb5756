#include "base/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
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

// Messages quote their input, which may be huge.
std::string shortened(std::string_view message) {
  return printable(
      fmt::format("{}{}", message.substr(0, kLongestMessage), message.size() > kLongestMessage ? "..." : ""));
}

// The first "; " that is not part of some quoted input.
std::size_t end_of_cause(std::string_view message) {
  for (std::size_t at = 0; at < message.size(); ++at) {
    if (message.substr(at).starts_with("; ")) return at;
    const bool opens_quote =
        (message[at] == '\'' || message[at] == '"') && (at == 0 || message[at - 1] == ' ');
    const std::size_t close = opens_quote ? message.find(message[at], at + 1) : std::string_view::npos;
    if (close != std::string_view::npos) at = close;
  }
  return std::string_view::npos;
}

std::vector<std::string> lines_for(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> lines(diagnostics.size());
  std::transform(diagnostics.begin(), diagnostics.end(), lines.begin(), std::mem_fn(&Diagnostic::line));
  return lines;
}

std::string spelled_place(const Place& place) {
  return printable(place.line > 0 ? fmt::format("{}:{}:{}", place.file, place.line, place.column)
                                  : place.file);
}

}  // namespace

Place Place::at_offset(std::string file, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {std::move(file), static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
          count_characters(before.substr(before.rfind('\n') + 1)) + 1};
}

std::string located(const Place& place, std::string_view message) {
  return fmt::format("{}: {}", spelled_place(place), shortened(message));
}

Diagnostic Diagnostic::of(Severity severity, Place place, std::string_view message) {
  const std::string text = shortened(message);
  const std::size_t end = end_of_cause(text);
  return {severity, std::move(place), text.substr(0, end),
          end == std::string::npos ? "" : text.substr(end + 2)};
}

std::string Diagnostic::message() const { return fix.empty() ? cause : cause + "; " + fix; }

std::string Diagnostic::line() const {
  return fmt::format("{}: {}{}", spelled_place(place), severity == Severity::Warning ? "warning: " : "",
                     message());
}

InputError::InputError(const Place& place, std::string_view message)
    : InputError(std::vector{Diagnostic::of(Severity::Error, place, message)}) {}

InputError::InputError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(fmt::format("{}", fmt::join(lines_for(diagnostics), "\n"))),
      diagnostics_(std::move(diagnostics)) {}

void Warnings::add(const Place& place, std::string_view message) {
  if (is_full(*this)) return;
  Diagnostic warning =
      Diagnostic::of(Severity::Warning, place,
                     diagnostics_.size() == kMostWarnings ? "further warnings are left out" : message);
  if (std::find(diagnostics_.begin(), diagnostics_.end(), warning) == diagnostics_.end())
    diagnostics_.push_back(std::move(warning));
}

std::vector<std::string> Warnings::lines() const { return lines_for(diagnostics_); }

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
