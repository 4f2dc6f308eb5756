#include "base/sparse_bits.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/chance.hpp"

namespace grotto {
namespace {

std::set<std::uint32_t> members(const SparseBits& bits) {
  std::set<std::uint32_t> found;
  bits.for_each([&](std::uint32_t index) { found.insert(index); });
  return found;
}

TEST(SparseBits, AgreesWithAPlainSetAtEveryLevelBoundary) {
  for (const int size : {1, 64, 65, 4096, 4097, 262144, 262145, 1026 * 1026}) {
    SparseBits bits(size);
    SparseBits copy(size);
    std::set<std::uint32_t> plain;
    Roll roll(Seed{1}, Purpose::Search, size, 0);
    for (int round = 0; round < 300; ++round) {
      const std::uint32_t index = roll.one_in(10) ? size - 1 : roll.below(size);
      bits.insert(index);
      plain.insert(index);
      if (roll.one_in(2)) {
        const std::uint32_t gone = *plain.lower_bound(roll.below(static_cast<int>(index) + 1));
        bits.erase(gone);
        plain.erase(gone);
      }
      copy.assign_sparsely(bits);
      ASSERT_EQ(members(copy), plain);
    }
    EXPECT_EQ(members(bits), plain);
    bits.clear();
    EXPECT_EQ(bits.next(0), SparseBits::kEnd);
  }
}

}  // namespace
}  // namespace grotto
