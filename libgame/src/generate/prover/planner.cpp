#include "generate/prover/planner.hpp"

#include <algorithm>

#include "sim/actors/creature_facts.hpp"
#include "sim/items/item_actions.hpp"

namespace grotto::prover {

namespace {

template <typename Id>
bool is_among(const std::vector<Id>& ids, Id id) {
  return std::find(ids.begin(), ids.end(), id) != ids.end();
}

}  // namespace

DropIndex::DropIndex(const Catalog& catalog)
    : droppers(catalog.items.size()), bringers(catalog.creatures.size()) {
  for (std::size_t number = 0; number < catalog.creatures.size(); ++number) {
    const auto id = static_cast<CreatureKindId>(number);
    const CreatureKind& kind = catalog[id];
    if (kind.gold.most > 0) droppers[to_index(ItemId::Gold)].push_back(id);
    for (const Phase& phase : kind.phases) {
      for (const Phase::Spawn& spawn : phase.spawns) bringers[to_index(spawn.kind)].push_back(id);
    }
    if (kind.rarity) {
      for (const Rarity::Weight& weight : kind.rarity->kills) bringers[number].push_back(weight.kind);
    }
    if (!kind.drops) continue;
    for_each_entry(catalog, *kind.drops, [&](const Table::Entry& entry) {
      if (entry.item) droppers[to_index(*entry.item)].push_back(id);
      if (entry.creature) bringers[to_index(*entry.creature)].push_back(id);
    });
  }
}

bool GoalPlanner::open(std::size_t lock) {
  const StageLock& door = stage_.locks[lock];
  const std::optional<Refusal> refusal = lock_refusal(stage_, state_, 0, lock);
  const auto is_refused_for = [&](RefusalReason reason) {
    return refusal && is_among(refusal->reasons, reason);
  };
  if (is_refused_for(RefusalReason::Sealed) || is_refused_for(RefusalReason::WrongClass) ||
      hero_.level > door.lock.levels.most)
    return hunt_openers(door.lock.name);
  if (is_refused_for(RefusalReason::LacksItems))
    return obtain_all(hero_.lacks(door.needs)) || hunt_openers(door.lock.name);
  if (is_refused_for(RefusalReason::WrongLevel)) return hunt_for_experience() || hunt_openers(door.lock.name);
  go_to_open(door);
  return true;
}

void GoalPlanner::go_to_open(const StageLock& lock) {
  const Terrain& terrain = state_.terrain;
  if (lock.near.empty() || lock.needs.empty()) return goals.push_back(terrain.index_of(lock.at));
  for (const Area& area : lock.near) {
    if (area.contains(terrain.point_of(state_.leader().at)))
      deals.push_back(Action::with(Verb::Use, lock.needs[0].item));
    for_each_point(area.size, [&](Point p) {
      const CellIndex at = terrain.index_of(area.corner + p);
      if (terrain.empty(at)) goals.push_back(at);
    });
  }
}

bool GoalPlanner::obtain(ItemId item) {
  if (is_among(closed_items_, item) || --wants_left_ < 0) return false;
  const std::size_t before = goals.size();
  for (const Pile& pile : state_.piles) {
    if (pile.amount.item == item) goals.push_back(pile.at);
  }
  if (goals.size() > before) return true;
  closed_items_.push_back(item);
  const bool has_way = shop_for(item) || hunt_any(drops_.droppers[to_index(item)]);
  closed_items_.pop_back();
  return has_way;
}

bool GoalPlanner::obtain_all(const std::vector<Amount>& lacking) {
  const std::size_t goals_before = goals.size();
  const std::size_t deals_before = deals.size();
  if (std::all_of(lacking.begin(), lacking.end(), [&](Amount lack) { return obtain(lack.item); }))
    return true;
  goals.resize(goals_before);
  deals.resize(deals_before);
  return false;
}

bool GoalPlanner::shop_for(ItemId item) {
  for (std::size_t number = 0; number < catalog_.recipes.size(); ++number) {
    const Recipe& recipe = catalog_.recipes[number];
    if (recipe.makes.item == item && pay_for(Action::craft(static_cast<RecipeId>(number)), recipe.at))
      return true;
  }
  return std::any_of(state_.creatures.begin(), state_.creatures.end(), [&](const Creature& seller) {
    return is_among(catalog_[seller.kind].sells, item) && pay_for(Action::with(Verb::Buy, item), seller.kind);
  });
}

bool GoalPlanner::pay_for(Action deal, std::optional<CreatureKindId> at) {
  std::vector<CellIndex> counters;
  for (const Creature& creature : state_.creatures) {
    if (creature.health > 0 && catalog_[creature.kind].role != Role::Fighter &&
        creature.kind == at.value_or(creature.kind))
      counters.push_back(creature.at);
  }
  if (counters.empty()) return false;
  const std::vector<Amount> lacking = hero_.lacks(cost_of(catalog_, hero_, deal));
  if (!lacking.empty()) return obtain_all(lacking);
  goals.insert(goals.end(), counters.begin(), counters.end());
  deals.push_back(deal);
  return true;
}

bool GoalPlanner::hunt(CreatureKindId id) {
  if (is_among(closed_kinds_, id) || --wants_left_ < 0) return false;
  closed_kinds_.push_back(id);
  const CreatureKind& kind = catalog_[id];
  bool has_way = false;
  for (const Creature& creature : state_.creatures) {
    if (creature.kind != id) continue;
    if (creature.health == 0) {
      has_way = has_way || kind.respawn > 0;
      if (kind.respawn > 0) clear_home(creature.home);
    } else if (!is_invulnerable(stage_, state_, creature)) {
      goals.push_back(creature.at);
      has_way = true;
    } else if (kind.guards) {
      has_way = hunt(kind.guards->kind) || has_way;
    }
  }
  has_way = has_way || hunt_any(drops_.bringers[to_index(id)]);
  closed_kinds_.pop_back();
  return has_way;
}

// A creature cannot return while an item, or the hero, is in its place.
void GoalPlanner::clear_home(CellIndex home) {
  const Terrain& terrain = state_.terrain;
  if (terrain.top(home) == Tile::Item) goals.push_back(home);
  if (home != state_.leader().at) return;
  for (const Direction direction : stage_.directions()) {
    if (terrain.empty(home + terrain.offset(direction))) goals.push_back(home + terrain.offset(direction));
  }
}

bool GoalPlanner::hunt_any(const std::vector<CreatureKindId>& kinds) {
  bool has_way = false;
  for (const CreatureKindId kind : kinds) has_way = hunt(kind) || has_way;
  return has_way;
}

bool GoalPlanner::hunt_openers(const std::string& door) {
  std::vector<CreatureKindId> openers;
  for (std::size_t kind = 0; kind < catalog_.creatures.size() && !door.empty(); ++kind) {
    for (const Phase& phase : catalog_.creatures[kind].phases) {
      if (phase.opens == door) openers.push_back(static_cast<CreatureKindId>(kind));
    }
  }
  return hunt_any(openers);
}

bool GoalPlanner::hunt_for_experience() {
  std::vector<CreatureKindId> teachers;
  for (const Creature& creature : state_.creatures) {
    if (catalog_[creature.kind].experience > 0 && !is_among(teachers, creature.kind))
      teachers.push_back(creature.kind);
  }
  return hunt_any(teachers);
}

}  // namespace grotto::prover
