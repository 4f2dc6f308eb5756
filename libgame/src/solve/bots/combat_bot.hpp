#pragma once

#include <functional>

#include "solve/bots/dodger.hpp"
#include "solve/bots/goal_planner.hpp"
#include "solve/bots/pathfinder.hpp"
#include "solve/problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// How one combat bot differs from another.
struct BotProfile {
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

  // Variant 0 is wary and in a hurry, variant 1 is `careful`, and the rest are drawn at random.
  static BotProfile numbered(int variant);
  static BotProfile careful() { return {.patience = 900, .potions_wanted = 5, .greed = 12}; }
  // Goes straight for what opens the next door, and stops only to drink.
  static BotProfile reckless() { return {.is_wary = false, .greed = 0, .is_dogged = true}; }
};

// What a bot is to do on a board, for the sake of other boards.
struct BotOrders {
  // The one to leave by; otherwise any exit.
  std::optional<Point> door{};
  std::vector<Amount> items{};
  std::vector<CreatureKindId> targets{};
};

// A bot for one board with characters. All that it knows of the board's creatures and items is in the
// catalog.
class CombatBot {
 public:
  CombatBot(const Stage& stage, const BoardState& start, const BotProfile& profile, BotOrders orders = {},
            Skill skill = Skill::Full);

  // It needs a hero with stats and an inventory.
  static bool suits(const Problem& problem) { return problem.stage.has_characters(); }

  // Nothing once it sees no way on.
  std::optional<Action> choose(const BoardState& state);

 private:
  struct Situation;

  Situation assess(const BoardState& state) const;
  std::optional<Action> intend(const Situation& now);
  std::optional<Action> drink(const Situation& now) const;
  std::optional<Action> cast(const Situation& now) const;

  std::optional<Action> equip(const Situation& now) const;
  std::optional<Action> fight(const Situation& now, std::optional<Action> planned) const;
  std::optional<Action> shoot(const Situation& now) const;
  std::optional<Action> gather(const Situation& now);
  std::optional<Action> prepare(const Situation& now);
  std::optional<Action> follow_orders(const Situation& now);
  std::optional<Action> head_for_exit(const Situation& now);
  std::optional<Action> pursue(const Situation& now, const GoalPlanner& planner, int doors_deep);
  Action survivable(const BoardState& state, Action intended);

  const Stage& stage_;
  const Catalog& catalog_;
  BotProfile profile_;
  BotOrders orders_;
  Skill skill_;
  DropIndex drops_;
  Dodger dodger_;
  Pathfinder pathfinder_;
  std::vector<CellIndex> exits_;
  bool has_trader_ = false;
  BoardState trial_;
  Workspace work_;
};

struct Playout {
  Moves moves;
  BoardState end;
};

// Hands the bot's moves to `play`, which must change `state`, until that returns false, the bot gives up or
// the budget is over.
void drive_bot(CombatBot& bot, const BoardState& state, SearchBudget& budget,
               const std::function<bool(Action, Workspace&)>& play);

// Plays until the hero is out or dead, or the bot gives up.
Playout play_with_bot(const Problem& problem, const BotProfile& profile, SearchBudget& budget);

// The moves of the bot of this variant, if it wins. The bot must suit the problem.
std::optional<Moves> combat_bot_win(const Problem& problem, int variant = 0);

}  // namespace grotto
