#include "play/view/motion.hpp"

#include <array>
#include <set>

#include "sim/sight.hpp"

namespace grotto {
namespace {

bool can_move(Tile tile) {
  return has(tile, Trait::Loose) || has(tile, Trait::Enemy) || tile == Tile::Arrow || is_own(tile);
}

// Only heroes and creatures have names, so a piece is taken to have come from the likeliest neighbour that
// lost one like it.
class PieceTracer {
 public:
  PieceTracer(const Terrain& before, const Terrain& after, std::map<Point, Point>& motions)
      : before_(before), after_(after), motions_(motions) {}

  void trace() {
    std::vector<Point> arrivals;
    for_each_point(after_.size(), [&](Point p) {
      const CellIndex at = after_.index_of(p);
      if (after_.top(at) != before_.top(at) && can_move(after_.top(at))) arrivals.push_back(p);
    });
    // Arrows and creatures came from behind them. Any other piece most likely fell, so the cell above is
    // tried first.
    std::erase_if(arrivals, [&](Point p) {
      const Cell cell = after_[after_.index_of(p)];
      return has(cell.top, Trait::Faces) && comes(p, cell.facing());
    });
    for (const Direction way :
         {Direction::Down, Direction::Up, Direction::Left, Direction::Right, Direction::DownLeft,
          Direction::DownRight, Direction::UpLeft, Direction::UpRight})
      std::erase_if(arrivals, [&](Point p) { return comes(p, way); });
  }

 private:
  bool holds(const Terrain& terrain, Point p, Tile tile) const {
    return terrain.size().contains(p) && terrain.top(terrain.index_of(p)) == tile;
  }

  // A row that is pushed changes only at its two ends.
  bool comes(Point to, Direction way) {
    const Tile tile = after_.top(after_.index_of(to));
    Point from = to - delta(way);
    while (delta(way).y == 0 && holds(before_, from, tile) && holds(after_, from, tile))
      from = from - delta(way);
    if (!holds(before_, from, tile) || holds(after_, from, tile) || !left_.insert(from).second) return false;
    for (; to != from; to = to - delta(way)) motions_[to] = to - delta(way);
    return true;
  }

  const Terrain& before_;
  const Terrain& after_;
  std::map<Point, Point>& motions_;
  std::set<Point> left_;
};

std::optional<CueKind> cue_for(const Event& event) {
  const bool is_hero = event.subject == Tile::Hero;
  switch (event.kind) {
    case EventKind::PickedUp: return has(event.subject, Trait::Loot) ? CueKind::Collect : CueKind::Gain;
    case EventKind::Gained:
    case EventKind::ItemActionDone:
    case EventKind::PetReturned: return CueKind::Gain;
    case EventKind::ExitsOpened:
    case EventKind::Unlocked:
    case EventKind::Exposed: return CueKind::Open;
    case EventKind::ExitStillClosed:
    case EventKind::OutOfArrows:
    case EventKind::OutOfTeleports:
    case EventKind::NowhereToLand:
    case EventKind::Refused:
    case EventKind::Cancelled:
    case EventKind::Deflected: return CueKind::Refuse;
    case EventKind::Hurt: return is_hero ? CueKind::Hurt : CueKind::Strike;
    case EventKind::Killed: return is_hero ? CueKind::Die : CueKind::Kill;
    case EventKind::Destroyed: return CueKind::Kill;
    case EventKind::Healed: return CueKind::Heal;
    case EventKind::Exploded: return CueKind::Blast;
    case EventKind::Hatched:
    case EventKind::MagicWoke:
    case EventKind::Spawned:
    case EventKind::RareSpawned: return CueKind::Appear;
    case EventKind::LevelledUp:
    case EventKind::Achieved:
    case EventKind::QuestDone: return CueKind::Triumph;
    default: return std::nullopt;
  }
}

void add_heros_own(std::vector<Cue>& cues, const Run& run, const BoardState& before) {
  const Terrain& terrain = run.state().board.terrain;
  const Hero& hero = run.state().hero();
  const Hero& earlier = before.leader();
  const Point here = terrain.point_of(hero.at);
  const Action action = run.last_action();
  const CellIndex ahead = earlier.at + terrain.offset(action.direction);
  if (action.verb == Verb::Fire && earlier.kit.arrows > 0) {
    cues.push_back({CueKind::Shoot, here});
  } else if (action.verb == Verb::Teleport && hero.at != earlier.at) {
    cues.push_back({CueKind::Teleport, here});
  } else if (has_direction(action.verb) && before.terrain.top(ahead) == Tile::Dirt &&
             terrain.top(ahead) != Tile::Dirt) {
    cues.push_back({CueKind::Dig, terrain.point_of(ahead)});
  } else if (hero.at != earlier.at) {
    cues.push_back({CueKind::Walk, here});
  }
}

// Only near the hero, since in a large cave something is always landing.
void add_landings(std::vector<Cue>& cues, const BoardState& before, const BoardState& after) {
  constexpr int kEarshot = 10;
  const Area near = Area::around(after.terrain.point_of(after.leader().at), kEarshot);
  for_each_point(near.size, [&](Point offset) {
    if (!after.terrain.size().contains(near.corner + offset)) return;
    const CellIndex at = after.terrain.index_of(near.corner + offset);
    const Cell was = before.terrain[at];
    const Cell is = after.terrain[at];
    if (has(is.top, Trait::Loose) && is.top != Tile::Balloon && is.top == was.top && was.is(Mark::Moving) &&
        !is.is(Mark::Moving))
      cues.push_back({CueKind::Land, near.corner + offset});
  });
}

}  // namespace

std::map<Point, Point> motions_between(const BoardState& before, const BoardState& after) {
  std::map<Point, Point> motions;
  const Terrain& terrain = after.terrain;
  if (before.terrain.size() != terrain.size()) return motions;
  const auto add = [&](CellIndex from, CellIndex to) {
    if (steps_between(terrain.point_of(from), terrain.point_of(to)) == 1)
      motions[terrain.point_of(to)] = terrain.point_of(from);
  };
  for (std::size_t hero = 0; hero < std::min(before.hero_count, after.hero_count); ++hero)
    add(before.hero_slots[hero].at, after.hero_slots[hero].at);
  for (std::size_t number = 0; number < std::min(before.creatures.size(), after.creatures.size()); ++number) {
    if (before.creatures[number].health > 0 && after.creatures[number].health > 0)
      add(before.creatures[number].at, after.creatures[number].at);
  }
  PieceTracer(before.terrain, terrain, motions).trace();
  return motions;
}

std::string_view name_of(CueKind kind) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"walk", "dig", "land", "shoot", "teleport", "collect", "gain", "open", "refuse", "strike", "kill",
       "hurt", "heal", "blast", "appear", "triumph", "arrive", "win", "die"});
  return kNames.at(to_index(kind));
}

std::vector<Cue> cues_of_step(const Run& run, const BoardState& before) {
  const RunState& state = run.state();
  const Terrain& terrain = state.board.terrain;
  const Point hero = terrain.point_of(state.hero().at);
  // The step's events were on the floor that has been left.
  if (state.arrived_at == state.steps) return {{CueKind::Arrive, hero}};
  if (state.status == Status::Won) return {{CueKind::Win, hero}};

  std::vector<Cue> cues;
  add_heros_own(cues, run, before);
  if (state.stage->settings.gravity) add_landings(cues, before, state.board);
  for (const Event& event : run.events()) {
    const bool has_amount = event.kind == EventKind::Hurt || event.kind == EventKind::Healed;
    if (const std::optional<CueKind> kind = cue_for(event))
      cues.push_back({*kind, event.at ? terrain.point_of(*event.at) : hero, has_amount ? event.amount : 0});
  }
  std::erase_if(cues, [&](const Cue& cue) { return !is_in_sight(*state.stage, state.board, cue.at); });
  return cues;
}

}  // namespace grotto
