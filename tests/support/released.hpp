#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "run/replay.hpp"
#include "storage/level_file.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

// What a release wrote. These files stand for users' own, and are never written again.
struct Released {
  int number = 0;

  Path path(const Path& name) const { return source_path(fmt::format("tests/released/{}", number)) / name; }

  Game level(const Path& name) const {
    Warnings warnings;
    Game game = load_level(path(name), warnings);
    EXPECT_THAT(warnings.lines(), ::testing::IsEmpty()) << name;
    return game;
  }

  // Returns how many there are.
  int verify_replays() const {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(path("replays"))) {
      const std::optional<ReplayFault> fault = find_fault(read_replay(read_text(entry.path()), entry.path()));
      EXPECT_FALSE(fault) << entry.path() << ": " << fault.value_or(ReplayFault{}).reason;
      ++count;
    }
    return count;
  }
};

inline constexpr Released kRelease1{1};
inline constexpr Released kRelease2{2};

}  // namespace grotto::testing
