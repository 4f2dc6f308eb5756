#include "generate/thinning.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace grotto {
namespace {

// The floor cells to allow for each creature, by SpawnGroup. Traders need the most, since the hero cannot
// clear them out of the way.
constexpr HeadCounts kCellsToEach{16, 32, 16, 64, 16, 16};

}  // namespace

int Thinning::most(SpawnGroup group, int area) const {
  return std::min(most_[to_index(group)], std::max(1, area / kCellsToEach[to_index(group)]));
}

bool Thinning::tighten(const HeadCounts& counts) {
  const int monsters = counts[to_index(SpawnGroup::Monsters)];
  const int champions = counts[to_index(SpawnGroup::Champions)];
  if (monsters + champions == 0) {
    const bool was_empty = most_ == HeadCounts{};
    most_ = {};
    return !was_empty;
  }
  const bool are_few = monsters <= 1 && champions <= 1;
  most_[to_index(SpawnGroup::Monsters)] = are_few && champions == 0 ? 0 : (monsters + 1) / 2;
  most_[to_index(SpawnGroup::Champions)] = are_few ? 0 : (champions + 1) / 2;
  return true;
}

std::string shortfalls(const HeadCounts& counts, const HeadCounts& wanted) {
  std::string text;
  for (std::size_t group = 0; group < counts.size(); ++group) {
    if (counts[group] < wanted[group])
      text += fmt::format("{}{} of {} {}", text.empty() ? "" : ", ", counts[group], wanted[group],
                          kSpawnGroupNames[group]);
  }
  return text;
}

}  // namespace grotto
