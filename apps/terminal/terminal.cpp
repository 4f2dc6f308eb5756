#include "terminal/terminal.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace grotto::ui {
namespace {

// How long the rest of an escape sequence may take before the Esc key is assumed.
constexpr std::chrono::milliseconds kSequenceDelay{30};

int poll_timeout(std::optional<Instant> deadline) {
  if (!deadline) return -1;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(*deadline - now());
  return static_cast<int>(std::max<std::int64_t>(0, left.count()));
}

void paint_too_small(Canvas& canvas) {
  const int middle = canvas.size().height / 2;
  canvas.centred_text(std::max(0, middle - 1), "Terminal too small", kStrong);
  canvas.centred_text(std::max(1, middle),
                      fmt::format("needs {}x{}", kSmallestScreen.width, kSmallestScreen.height));
}

}  // namespace

bool Terminal::is_too_small() const {
  return size().width < kSmallestScreen.width || size().height < kSmallestScreen.height;
}

void Terminal::draw(const Painter& paint) {
  if (quitting_) return;
  Canvas canvas(size());
  if (is_too_small()) {
    paint_too_small(canvas);
  } else {
    paint(canvas);
  }
  screen_.show(canvas);
}

Input Terminal::read(std::optional<Instant> deadline) {
  while (!quitting_) {
    while (inputs_.empty()) {
      wait(deadline);
      if (inputs_.empty() && deadline && now() >= *deadline) return {InputKind::Timeout};
    }
    const Input input = inputs_.front();
    inputs_.pop_front();
    quitting_ = input.kind == InputKind::Quit;
    if (input.kind != InputKind::Key || !is_ignored(input.key)) return input;
  }
  return {InputKind::Quit};
}

bool Terminal::is_ignored(Key key) {
  const bool in_stream = key.code == last_key_.code && now() - last_key_at_ < kAutoRepeatGap;
  ignoring_held_key_ &= reports_releases() ? key.phase == KeyPhase::Repeat : in_stream;
  last_key_ = key;
  last_key_at_ = now();
  return ignoring_held_key_;
}

void Terminal::wait(std::optional<Instant> deadline) {
  const Instant sequence_ends = last_byte_ + kSequenceDelay;
  if (decoder_.is_waiting()) deadline = earliest(deadline, sequence_ends);
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}}};
  if (::poll(sources.data(), sources.size(), poll_timeout(deadline)) < 0) return;
  if (sources[0].revents != 0) {
    read_bytes();
  } else if (decoder_.is_waiting() && now() >= sequence_ends) {
    accept(decoder_.flush());
  }
  while (const std::optional<int> number = signals_.take()) obey_signal(*number);
}

void Terminal::read_bytes() {
  std::array<char, 4096> buffer{};
  const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count > 0) {
    last_byte_ = now();
    accept(decoder_.feed({buffer.data(), slot(count)}));
  } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
    inputs_.push_back({InputKind::Quit});
  }
}

void Terminal::accept(const std::vector<Key>& keys) {
  for (const Key key : keys) {
    if (key.phase == KeyPhase::Release) {
      inputs_.push_back({InputKind::Release, key});
    } else if (key.is_ctrl('c')) {
      inputs_.push_back({InputKind::Quit});
    } else if (key.is_ctrl('z')) {
      suspend(stop_job);
    } else if (key.is_ctrl('l')) {
      obey_signal(SIGWINCH);
    } else if (!is_too_small()) {
      inputs_.push_back({key.is_mouse() ? InputKind::Mouse : InputKind::Key, key});
    }
  }
}

void Terminal::obey_signal(int number) {
  if (number == SIGTSTP) return suspend(stop_process);
  if (number == SIGWINCH) screen_.follow_resize();
  inputs_.push_back({number == SIGWINCH ? InputKind::Redraw : InputKind::Quit});
}

void Terminal::suspend(void (*stop)()) {
  screen_.leave();
  stop();
  screen_.enter();
  inputs_.push_back({InputKind::Redraw});
}

}  // namespace grotto::ui
