#include <algorithm>
#include "play/aids/danger.hpp"
#include "play/aids/futility.hpp"
#include "play/session/play.hpp"
#include "play/view/visibility.hpp"
#include "sim/sight.hpp"
#include "text/narration.hpp"

namespace grotto {
namespace {

// The one of the stage's directions that points most nearly that way.
Direction direction_toward(const Stage& stage, Point gap) {
  const auto nearness = [&](Direction direction) {
    const int along = gap.x * delta(direction).x + gap.y * delta(direction).y;
    return along * (is_diagonal(direction) ? 70 : 99);
  };
  const std::span<const Direction> directions = stage.directions();
  return *std::max_element(directions.begin(), directions.end(),
                           [&](Direction a, Direction b) { return nearness(a) < nearness(b); });
}

}  // namespace

void Play::point_at(Point shown) {
  if (spectator_.rounds().is_behind() || question_ || list_ || is_over()) return;
  if (thinking_ || trip_ || !solution_.empty()) return interrupt();
  const Point cell = on_board(stage().settings, board().terrain.size(), shown);
  if (!board().terrain.size().contains(cell)) return interrupt();
  const Point gap = cell - board().terrain.point_of(board().leader().at);
  const Direction direction = direction_toward(stage(), gap);
  if (cursor_ && cursor_ != cell) {
    cursor_ = cell;
  } else if (gap == Point{}) {
    interrupt();
  } else if (std::exchange(is_about_to_run_, false)) {
    begin_trip(Trip::running(direction));
  } else if (!cursor_ && (aiming_ || gap == delta(direction))) {
    act({aiming_.value_or(Verb::Walk), direction}, {});
  } else {
    begin_trip(Trip::to(cell));
  }
}

void Play::begin_trip(Trip trip) {
  cursor_.reset();
  if (is_over() || board().leader().presence != Presence::Here) return;
  stop_clock();
  guard_.spend_held_keys();
  if (is_hot_seat()) hot_seat_.begin_trip();
  trip_ = std::move(trip);
  trip_began_ = run_.state().steps;
  plan_trip();
  if (trip_) follow_trip();
}

// Each step is planned right after the one before. So a trip ends with its last step, and the player's next
// key is not used up on stopping it.
void Play::plan_trip() {
  const Trip::Next next = trip_.value().next(stage(), board(), spectator_.known_scene());
  if (!next.step) return end_trip(next.reason);
  const Action action{Verb::Walk, *next.step};
  Danger danger(stage(), board());
  if (danger.is_certain_death(action)) return end_trip("You stop: the next step would kill you.");
  if (danger.is_death_of_a_companion(action)) return end_trip("You stop: another hero would die waiting.");
  if (const std::optional<std::string> reason = why_futile(run_, action)) return end_trip(*reason);
  trip_step_ = action;
}

void Play::follow_trip() {
  const int steps = run_.state().steps;
  trip_due_.reset();
  trip_notices_ = notices_.count();
  take_turn(trip_step_);
  if (list_ || run_.state().steps != steps)
    review_trip(is_realtime() ? step_duration(stage().settings) : kTripStep);
}

void Play::review_trip(Duration pause) {
  if (!trip_ || trip_due_) return;
  trip_due_ = now_ + pause;
  run_.join_steps_since(trip_began_);
  if (question_ || list_ || notices_.count() != trip_notices_ ||
      !sayings(run_.events(), stage().catalog()).empty())
    return end_trip();
  plan_trip();
}

void Play::end_trip(const std::string& reason) {
  if (!trip_) return;
  trip_.reset();
  if (is_hot_seat()) hot_seat_.end_trip();
  if (run_.state().steps > trip_began_) run_.join_steps_since(trip_began_);
  spectator_.reply(reason, Tone::Aside);
}

}  // namespace grotto
