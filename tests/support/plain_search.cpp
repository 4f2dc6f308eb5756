#include "support/plain_search.hpp"

#include <deque>
#include <set>
#include "sim/step.hpp"

namespace grotto::testing {
namespace {

Moves every_action(const Stage& stage, const BoardState& state, const Hero& hero) {
  Moves actions{{}};
  if (hero.presence != Presence::Here && hero.presence != Presence::Away) return actions;
  const bool is_party = state.hero_count > 1;
  // In a party, one action that does nothing stands for all those that the hero lacks the means for.
  if (is_party) actions.push_back({Verb::Join});
  for (const Verb verb : {Verb::Walk, Verb::Fire, Verb::Teleport, Verb::Grab}) {
    const bool lacks_means = (verb == Verb::Fire && hero.kit.arrows == 0) ||
                             (verb == Verb::Teleport && hero.kit.teleports == 0) ||
                             (verb == Verb::Grab && !stage.settings.grab);
    if (is_party && lacks_means) continue;
    // Among three, even a walk that is not allowed may change the order in which the others act.
    const bool tries_all = verb == Verb::Walk && state.hero_count > 2;
    for (const Direction direction : tries_all ? kDirections : stage.directions())
      actions.push_back({verb, direction});
  }
  for (std::size_t item = 1; item < stage.catalog().items.size(); ++item) {
    for (const Verb verb : {Verb::Use, Verb::Equip, Verb::Upgrade, Verb::Combine, Verb::Buy, Verb::Sell})
      actions.push_back(Action::with(verb, static_cast<ItemId>(item)));
  }
  for (std::size_t recipe = 0; recipe < stage.catalog().recipes.size(); ++recipe)
    actions.push_back(Action::craft(static_cast<RecipeId>(recipe)));
  return actions;
}

PartyMoves every_move(const Stage& stage, const BoardState& state) {
  PartyMoves moves{{}};
  for (std::size_t hero = 0; hero < state.hero_count; ++hero) {
    const Moves actions = every_action(stage, state, state.hero_slots[hero]);
    for (PartyMove move : std::exchange(moves, {})) {
      for (const Action action : actions) {
        move.set(hero, action);
        moves.push_back(move);
      }
    }
  }
  return moves;
}

// Without a clock or chance, only the monsters' rhythm depends on the step count.
std::uint64_t plain_key(const Stage& stage, BoardState& state) {
  const bool steps_matter = (stage.has_characters() && !state.creatures.empty()) || stage.is_timed() ||
                            state.terrain.count(Tile::Amoeba) + state.terrain.count(Tile::Fire) > 0;
  const int rhythm = state.creatures.empty() ? 0 : state.steps % 3;
  const int steps = std::exchange(state.steps, steps_matter ? state.steps : rhythm);
  const std::uint64_t key = checksum(state);
  state.steps = steps;
  return key;
}

}  // namespace

std::optional<int> plain_par(const Stage& stage, const BoardState& start, std::size_t most) {
  std::deque<BoardState> open{start};
  std::set<std::uint64_t> seen;
  Workspace work;
  BoardState next;
  for (; !open.empty(); open.pop_front()) {
    if (seen.size() > most) return std::nullopt;
    for (const PartyMove& move : every_move(stage, open.front())) {
      next = open.front();
      step(stage, next, move.actions(), work);
      if (next.outcome == Outcome::Exited) return next.steps - start.steps;
      if (next.outcome == Outcome::Playing && seen.insert(plain_key(stage, next)).second)
        open.push_back(next);
    }
  }
  return 0;
}

std::optional<int> plain_par(const Campaign& campaign, std::size_t most_steps) {
  std::deque<RunState> open{begin_run(campaign)};
  std::set<std::pair<int, std::uint64_t>> seen;
  Workspace work;
  RunState next;
  for (std::size_t steps = 0; !open.empty(); open.pop_front()) {
    for (const PartyMove& move : every_move(*open.front().stage, open.front().board)) {
      if (++steps > most_steps) return std::nullopt;
      next = open.front();
      advance(campaign, next, move, work);
      if (next.status == Status::Won) return next.steps;
      if (next.status == Status::Playing &&
          seen.emplace(next.stage_index, plain_key(*next.stage, next.board)).second)
        open.push_back(next);
    }
  }
  return 0;
}

}  // namespace grotto::testing
