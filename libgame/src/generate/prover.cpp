#include "generate/prover.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "base/key_set.hpp"
#include "sim/mechanics/conditions.hpp"
#include "sim/move_tree.hpp"
#include "solve/bots/combat_bot.hpp"
#include "solve/bots/greedy_bot.hpp"
#include "solve/search/beam.hpp"

namespace grotto::prover {
namespace {

// Every field is spelled out here, so that the solver's defaults are free to change.
constexpr HeuristicWeights kWeights{.loot = 24,
                                    .missing_loot = 24,
                                    .spare_loot = 0,
                                    .hunts_first = true,
                                    .supplies = 8,
                                    .breach = 0,
                                    .crowding = 4,
                                    .staleness = 1,
                                    .noise = 1};

constexpr BotProfile fighter(int patience, int potions_wanted, int greed, bool is_dogged, int quirk) {
  return {.is_wary = true,
          .drinks_below = 40,
          .patience = patience,
          .potions_wanted = potions_wanted,
          .greed = greed,
          .is_dogged = is_dogged,
          .quirk = quirk};
}
constexpr std::array<BotProfile, kVariants> kFighters{
    fighter(0, 3, 6, false, 0), fighter(900, 5, 12, false, 0), fighter(300, 10, 12, true, 2)};

constexpr std::size_t kMostTried = 60'000;
constexpr std::size_t kMostBytesTried = std::size_t{128} << 20U;
constexpr int kWorthOfAGain = 40;

Problem problem_of(const Task& task) {
  return {.stage = task.stage, .start = task.start, .skill = Skill::Basic};
}

SearchBudget budget_of(const Task& task, std::int64_t positions = SearchBudget::kUnlimited) {
  return SearchBudget(positions, [&task](const Progress&) {
    task.checkpoint();
    return true;
  });
}

// A position costs more on a large board. The real size of a state differs between machines and releases, so
// this works out the size that it had when the seeds were released.
std::int64_t position_cost(const BoardState& state) {
  const auto bitset_words = [](std::int64_t bits) {
    const std::int64_t words = bits / 64 + 2;
    const std::int64_t summary = words / 64 + 2;
    return words + summary + summary / 64 + 2;
  };
  const std::int64_t cells = state.terrain.cell_count();
  const std::int64_t words =
      std::ssize(state.terrain.monster_passable()) + bitset_words(cells) + bitset_words(cells / 64 + 1);
  std::int64_t bytes =
      600 + 4 * cells + 8 * words + 36 * std::ssize(state.creatures) + 12 * std::ssize(state.piles);
  for (const Character& character : state.characters)
    bytes += 120 + 16 * std::ssize(character.holdings) + 8 * std::ssize(character.kills);
  return 1 + bytes / 16384;
}

int blocks_apart(const Terrain& terrain, CellIndex a, CellIndex b) {
  const Point gap = terrain.point_of(a) - terrain.point_of(b);
  return std::abs(gap.x) + std::abs(gap.y);
}

// What is left to collect and to bring together, and how far apart that lies.
int work_left(const Stage& stage, const BoardState& state) {
  const Catalog& catalog = stage.catalog();
  int left = kWorthOfAGain * loot_needed(stage, state, Skill::Basic);
  for (const CompiledCondition& compiled : stage.conditions()) {
    const WinCondition& condition = *compiled.condition;
    if (is_met(catalog, state, compiled)) continue;
    left += kWorthOfAGain;
    if (condition.quantifier == Quantifier::Some) continue;
    for_each_cell_with(state, catalog[condition.subject], compiled.anchor, [&](CellIndex at) {
      if (is_on_target(catalog, state, condition, at) == (condition.quantifier == Quantifier::All))
        return true;
      int nearest = kWorthOfAGain;
      if (condition.on) {
        for_each_cell_with(state, catalog[*condition.on], compiled.target, [&](CellIndex other) {
          nearest = std::min(nearest, blocks_apart(state.terrain, at, other));
          return true;
        });
      }
      left += kWorthOfAGain + nearest;
      return true;
    });
  }
  return left;
}

}  // namespace

std::optional<Moves> win_by_walking(const Task& task, int variant) {
  SearchBudget budget = budget_of(task);
  return greedy_win(problem_of(task), budget, variant);
}

std::optional<Moves> win_by_fighting(const Task& task) {
  const Problem problem = problem_of(task);
  if (!CombatBot::suits(problem)) return std::nullopt;
  SearchBudget budget = budget_of(task);
  for (const BotProfile& profile : kFighters) {
    Playout playout = play_with_bot(problem, profile, budget);
    if (problem.is_solved(playout.end)) return std::move(playout.moves);
  }
  return std::nullopt;
}

std::optional<Moves> win_by_search(const Task& task, const Limits& limits) {
  SearchBudget budget = budget_of(task, limits.positions);
  BeamOptions options{.most_positions = std::numeric_limits<std::size_t>::max(),
                      .weights = kWeights,
                      .position_cost = position_cost(task.start)};
  for (const int width : limits.widths) {
    options.width = width;
    BeamResult result = beam_search(problem_of(task), options, budget);
    if (result.won) return std::move(result.moves);
  }
  return std::nullopt;
}

std::optional<Moves> win_by_trying(const Task& task) {
  struct Node {
    BoardState state;
    MoveTree::Tip tip;
  };
  // By work left, and then in the order of finding.
  std::map<std::pair<int, std::size_t>, Node> open{{{0, 0}, {task.start, MoveTree::Tip::Root}}};
  KeySet seen;
  MoveTree tree;
  Workspace work;
  Moves actions{Action{}};
  for (const Direction direction : task.stage.directions()) actions.push_back({Verb::Walk, direction});
  for (std::size_t spent = 0;
       !open.empty() && spent < kMostTried && open.size() * task.start.bytes() < kMostBytesTried;) {
    task.checkpoint();
    const Node parent = std::move(open.extract(open.begin()).mapped());
    for (const Action action : actions) {
      BoardState state = parent.state;
      step(task.stage, state, action, work);
      spent += to_index(work.rules.spent / 512);
      if (state.outcome == Outcome::Exited) return tree.moves_to(tree.extend(parent.tip, action));
      if (state.outcome != Outcome::Playing || !seen.insert(search_key(task.stage, state, Skill::Basic)))
        continue;
      const int left = work_left(task.stage, state);
      open.emplace(std::pair(left, ++spent), Node{std::move(state), tree.extend(parent.tip, action)});
    }
  }
  return std::nullopt;
}

}  // namespace grotto::prover
