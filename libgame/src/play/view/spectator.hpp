#pragma once

#include <string>
#include <vector>

#include <bitset>
#include <deque>
#include <memory>
#include "play/progress/entries.hpp"
#include "play/view/round_show.hpp"
#include "play/view/view.hpp"
#include "play/view/visibility.hpp"

namespace grotto {

// What someone who follows a run has been told and has seen, whether they play it or watch it.
class Spectator {
 public:
  // Refers to the run.
  explicit Spectator(const Run& run, Log log = {}) : run_(run), rounds_(run), log_(std::move(log)) {
    start_floor();
  }

  void say(std::string text, Tone tone = Tone::Plain);
  // The same for an answer to a command, which the next step makes stale.
  void reply(const std::string& text, Tone tone);
  // After a step: tells what happened, and introduces a new floor. `refusal` is what refusal_in_words said of
  // the action before it was played.
  void catch_up(const std::string& refusal = {});
  // All but the floor's introduction.
  void forget_messages() {
    std::erase_if(messages_, [](const Message& message) { return !message.is_introduction; });
  }
  // Only into the log.
  void note(std::string text, Tone tone);
  // The messages and stories so far, to be read again.
  TabbedList log() const;
  const Log& lines() const { return log_; }
  // The present floor as far as it has been seen, before it is turned for the screen.
  Scene known_scene() { return explored_.survey(run_, scene_of(*run_.state().stage, run_.state().board)); }
  bool has_news() const { return has_news_; }
  // Forgets the messages and introduces the floor again.
  void start_floor();

  // `marks` are cells of the board. Those out of sight are left out, except for a cursor.
  View view(Highlights marks, bool shows_borders);

  RoundShow& rounds() { return rounds_; }
  const RoundShow& rounds() const { return rounds_; }

 private:
  void tell_of_fallen_companions();

  const Run& run_;
  RoundShow rounds_;
  // As of the last step that was followed.
  std::shared_ptr<const Stage> stage_;
  FloorKey floor_;
  // While the last rounds of the floor before are shown: the run as it was there.
  RunState left_;
  int arrived_at_ = 0;
  int arrivals_ = 0;
  std::bitset<kMaxHeroes> fallen_;
  ExploredMap explored_;
  std::vector<Message> messages_;
  Log log_;
  bool has_news_ = false;
};

}  // namespace grotto
