#pragma once

#include <optional>
#include <string>

#include "run/run.hpp"
#include "terminal/time.hpp"

namespace grotto::ui {

// The others in a party. A play screen hands it the player's actions, and it decides when the run steps.
class Company {
 public:
  virtual ~Company() = default;

  // For the hero whose eyes the run looks through. True if the run has stepped.
  virtual bool submit(Action action) = 0;
  // Takes one step that was decided elsewhere. False if there is none.
  virtual bool catch_up() = 0;
  // When to ask for those again.
  virtual std::optional<Instant> next_news() const = 0;
  // The key that is a hint in solo play.
  virtual void switch_hero() = 0;
  // Forgets actions that were chosen for a step not yet taken. False if history is not this player's to
  // change.
  virtual bool let_go_back() = 0;
  virtual bool has_broken_up() const = 0;
  virtual std::string prompt() const = 0;
};

// Two to four heroes at one keyboard. In turn play each chooses in order; in real time the keys steer one at
// a time.
class HotSeat final : public Company {
 public:
  HotSeat(Run& run, std::string switch_key);

  bool submit(Action action) override;
  bool catch_up() override;
  std::optional<Instant> next_news() const override { return std::nullopt; }
  void switch_hero() override;
  bool let_go_back() override;
  bool has_broken_up() const override { return false; }
  std::string prompt() const override;

 private:
  bool is_realtime() const { return run_.state().stage->settings.clock == Clock::Realtime; }
  std::size_t chooser() const { return run_.state().board.eyes; }
  std::optional<std::size_t> next_chooser(std::size_t from) const;

  Run& run_;
  std::string switch_key_;
  PartyMove chosen_;
  // The step that `chosen_` is for; -1 once the run has moved under it.
  int chosen_for_ = -1;
};

}  // namespace grotto::ui
