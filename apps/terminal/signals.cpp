#include "terminal/signals.hpp"

#include <fcntl.h>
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
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category());
  read_end_ = ends[0];
  signal_write_end = ends[1];
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH})
    previous_.emplace_back(number, handle_signal(number, forward_signal));
}

SignalPipe::~SignalPipe() {
  for (const auto& [number, action] : previous_) ::sigaction(number, &action, nullptr);
  ::close(signal_write_end);
  ::close(read_end_);
}

std::optional<int> SignalPipe::take() const {
  unsigned char number = 0;
  if (::read(read_end_, &number, 1) != 1) return std::nullopt;
  return number;
}

void stop_job() { send_stop(0); }
void stop_process() { send_stop(::getpid()); }

}  // namespace grotto::ui
