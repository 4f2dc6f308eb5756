#include <algorithm>

#include "solve/bots/combat_bot.hpp"

namespace grotto {
namespace {

constexpr int kLongestPlayout = 4000;
constexpr int kLongestLull = 200;
// Each choice may look over the whole board, which is worth counting only on a very large one.
constexpr int kCellsToAChoice = 1 << 15;

bool is_headway(const Event& event) {
  return event.kind == EventKind::PickedUp || event.kind == EventKind::Gained ||
         event.kind == EventKind::Killed || event.kind == EventKind::Unlocked ||
         (event.kind == EventKind::Hurt && event.subject == Tile::Monster);
}

}  // namespace

BotProfile BotProfile::numbered(int variant) {
  if (variant < 2) return variant == 0 ? BotProfile{} : careful();
  Roll roll(Seed{}, Purpose::Bot, variant, -1);
  BotProfile profile;
  profile.drinks_below = roll.pick(std::array{20, 40, 60});
  profile.patience = roll.pick(std::array{0, 300, 900, 2000});
  profile.potions_wanted = roll.pick(std::array{2, 5, 10});
  profile.greed = roll.pick(std::array{0, 6, 12, 100});
  profile.is_dogged = roll.one_in(2);
  profile.quirk = variant;
  return profile;
}

void drive_bot(CombatBot& bot, const BoardState& state, SearchBudget& budget,
               const std::function<bool(Action, Workspace&)>& play) {
  Workspace work;
  // Time enough to cross a maze.
  const int crossing = state.terrain.size().area() / 2;
  int lull = 0;
  for (int steps = 0; lull < kLongestLull + crossing && steps < kLongestPlayout + crossing; ++steps) {
    if (!budget.spend(state.terrain.size().area() / kCellsToAChoice + rule_cost(work))) return;
    const std::optional<Action> action = bot.choose(state);
    if (!action || !play(*action, work)) return;
    lull = std::any_of(work.events.begin(), work.events.end(), is_headway) ? 0 : lull + 1;
  }
}

Playout play_with_bot(const Problem& problem, const BotProfile& profile, SearchBudget& budget) {
  Playout playout{{}, problem.start};
  BoardState& state = playout.end;
  if (state.outcome != Outcome::Playing) return playout;
  CombatBot bot(problem.stage, state, profile, {.door = problem.door}, problem.skill);
  drive_bot(bot, state, budget, [&](Action action, Workspace& work) {
    playout.moves.push_back(action);
    step(problem.stage, state, action, work);
    return leader_plays(state);
  });
  return playout;
}

std::optional<Moves> combat_bot_win(const Problem& problem, int variant) {
  SearchBudget unlimited(SearchBudget::kUnlimited);
  Playout playout = play_with_bot(problem, BotProfile::numbered(variant), unlimited);
  return problem.is_solved(playout.end) ? std::optional(std::move(playout.moves)) : std::nullopt;
}

}  // namespace grotto
