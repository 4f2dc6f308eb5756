#include "play/pacer.hpp"

#include <algorithm>

namespace grotto {
namespace {

constexpr std::size_t kMostWaitingTaps = 4;
// A key that is let go sooner was a tap.
constexpr std::chrono::milliseconds kHoldDelay{200};
// A held key repeats. Silence this long means that its release went to another window.
constexpr std::chrono::milliseconds kLostRelease{1200};

}  // namespace

void Pacer::press(Action action, Press press, Instant at) {
  const Stroke stroke{action, press.control, at};
  if (!due_) due_ = at;
  if (!press.will_release) {
    repeating_ =
        last_ && last_->key == stroke.key && last_->action == action && at - last_->at < kAutoRepeatGap;
    if (!repeating_) tap(action);
  } else if (!press.is_repeat || held_.empty()) {
    release(press.control);
    held_.push_back(stroke);
    tap(action);
  } else if (held_.back().key == stroke.key) {
    held_.back().action = action;  // Shift may have changed
  }
  last_ = stroke;
}

void Pacer::tap(Action action) {
  if (taps_.size() < kMostWaitingTaps) taps_.push_back(action);
}

void Pacer::release(char32_t control) {
  std::erase_if(held_, [&](const Stroke& stroke) { return stroke.key == control; });
}

void Pacer::stop() { *this = Pacer(period_); }

Action Pacer::take(Instant at) {
  // After a stall the game slows down, and does not race to catch up.
  const Instant on_time = due_.value_or(at) + period_;
  due_ = on_time > at ? on_time : at + period_;
  const Action action = next_action(at);
  repeating_ = false;
  return action;
}

Action Pacer::next_action(Instant at) {
  if (!taps_.empty()) {
    const Action action = taps_.front();
    taps_.pop_front();
    return action;
  }
  if (!last_) return {};
  if (repeating_ && at - last_->at < kAutoRepeatGap) return last_->action;
  if (at - last_->at > kLostRelease) held_.clear();
  return !held_.empty() && at - held_.back().at >= kHoldDelay ? held_.back().action : Action{};
}

}  // namespace grotto
