#include <algorithm>

#include "sim/rules.hpp"

namespace grotto {
namespace {

void blast_cell(Step& step, CellIndex at, const QueuedBlast& blast) {
  Terrain& terrain = step.terrain;
  if (terrain.top(at) == Tile::Hero) kill_hero(step, at, blast.harm);
  if (terrain.top(at) == Tile::Monster) damage(step, at, kCrushDamage, {HarmKind::Blast, blast.harm.source});
  switch (terrain.top(at)) {
    case Tile::Border:
    case Tile::Monster: return;
    case Tile::Bomb: return terrain.put(at, {Tile::LitBomb});
    default: return terrain.put(at, {blast.leaves_eggs ? Tile::EggBlast : Tile::Blast});
  }
}

}  // namespace

void damage(Step& step, CellIndex at, int amount, Harm harm) {
  const Cell cell = step.terrain[at];
  const bool is_hero = cell.top == Tile::Hero;
  int& health = is_hero ? step.state.hero_slots[cell.actor_number()].kit.health
                        : step.state.creatures[cell.actor_number()].health;
  if (health == 0) return;
  health = std::max(0, health - amount);
  step.report(health == 0 ? EventKind::Killed : EventKind::Hurt, cell.top, harm);
  if (health > 0) return;
  if (is_hero) {
    Hero& hero = step.state.hero_slots[cell.actor_number()];
    hero.presence = Presence::Fallen;
    hero.killed_by = harm;
  } else {
    step.terrain.put(at, {cell.ground});
  }
}

void kill_hero(Step& step, CellIndex at, Harm harm) {
  damage(step, at, step.state.hero_slots[step.terrain[at].actor_number()].kit.health, harm);
}

void queue_blast(Step& step, CellIndex centre, Harm harm) {
  const Tile victim = step.terrain.top(centre);
  step.work.blasts.push_back({centre, victim == Tile::Butterfly, harm});
  step.report(EventKind::Exploded, victim, harm);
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
}

}  // namespace grotto
