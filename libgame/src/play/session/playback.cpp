#include "play/session/playback.hpp"

#include <fmt/core.h>
#include <cmath>

#include "text/narration.hpp"
#include "text/travel_text.hpp"

namespace grotto {
namespace {

constexpr int kSlowest = -2;
constexpr int kFastest = 4;
// How long each step is shown, on a board that is not in real time.
constexpr std::chrono::milliseconds kReplayedTurn{200};

}  // namespace

Playback::Playback(const Replay& replay, bool shows_borders)
    : replay_(replay), run_(replay.campaign), spectator_(run_), shows_borders_(shows_borders), wait_(pace()) {
  run_.keep_rounds();
}

Duration Playback::pace() const {
  const Settings& settings = run_.state().stage->settings;
  const Duration usual = settings.clock == Clock::Realtime ? step_duration(settings) : kReplayedTurn;
  return std::chrono::duration_cast<Duration>(usual / std::exp2(speed_));
}

std::optional<Duration> Playback::time_to_next_tick() const {
  if (const std::optional<Duration> round = spectator_.rounds().time_to_next_round())
    return std::chrono::ceil<Duration>(*round / std::exp2(speed_));
  return is_running() ? std::optional(wait_) : std::nullopt;
}

void Playback::tick(Duration elapsed) {
  if (spectator_.rounds().rounds_left() > 0)
    return spectator_.rounds().tick(std::chrono::ceil<Duration>(elapsed * std::exp2(speed_)));
  if (!is_running()) return;
  wait_ -= elapsed;
  if (wait_ <= Duration::zero()) seek(position() + 1);
}

View Playback::view() {
  View view = spectator_.view({}, shows_borders_);
  view.ranking = replay_.ranking;
  // A best is kept as a game of that stage alone, and is seldom the first.
  if (run_.campaign().stage_count() == 1) view.heading.title = "Replay";
  view.prompt = fmt::format("Replay {}/{} {}", position(), length(),
                            is_at_end()  ? "end"
                            : is_paused_ ? "paused"
                                         : fmt::format("x{}", std::exp2(speed_)));
  view.is_prompt_lasting = true;
  return view;
}

void Playback::seek(std::int64_t step) {
  const int target = static_cast<int>(std::clamp<std::int64_t>(step, 0, length()));
  const bool jumps = target != position() + 1;
  if (jumps) spectator_.forget_messages();
  run_.rewind_to(target);
  std::string refusal;
  while (position() < target && !is_at_end()) {
    const PartyMove& move = replay_.moves[to_index(position())];
    refusal = refusal_in_words(run_, move[0]);
    run_.play(move);
  }
  spectator_.catch_up(refusal);
  if (jumps) spectator_.rounds().skip();
  // As a message, since a card would stop the replay.
  for (const Event& event : run_.events()) {
    if (event.kind == EventKind::Story) say(story_of(*run_.state().stage->board).text);
  }
  wait_ = pace();
}

void Playback::pause_or_play() {
  is_paused_ = is_running();
  if (is_at_end()) seek(0);
}

void Playback::change_speed(int change) {
  speed_ = std::clamp(speed_ + change, kSlowest, kFastest);
  wait_ = std::min(wait_, pace());
}

std::optional<Run> Playback::take_over() {
  if (run_.state().status != Status::Playing) {
    say("The run is over here. Step back to take over.");
    return std::nullopt;
  }
  // The moves so far may be someone else's.
  Run run = run_;
  run.mark_assisted();
  run.mark_taken_over();
  return run;
}

}  // namespace grotto
