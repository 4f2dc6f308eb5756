#include "model/table_rolls.hpp"
#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

std::optional<CellIndex> room_in(Step& step, Area area, Roll& roll) {
  const Terrain& terrain = step.terrain;
  const int cells = area.size.area();
  const int first = roll.below(cells);
  for (int looked = 0; looked < cells && step.affords(1); ++looked) {
    const int index = (first + looked) % cells;
    const Point p = area.corner + Point{index % area.size.width, index / area.size.width};
    if (terrain.size().contains(p) && terrain.has_room(terrain.index_of(p), Mover::Creature))
      return terrain.index_of(p);
  }
  return std::nullopt;
}

// A dead creature's place in the order is used again, unless it was drawn and so may return.
std::optional<std::size_t> free_number(Step& step) {
  std::vector<Creature>& creatures = step.state.creatures;
  const std::size_t drawn = step.stage.drawn_creatures;
  for (std::size_t number = drawn; number < creatures.size(); ++number) {
    if (creatures[number].health == 0 && creatures[number].since < step.state.steps) return number;
  }
  if (creatures.size() >= std::min<std::size_t>(drawn + kMaxSpawned, kMaxCreatures)) return std::nullopt;
  creatures.emplace_back();
  return creatures.size() - 1;
}

bool hero_within(const BoardState& state, CellIndex at, int range) {
  const auto heroes = state.heroes();
  return std::any_of(heroes.begin(), heroes.end(), [&](const Hero& hero) {
    return hero.presence == Presence::Here &&
           steps_between(state.terrain.point_of(hero.at), state.terrain.point_of(at)) <= range;
  });
}

std::optional<std::uint8_t> random_attacker(const BoardState& state, const Creature& boss, Roll& roll) {
  std::optional<std::uint8_t> chosen;
  int seen = 0;
  for (std::size_t hero = 0; hero < state.hero_count; ++hero) {
    if ((boss.attackers >> hero & 1) != 0 && state.hero_slots[hero].presence == Presence::Here &&
        roll.one_in(++seen))
      chosen = static_cast<std::uint8_t>(hero);
  }
  return chosen;
}

Summons summons_by(const Step& step, std::size_t number, CreatureKindId kind, int count) {
  const Creature& boss = step.state.creatures[number];
  const Catalog& catalog = step.stage.catalog();
  // Followers are as many levels above their kind's as their boss is above its own.
  const int level = std::clamp(catalog[kind].level + boss.level - catalog[boss.kind].level, 1, kMostLevel);
  return {.kind = kind, .count = count, .level = level, .beside = boss.at};
}

bool is_wave_due(const Creature& boss, const Minions& rule, int at_step) {
  return boss.health > 0 && at_step > boss.since && (at_step - boss.since) % rule.every == 0;
}

void send_wave(Step& step, std::size_t number, const Minions& rule, Wave wave) {
  const BoardState& state = step.state;
  const Creature boss = state.creatures[number];
  const std::span<const Creature> spawned = spawned_creatures(step);
  step.charge(std::ssize(spawned));
  const auto living = std::count_if(spawned.begin(), spawned.end(), [&](const Creature& other) {
    return other.health > 0 && other.kind == rule.kind && other.master == number;
  });
  Summons summons =
      summons_by(step, number, rule.kind, std::min(wave.count, rule.cap - static_cast<int>(living)));
  summons.zone = wave.zone;
  summons.master = static_cast<std::uint16_t>(number);
  summons.target = random_attacker(state, boss, wave.roll);
  if (rule.place == SpawnPlace::Target) {
    const std::optional<std::uint8_t> hero = summons.target ? summons.target : boss.target;
    if (!hero) return;
    summons.beside = state.hero_slots[*hero].at;
  }
  summon(step, summons);
}

void call_guards(Step& step, std::size_t number, const Guards& guards) {
  const int present = living_of_kind(step, guards.kind);
  Summons summons = summons_by(step, number, guards.kind, std::max(guards.count, 1) - present);
  // With no room for any, it tries again in the next step.
  if (summon(step, summons) + present > 0) step.state.creatures[number].guards_due = 0;
}

void return_home(Step& step, std::size_t number) {
  Creature& creature = step.state.creatures[number];
  const int delay = step.stage.catalog()[creature.kind].respawn;
  if (delay == 0 || step.state.steps < creature.since + delay || !step.terrain.empty(creature.home)) return;
  creature =
      new_creature(step.stage.catalog(), creature.kind, creature.level, creature.home, step.state.steps);
  note_in_census(step, creature.kind, 1);
  step.terrain.put(creature.at, Cell::actor(Tile::Monster, number, Tile::Floor));
}

}  // namespace

Creature new_creature(const Catalog& catalog, CreatureKindId kind, int level, CellIndex at, int step) {
  Creature creature;
  creature.at = creature.home = at;
  creature.kind = kind;
  creature.level = static_cast<std::int16_t>(level);
  creature.health = full_health(catalog[kind], creature);
  creature.since = step;
  if (const std::optional<Guards>& guards = catalog[kind].guards; guards && guards->count > 0)
    creature.guards_due = std::max(step, 1);
  return creature;
}

std::optional<CellIndex> room_beside(const Terrain& terrain, CellIndex origin, Roll& roll) {
  std::array<CellIndex, 48> queue{origin};
  std::size_t end = 1;
  const int first = roll.below(8);
  for (std::size_t next = 0; next < end; ++next) {
    if (terrain.has_room(queue[next], Mover::Creature)) return queue[next];
    for (int turn = 0; turn < 8 && end < queue.size(); ++turn) {
      const CellIndex at = queue[next] + terrain.offset(kDirections[to_index((first + turn) % 8)]);
      const bool is_passable = has(terrain.top(at), Trait::MonsterPassable) ||
                               terrain.top(at) == Tile::EggBlast || terrain.top(at) == Tile::Blast;
      if (is_passable && std::find(queue.data(), queue.data() + end, at) == queue.data() + end)
        queue[end++] = at;
    }
  }
  return std::nullopt;
}

std::optional<Area> random_zone(const Stage& stage, std::span<const std::string> names, Roll& roll) {
  std::optional<Area> chosen;
  int seen = 0;
  for (const Zone& zone : stage.board->zones) {
    if (std::find(names.begin(), names.end(), zone.name) != names.end() && roll.one_in(++seen))
      chosen = zone.area;
  }
  return chosen;
}

int summon(Step& step, const Summons& summons) {
  Roll roll = step.roll(Purpose::Spawn, summons.beside);
  int made = 0;
  CellIndex last_at = 0;
  // What a rule creates comes under the rules' own limit.
  for (; made < summons.count && (summons.is_forced || step.affords(kWorkOfFindingRoom)); ++made) {
    const std::optional<CellIndex> at = summons.is_forced ? summons.beside
                                        : summons.zone    ? room_in(step, *summons.zone, roll)
                                                          : room_beside(step.terrain, summons.beside, roll);
    const std::optional<std::size_t> number = at ? free_number(step) : std::nullopt;
    if (!at || !number) break;
    Creature& creature = step.state.creatures[*number] = new_creature(
        step.stage.catalog(), summons.kind,
        summons.is_champion ? champion_level(summons.level) : summons.level, *at, step.state.steps);
    last_at = *at;
    note_in_census(step, summons.kind, 1);
    creature.master = summons.master;
    creature.is_champion = summons.is_champion;
    creature.target = summons.target;
    creature.is_sent = summons.target.has_value();
    step.terrain.put(*at, Cell::actor(Tile::Monster, *number, Tile::Floor));
  }
  if (made > 0)
    step.report_at(
        last_at,
        {.kind = summons.announced_as, .subject = Tile::Monster, .amount = made, .creature = summons.kind});
  return made;
}

bool spawn(Step& step, CreatureKindId kind, CellIndex at) {
  return summon(step,
                {.kind = kind, .level = step.stage.catalog()[kind].level, .beside = at, .is_forced = true}) >
         0;
}

std::optional<Wave> wave_at(const Stage& stage, const BoardState& state, std::size_t number,
                            std::size_t rule_index, int at_step) {
  const Creature& boss = state.creatures[number];
  const Minions& rule = stage.catalog()[boss.kind].minions[rule_index];
  if (!is_wave_due(boss, rule, at_step)) return std::nullopt;
  // Looking ahead, a hero may yet walk into range.
  if (rule.range > 0 && !hero_within(state, boss.at, rule.range + at_step - state.steps)) return std::nullopt;
  Wave wave{Roll(stage.settings.seed, Purpose::Wave, at_step,
                 static_cast<std::int64_t>(std::uint64_t{number} << 16U | rule_index)),
            0, std::nullopt};
  wave.count = roll_within(rule.count, wave.roll);
  if (rule.place == SpawnPlace::Zones) wave.zone = random_zone(stage, rule.zones, wave.roll);
  return wave.count > 0 ? std::optional(wave) : std::nullopt;
}

void begin_phases(Step& step, std::size_t number) {
  const CreatureKind& kind = step.stage.catalog()[step.state.creatures[number].kind];
  for (std::size_t index = 0; index < kind.phases.size(); ++index) {
    const Phase& phase = kind.phases[index];
    Creature& creature = step.state.creatures[number];
    const bool is_due = std::int64_t{creature.health} * 100 <=
                        std::int64_t{full_health(kind, creature)} * phase.health_percent;
    if (!is_due || (creature.phases_begun >> index & 1) != 0) continue;
    creature.phases_begun |= static_cast<std::uint16_t>(1U << index);
    step.report_at(creature.at, {.kind = EventKind::PhaseBegan,
                                 .subject = Tile::Monster,
                                 .amount = static_cast<int>(index),
                                 .creature = creature.kind});
    Roll roll = step.roll(Purpose::Wave, -creature.at);
    for (const Phase::Spawn spawn : phase.spawns) {
      if (!step.affords(1 + std::ssize(step.stage.board->zones))) break;
      Summons summons = summons_by(step, number, spawn.kind, spawn.count);
      summons.zone = random_zone(step.stage, std::span(&phase.zone, 1), roll);
      // A boss that never came could leave the stage unwinnable, so it comes even if its zone is full.
      summons.count -= summon(step, summons);
      summons.zone.reset();
      summon(step, summons);
    }
    if (!phase.opens.empty() && step.affords(std::ssize(step.stage.locks)))
      open_locks_named(step, phase.opens);
  }
}

void run_spawners(Step& step) {
  for (std::size_t number = 0; number < step.state.creatures.size(); ++number) {
    const Creature creature = step.state.creatures[number];
    const CreatureKind& kind = step.stage.catalog()[creature.kind];
    if (creature.health == 0) {
      if (number < step.stage.drawn_creatures) return_home(step, number);
      continue;
    }
    if (kind.guards && creature.guards_due != 0 && creature.guards_due <= step.state.steps)
      call_guards(step, number, *kind.guards);
    for (std::size_t rule = 0; rule < kind.minions.size() && step.affords(1); ++rule) {
      // A wave that is due looks through the zones for those that it names.
      if (is_wave_due(creature, kind.minions[rule], step.state.steps) &&
          !step.affords(std::ssize(kind.minions[rule].zones) * std::ssize(step.stage.board->zones)))
        break;
      if (const auto wave = wave_at(step.stage, step.state, number, rule, step.state.steps))
        send_wave(step, number, kind.minions[rule], *wave);
    }
  }
}

}  // namespace grotto
