#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "model/settings.hpp"
#include "play/session/time.hpp"
#include "sim/action.hpp"

namespace grotto {

// How a key or a button came down.
struct Press {
  // Pairs a release with its press.
  char32_t control = 0;
  // It was down already.
  bool is_repeat = false;
  // Its release will be reported.
  bool will_release = false;
};

// How long a step lasts when the clock, and not a key, brings it on.
inline Duration step_duration(const Settings& settings) {
  return std::chrono::microseconds(millionths(settings.frame_rate));
}

// Decides when real time steps, and with which action. It reads no clock: every call is told the time.
//
// Most terminals never say that a key was let go, and send a held key as a quick stream of presses. So
// presses that come apart are taps, which queue, and those in a stream count only for as long as the stream
// lasts. Where releases are reported, the step after a press waits the moment that it takes to tell a tap
// from a hold, so that a hero whose key is down never stands.
class Pacer {
 public:
  explicit Pacer(Duration period) : period_(period) {}

  // Starts the clock if it is stopped.
  void press(Action action, Press press, Instant at);
  void release(char32_t control, Instant at);
  // The keys that are down walk, or grab, from now on.
  void change_held(Verb verb);

  // When the next step is due; nothing while the clock is stopped.
  std::optional<Instant> due() const;
  bool has_taps() const { return !taps_.empty(); }
  // Whether the next step would be a wait, though the last key may be down and not yet repeating.
  bool is_in_doubt(Instant at) const;
  // Puts that step off until the key repeats, or would have.
  void await_repeat() { is_awaiting_repeat_ = true; }
  // The action for the step that is due.
  Action take(Instant at);

 private:
  struct Stroke {
    Action action;
    char32_t key = 0;
    Instant at;
  };

  void tap(Action action);
  Action next_action(Instant at);

  Duration period_;
  std::optional<Instant> due_;
  std::deque<Action> taps_;
  std::optional<Stroke> last_;
  // Whether `last_` was an auto-repeat that no step has used.
  bool repeating_ = false;
  // Whether `last_` was a lone press whose release will not be reported.
  bool may_be_held_ = false;
  bool is_awaiting_repeat_ = false;
  // The keys known to be down, the latest last.
  std::vector<Stroke> held_;
};

}  // namespace grotto
