#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

TEST(FlagValues, AFlagIsNotTheValueOfAnother) {
  const Scratch scratch;
  scratch.write("a.board", "J$-\n");
  for (const std::string flags :
       {"--seed --json", "--set --json", "--seed --set=a=1", "--seed -h", "--seed"}) {
    const CommandResult result = scratch.run("gp a.board --moves 6 " + flags);
    EXPECT_EQ(result.status, 2) << flags;
    EXPECT_THAT(result.err, ::testing::HasSubstr("missing")) << flags;
  }
  for (const std::string flags : {"--seed -5", "--seed -", "--seed=--json", "--seed -odd"})
    EXPECT_EQ(scratch.run("gp a.board --moves 6 " + flags).status, 0) << flags;
}

}  // namespace
}  // namespace grotto::testing
