#pragma once

#include "support/tmux.hpp"

namespace grotto::testing {

inline constexpr std::string_view kSmallRoom = "XXXXXX\nXJ $ -\nXXXXXX\n";

struct EditorTest : ::testing::Test {
  ::testing::AssertionResult open(const std::string& arguments) {
    tmux.run("gc " + arguments);
    return tmux.shows("? help");
  }

  ::testing::AssertionResult save_and_leave() {
    tmux.press("C-s C-q");
    return tmux.back_at_shell();
  }

  // Opens a board of these rows.
  ::testing::AssertionResult draw_on(std::string_view text) {
    scratch.write("a.board", text);
    return open("a.board --theme ascii");
  }

  std::string saved_board() {
    EXPECT_TRUE(save_and_leave());
    return scratch.read("a.board");
  }

  bool exists(const Path& name) const { return is_file(scratch.path() / name); }

  Scratch scratch;
  Tmux tmux{scratch};
};

}  // namespace grotto::testing
