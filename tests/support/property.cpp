#include "support/property.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>
#include <unordered_map>

namespace grotto::testing {

void check_property(int cases, const std::function<void(Roll&)>& property) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = cases;
  // A smaller seed is not a simpler case.
  params.disableShrinking = true;
  const auto one_case = [&] {
    const Seed seed = seed_from_bits(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    SCOPED_TRACE(::testing::Message() << "with seed " << slot(seed));
    Roll roll(seed, Purpose::Bot, 0, 0);
    property(roll);
    RC_ASSERT(!::testing::Test::HasFailure());
  };
  rc::detail::TestListenerAdapter quiet;
  const std::unordered_map<std::string, rc::detail::Reproduce> no_reruns;
  const auto result =
      rc::detail::checkTestable(one_case, rc::detail::TestMetadata{}, params, quiet, no_reruns);
  if (result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  ADD_FAILURE() << report.str();
}

}  // namespace grotto::testing
