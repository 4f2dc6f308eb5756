#include "play/view/round_show.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>
#include "play/session/pacer.hpp"

namespace grotto {
namespace {

constexpr std::chrono::milliseconds kUsualRound{70};
constexpr std::chrono::milliseconds kLongestShow{2000};
// How long a solved board stays on screen before the next stage.
constexpr std::chrono::milliseconds kWinningRound{450};

}  // namespace

void RoundShow::begin(std::shared_ptr<const Stage> stage) {
  // What is remembered of a dark floor goes with it.
  const bool is_lost_from_sight = stage->settings.sight > 0 && stage != run_.state().stage;
  stage_ = is_lost_from_sight ? nullptr : std::move(stage);
  shown_ = 0;
  waited_ = {};
}

int RoundShow::rounds_left() const {
  return stage_ && shown_ < run_.rounds().size() ? static_cast<int>(run_.rounds().size() - shown_) : 0;
}

Duration RoundShow::length_of_round() const {
  if (board().outcome == Outcome::Exited) return kWinningRound;
  // In real time, the show has to end before the next step.
  const Duration whole =
      stage_->settings.clock == Clock::Realtime ? step_duration(stage_->settings) : kLongestShow;
  return std::min<Duration>(kUsualRound, whole / static_cast<int>(run_.rounds().size() + 1));
}

void RoundShow::tick(Duration elapsed) {
  for (waited_ += elapsed; rounds_left() > 0 && waited_ >= length_of_round(); ++shown_)
    waited_ -= length_of_round();
}

std::optional<Duration> RoundShow::time_to_next_round() const {
  return rounds_left() > 0 ? std::optional(length_of_round() - waited_) : std::nullopt;
}

}  // namespace grotto
