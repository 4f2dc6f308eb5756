#include "campaign/floor_map.hpp"

#include <gtest/gtest.h>

#include <map>

#include "support/property.hpp"

namespace grotto::testing {
namespace {

TEST(FloorMap, AgreesWithAPlainMapAndLeavesItsCopiesAlone) {
  check_property(30, [](Dice& roll) {
    std::vector<std::pair<FloorMap<int>, std::map<FloorKey, int>>> versions(1);
    for (int count = 0; count < 80; ++count) {
      auto next = versions.back();
      const FloorKey key{roll.below(3), roll.below(20)};
      next.first.set(key, count);
      next.second[key] = count;
      versions.push_back(next);
    }
    for (const auto& [shared, plain] : versions) {
      ASSERT_EQ(shared.size(), plain.size());
      ASSERT_EQ(shared.entries(), (std::vector<FloorMap<int>::Entry>(plain.begin(), plain.end())));
      ASSERT_EQ(shared.find({1, 7}) != nullptr, plain.contains({1, 7}));
    }
  });
}

}  // namespace
}  // namespace grotto::testing
