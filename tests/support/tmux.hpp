#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "base/geometry.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

// A terminal with a shell in it, set up as Scratch::run's is, on a tmux server of its own.
class Tmux {
 public:
  // Types the command, if any, at the shell's prompt.
  explicit Tmux(const Scratch& scratch, const std::string& command = {}, Size size = {80, 24});
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  ~Tmux();

  // Clears the screen and types a command for the shell.
  void run(const std::string& command) const;
  // Keys by their tmux names, between spaces: "d d Space Up Enter C-c". Escape goes in kitty's form, which
  // the next key cannot turn into Alt.
  void press(std::string_view keys) const;
  void type(const std::string& text) const;
  void paste(const std::string& text) const;
  void resize(Size size) const;
  // Signals the program that the shell is running.
  void signal(int number) const;

  std::string capture() const;
  // With the escape sequences for colours and attributes.
  std::string capture_styled() const;
  // A tmux format, such as "#{alternate_on}".
  std::string query(const std::string& format) const;

  // Whether the screen is without the text now. First wait, with `shows`, for the screen that is meant.
  ::testing::AssertionResult lacks(const std::string& text) const;

  // These poll, and show the screen if they give up.
  ::testing::AssertionResult shows(const std::string& text) const;
  // Fails at once unless the last `shows` saw the text too: only then does its absence prove a change.
  ::testing::AssertionResult hides(const std::string& text) const;
  ::testing::AssertionResult until(const std::function<bool()>& condition) const;
  // Waits for the program to end or stop, and the shell to have the normal screen back.
  ::testing::AssertionResult back_at_shell() const;

 private:
  std::string tmux(const std::string& arguments) const;
  int foreground_group() const;

  const Scratch& scratch_;
  std::string socket_;
  int shell_ = 0;
  mutable std::string last_shown_;
};

}  // namespace grotto::testing
