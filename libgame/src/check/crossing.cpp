#include "check/crossing.hpp"

#include <algorithm>

#include "campaign/travel.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

constexpr int kLongestCall = 200;

std::vector<CellIndex> givers_with_news(const RunState& run) {
  const Catalog& catalog = run.stage->catalog();
  const std::vector<QuestState>& log = run.world.value().quests;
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

bool Crossing::is_on_floor(const RunState& run) const {
  return run.status == Status::Playing && run.arrived_at == from_.arrived_at;
}

bool Crossing::play(Expedition& leg, Action action, Workspace& work) const {
  leg.moves.push_back(action);
  advance(campaign_, leg.end, action, work);
  return is_on_floor(leg.end);
}

std::optional<Expedition> Crossing::if_through(Expedition leg) const {
  effort_.spend(1 + std::ssize(leg.moves));
  const RunState& end = leg.end;
  const FloorKey& floor = end.world.value().floor;
  const bool has_arrived = end.status == Status::Playing && !is_on_floor(end) &&
                           destination_of(campaign_, from_, door_) == std::pair(floor.dungeon, floor.depth);
  return has_arrived || end.status == Status::Won ? std::optional(std::move(leg)) : std::nullopt;
}

std::optional<Expedition> Crossing::by_moves(const Moves& moves) const {
  Expedition leg{{}, from_};
  Workspace work;
  for (const Action action : moves) {
    if (!play(leg, action, work)) break;
  }
  return if_through(std::move(leg));
}

std::optional<Expedition> Crossing::by_proof() const {
  const std::optional<Proof>& proof = from_.stage->board.proof;
  if (!proof || from_.board.steps > 0) return std::nullopt;
  return by_moves(moves_of(*proof, campaign_.catalog()));
}

std::optional<Expedition> Crossing::by_search(std::int64_t positions, int threads) const {
  Effort part(positions, effort_);
  return by_moves(solve({.stage = *from_.stage, .start = from_.board, .door = door_}, part, threads).moves);
}

std::optional<Expedition> Crossing::by_adventurer(const Temper& temper, Duty duty) const {
  if (!from_.stage->has_characters()) return std::nullopt;
  Expedition leg{{}, from_};
  call_on_givers(leg);
  if (is_on_floor(leg.end)) {
    Orders orders = duty == Duty::QuestsAndKeys ? orders_for(leg.end) : Orders{};
    orders.door = door_;
    Adventurer bot(*from_.stage, leg.end.board, temper, std::move(orders));
    let_adventure(bot, leg.end.board, effort_,
                  [&](Action action, Workspace& work) { return play(leg, action, work); });
  }
  return if_through(std::move(leg));
}

void Crossing::call_on_givers(Expedition& leg) const {
  const Stage& stage = *from_.stage;
  Trek trek(stage, from_.board.terrain, {stage.directions().begin(), stage.directions().end()});
  Workspace work;
  while (std::ssize(leg.moves) < kLongestCall) {
    const std::optional<Route> route = trek.find(leg.end.board, givers_with_news(leg.end), {}, kLongestCall);
    if (!route || route->door || !play(leg, {Verb::Walk, route->first}, work)) return;
  }
}

Orders Crossing::orders_for(const RunState& run) const {
  Orders orders;
  for (const Board& drawing : campaign_.game().drawings) {
    for (const auto& [door, lock] : drawing.locks) {
      for (const auto& [name, count] : lock.needs) {
        if (const auto item = find_named<ItemId>(campaign_.catalog().items, name))
          orders.items.push_back({*item, count});
      }
    }
  }
  for (const QuestState& quest : run.world.value().quests) {
    if (quest.is_done || quest.goal.kind == GoalKind::Arrive) continue;
    if (quest.goal.kind == GoalKind::Collect) {
      orders.items.push_back({quest.goal.item, quest.goal.count});
    } else {
      orders.quarry.push_back(quest.goal.creature);
    }
  }
  return orders;
}

}  // namespace grotto
