#pragma once

#include <optional>

#include "play/session/pacer.hpp"
#include "play/view/spectator.hpp"
#include "run/replay.hpp"

namespace grotto {

// Watching a replay: its position and its speed. Like Play, it is told the time and never blocks.
class Playback {
 public:
  // Refers to the replay.
  Playback(const Replay& replay, bool shows_borders);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  void tick(Duration elapsed);
  std::optional<Duration> time_to_next_tick() const;
  // Its prompt is "Replay 12/80 x2".
  View view();
  void say(std::string text) { spectator_.say(std::move(text), Tone::Aside); }

  const Run& run() const { return run_; }
  int position() const { return run_.state().steps; }
  int length() const { return static_cast<int>(replay_.moves.size()); }
  bool is_running() const { return !is_paused_ && !is_at_end(); }

  void seek(std::int64_t step);
  void pause() { is_paused_ = true; }
  // At the end, it starts again.
  void pause_or_play();
  void step_by(int steps) {
    pause();
    seek(position() + steps);
  }
  void change_speed(int change);
  void show_or_hide_borders() { shows_borders_ = !shows_borders_ && run_.state().stage->has_characters(); }
  // The run as it stands, to play on. Nothing, and a message, if it is over here.
  std::optional<Run> take_over();

 private:
  bool is_at_end() const { return position() >= length() || run_.state().status != Status::Playing; }
  Duration pace() const;

  const Replay& replay_;
  Run run_;
  Spectator spectator_;
  bool shows_borders_;
  // Each step up doubles the speed, and each step down halves it.
  int speed_ = 0;
  bool is_paused_ = false;
  Duration wait_;
};

}  // namespace grotto
