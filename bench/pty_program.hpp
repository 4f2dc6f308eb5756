#pragma once

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "storage/files.hpp"

namespace grotto {

// A real program on a pseudo-terminal, in a folder of its own that holds `board` as room.board.
class PtyProgram {
 public:
  PtyProgram(std::vector<std::string> words, std::string_view board)
      : folder_(std::filesystem::temp_directory_path() /
                ("grotto-bench-" + std::to_string(::getpid()) + words.at(1))) {
    write_atomically(folder_ / "room.board", board);
    started_ = std::chrono::steady_clock::now();
    winsize window{.ws_row = 24, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
    child_ = ::forkpty(&terminal_, nullptr, nullptr, &window);
    if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
    if (child_ == 0) become_program(std::move(words));
  }
  PtyProgram(const PtyProgram&) = delete;
  PtyProgram& operator=(const PtyProgram&) = delete;
  ~PtyProgram() {
    ::kill(child_, SIGKILL);
    ::waitpid(child_, nullptr, 0);
    ::close(terminal_);
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  // In seconds since the start. The reminder of the keys is the last thing drawn.
  double await_first_frame() const {
    await("help");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
  }

  // All that is drawn until this has been.
  std::string await(std::string_view text) const {
    std::string shown;
    while (shown.find(text) == std::string::npos) shown += await_output();
    return shown;
  }

  void type(std::string_view keys) const {
    if (::write(terminal_, keys.data(), keys.size()) < 0) throw std::runtime_error("the program has gone");
  }
  void press(char key) const { type({&key, 1}); }

  std::string await_output() const {
    std::string output = output_within(kPatienceMilliseconds);
    if (output.empty()) throw std::runtime_error("the program drew nothing");
    return output;
  }

  std::size_t bytes_for(char key) const {
    press(key);
    return await_output().size() + drain();
  }

  std::size_t drain() const {
    std::size_t bytes = 0;
    while (const std::size_t more = output_within(kQuietMilliseconds).size()) bytes += more;
    return bytes;
  }

 private:
  static constexpr int kQuietMilliseconds = 10;
  // Longer than the editor searches before it says "Unknown".
  static constexpr int kPatienceMilliseconds = 30'000;

  [[noreturn]] void become_program(std::vector<std::string> words) const {
    std::filesystem::current_path(folder_);
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) ::setenv(name, folder_.c_str(), 1);
    ::setenv("TERM", "xterm-256color", 1);
    ::setenv("LC_ALL", "C.UTF-8", 1);
    ::unsetenv("NO_COLOR");
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });
    ::execv((GROTTO_BIN_DIR "/" + words.front()).c_str(), argv.data());
    std::_Exit(1);
  }

  std::string output_within(int milliseconds) const {
    pollfd source{terminal_, POLLIN, 0};
    std::array<char, 4096> buffer{};
    const ssize_t count =
        ::poll(&source, 1, milliseconds) > 0 ? ::read(terminal_, buffer.data(), buffer.size()) : 0;
    return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
  }

  Path folder_;
  std::chrono::steady_clock::time_point started_;
  int terminal_ = -1;
  pid_t child_ = -1;
};

}  // namespace grotto
