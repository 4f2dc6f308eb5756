#include "support/property.hpp"

#include <gtest/gtest-spi.h>
#include <rapidcheck.h>
#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>

namespace grotto::testing {
namespace {

// Whole tails first, since most cases draw their sizes early, and then ever smaller blocks.
rc::Seq<Dice> simpler_cases(const Dice& dice) {
  constexpr std::size_t kDrawsShrunk = 512;
  std::vector<Dice> cases;
  const auto add = [&](CaseBits::Stretch stretch) {
    if (dice.is_zeroed(stretch)) return;
    std::vector<CaseBits::Stretch> zeroed = dice.zeroed();
    zeroed.push_back(stretch);
    cases.emplace_back(dice.seed(), std::move(zeroed));
  };
  for (std::size_t from = 1; from <= 64 * kDrawsShrunk; from *= 2)
    add({from, std::numeric_limits<std::size_t>::max()});
  for (const std::size_t length : {64, 8, 1}) {
    for (std::size_t from = 0; from < kDrawsShrunk; from += length) add({from, from + length});
  }
  return rc::seq::fromContainer(std::move(cases));
}

bool holds(const std::function<void(Dice&)>& property, Dice dice) {
  ::testing::TestPartResultArray failures;
  const ::testing::ScopedFakeTestPartResultReporter reporter(&failures);
  try {
    property(dice);
  } catch (const std::exception&) {
    return false;
  }
  return failures.size() == 0;
}

}  // namespace

bool CaseBits::is_zeroed(Stretch stretch) const {
  return std::any_of(zeroed_.begin(), zeroed_.end(),
                     [&](Stretch one) { return one.first <= stretch.first && stretch.second <= one.second; });
}

std::uint64_t CaseBits::bits() {
  const std::uint64_t bits = source_.bits();
  const std::size_t number = draws_++;
  return !zeroed_.empty() && is_zeroed({number, number + 1}) ? 0 : bits;
}

void check_property(int cases, const std::function<void(Dice&)>& property) {
  // RapidCheck is configured once for a process, so it offers the most that any property wants.
  constexpr int kMostCases = 1000;
  ASSERT_LE(cases, kMostCases);
  ::setenv("RC_PARAMS", "seed=1 max_success=1000", 0);

  const auto seeds =
      rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  const auto any_case = rc::gen::shrink(
      rc::gen::map(seeds, [](std::uint64_t bits) { return Dice(seed_from_bits(bits)); }), &simpler_cases);
  std::optional<Dice> simplest;
  const bool has_passed = rc::check([&] {
    if (!simplest && cases-- <= 0) return true;
    const Dice dice = *any_case;
    if (holds(property, dice)) return true;
    simplest = dice;
    return false;
  });
  if (has_passed) return;
  ADD_FAILURE() << "The property does not hold. Its simplest failing case follows.";
  property(simplest.value());
}

}  // namespace grotto::testing
