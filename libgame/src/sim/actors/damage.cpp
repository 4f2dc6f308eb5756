#include <algorithm>

#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

void blast_cell(Step& step, CellIndex at, const QueuedBlast& blast) {
  Terrain& terrain = step.terrain;
  if (terrain.top(at) == Tile::Hero) kill_hero(step, at, blast.harm);
  if (terrain.top(at) == Tile::Monster) damage(step, at, kCrushDamage, {HarmKind::Blast, blast.harm.source});
  if (terrain.top(at) == Tile::Item) step.work.catalog.swept.push_back(at);
  if (is_own(terrain.top(at)) && step.stage.catalog()[terrain[at].own_id()].is_blastproof) return;
  switch (terrain.top(at)) {
    case Tile::Border:
    case Tile::Water:
    case Tile::LockedDoor:
    case Tile::Monster: return;
    case Tile::Bomb: return terrain.put(at, {Tile::LitBomb});
    default: return terrain.put(at, {blast.leaves_eggs ? Tile::EggBlast : Tile::Blast});
  }
}

void damage_hero(Step& step, Hero& hero, int amount, Harm harm) {
  int& health = hero.kit.health;
  if (health == 0) return;
  health = std::max(0, health - amount);
  step.report_at(hero.at, {health == 0 ? EventKind::Killed : EventKind::Hurt, Tile::Hero, harm, amount});
  if (health > 0) return;
  hero.presence = Presence::Fallen;
  hero.killed_by = harm;
}

void damage_creature(Step& step, std::size_t number, int amount, Harm harm) {
  Creature& creature = step.state.creatures[number];
  if (harm.kind == HarmKind::Strike || harm.kind == HarmKind::Arrow) {
    creature.attackers |= static_cast<std::uint8_t>(1U << harm.hero);
    if (!creature.target) creature.target = harm.hero;
  }
  if (harm.kind != HarmKind::Sting && harm.kind != HarmKind::Removal && is_invulnerable(step, creature)) {
    return step.report_at(creature.at, {EventKind::Deflected, Tile::Monster, harm, 0, creature.kind});
  }
  if (creature.health > 0 && creature.health <= amount) note_in_census(step, creature.kind, -1);
  creature.health = std::max(0, creature.health - amount);
  const bool is_fatal = creature.health == 0;
  step.report_at(creature.at, {is_fatal ? EventKind::Killed : EventKind::Hurt,
                               Tile::Monster,
                               harm,
                               amount,
                               creature.kind,
                               {},
                               creature.is_champion});
  step.work.wounds.push_back({number, harm, is_fatal});
  if (!is_fatal) return;
  creature.since = step.state.steps;
  step.terrain.put(creature.at, {step.terrain[creature.at].ground});
}

}  // namespace

void damage(Step& step, CellIndex at, int amount, Harm harm) {
  const Cell cell = step.terrain[at];
  if (cell.top == Tile::Hero) {
    const std::size_t hero = cell.actor_number();
    return step.concerning(hero, [&] { damage_hero(step, step.state.hero_slots[hero], amount, harm); });
  }
  damage_creature(step, cell.actor_number(), amount, harm);
}

void kill_hero(Step& step, CellIndex at, Harm harm) {
  damage(step, at, step.state.hero_slots[step.terrain[at].actor_number()].kit.health, harm);
}

void remove_actor(Step& step, CellIndex at, Harm harm) {
  const Cell cell = step.terrain[at];
  if (cell.top == Tile::Hero) return kill_hero(step, at, harm);
  damage(step, at, step.state.creatures[cell.actor_number()].health, harm);
}

void queue_blast(Step& step, CellIndex centre, Harm harm) {
  const Tile victim = step.terrain.top(centre);
  step.work.blasts.push_back({centre, victim == Tile::Butterfly, harm});
  step.report_at(centre, {EventKind::Exploded, victim, harm});
}

void set_off_blasts(Step& step) {
  // Last queued first, so that the first queued wins where they overlap.
  for (auto blast = step.work.blasts.rbegin(); blast != step.work.blasts.rend(); ++blast) {
    blast_cell(step, blast->centre, *blast);
    for (const Direction direction : kDirections) {
      // A bomb that lands on the ring of border is centred on the buffer's last row.
      const CellIndex at = blast->centre + step.terrain.offset(direction);
      if (at < step.terrain.cell_count()) blast_cell(step, at, *blast);
    }
  }
  remove_swept_piles(step);
}

}  // namespace grotto
