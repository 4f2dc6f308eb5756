#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.hpp"

namespace {

grotto::fuzz::Target chosen_target() {
  const char* name = std::getenv("GROTTO_FUZZ_TARGET");
  for (const auto targets : {grotto::fuzz::reader_targets(), grotto::fuzz::program_targets()}) {
    for (const grotto::fuzz::Target& target : targets) {
      if (name != nullptr && target.name == name) return target;
    }
  }
  std::fputs("Set GROTTO_FUZZ_TARGET to the name of a folder in fuzz/inputs.\n", stderr);
  std::_Exit(2);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const grotto::fuzz::Target target = chosen_target();
  target.accepts({reinterpret_cast<const char*>(data), size});
  return 0;
}
