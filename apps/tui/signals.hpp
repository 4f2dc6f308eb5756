#pragma once

#include <chrono>
#include <csignal>
#include <optional>
#include <utility>
#include <vector>

namespace grotto::ui {

// While it lives, the signals that concern a full-screen program arrive through a pipe, where poll() sees
// them.
class SignalPipe {
 public:
  SignalPipe();
  SignalPipe(const SignalPipe&) = delete;
  SignalPipe& operator=(const SignalPipe&) = delete;
  ~SignalPipe();

  int descriptor() const { return read_end_; }
  std::optional<int> take(std::chrono::milliseconds patience = {}) const;

 private:
  int read_end_ = -1;
  std::vector<std::pair<int, struct sigaction>> previous_;
};

// Whether the terminal is another job's, so that reading it or setting its modes would stop this one.
bool is_in_background();

// Stops this process and the others of its job as Ctrl-Z does, and returns when it is continued.
void stop_job();
// The same for this process alone.
void stop_process();

}  // namespace grotto::ui
