#include "sim/step_parts.hpp"

namespace grotto {
namespace {

CellIndex pull_on(const Terrain& terrain, Tile tile) {
  return tile == Tile::Balloon ? -terrain.stride() : terrain.stride();
}

// The side to which a piece would roll off what is ahead of it: -1, 1, or 0 for neither.
CellIndex rolling_side(const Terrain& terrain, CellIndex at, CellIndex ahead) {
  if (!has(terrain.top(ahead), Trait::Round)) return 0;
  if (terrain.has_room(at - 1, Mover::Piece) && terrain.has_room(ahead - 1, Mover::Piece)) return -1;
  return terrain.has_room(at + 1, Mover::Piece) && terrain.has_room(ahead + 1, Mover::Piece) ? 1 : 0;
}

void slide(Step& step, CellIndex from, CellIndex to, Cell piece) {
  step.shift_spent(from, to, piece.with(Mark::Moving));
}

Cell after_advancing(Cell piece) { return piece.top == Tile::Balloon ? piece.with(Mark::Resting) : piece; }

void come_to_rest(Step& step, CellIndex at, Cell piece) {
  if (piece.is(Mark::Moving)) step.terrain.restate(at, piece.without(Mark::Moving));
}

Cell transmuted(const Settings& settings, Cell piece) {
  if (piece.top == Tile::Balloon) return after_advancing(piece);
  if (piece.top == Tile::Egg && settings.magic_eggs == MagicEggs::Guardian)
    return Cell{Tile::Guardian}.facing(Direction::Up);
  return Cell{piece.top == Tile::Diamond ? Tile::Rock : Tile::Diamond}.with(Mark::Moving);
}

void pass_magic_wall(Step& step, CellIndex at, CellIndex beyond, Cell piece) {
  std::optional<int>& timer = step.state.magic_timer;
  if (!timer) {
    timer = step.settings.magic_time;
    step.report_at(at, {EventKind::MagicWoke});
  }
  step.terrain.put(at, {});
  if (*timer > 0 && step.terrain.has_room(beyond, Mover::Piece))
    step.put_spent(at, beyond, transmuted(step.settings, piece));
}

// True if the piece struck something that gives way, and so keeps moving.
bool strike(Step& step, CellIndex victim, Cell piece) {
  if (step.terrain.blocks(victim, Mover::Piece)) return false;
  const Tile tile = step.terrain.top(victim);
  const Harm harm{.kind = HarmKind::Crush, .source = piece.top, .tile = piece.own_id()};
  if (tile == Tile::Monster) {
    damage(step, victim, kCrushDamage, harm);
    return step.terrain.top(victim) != Tile::Monster;
  }
  if (tile != Tile::Hero && tile != Tile::Bomb && !has(tile, Trait::Enemy)) return false;
  queue_blast(step, victim, tile == Tile::Hero ? harm : Harm{HarmKind::Blast, tile});
  return true;
}

}  // namespace

void loose_piece_turn(Step& step, CellIndex at) {
  if (!step.settings.gravity) return;
  Terrain& terrain = step.terrain;
  const Cell piece = terrain[at];
  if (piece.is(Mark::Resting)) return terrain.restate(at, piece.without(Mark::Resting));

  const CellIndex pull = pull_on(terrain, piece.top);
  const CellIndex ahead = at + pull;
  const bool moving = piece.is(Mark::Moving);
  const bool rises = piece.top == Tile::Balloon;
  if (terrain.has_room(ahead, Mover::Piece)) return slide(step, at, ahead, after_advancing(piece));
  if (moving && terrain.top(ahead) == Tile::MagicWall && !is_own(piece.top))
    return pass_magic_wall(step, at, ahead + pull, piece);
  if (rises && terrain.top(ahead) == Tile::Spike)
    return terrain.put(at, {Tile::Diamond, Tile::Floor, piece.bits});
  if (const CellIndex side = rolling_side(terrain, at, ahead); side != 0)
    return slide(step, at, at + side, piece);
  if (moving && !rises && strike(step, ahead, piece)) return terrain.stay_awake(at);
  come_to_rest(step, at, piece);
}

void egg_turn(Step& step, CellIndex at) {
  const Cell egg = step.terrain[at];
  if (!egg.is(Mark::Moving)) {
    if (egg.age() + 1 >= kHatchingAge) {
      step.report_at(at, {EventKind::Hatched, Tile::Egg});
      return step.terrain.put(at, Cell{Tile::Butterfly}.facing(Direction::Right));
    }
    step.terrain.restate(at, egg.aged(egg.age() + 1));
  }
  loose_piece_turn(step, at);
}

void bomb_turn(Step& step, CellIndex at) {
  if (!step.settings.gravity) return;
  Terrain& terrain = step.terrain;
  const Cell bomb = terrain[at];
  const CellIndex below = at + terrain.stride();
  if (terrain.has_room(below, Mover::Piece)) return slide(step, at, below, bomb);
  if (bomb.is(Mark::Moving) && terrain.top(below) != Tile::Dirt) {
    terrain.put(at, {});
    return queue_blast(step, below, {HarmKind::Blast, Tile::Bomb});
  }
  const CellIndex side = step.settings.bombs_roll ? rolling_side(terrain, at, below) : 0;
  if (side != 0) return slide(step, at, at + side, bomb);
  come_to_rest(step, at, bomb);
}

bool lies_still(const Terrain& terrain, CellIndex at) {
  const Cell piece = terrain[at];
  if (has(piece.top, Trait::Restless)) return false;
  if (!has(piece.top, Trait::Loose)) return true;
  const CellIndex ahead = at + pull_on(terrain, piece.top);
  return !piece.has_marks() && !terrain.has_room(ahead, Mover::Piece) && terrain.top(ahead) != Tile::Spike &&
         rolling_side(terrain, at, ahead) == 0;
}

}  // namespace grotto
