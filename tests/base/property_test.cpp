#include "support/property.hpp"

#include <gtest/gtest-spi.h>

namespace grotto::testing {
namespace {

TEST(Properties, ShrinkToWhatMakesThemFail) {
  std::vector<int> last;
  ::testing::TestPartResultArray failures;
  {
    const ::testing::ScopedFakeTestPartResultReporter reporter(&failures);
    check_property(100, [&](Dice& roll) {
      last.assign(20, 0);
      for (int& number : last) number = roll.below(10);
      EXPECT_LT(last[7], 9);
    });
  }
  std::vector<int> simplest(20);
  simplest[7] = 9;
  EXPECT_EQ(last, simplest);
  EXPECT_EQ(failures.size(), 2);
}

}  // namespace
}  // namespace grotto::testing
