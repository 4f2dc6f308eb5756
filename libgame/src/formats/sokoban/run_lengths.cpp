#include "formats/sokoban/run_lengths.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/limits.hpp"
#include "base/text.hpp"

namespace grotto {

Expansion expand_run_lengths(std::string_view text, std::string_view letters, std::size_t most) {
  struct Group {
    std::size_t start = 0;
    std::size_t times = 1;
  };
  std::vector<Group> open;
  std::string out;
  std::optional<std::size_t> count;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (symbol >= '0' && symbol <= '9') {
      count = std::min(count.value_or(0) * 10 + static_cast<std::size_t>(symbol - '0'), most + 1);
      continue;
    }
    if (symbol == ')' && (open.empty() || count))
      return {out, count ? "a count needs something after it" : "this closes no bracket", at};
    Group group{out.size(), std::exchange(count, std::nullopt).value_or(1)};
    if (symbol == '(') {
      if (std::ssize(open) == kMaxNesting)
        return {out, fmt::format("brackets nest over the limit of {} deep", kMaxNesting), at};
      open.push_back(group);
      continue;
    }
    if (symbol == ')') {
      group = open.back();
      open.pop_back();
    } else if (letters.find(symbol) != std::string_view::npos) {
      out += symbol;
    } else {
      std::string_view rest = text.substr(at);
      return {out, fmt::format("'{}' has no meaning here", to_utf8(take_character(rest))), at};
    }
    const std::size_t length = out.size() - group.start;
    if (group.times == 0) return {out, "a count must be at least 1", at};
    if (length > 0 && group.times > (most - group.start) / length)
      return {out, fmt::format("it expands to over the limit of {}", most), at, true};
    for (std::size_t copy = 1; length > 0 && copy < group.times; ++copy) out.append(out, group.start, length);
  }
  if (count || !open.empty())
    return {out, count ? "a count needs something after it" : "a bracket is never closed", text.size()};
  return {out};
}

}  // namespace grotto
