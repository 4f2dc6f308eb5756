// What each creature does in a step: whom it goes for, and where it walks.

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// A creature follows its target at least this far before it gives up.
constexpr int kShortestLeash = 12;
constexpr int kOneAction = 100;
// In place of a hero's number: whichever is nearest.
constexpr std::size_t kAnyHero = kMaxHeroes;

[[gnu::always_inline]] inline void move_creature(Step& step, std::size_t number, CellIndex to) {
  if (step.terrain.blocks(to, Mover::Creature)) return;
  Creature& creature = step.state.creatures[number];
  const Cell met = step.terrain[to];
  const Tile found = met.top;
  const Tile underfoot = step.terrain[creature.at].ground;
  // Most moves are over bare floor, where the census stays as it is.
  if (found == Tile::Floor && underfoot == Tile::Floor)
    return step.terrain.shift(std::exchange(creature.at, to), to, Cell::actor(Tile::Monster, number, found));
  const bool used_up = found == Tile::Trap || found == Tile::Arrow;
  step.terrain.put(creature.at, {underfoot});
  step.terrain.put(to, Cell::actor(Tile::Monster, number, used_up ? Tile::Floor : found));
  creature.at = to;
  if (found == Tile::Trap) damage(step, to, kTrapDamage, {HarmKind::Trap, found});
  if (found == Tile::Arrow) arrow_hits_creature(step, to, met.archer());
}

class CreatureAi {
 public:
  explicit CreatureAi(Step& step)
      : step_(step),
        terrain_(step.terrain),
        kinds_(step.stage.catalog().creatures.data()),
        may_hunt_any_(step.stage.setup.engine.has_one_monster || !step.stage.has_characters()) {
    for (std::size_t hero = 0; hero < step.state.characters.size(); ++hero) {
      speeds_[hero] =
          std::clamp(stats_of(step.stage.catalog(), step.state.characters[hero])[Stat::Speed], -50, 300);
      has_speeds_ = has_speeds_ || speeds_[hero] != 0;
    }
    // Heroes are hunted where they stood when the creatures began, even if one falls meanwhile.
    for (std::size_t hero = 0; hero < step.state.hero_count; ++hero) {
      if (step.state.hero_slots[hero].presence == Presence::Here)
        present_[present_count_++] = {hero, terrain_.point_of(step.state.hero_slots[hero].at)};
    }
  }

  void take_turn_of(std::size_t number, Creature& creature) {
    const CreatureKind& kind = kinds_[to_index(creature.kind)];
    if (creature.health == 0) return;
    if (((creature.stunned_for | creature.slowed_for) != 0 && loses_turn(creature)) ||
        kind.rests_on(step_.state.steps))
      return;
    const bool hunts_any = kind.hunts_any_hero && may_hunt_any_;
    if (!hunts_any) choose_target(creature, kind);
    for (int actions = earn_actions(creature, kind, hunts_any); actions > 0 && creature.health > 0;
         --actions) {
      hunts_any ? hunt_any_hero(number, creature) : act(number, creature, kind);
      // However quick it is, the hero gets a step in which to answer a signal.
      if (creature.aim != 0) break;
    }
  }

 private:
  struct PresentHero {
    std::size_t number = 0;
    Point at;
  };

  static bool loses_turn(Creature& creature) {
    const bool loses = creature.stunned_for > 0 || creature.slowed_for % 2 == 1;
    if (creature.stunned_for > 0) --creature.stunned_for;
    if (creature.slowed_for > 0) --creature.slowed_for;
    return loses;
  }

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

  // By plain distance, whatever is in the way.
  const PresentHero& nearest_hero(Point p) const {
    const PresentHero* nearest = present_.data();
    for (std::size_t index = 1; index < present_count_; ++index) {
      if (squared_distance(p, present_[index].at) < squared_distance(p, nearest->at))
        nearest = &present_[index];
    }
    return *nearest;
  }

  // A hero always acts once a step, so a hero's speed works by slowing the creatures down.
  int earn_actions(Creature& creature, const CreatureKind& kind, bool hunts_any) const {
    if (!has_speeds_ && kind.speed == kOneAction) return 1;
    const std::size_t hero =
        hunts_any ? nearest_hero(terrain_.point_of(creature.at)).number : creature.target.value_or(0);
    const int energy = creature.energy + std::min(2 * kOneAction, kind.speed * 100 / (100 + speeds_[hero]));
    creature.energy = static_cast<std::uint8_t>(energy % kOneAction);
    return energy / kOneAction;
  }

  void hunt_any_hero(std::size_t number, const Creature& creature) {
    if (step_.settings.peaceful) return;
    const Point from = terrain_.point_of(creature.at);
    const CellIndex to = best_step(creature.at, field_toward(kAnyHero).ways_closer(terrain_, from),
                                   nearest_hero(from).at - from);
    if (terrain_.top(to) == Tile::Hero) return creature_attacks(step_, number, terrain_[to].actor_number());
    if (to != creature.at) move_creature(step_, number, to);
  }

  [[gnu::noinline]] void act(std::size_t number, const Creature& creature, const CreatureKind& kind) {
    // A roamer looks through the zones for its own.
    if (!step_.affords(kind.movement == Movement::Roam ? std::ssize(step_.stage.board->zones) : 0)) return;
    if (creature.aim != 0) return land_signalled_blow(step_, number);
    if (!kind.abilities.empty() && uses_ability(step_, number)) return;
    if (kind.signal != Signal::None && signals_blow(step_, number)) return;
    if (creature.target && distance_to(creature, *creature.target) == 1) {
      const std::size_t hero = *creature.target;
      return step_.concerning(hero, [&] { creature_attacks(step_, number, hero); });
    }
    if (kind.movement == Movement::Stand) return;
    const std::optional<Area> boundary = boundary_of(step_.stage, step_.state, creature);
    const CellIndex to = creature.target ? pursue(creature, kind, *creature.target, boundary)
                         : boundary      ? wander(creature, *boundary)
                                         : creature.at;
    if (to != creature.at) move_creature(step_, number, to);
  }

  // An idle creature moves only now and then, and keeps out of traps.
  CellIndex wander(const Creature& creature, Area boundary) const {
    Roll roll = step_.roll(Purpose::Roaming, creature.at);
    const CellIndex to = creature.at + terrain_.offset(roll.pick(kDirections));
    const Tile tile = terrain_.top(to);
    const bool is_free = is_free_for_creature(tile) && tile != Tile::Trap;
    return roll.one_in(2) && is_free && boundary.contains(terrain_.point_of(to)) ? to : creature.at;
  }

  CellIndex pursue(const Creature& creature, const CreatureKind& kind, std::size_t hero,
                   const std::optional<Area>& boundary) {
    if (step_.state.hero_slots[hero].presence != Presence::Here) return creature.at;
    const Point from = terrain_.point_of(creature.at);
    const Point goal = terrain_.point_of(step_.state.hero_slots[hero].at);
    unsigned allowed = 0;
    unsigned no_farther = 0;
    for (const Direction direction : kDirections) {
      const Point to = from + delta(direction);
      const unsigned bit = 1U << to_index(direction);
      if (terrain_.top(terrain_.index_of(to)) != Tile::Hero && (!boundary || boundary->contains(to)))
        allowed |= bit;
      if (steps_between(to, goal) <= steps_between(from, goal)) no_farther |= bit;
    }
    const unsigned closer = field_toward(hero).ways_closer(terrain_, from);
    const CellIndex best = best_step(creature.at, closer & allowed, goal - from);
    if (best != creature.at || closer == 0 || kind.hunts_any_hero) return best;
    // The field does not know who stands where, so a blocked creature tries a step aside.
    return best_step(creature.at, no_farther & allowed, goal - from);
  }

  // Of the passable cells in these directions, the one nearest to `at + toward`; `at` if there is none.
  [[gnu::always_inline]] CellIndex best_step(CellIndex at, unsigned ways, Point toward) const {
    CellIndex best = at;
    int least = std::numeric_limits<int>::max();
    for (; ways != 0; ways &= ways - 1) {
      const auto direction = static_cast<Direction>(std::countr_zero(ways));
      const CellIndex to = at + terrain_.offset(direction);
      const Tile tile = terrain_.top(to);
      if (tile == Tile::Monster || !has(tile, Trait::MonsterPassable)) continue;
      if (const int distance = squared_distance(delta(direction), toward); distance < least) {
        least = distance;
        best = to;
      }
    }
    return best;
  }

  // Creatures with the same target share one field.
  ChaseField& field_toward(std::size_t hero) {
    ChaseField& field = step_.work.chase[hero];
    if (has_field_[hero]) return field;
    has_field_[hero] = true;
    field.reset(terrain_);
    for (const PresentHero& present : std::span(present_).first(present_count_)) {
      if (hero == kAnyHero || hero == present.number) field.add_target(present.at);
    }
    return field;
  }

  Step& step_;
  const Terrain& terrain_;
  const CreatureKind* kinds_;
  bool may_hunt_any_;
  bool has_speeds_ = false;
  std::array<int, kMaxHeroes> speeds_{};
  std::array<PresentHero, kMaxHeroes> present_{};
  std::size_t present_count_ = 0;
  std::array<bool, kMaxHeroes + 1> has_field_{};
};

}  // namespace

// `move_creature` stays local, so that it is inlined into the chase.
void shove_creature(Step& step, std::size_t number, CellIndex to) { move_creature(step, number, to); }

void creatures_act(Step& step) {
  // On most boards the monster is the only kind and nothing stuns it, so a third of all steps cost nothing
  // here.
  const std::vector<CreatureKind>& kinds = step.stage.catalog().creatures;
  if (step.stage.catalog().is_plain() && kinds.front().rests_on(step.state.steps)) return;
  CreatureAi ai(step);
  std::size_t number = 0;
  for (Creature& creature : step.state.creatures) ai.take_turn_of(number++, creature);
}

}  // namespace grotto
