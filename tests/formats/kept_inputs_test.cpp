#include "support/kept_inputs.hpp"

namespace grotto::testing {
namespace {

TEST(KeptInputs, TheReadersTakeOrRefuseEach) { play_kept_inputs(fuzz::reader_targets()); }

}  // namespace
}  // namespace grotto::testing
