#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "support/scene.hpp"

namespace {
thread_local std::size_t allocations_made = 0;
}

#if defined(__SANITIZE_ADDRESS__)
#define GROTTO_SANITIZER_OWNS_THE_HEAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GROTTO_SANITIZER_OWNS_THE_HEAP
#endif
#endif

#ifdef GROTTO_SANITIZER_OWNS_THE_HEAP
// Replacing operator new would blind AddressSanitizer, which calls this hook instead.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __sanitizer_malloc_hook(const volatile void*, std::size_t) { ++allocations_made; }
#else
void* operator new(std::size_t size) {
  ++allocations_made;
  if (void* memory = std::malloc(size == 0 ? 1 : size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
#endif

namespace grotto::testing {
namespace {

TEST(StepAllocation, AnOrdinaryStepAndARestartAllocateNothing) {
  const std::size_t at_first = allocations_made;
  Scene scene = cave_scene({"J.$:    #O#!#a #^.", "        # # ######", "  O     #M#X#g   l",
                            "####### # #X##   b", "s       #########."},
                           {"arrows=5", "teleports=2", "health=100000"});
  const BoardState origin = scene.state;
  const Moves moves = parse_moves("666f6t6f2g44555555555555555555");
  ASSERT_GT(allocations_made, at_first) << "allocations are not being counted";
  // The first step sizes the chasers' field.
  scene.wait(1);

  const std::size_t before = allocations_made;
  scene.state.revert_to(origin);
  for (const Action action : moves) step(scene.stage, scene.state, action, scene.work);
  EXPECT_EQ(allocations_made, before);
  EXPECT_EQ(to_index(scene.state.steps), moves.size());
}

}  // namespace
}  // namespace grotto::testing
