#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/run.hpp"
#include "text/tabbed_list.hpp"

namespace grotto {

// Words about a run as a whole.

// "Stage 2", " of 5" and "Night watch". A dungeon's floor has only its title.
struct Heading {
  std::string title;
  std::string count;
  std::string name;
};
// "Caves (seed=7, party of 2)", for a leaderboard or a save.
std::string title_of(const Campaign& campaign);
// A daily is titled as such, since the number of its seed would mean nothing to a player.
std::string title_of(const Run& run);
Heading heading_of(const Campaign& campaign, const RunState& state);
inline Heading heading_of(const Run& run) { return heading_of(run.campaign(), run.state()); }

// What is at work on the hero, each with the steps that it has left.
struct Effect {
  std::string name;
  int steps = 0;
  Tone tone = Tone::Plain;
};
std::vector<Effect> effects_of(const RunState& state);

// With this many seconds left or fewer, the clock is shown as a warning.
inline constexpr std::int64_t kHurrySeconds = 10;

// One figure of the status.
struct StatusField {
  std::string name;
  std::string value;
  Tone tone = Tone::Plain;
  // The tile whose picture can stand for the name. The hero is for health, and an item for gold.
  std::optional<Tile> icon{};
};

// Only those that this level has a use for.
std::vector<StatusField> status_of(const RunState& state, std::int64_t score);

// "14", or "14 (par 12)", on the present stage.
StatusField steps_of(const RunState& state, std::optional<int> par);

// Which of a hero's figures can ever change in the game, and so are worth showing.
struct FiguresUsed {
  bool health = false;
  bool levels = false;
  bool gold = false;
  bool arrows = false;
  bool teleports = false;
  bool diamonds = false;
  bool score = false;
};
FiguresUsed figures_used(const RunState& state);

// Each counted once, however often it was entered or rolled.
int floors_seen(const RunState& state);

// The score, how far the run got and what the hero did, on a few lines.
std::string result_summary(const Run& run);

}  // namespace grotto
