#include "check/floor_solver.hpp"

#include <algorithm>

namespace grotto {
namespace {

constexpr int kLongestWalkToAGiver = 200;

std::vector<CellIndex> givers_with_news(const RunState& run) {
  if (!run.world) return {};
  const Catalog& catalog = run.stage->catalog();
  const std::vector<QuestState>& log = run.world->quests;
  std::vector<CellIndex> givers;
  for (std::size_t number = 0; number < catalog.quests.size(); ++number) {
    const auto is_it = [&](const QuestState& taken) { return taken.quest == static_cast<QuestId>(number); };
    if (std::any_of(log.begin(), log.end(), is_it)) continue;
    for (const Creature& creature : run.board.creatures) {
      if (creature.kind == catalog.quests[number].giver) givers.push_back(creature.at);
    }
  }
  return givers;
}

}  // namespace

bool FloorSolver::is_on_floor(const RunState& run) const {
  return run.status == Status::Playing && run.arrived_at == from_.arrived_at;
}

bool FloorSolver::play(RunPlayout& playout, Action action, Workspace& work) const {
  playout.moves.push_back(action);
  advance(campaign_, playout.end, action, work);
  return is_on_floor(playout.end);
}

std::optional<RunPlayout> FloorSolver::if_through(RunPlayout playout) const {
  const RunState& end = playout.end;
  const bool has_arrived = end.status == Status::Playing && !is_on_floor(end) && door_.leads_to == end.site();
  return has_arrived || end.status == Status::Won ? std::optional(std::move(playout)) : std::nullopt;
}

std::optional<RunPlayout> FloorSolver::by_moves(const Moves& moves) const {
  if (moves.empty()) return std::nullopt;
  RunPlayout playout{{}, from_};
  Workspace work;
  for (const Action action : moves) {
    if (!play(playout, action, work)) break;
  }
  return if_through(std::move(playout));
}

std::optional<RunPlayout> FloorSolver::by_combat_bot(const BotProfile& profile, Duty duty) const {
  RunPlayout playout{{}, from_};
  call_on_givers(playout);
  if (is_on_floor(playout.end)) {
    BotOrders orders = duty == Duty::QuestsAndKeys ? orders_for(playout.end) : BotOrders{};
    orders.door = door_.cell;
    CombatBot bot(*from_.stage, playout.end.board, profile, std::move(orders));
    drive_bot(bot, playout.end.board, budget_,
              [&](Action action, Workspace& work) { return play(playout, action, work); });
  }
  budget_.spend(1 + std::ssize(playout.moves));
  return if_through(std::move(playout));
}

void FloorSolver::call_on_givers(RunPlayout& playout) const {
  const Stage& stage = *from_.stage;
  Pathfinder pathfinder(stage, from_.board.terrain, {stage.directions().begin(), stage.directions().end()});
  Workspace work;
  while (std::ssize(playout.moves) < kLongestWalkToAGiver) {
    const auto route =
        pathfinder.find(playout.end.board, givers_with_news(playout.end), {}, kLongestWalkToAGiver);
    if (!route || route->door || !play(playout, {Verb::Walk, route->first}, work)) return;
  }
}

BotOrders FloorSolver::orders_for(const RunState& run) const {
  BotOrders orders;
  for (const std::vector<Board>* boards : {&campaign_.game().boards, &campaign_.game().drawings}) {
    for (const Board& board : *boards) {
      for (const auto& [door, lock] : board.locks) {
        for (const auto& [name, count] : lock.needs) {
          if (const auto item = find_named<ItemId>(campaign_.catalog().items, name))
            orders.items.push_back({*item, count});
        }
      }
    }
  }
  for (const QuestState& quest : run.world ? std::span(run.world->quests) : std::span<const QuestState>()) {
    if (quest.is_done || quest.goal.kind == GoalKind::Arrive) continue;
    if (quest.goal.kind == GoalKind::Collect) {
      orders.items.push_back({quest.goal.item, quest.goal.count});
    } else {
      orders.targets.push_back(quest.goal.creature);
    }
  }
  return orders;
}

}  // namespace grotto
