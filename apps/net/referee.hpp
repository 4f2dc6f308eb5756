#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "run/run.hpp"

namespace grotto::instance {

using Instant = std::chrono::steady_clock::time_point;

// How long those who have chosen wait for one who has not. After that, the slow one is not waited for until
// they act.
inline constexpr std::chrono::milliseconds kPatience{1500};
// How long those who have left a stage wait for an idle hero, who is then brought along.
inline constexpr std::chrono::seconds kPatienceAtTheDoor{8};

// Decides who has which hero, and when the run steps. It has no sockets and reads no clock.
class Referee {
 public:
  explicit Referee(Run run);

  const Run& run() const { return run_; }

  // The hero that this player left; or one that nobody has had; or a new one. Nothing if all four are spoken
  // for.
  std::optional<std::size_t> seat(const std::string& name, Instant now);
  // Whether a player of this name has left a hero.
  bool awaits(const std::string& name) const;
  // For each hero; empty if nobody has had them.
  std::vector<std::string> players() const;
  void unseat(std::size_t hero);
  void choose(std::size_t hero, Action action, Instant now);

  // When `step` should be called next, if ever without further news.
  std::optional<Instant> due() const;
  // Plays the step that is due, and returns it.
  PartyMove step(Instant now);

 private:
  struct Seat {
    std::optional<std::string> name;
    bool is_taken = false;
    bool is_idle = false;
    Instant heard_at;
    std::deque<Action> chosen;
  };

  Presence presence_of(std::size_t hero) const;
  bool is_realtime() const { return run_.state().stage->settings.clock == Clock::Realtime; }
  std::optional<Instant> due_for_stragglers() const;

  Run run_;
  std::vector<Seat> seats_;
  // In turn play, when the first choice for this step came. In real time, when the next step is due.
  std::optional<Instant> clock_;
  Instant stepped_at_;
};

}  // namespace grotto::instance
