#include <algorithm>

#include "solve/adventurer.hpp"

namespace grotto {
namespace {

constexpr int kLongestAdventure = 4000;
constexpr int kLongestLull = 200;
// Each choice may look over the whole board, which is worth counting only on a very large one.
constexpr int kCellsToAChoice = 1 << 15;

bool is_headway(const Event& event) {
  return event.kind == EventKind::PickedUp || event.kind == EventKind::Gained ||
         event.kind == EventKind::Killed || event.kind == EventKind::Unlocked ||
         (event.kind == EventKind::Hurt && event.subject == Tile::Monster);
}

}  // namespace

Temper Temper::numbered(int habit) {
  if (habit < 2) return habit == 0 ? Temper{} : careful();
  Roll roll(Seed{}, Purpose::Bot, habit, -1);
  Temper temper;
  temper.drinks_below = roll.pick(std::array{20, 40, 60});
  temper.patience = roll.pick(std::array{0, 300, 900, 2000});
  temper.potions_wanted = roll.pick(std::array{2, 5, 10});
  temper.greed = roll.pick(std::array{0, 6, 12, 100});
  temper.is_dogged = roll.one_in(2);
  temper.quirk = habit;
  return temper;
}

void let_adventure(Adventurer& bot, const BoardState& state, Effort& effort,
                   const std::function<bool(Action, Workspace&)>& play) {
  Workspace work;
  // Time enough to cross a maze.
  const int crossing = state.terrain.size().area() / 2;
  int lull = 0;
  for (int steps = 0; lull < kLongestLull + crossing && steps < kLongestAdventure + crossing; ++steps) {
    if (!effort.spend(state.terrain.size().area() / kCellsToAChoice)) return;
    const std::optional<Action> action = bot.choose(state);
    if (!action || !play(*action, work)) return;
    lull = std::any_of(work.events.begin(), work.events.end(), is_headway) ? 0 : lull + 1;
  }
}

Adventure go_adventuring(const Problem& problem, const Temper& temper, Effort& effort) {
  Adventure adventure{{}, problem.start};
  BoardState& state = adventure.end;
  if (state.outcome != Outcome::Playing) return adventure;
  Adventurer bot(problem.stage, state, temper, {.door = problem.door});
  let_adventure(bot, state, effort, [&](Action action, Workspace& work) {
    adventure.moves.push_back(action);
    step(problem.stage, state, action, work);
    return state.outcome == Outcome::Playing;
  });
  return adventure;
}

std::optional<Moves> adventurer_win(const Problem& problem, int habit) {
  Effort unlimited(Effort::kUnlimited);
  Adventure adventure = go_adventuring(problem, Temper::numbered(habit), unlimited);
  return problem.is_solved(adventure.end) ? std::optional(std::move(adventure.moves)) : std::nullopt;
}

}  // namespace grotto
