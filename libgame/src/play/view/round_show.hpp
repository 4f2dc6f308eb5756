#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include "play/session/time.hpp"
#include "run/run.hpp"

namespace grotto {

// Shows the rounds of a run's last step one after another, such as those of a slide on ice. The run itself is
// already at the step's end.
class RoundShow {
 public:
  // Refers to the run.
  explicit RoundShow(const Run& run) : run_(run) {}

  // After a step, which was played on this stage.
  void begin(std::shared_ptr<const Stage> stage);
  void tick(Duration elapsed);
  void skip() { stage_.reset(); }

  // 0 once the show is over.
  int rounds_left() const;
  std::optional<Duration> time_to_next_round() const;
  // Its rounds are those of a floor that the run has left.
  bool is_behind() const { return rounds_left() > 0 && stage_ != run_.state().stage; }

  const Stage& stage() const { return rounds_left() > 0 ? *stage_ : *run_.state().stage; }
  const BoardState& board() const { return rounds_left() > 0 ? run_.rounds()[shown_] : run_.state().board; }

 private:
  Duration length_of_round() const;

  const Run& run_;
  std::shared_ptr<const Stage> stage_;
  std::size_t shown_ = 0;
  Duration waited_{};
};

}  // namespace grotto
