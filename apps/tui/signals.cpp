#include "tui/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace grotto::ui {
namespace {

// A handler can reach nothing but a global.
volatile std::sig_atomic_t signal_write_end = -1;

void forward_signal(int number) {
  const int saved = errno;
  const auto byte = static_cast<unsigned char>(number);
  [[maybe_unused]] const ssize_t written = ::write(signal_write_end, &byte, 1);
  errno = saved;
}

struct sigaction handle_signal(int number, void (*handler)(int)) {
  struct sigaction action {};
  struct sigaction previous {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  ::sigaction(number, &action, &previous);
  return previous;
}

void send_stop(pid_t target) {
  const struct sigaction ours = handle_signal(SIGTSTP, SIG_DFL);
  ::kill(target, SIGTSTP);
  ::sigaction(SIGTSTP, &ours, nullptr);
}

}  // namespace

SignalPipe::SignalPipe() {
  // A job that was started in the background stops here, while `kill` can still end it.
  ::tcdrain(STDIN_FILENO);
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category());
  read_end_ = ends[0];
  signal_write_end = ends[1];
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGPIPE, SIGXCPU,
                           SIGTSTP, SIGCONT, SIGWINCH})
    previous_.emplace_back(number, handle_signal(number, forward_signal));
}

SignalPipe::~SignalPipe() {
  for (const auto& [number, action] : previous_) ::sigaction(number, &action, nullptr);
  ::close(signal_write_end);
  ::close(read_end_);
}

std::optional<int> SignalPipe::take(std::chrono::milliseconds patience) const {
  pollfd source{read_end_, POLLIN, 0};
  ::poll(&source, 1, static_cast<int>(patience.count()));
  unsigned char number = 0;
  if (::read(read_end_, &number, 1) != 1) return std::nullopt;
  return number;
}

bool is_in_background() {
  const pid_t foreground = ::tcgetpgrp(STDIN_FILENO);
  return foreground > 0 && foreground != ::getpgrp();
}

void stop_job() { send_stop(0); }
void stop_process() { send_stop(::getpid()); }

}  // namespace grotto::ui
