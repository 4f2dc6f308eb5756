#include "tui/terminal.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

namespace grotto::ui {
namespace {

// A shell's `kill` wakes a stopped job and signals it, in either order. This is how long the second may take.
constexpr std::chrono::milliseconds kKillDelay{250};
// Keys that come closer together than this were sent as one text.
constexpr std::chrono::milliseconds kFastestRepeat{10};

bool asks_to_quit(int signal) { return signal != SIGTSTP && signal != SIGCONT && signal != SIGWINCH; }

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
    Input input = std::move(inputs_.front());
    inputs_.pop_front();
    quitting_ = input.kind == InputKind::Quit;
    if (input.kind == InputKind::Mouse && is_stray_ && is_stray_(input.key)) continue;
    if (input.kind != InputKind::Key || !is_ignored(input.key)) return input;
  }
  return {InputKind::Quit};
}

// Where the terminal does not mark repeats, their rhythm does: a press, a pause, and then a steady stream.
bool Terminal::is_ignored(Key& key) {
  const Duration gap = last_byte_ - std::exchange(last_key_at_, last_byte_);
  const bool is_same = key.code == last_key_.code && !reports_releases();
  const bool in_stream = is_same && gap < kAutoRepeatGap;
  if (in_stream && (last_key_.phase == KeyPhase::Repeat || (may_be_first_repeat_ && gap >= kFastestRepeat)))
    key.phase = KeyPhase::Repeat;
  may_be_first_repeat_ = is_same && gap >= kLongestTap && gap <= kLatestFirstRepeat;
  last_key_ = key;
  if (ignoring_ != Ignoring::Nothing &&
      (key.phase == KeyPhase::Repeat || (ignoring_ == Ignoring::Stream && in_stream) ||
       (may_be_first_repeat_ && repeats_at_once(key))))
    return true;
  ignoring_ = key.is(Key::Enter) || key.is(Key::Escape) ? Ignoring::Repeats : Ignoring::Nothing;
  return is_stray_ && is_stray_(key);
}

// Only what follows it tells a first repeat from a second press.
bool Terminal::repeats_at_once(Key key) {
  const Instant came = last_byte_;
  while (inputs_.empty() && now() < came + kAutoRepeatGap) wait(came + kAutoRepeatGap);
  return !inputs_.empty() && inputs_.front().key.code == key.code && last_byte_ - came >= kFastestRepeat;
}

void Terminal::drop_strays(std::function<bool(Key)> is_stray) {
  is_stray_ = std::move(is_stray);
  if (!is_stray_) return;
  wait(now());
  std::erase_if(inputs_, [](const Input& input) {
    return input.kind == InputKind::Key || input.kind == InputKind::Mouse;
  });
}

void Terminal::wait(std::optional<Instant> deadline) {
  const Instant sequence_ends = last_byte_ + decoder_.patience();
  if (decoder_.is_waiting()) deadline = earliest<Instant>(deadline, sequence_ends);
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}}};
  if (::poll(sources.data(), sources.size(), poll_timeout(deadline)) < 0) return;
  if (const std::optional<int> number = signals_.take()) {
    obey_signal(*number);
  } else if (is_in_background()) {
    resume();
  } else if (sources[0].revents != 0) {
    read_bytes();
  } else if (decoder_.is_waiting() && now() >= sequence_ends) {
    accept(decoder_.flush());
  }
}

void Terminal::read_bytes() {
  std::array<char, 4096> buffer{};
  const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count > 0) {
    last_byte_ = now();
    accept(decoder_.feed({buffer.data(), to_index(count)}));
  } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
    inputs_.push_back({InputKind::Quit});
  }
}

void Terminal::accept(const std::vector<Key>& keys) {
  for (const Key key : keys) {
    if (key.phase == KeyPhase::Release) {
      inputs_.push_back({InputKind::Release, key});
    } else if (key.is(Key::Paste)) {
      std::string text = decoder_.take_paste();
      if (!is_too_small()) inputs_.push_back({InputKind::Paste, key, std::move(text)});
    } else if (key.is_ctrl('c')) {
      inputs_.push_back({InputKind::Quit});
    } else if (key.is_ctrl('z')) {
      suspend(stop_job);
    } else if (key.is_ctrl('l')) {
      obey_signal(SIGWINCH);
    } else if (!key.alt && !is_too_small()) {  // chords with Alt and its like are the desktop's
      inputs_.push_back({key.is_mouse() ? InputKind::Mouse : InputKind::Key, key});
    }
  }
}

void Terminal::obey_signal(int number) {
  if (number == SIGTSTP) return suspend(stop_process);
  if (number == SIGCONT) return resume();
  if (number == SIGWINCH) screen_.follow_resize();
  inputs_.push_back({number == SIGWINCH ? InputKind::Redraw : InputKind::Quit});
}

void Terminal::suspend(void (*stop)()) {
  screen_.leave();
  stop();
  resume();
}

void Terminal::resume() {
  for (;;) {
    const std::chrono::milliseconds patience = is_in_background() ? kKillDelay : std::chrono::milliseconds{};
    while (const std::optional<int> number = signals_.take(patience)) {
      if (asks_to_quit(*number)) return inputs_.push_back({InputKind::Quit});
    }
    if (!is_in_background()) break;
    stop_job();
  }
  // SIGSTOP gives no chance to leave, and the shell has changed the screen and the modes since.
  screen_.leave();
  screen_.enter();
  inputs_.push_back({InputKind::Redraw});
}

}  // namespace grotto::ui
