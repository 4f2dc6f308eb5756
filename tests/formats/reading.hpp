#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/chance.hpp"
#include "formats/native/board_file.hpp"
#include "storage/level_file.hpp"
#include "support/property.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

// A board whose text must give no warning.
Board parsed_board(std::string_view text);

template <typename Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

inline auto names(const std::string& place, const std::string& cause) {
  return AllOf(HasSubstr(place), HasSubstr(cause));
}

// The same, but that a name beside the grid may be left out where the glyph says it too.
void expect_alike(const Board& board, const Board& expected);

std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, int times);

// Uses everything that the model can hold, in any mixture, and has a start.
Board any_board(Dice& roll);

// Tests that go through real files.
class LevelFiles : public ::testing::Test {
 protected:
  Game load(const Path& name, std::string_view bytes) {
    return load_level(scratch.write(name, bytes), warnings);
  }
  Board load_board(const Path& name, std::string_view bytes) { return load(name, bytes).boards.at(0); }
  std::string refusal(const Path& name, std::string_view bytes) {
    return error_of([&] { load(name, bytes); });
  }
  void save(const Path& name, const Game& game) { save_level(scratch.path() / name, game, warnings); }
  Board through(const Path& name, const Board& board) {
    save(name, Game::of(board));
    return load_level(scratch.path() / name, warnings).boards.at(0);
  }

  Scratch scratch;
  Warnings warnings;
};

}  // namespace grotto::testing
