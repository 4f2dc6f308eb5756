#include <limits>

#include "sim/bestiary.hpp"
#include "sim/rules.hpp"

// How creatures decide what to do on a board with a catalog.

namespace grotto {
namespace {

constexpr int kShortestLeash = 12;
constexpr int kOneAction = 100;

class Minds {
 public:
  explicit Minds(Step& step) : step_(step), terrain_(step.terrain) {
    for (std::size_t hero = 0; hero < step.state.hero_count; ++hero) {
      speeds_[hero] =
          std::clamp(stats_of(step.stage.catalog(), step.state.characters[hero])[Stat::Speed], -50, 300);
    }
  }

  void take_turn_of(std::size_t number) {
    Creature& creature = step_.state.creatures[number];
    const CreatureKind& kind = step_.stage.catalog()[creature.kind];
    if (creature.health == 0 || kind.rests_on(step_.state.steps)) return;
    choose_target(creature, kind);
    // A hero always acts once a step, so a quick hero sees the rest slow down.
    int energy = creature.energy +
                 std::min(2 * kOneAction, kind.speed * 100 / (100 + speeds_[creature.target.value_or(0)]));
    for (; energy >= kOneAction && creature.health > 0; energy -= kOneAction) act(number, kind);
    creature.energy = static_cast<std::uint8_t>(energy % kOneAction);
  }

 private:
  int distance_to(const Creature& creature, std::size_t hero) const {
    const Hero& other = step_.state.hero_slots[hero];
    if (other.presence != Presence::Here) return std::numeric_limits<int>::max();
    return steps_between(terrain_.point_of(creature.at), terrain_.point_of(other.at));
  }

  void choose_target(Creature& creature, const CreatureKind& kind) const {
    if (kind.disposition == Disposition::Harmless || kind.role != Role::Fighter || step_.settings.peaceful)
      return creature.target.reset();
    const bool sees_all = kind.disposition == Disposition::Aggressive && kind.range == 0;
    const int leash = creature.is_sent ? kMaxBoardSide
                      : sees_all       ? 0
                                       : std::max(kShortestLeash, 2 * kind.range);
    if (creature.target && distance_to(creature, *creature.target) <= leash) return;
    creature.target.reset();
    creature.is_sent = false;
    if (kind.disposition != Disposition::Aggressive) return;
    int nearest = sees_all ? kMaxBoardSide : kind.range + 1;
    for (std::size_t hero = 0; hero < step_.state.hero_count; ++hero) {
      if (distance_to(creature, hero) >= nearest) continue;
      nearest = distance_to(creature, hero);
      creature.target = static_cast<std::uint8_t>(hero);
    }
  }

  void act(std::size_t number, const CreatureKind& kind) {
    const Creature& creature = step_.state.creatures[number];
    if (!kind.abilities.empty() && uses_ability(step_, number)) return;
    if (creature.target && distance_to(creature, *creature.target) == 1) {
      const std::size_t hero = *creature.target;
      return step_.concerning(hero, [&] { creature_attacks(step_, number, hero); });
    }
    if (kind.movement == Movement::Stand) return;
    const std::optional<Area> boundary = boundary_of(step_.stage, step_.state, creature);
    const CellIndex to = creature.target ? pursue(creature, *creature.target, boundary)
                         : boundary      ? wander(creature, *boundary)
                                         : creature.at;
    if (to != creature.at) move_creature(step_, number, to);
  }

  bool is_open(Point p, const std::optional<Area>& boundary) const {
    const Tile tile = terrain_.top(terrain_.index_of(p));
    return has(tile, Trait::Prowlable) && tile != Tile::Monster && tile != Tile::Hero &&
           (!boundary || boundary->contains(p));
  }

  // Idle creatures dawdle, and do not blunder into traps.
  CellIndex wander(const Creature& creature, Area boundary) const {
    Roll roll = step_.roll(Purpose::Roaming, creature.at);
    const Point to = terrain_.point_of(creature.at) + delta(roll.pick(kDirections));
    const bool moves =
        roll.one_in(2) && is_open(to, boundary) && terrain_.top(terrain_.index_of(to)) != Tile::Trap;
    return moves ? terrain_.index_of(to) : creature.at;
  }

  CellIndex pursue(const Creature& creature, std::size_t hero, const std::optional<Area>& boundary) {
    if (step_.state.hero_slots[hero].presence != Presence::Here) return creature.at;
    const Point from = terrain_.point_of(creature.at);
    const Point goal = terrain_.point_of(step_.state.hero_slots[hero].at);
    ChaseField& field = step_.work.chase[hero];
    if (!std::exchange(has_field_[hero], true)) {
      field.reset(terrain_);
      field.add_target(goal);
    }
    const unsigned ways = field.ways_closer(terrain_, from);
    CellIndex best = creature.at;
    int least = std::numeric_limits<int>::max();
    for (const Direction direction : kDirections) {
      const Point to = from + delta(direction);
      const bool is_closer = (ways >> slot(direction) & 1U) != 0;
      // The field does not know who stands where, so a creature that is hemmed in edges round. A monster
      // waits.
      const bool edges_round = ways != 0 && creature.kind != CreatureKindId::Monster &&
                               steps_between(to, goal) <= steps_between(from, goal);
      if (!(is_closer || edges_round) || !is_open(to, boundary)) continue;
      const int cost = squared_distance(to, goal) + (is_closer ? 0 : 4 * kMaxBoardSide * kMaxBoardSide);
      if (cost < least) {
        least = cost;
        best = terrain_.index_of(to);
      }
    }
    return best;
  }

  Step& step_;
  const Terrain& terrain_;
  std::array<int, kMaxHeroes> speeds_{};
  std::array<bool, kMaxHeroes> has_field_{};
};

}  // namespace

void catalog_creatures_act(Step& step) {
  Minds minds(step);
  for (std::size_t number = 0; number < step.state.creatures.size(); ++number) minds.take_turn_of(number);
}

}  // namespace grotto
