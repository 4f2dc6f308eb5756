#pragma once

#include <optional>
#include <string>

#include "play/progress/records.hpp"

namespace grotto {

// "2026-03-14", which is that day's seed.
std::string seed_of(Day day);

// A player's daily runs of one generated game. Any run on a day's seed is that day's, however it was started,
// so there is no other door to a look at it. Calls throw as the store's do.
class Daily {
 public:
  // Refers to both.
  Daily(Records& records, const Game& game) : records_(records), game_(game) {}

  // Whether that day's attempt has been begun, and whether this would be the same attempt, not yet ended.
  bool is_begun(const Campaign& campaign);
  bool is_under_way(const Campaign& asked_for);
  // For a run that is being begun or continued. Makes it the day's attempt, or else practice, which is ranked
  // as assisted. Returns what the player should be told, if anything.
  std::string admit(Run& run);
  // The first time that the day's attempt ends, its result stands.
  void note(const Run& run, bool has_ended);

  // "done, streak 3", "streak 2", or today's date.
  std::string status();
  // A few lines for friends. Empty unless that day's attempt has ended.
  std::string share(Day day);
  std::string share(const Run& run);

 private:
  std::optional<Day> day_of(const Campaign& campaign);
  std::string key_of(Day day) const;
  int streak(Day last);

  Records& records_;
  const Game& game_;
};

}  // namespace grotto
