#pragma once

#include <algorithm>
#include <chrono>

#include "play/session/command.hpp"
#include "play/session/pacer.hpp"

namespace grotto {

// A walk or a wait.
inline bool is_a_move(Command command) { return direction_of(command) || command == Command::Wait; }

// Whether it goes on for as long as its key is held.
inline bool repeats(Command command) {
  return is_a_move(command) || command == Command::Undo || command == Command::Redo ||
         command == Command::Fish;
}

// Keeps input that was meant for one moment from acting in the next.
class InputGuard {
 public:
  // From now on, the repeats of keys that are down are ignored, until a key is pressed afresh.
  void spend_held_keys() { is_spent_ = true; }
  bool ignores_repeats() const { return is_spent_; }
  bool admits(Command command, Press press) {
    is_spent_ = is_spent_ && press.is_repeat;
    return !press.is_repeat || (!is_spent_ && repeats(command));
  }

  // Something has covered the board unasked, and moves for the board may still be on their way.
  void startle() { sudden_for_ = kTimeToNotice; }
  void settle() { sudden_for_ = {}; }
  void tick(Duration elapsed) { sudden_for_ -= std::min(sudden_for_, elapsed); }
  Duration sudden_for() const { return sudden_for_; }
  // A player who keeps tapping has not noticed yet.
  bool drops_move() {
    if (sudden_for_ == Duration{}) return false;
    sudden_for_ = std::max<Duration>(sudden_for_, kSlowestTapping);
    return true;
  }

 private:
  static constexpr std::chrono::milliseconds kTimeToNotice{400};
  static constexpr std::chrono::milliseconds kSlowestTapping{250};

  bool is_spent_ = false;
  Duration sudden_for_{};
};

}  // namespace grotto
