#include "base/input_budget.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"

namespace grotto {

void InputBudget::spend_bytes(std::size_t count, const Place& place) {
  bytes_ += count;
  if (bytes_ > kMaxFileBytes)
    throw LimitError(place, "the level's files together are over the limit of 64 MiB; use fewer");
}

void InputBudget::spend_values(std::size_t count, const Place& place) {
  values_ += count;
  if (values_ > kMostValues)
    throw LimitError(place, "the level's files together are over the limit of 1,000,000 values; use fewer");
}

void fail_over_limit(const Place& place, std::size_t most, std::string_view things, std::string_view fix) {
  std::string number = std::to_string(most);
  for (std::size_t end = number.size(); end > 3;) number.insert(end -= 3, ",");
  throw LimitError(place, fmt::format("this is over the limit of {} {}; {}", number, things, fix));
}

void fail_as_too_deep(const Place& place) {
  throw LimitError(place, fmt::format("nesting is over the limit of {} deep; flatten it", kMaxNesting));
}

}  // namespace grotto
