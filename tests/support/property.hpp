#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "base/chance.hpp"

namespace grotto::testing {

// The bits of one case of a property. Shrinking it turns stretches of its draws into zeros, which choose the
// least size, the first of a list and so on.
class CaseBits {
 public:
  // From a draw's number to one past the last.
  using Stretch = std::pair<std::size_t, std::size_t>;

  explicit CaseBits(Seed seed = {}, std::vector<Stretch> zeroed = {})
      : seed_(seed), source_(seed, Purpose::Bot, 0, 0), zeroed_(std::move(zeroed)) {}

  std::uint64_t bits();
  Seed seed() const { return seed_; }
  const std::vector<Stretch>& zeroed() const { return zeroed_; }
  bool is_zeroed(Stretch stretch) const;

 private:
  Seed seed_;
  DecisionBits source_;
  std::vector<Stretch> zeroed_;
  std::size_t draws_ = 0;
};

using Dice = Choices<CaseBits>;

// Runs a property on this many cases, the same ones on every run unless RC_PARAMS names a seed. The property
// uses GoogleTest's assertions, which are reported for the simplest failing case that can be found.
void check_property(int cases, const std::function<void(Dice&)>& property);

}  // namespace grotto::testing
