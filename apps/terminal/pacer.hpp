#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "sim/action.hpp"
#include "terminal/key.hpp"
#include "terminal/time.hpp"

namespace grotto::ui {

// Decides when real time steps, and with which action. It reads no clock: every call is told the time.
//
// Most terminals never say that a key was let go, and send a held key as a quick stream of presses. So
// presses that come apart are taps, which queue, and those in a stream count only for as long as the stream
// lasts.
class Pacer {
 public:
  explicit Pacer(Duration period) : period_(period) {}

  // Starts the clock if it is stopped. `will_release` is whether the terminal reports releases.
  void press(Action action, Key key, Instant at, bool will_release = false);
  void release(Key key);
  // Forgets every key, and waits for the next.
  void stop();

  // When the next step is due; nothing while the clock is stopped.
  std::optional<Instant> due() const { return due_; }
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
  // The keys known to be down, the latest last.
  std::vector<Stroke> held_;
};

}  // namespace grotto::ui
