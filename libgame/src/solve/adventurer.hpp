#pragma once

#include <functional>

#include "solve/effort.hpp"
#include "solve/errand.hpp"
#include "solve/problem.hpp"
#include "solve/trek.hpp"

namespace grotto {

// How one adventurer differs from another.
struct Temper {
  // Whether it shops, wears what it finds, fights back, and keeps clear of what would kill it.
  bool is_wary = true;
  // The share of health below which it drinks.
  int drinks_below = 40;
  // Steps that it will spend on a board earning gear and potions that no door asks for.
  int patience = 0;
  int potions_wanted = 3;
  // How far it goes out of its way for an item on the floor.
  int greed = 6;
  // Whether it keeps to its prey while others are hitting it.
  bool is_dogged = false;
  // Shuffles its choice among equal ways, and now and then makes it hesitate. 0 does neither.
  int quirk = 0;

  // Habit 0 is wary and in a hurry, habit 1 is `careful`, and the rest are drawn at random.
  static Temper numbered(int habit);
  static Temper careful() { return {.patience = 900, .potions_wanted = 5, .greed = 12}; }
  // Goes straight for what opens the next door, and stops only to drink.
  static Temper reckless() { return {.is_wary = false, .greed = 0, .is_dogged = true}; }
};

// What a bot is to do on a board, for the sake of other boards.
struct Orders {
  // The one to leave by; otherwise any exit.
  std::optional<Point> door{};
  std::vector<Amount> items{};
  std::vector<CreatureKindId> quarry{};
};

// A bot for one board with characters. All that it knows of the board's creatures and items is in the
// catalog.
class Adventurer {
 public:
  Adventurer(const Stage& stage, const BoardState& start, const Temper& temper, Orders orders = {});

  // Nothing once it sees no way on.
  std::optional<Action> choose(const BoardState& state);

 private:
  struct Situation;

  Situation size_up(const BoardState& state) const;
  std::optional<Action> intend(const Situation& now);
  std::optional<Action> drink(const Situation& now) const;
  std::optional<Action> dress(const Situation& now) const;
  std::optional<Action> fight(const Situation& now, std::optional<Action> planned) const;
  std::optional<Action> shoot(const Situation& now) const;
  std::optional<Action> gather(const Situation& now);
  std::optional<Action> prepare(const Situation& now);
  std::optional<Action> obey(const Situation& now);
  std::optional<Action> press_on(const Situation& now);
  std::optional<Action> pursue(const Situation& now, const Errand& errand, int doors_deep);
  Action survivable(const BoardState& state, Action intended);

  const Stage& stage_;
  const Catalog& catalog_;
  Temper temper_;
  Orders orders_;
  Lore lore_;
  Trek trek_;
  std::vector<CellIndex> exits_;
  bool has_counter_ = false;
  BoardState trial_;
  Workspace work_;
};

struct Adventure {
  Moves moves;
  BoardState end;
};

// Hands the bot's moves to `play`, which must change `state`, until that returns false, the bot gives up or
// the effort is over.
void let_adventure(Adventurer& bot, const BoardState& state, Effort& effort,
                   const std::function<bool(Action, Workspace&)>& play);

// Plays until the hero is out or dead, or the bot gives up.
Adventure go_adventuring(const Problem& problem, const Temper& temper, Effort& effort);

// The moves of the adventurer of this habit, if it wins. The stage must have characters.
std::optional<Moves> adventurer_win(const Problem& problem, int habit = 0);

}  // namespace grotto
