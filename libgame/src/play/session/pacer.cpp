#include "play/session/pacer.hpp"

#include <algorithm>
#include <utility>

namespace grotto {
namespace {

constexpr std::size_t kMostWaitingTaps = 4;
// A held key repeats. Silence this long means that its release went to another window.
constexpr std::chrono::milliseconds kLostRelease{1200};

}  // namespace

void Pacer::press(Action action, Press press, Instant at) {
  const Stroke stroke{action, press.control, at};
  if (!due_) due_ = at;
  if (std::exchange(is_awaiting_repeat_, false)) due_ = std::max(*due_, at);
  if (!press.will_release) {
    repeating_ =
        last_ && last_->key == stroke.key && last_->action == action && at - last_->at < kAutoRepeatGap;
    if (!repeating_) tap(action);
  } else if (!press.is_repeat || held_.empty()) {
    release(press.control, at);
    held_.push_back(stroke);
    tap(action);
  } else if (held_.back().key == stroke.key) {
    held_.back().action = action;  // Shift may have changed
  }
  may_be_held_ = !press.will_release && !repeating_ && press.control != 0;
  last_ = stroke;
}

void Pacer::tap(Action action) {
  if (taps_.size() < kMostWaitingTaps) taps_.push_back(action);
}

void Pacer::release(char32_t control, Instant at) {
  const std::optional<Instant> awaited = due();
  std::erase_if(held_, [&](const Stroke& stroke) { return stroke.key == control; });
  // A step that was held back does not make the following ones come sooner.
  if (due_ && awaited) due_ = std::clamp(at, *due_, *awaited);
}

void Pacer::change_held(Verb verb) {
  for (Stroke& stroke : held_) {
    if (has_direction(stroke.action.verb)) stroke.action.verb = verb;
  }
}

std::optional<Instant> Pacer::due() const {
  if (!due_ || !last_ || has_taps()) return due_;
  if (is_awaiting_repeat_) return std::max(*due_, last_->at + kLatestFirstRepeat);
  return held_.empty() ? *due_ : std::max(*due_, held_.back().at + kLongestTap);
}

bool Pacer::is_in_doubt(Instant at) const {
  return last_ && may_be_held_ && !has_taps() && last_->action != Action{} &&
         at - last_->at < kLatestFirstRepeat;
}

Action Pacer::take(Instant at) {
  // After a stall the game slows down, and does not race to catch up.
  const Instant on_time = due().value_or(at) + period_;
  due_ = on_time > at ? on_time : at + period_;
  const Action action = next_action(at);
  repeating_ = false;
  is_awaiting_repeat_ = false;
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
  return held_.empty() ? Action{} : held_.back().action;
}

}  // namespace grotto
