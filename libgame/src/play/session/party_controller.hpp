#pragma once

#include <optional>
#include <string>

#include "play/session/time.hpp"
#include "run/run.hpp"

namespace grotto {

// The others in a party. Play hands it the player's actions, and it decides when the run steps.
class PartyController {
 public:
  virtual ~PartyController() = default;

  // For the hero whom the screen follows. True if the run has stepped.
  virtual bool submit(Action action) = 0;
  // Takes one step that was decided elsewhere. False if there is none.
  virtual bool catch_up() = 0;
  // How often Play should call catch_up.
  virtual std::optional<Duration> time_between_news() const = 0;
  // Passes control to the next hero. A party does this with the key that gives one hero a hint.
  virtual void switch_hero() = 0;
  // Whether its history is this player's to change.
  virtual bool may_go_back() const = 0;
  // Forgets actions that were chosen for a step not yet taken.
  virtual void forget_choices() = 0;
  virtual bool has_broken_up() const = 0;
  virtual std::string prompt() const = 0;
};

// Two to four heroes at one keyboard. In turn play each chooses in order; in real time the keys steer one at
// a time.
class HotSeat final : public PartyController {
 public:
  HotSeat(Run& run, std::string switch_key);

  bool submit(Action action) override;
  bool catch_up() override;
  std::optional<Duration> time_between_news() const override { return std::nullopt; }
  void switch_hero() override;
  bool may_go_back() const override { return true; }
  void forget_choices() override { chosen_for_ = -1; }
  bool has_broken_up() const override { return false; }
  std::string prompt() const override;

  // While one hero travels the others wait, and are not asked.
  void begin_trip() { trip_began_ = run_.state().steps; }
  void end_trip();

 private:
  bool is_realtime() const { return run_.state().stage->settings.clock == Clock::Realtime; }
  bool steers_one() const { return is_realtime() || trip_began_; }
  std::size_t chooser() const { return run_.state().board.viewed_hero; }
  std::optional<std::size_t> next_chooser(std::size_t from) const;

  Run& run_;
  std::string switch_key_;
  PartyMove chosen_;
  // The step that `chosen_` is for; -1 once the run has moved under it.
  int chosen_for_ = -1;
  std::optional<int> trip_began_;
};

}  // namespace grotto
