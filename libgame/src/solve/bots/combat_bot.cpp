#include "solve/bots/combat_bot.hpp"

#include <algorithm>

#include "sim/actors/creature_facts.hpp"
#include "sim/items/item_actions.hpp"
#include "sim/step_parts.hpp"
#include "solve/bots/combat_estimates.hpp"

namespace grotto {
namespace {

constexpr int kAnyDistance = std::numeric_limits<int>::max();
constexpr int kMostDoorsDeep = 6;
// A bot follows its orders for this many steps at most, since prey that respawns would keep it busy for ever.
constexpr int kLongestDuty = 1000;
constexpr int kNear = 4;
// A fight of this many blows is worth an elixir, or an arrow.
constexpr int kLongFight = 12;
constexpr int kFightForAnArrow = 4;

int steps_apart(const Terrain& terrain, CellIndex a, CellIndex b) {
  return steps_between(terrain.point_of(a), terrain.point_of(b));
}

const Creature* creature_at(const BoardState& state, CellIndex at) {
  const Cell cell = state.terrain[at];
  return cell.top == Tile::Monster ? &state.creatures[cell.actor_number()] : nullptr;
}

}  // namespace

struct CombatBot::Situation {
  const BoardState& state;
  const Character& character;
  Stats stats;
  CellIndex at = 0;
  int health = 0;
  int potions = 0;
  // Health, with all that those would give.
  std::int64_t stamina = 0;
  // The most that could be lost in this step.
  std::int64_t threat = 0;
  // Of the enemies that are near.
  int longest_fight = 0;
  // The cells of creatures that would win a fight, and those beside them. However far off: a fear that came
  // and went with distance would have the bot pace to and fro.
  std::vector<CellIndex> shunned{};
  // Something near signals its blows.
  bool faces_signals = false;

  bool fears(CellIndex cell) const {
    return std::find(shunned.begin(), shunned.end(), cell) != shunned.end();
  }
};

CombatBot::CombatBot(const Stage& stage, const BoardState& start, const BotProfile& profile, BotOrders orders,
                     Skill skill)
    : stage_(stage),
      catalog_(stage.catalog()),
      profile_(profile),
      orders_(std::move(orders)),
      skill_(skill),
      drops_(catalog_),
      dodger_(stage),
      pathfinder_(stage, start.terrain, directions_in_order(stage, profile.quirk), skill) {
  for (const Point p : stage.board->exits()) exits_.push_back(start.terrain.index_of(p));
  if (orders_.door) exits_ = {start.terrain.index_of(*orders_.door)};
  for (const Creature& creature : start.creatures)
    has_trader_ = has_trader_ || catalog_[creature.kind].role != Role::Fighter;
}

std::optional<Action> CombatBot::choose(const BoardState& state) {
  const Situation now = assess(state);
  std::optional<Action> intended = intend(now);
  if (now.faces_signals) intended = dodger_.amend(state, intended.value_or(Action{}));
  const bool is_at_risk = now.threat >= now.health || state.terrain.awake().next(0) != SparseBits::kEnd;
  return intended && profile_.is_wary && is_at_risk ? survivable(state, *intended) : intended;
}

CombatBot::Situation CombatBot::assess(const BoardState& state) const {
  const Character& character = state.characters[0];
  Situation now{state, character, stats_of(catalog_, character), state.leader().at,
                state.leader().kit.health};
  if (!profile_.is_wary) return now;
  now.stamina = now.health;
  for (std::size_t item = 0; item < catalog_.items.size(); ++item) {
    const int count = character.holdings[item].count;
    const int health = count > 0 ? potion_effect_for(stage_, character, catalog_.items[item]).health : 0;
    now.potions += health > 0 ? count : 0;
    now.stamina += std::int64_t{count} * health;
  }
  for (const Creature& creature : state.creatures) {
    const CreatureKind& kind = catalog_[creature.kind];
    if (!is_hostile(kind, creature)) continue;
    const int distance = steps_apart(state.terrain, now.at, creature.at);
    const bool signals = skill_ == Skill::Full && kind.signal != Signal::None;
    now.faces_signals = now.faces_signals || (signals && (creature.aim != 0 || distance <= kNear));
    // The bot dodges a signalled blow, so it expects almost no harm from one.
    const int blow = signals ? 1 : worst_blow(kind, creature, now.stats);
    const int blows = now.stats[Stat::Attack] > 0 ? blows_to_kill(kind, creature, now.stats) : kAnyDistance;
    if (distance <= 2) now.threat += blow;
    const bool can_be_hurt = !is_invulnerable(stage_, state, creature);
    if (can_be_hurt && distance <= kNear) now.longest_fight = std::max(now.longest_fight, blows);
    if (can_be_hurt && std::int64_t{blow} * (blows - 1) < now.stamina && (blow < now.health || blows == 1))
      continue;
    now.shunned.push_back(creature.at);
    for (const Direction direction : stage_.directions())
      now.shunned.push_back(creature.at + state.terrain.offset(direction));
  }
  return now;
}

std::optional<Action> CombatBot::intend(const Situation& now) {
  if (const auto action = drink(now)) return action;
  if (!profile_.is_wary) return head_for_exit(now);
  if (const auto action = shoot(now)) return action;
  if (const auto action = skill_ == Skill::Full ? cast(now) : std::nullopt) return action;
  if (now.threat == 0) {
    if (profile_.quirk != 0 && Roll(Seed{}, Purpose::Bot, profile_.quirk, now.state.steps).one_in(60))
      return Action{};
    if (const auto action = equip(now)) return action;
  }
  std::optional<Action> planned = gather(now);
  if (!planned) planned = follow_orders(now);
  if (!planned) planned = prepare(now);
  if (!planned) planned = head_for_exit(now);
  return fight(now, planned);
}

std::optional<Action> CombatBot::drink(const Situation& now) const {
  const int most = now.stats[Stat::Health];
  const bool is_low =
      now.health <= now.threat || now.health < std::int64_t{most} * profile_.drinks_below / 100;
  for (std::size_t number = 0; number < catalog_.items.size(); ++number) {
    const Item& item = catalog_.items[number];
    const Holding& holding = now.character.holdings[number];
    if (holding.count == 0) continue;
    const bool heals =
        is_low && now.health < most && potion_effect_for(stage_, now.character, item).health > 0;
    const bool braces = item.type == ItemType::Elixir && holding.steps_left == 0 &&
                        now.longest_fight >= kLongFight && worth_of(item.stats) > 0;
    if (heals || braces) return Action::with(Verb::Use, static_cast<ItemId>(number));
  }
  return std::nullopt;
}

// A spell that heals is for when health is low, and any other for when it would catch an enemy in a fight.
std::optional<Action> CombatBot::cast(const Situation& now) const {
  const auto is_worth_it = [&](const ItemEffect& effect) {
    if (effect.kind == EffectKind::Heal) return now.health + effect.amount <= now.stats[Stat::Health];
    return acts_on_creatures(effect.kind) && now.longest_fight >= kFightForAnArrow &&
           std::any_of(now.state.creatures.begin(), now.state.creatures.end(), [&](const Creature& creature) {
             return is_hostile(catalog_[creature.kind], creature) && creature.stunned_for == 0 &&
                    !is_invulnerable(stage_, now.state, creature) &&
                    steps_apart(now.state.terrain, now.at, creature.at) <= effect.range;
           });
  };
  for (std::size_t number = 0; number < catalog_.items.size(); ++number) {
    const Item& item = catalog_.items[number];
    const Action action = Action::with(Verb::Use, static_cast<ItemId>(number));
    // A spell that costs no mana is left alone, since the bot would never stop casting it.
    if (item.mana_cost > 0 && now.character.holdings[number].count > 0 && is_worth_it(item.effects.front()) &&
        !refusal_of(stage_, now.state, 0, action))
      return action;
  }
  return std::nullopt;
}

std::optional<Action> CombatBot::equip(const Situation& now) const {
  for (std::size_t number = 0; number < catalog_.items.size(); ++number) {
    const auto item = static_cast<ItemId>(number);
    if (now.character[item].count == 0) continue;
    if (gain_from_wearing(catalog_, now.character, item) > 0) return Action::with(Verb::Equip, item);
    const Action combine = Action::with(Verb::Combine, item);
    if (catalog_[item].combination && !refusal_of(stage_, now.state, 0, combine)) return combine;
  }
  return std::nullopt;
}

// Strikes the enemy beside the hero that is quickest to kill, unless the plan is better.
std::optional<Action> CombatBot::fight(const Situation& now, std::optional<Action> planned) const {
  if (now.stats[Stat::Attack] <= 0) return planned;
  const Terrain& terrain = now.state.terrain;
  if (planned && planned->verb == Verb::Walk) {
    const Tile ahead = terrain.top(now.at + terrain.offset(planned->direction));
    if (ahead == Tile::OpenExit || (profile_.is_dogged && ahead == Tile::Monster)) return planned;
  }
  int fewest = kAnyDistance;
  for (const Direction direction : stage_.directions()) {
    const Creature* enemy = creature_at(now.state, now.at + terrain.offset(direction));
    if (enemy == nullptr || !is_hostile(catalog_[enemy->kind], *enemy)) continue;
    const int blows = blows_to_kill(catalog_[enemy->kind], *enemy, now.stats);
    // A long fight is picked only on purpose.
    if (blows >= fewest || (planned && blows >= kLongFight) || is_invulnerable(stage_, now.state, *enemy))
      continue;
    fewest = blows;
    planned = Action{Verb::Walk, direction};
  }
  return planned;
}

std::optional<Action> CombatBot::shoot(const Situation& now) const {
  const bool is_worth_it = now.longest_fight >= (profile_.patience > 0 ? kLongFight : kFightForAnArrow);
  if (now.state.leader().kit.arrows == 0 || !is_worth_it || now.stats[Stat::Attack] >= kArrowDamage)
    return std::nullopt;
  const Terrain& terrain = now.state.terrain;
  for (const Direction direction : stage_.directions()) {
    // An arrow covers two cells before anything can dodge.
    CellIndex at = now.at + terrain.offset(direction);
    if (terrain.empty(at)) at += terrain.offset(direction);
    const Creature* enemy = creature_at(now.state, at);
    if (enemy != nullptr && is_hostile(catalog_[enemy->kind], *enemy) && enemy->health >= kArrowDamage / 2 &&
        !is_invulnerable(stage_, now.state, *enemy))
      return Action{Verb::Fire, direction};
  }
  return std::nullopt;
}

std::optional<Action> CombatBot::gather(const Situation& now) {
  std::vector<CellIndex> piles;
  for (const Pile& pile : now.state.piles) {
    if (now.state.terrain.top(pile.at) == Tile::Item && !now.fears(pile.at) &&
        steps_apart(now.state.terrain, now.at, pile.at) <= profile_.greed)
      piles.push_back(pile.at);
  }
  const std::optional<FoundPath> route = pathfinder_.find(now.state, piles, now.shunned, profile_.greed);
  return route && !route->door ? std::optional(Action{Verb::Walk, route->first}) : std::nullopt;
}

// Shops for potions when they have run out, and for gear, potions and elixirs while its patience lasts.
std::optional<Action> CombatBot::prepare(const Situation& now) {
  const bool is_patient = now.state.steps < profile_.patience;
  const bool is_out_of_potions = now.potions == 0 && now.health < now.stats[Stat::Health] / 2;
  if (!has_trader_ || (!is_patient && !is_out_of_potions)) return std::nullopt;
  GoalPlanner planner(stage_, now.state, drops_);
  for (std::size_t number = 0; number < catalog_.items.size(); ++number) {
    const auto id = static_cast<ItemId>(number);
    const Item& item = catalog_[id];
    const Holding& holding = now.character[id];
    if (potion_effect_for(stage_, now.character, item).health > 0 && now.potions < profile_.potions_wanted)
      planner.shop_for(id);
    if (is_out_of_potions) continue;
    if (holding.count == 0 &&
        (item.type == ItemType::Elixir || gain_from_wearing(catalog_, now.character, id) > 0))
      planner.shop_for(id);
    if (item.upgrade && item.upgrade->most > 0 && holding.upgrades == 0 && now.character.wears(catalog_, id))
      planner.pay_for(Action::with(Verb::Upgrade, id), std::nullopt);
  }
  return planner.goals.empty() ? std::nullopt : pursue(now, planner, kMostDoorsDeep);
}

std::optional<Action> CombatBot::follow_orders(const Situation& now) {
  if ((orders_.items.empty() && orders_.targets.empty()) || now.state.steps > kLongestDuty)
    return std::nullopt;
  GoalPlanner planner(stage_, now.state, drops_);
  for (const Amount lack : now.character.lacks(orders_.items)) planner.obtain(lack.item);
  for (const CreatureKindId kind : orders_.targets) planner.hunt(kind);
  return planner.goals.empty() ? std::nullopt : pursue(now, planner, kMostDoorsDeep);
}

std::optional<Action> CombatBot::head_for_exit(const Situation& now) {
  const Terrain& terrain = now.state.terrain;
  GoalPlanner planner(stage_, now.state, drops_);
  const bool goes_back = orders_.door && stage_.board->grid[*orders_.door].tile == Tile::Entry;
  if (!goes_back && loot_needed(stage_, now.state, skill_) > 0) {
    for (CellIndex at = 0; at < terrain.cell_count(); ++at) {
      if (has(terrain.top(at), Trait::Loot) || has(terrain[at].ground, Trait::Loot))
        planner.goals.push_back(at);
    }
  } else {
    std::copy_if(exits_.begin(), exits_.end(), std::back_inserter(planner.goals),
                 [&](CellIndex at) { return terrain.top(at) != Tile::ClosedExit; });
  }
  return pursue(now, planner, 0);
}

// A locked door in the way becomes a goal of its own.
std::optional<Action> CombatBot::pursue(const Situation& now, const GoalPlanner& planner, int doors_deep) {
  for (const Action deal : planner.deals) {
    if (!refusal_of(stage_, now.state, 0, deal)) return deal;
  }
  // With nowhere to go, the bot waits for its prey to respawn.
  if (planner.goals.empty()) return doors_deep > 0 ? std::optional(Action{}) : std::nullopt;
  const std::optional<FoundPath> route =
      pathfinder_.find(now.state, planner.goals, now.shunned, kAnyDistance);
  if (!route) return std::nullopt;
  const Action walk{Verb::Walk, route->first};
  if (!route->door) return walk;
  for (std::size_t lock = 0; lock < stage_.locks.size(); ++lock) {
    if (now.state.terrain.index_of(stage_.locks[lock].at) != route->door) continue;
    GoalPlanner opening(stage_, now.state, drops_);
    if (!opening.open(lock)) break;
    if (opening.goals == std::vector{*route->door}) return walk;
    if (doors_deep < kMostDoorsDeep) return pursue(now, opening, doors_deep + 1);
  }
  return std::nullopt;
}

// The intended action if the hero lives through it, or else the one that leaves the most health.
Action CombatBot::survivable(const BoardState& state, Action intended) {
  const auto health_after = [&](Action action) {
    trial_ = state;
    step(stage_, trial_, action, work_);
    return trial_.outcome == Outcome::Playing || trial_.outcome == Outcome::Exited
               ? trial_.leader().kit.health
               : 0;
  };
  if (health_after(intended) > 0) return intended;
  std::vector<Action> actions;
  list_actions(stage_, state, actions, skill_);
  int most = 0;
  for (const Action action : actions) {
    const int health = health_after(action);
    if (health > most) intended = action;
    most = std::max(most, health);
  }
  return intended;
}

}  // namespace grotto
