#include "play/session/party_controller.hpp"

#include <fmt/core.h>
#include <utility>

namespace grotto {

HotSeat::HotSeat(Run& run, std::string switch_key) : run_(run), switch_key_(std::move(switch_key)) {}

std::optional<std::size_t> HotSeat::next_chooser(std::size_t from) const {
  const BoardState& board = run_.state().board;
  for (std::size_t hero = from; hero < board.hero_count; ++hero) {
    if (board.hero_slots[hero].presence == Presence::Here ||
        board.hero_slots[hero].presence == Presence::Away)
      return hero;
  }
  return std::nullopt;
}

bool HotSeat::catch_up() {
  if (chosen_for_ == run_.state().steps) return false;
  chosen_for_ = run_.state().steps;
  chosen_ = {};
  const bool keeps_steering = steers_one() && next_chooser(chooser()) == chooser();
  if (!keeps_steering) run_.view_hero(next_chooser(0).value_or(chooser()));
  return false;
}

bool HotSeat::submit(Action action) {
  chosen_.set(chooser(), action);
  if (const std::optional<std::size_t> next = next_chooser(chooser() + 1); next && !steers_one()) {
    run_.view_hero(*next);
    return false;
  }
  run_.play(chosen_);
  return true;
}

void HotSeat::end_trip() {
  // A trip that took no step leaves the turn where it was.
  if (std::exchange(trip_began_, std::nullopt) == run_.state().steps) return;
  forget_choices();
  catch_up();
}

void HotSeat::switch_hero() {
  if (is_realtime()) run_.view_hero(next_chooser(chooser() + 1).value_or(next_chooser(0).value_or(0)));
}

std::string HotSeat::prompt() const {
  return is_realtime() ? fmt::format("Steering hero {}; {} switches", chooser() + 1, switch_key_)
                       : fmt::format("Hero {} to move", chooser() + 1);
}

}  // namespace grotto
