#include "support/kept_inputs.hpp"

namespace grotto::testing {
namespace {

TEST(KeptInputs, TheProgramsTakeOrRefuseEach) { play_kept_inputs(fuzz::program_targets()); }

}  // namespace
}  // namespace grotto::testing
