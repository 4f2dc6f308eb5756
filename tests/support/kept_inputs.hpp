#pragma once

#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

// An input whose name begins with "good" must be accepted, and any other refused.
inline void play_kept_inputs(std::span<const fuzz::Target> targets) {
  for (const fuzz::Target& target : targets) {
    for (const auto& entry : std::filesystem::directory_iterator(source_path("fuzz/inputs") / target.name)) {
      SCOPED_TRACE(entry.path().string());
      EXPECT_EQ(target.accepts(read_bytes(entry.path())),
                entry.path().filename().string().starts_with("good"));
    }
  }
}

}  // namespace grotto::testing
