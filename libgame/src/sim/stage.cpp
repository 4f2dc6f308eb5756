#include "sim/stage.hpp"

#include <algorithm>
#include <limits>

#include "sim/rules.hpp"

namespace grotto {
namespace {

// The nearest empty cell that one could walk to from `origin`; failing that, the nearest at all.
CellIndex room_near(const Terrain& terrain, CellIndex origin) {
  for (const bool through_walls : {false, true}) {
    std::vector<bool> seen(slot(terrain.cell_count()));
    std::vector<Point> queue{terrain.point_of(origin)};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const Point p : cells_inside(terrain.size(), queue[next])) {
        const CellIndex at = terrain.index_of(p);
        if (terrain.empty(at) || terrain.top(at) == Tile::Gate) return at;
        if (seen[slot(at)] || !(through_walls || has(terrain.top(at), Trait::Walkable | Trait::Prowlable)))
          continue;
        seen[slot(at)] = true;
        queue.push_back(p);
      }
    }
  }
  return origin;
}

void add_hero(const Stage& stage, BoardState& state, Kit kit, CellIndex at) {
  const std::size_t number = state.hero_count++;
  Hero& hero = state.hero_slots.at(number) = Hero{};
  hero.at = at;
  hero.kit = kit;
  Workspace work;
  Step step{stage, state, work};
  settle_hero(step, number, at);
}

Cell opening_cell(const Stage& stage, BoardState& state, Point p) {
  const Piece piece = stage.board.grid[p];
  switch (piece.tile) {
    case Tile::Hero:
      return {p != stage.start && stage.settings.unused_starts == UnusedStarts::Dirt ? Tile::Dirt
                                                                                     : Tile::Floor};
    case Tile::ClosedExit: return {stage.settings.required_count == 0 ? Tile::OpenExit : Tile::ClosedExit};
    case Tile::Monster: {
      const CreatureKindId kind = CreatureKindId::Monster;
      state.creatures.push_back({state.terrain.index_of(p), stage.catalog[kind].health, kind});
      return Cell::actor(Tile::Monster, state.creatures.size() - 1, Tile::Floor);
    }
    default: return has(piece.tile, Trait::Faces) ? Cell{piece.tile}.facing(piece.facing) : Cell{piece.tile};
  }
}

}  // namespace

Stage::Stage(Board drawn, const Overrides& overrides, WayBack back)
    : board(std::move(drawn)),
      settings(board.rules.under(overrides).resolve()),
      way_back(back),
      exit_sites(board.find(Tile::ClosedExit)) {
  const std::vector<Point> starts = starts_of(board);
  if (starts.empty())
    throw InputError(Place::whole("the board"), "it has no start; draw a hero (J) or an entry (+)");
  start = Roll(settings.seed, Purpose::Start, 0, 0).pick(starts);
  const std::int64_t frame = millionths(settings.frame_rate);
  const std::int64_t frames = (millionths(settings.time_limit) + frame - 1) / frame;
  last_step = static_cast<int>(std::min<std::int64_t>(frames, std::numeric_limits<int>::max() - 1));
}

BoardState Stage::begin(std::span<const Kit> kits) const {
  BoardState state;
  state.terrain = Terrain(board.grid.size(), settings.gravity, board.count(Tile::Monster) > 0);
  Terrain& terrain = state.terrain;
  for_each_point(terrain.size(),
                 [&](Point p) { terrain.put(terrain.index_of(p), opening_cell(*this, state, p)); });
  const CellIndex first = terrain.index_of(start);
  for (const Kit kit : kits)
    add_hero(*this, state, kit, state.hero_count == 0 ? first : room_near(terrain, first));
  // Otherwise every restart would pay for one look at each rock on the board.
  terrain.awake().for_each([&](std::uint32_t at) {
    if (lies_still(terrain, static_cast<CellIndex>(at))) terrain.let_sleep(static_cast<CellIndex>(at));
  });
  terrain.forget_changes();
  return state;
}

std::int64_t Stage::seconds_left(int steps) const {
  return std::max(0, last_step - steps) * millionths(settings.frame_rate) / kMillion;
}

std::uint64_t Stage::digest() const {
  return Digest{}.add(grid_digest(board)).add(rules_digest(settings)).value();
}

void lift_heroes(BoardState& state) {
  for (const Hero& hero : state.heroes()) {
    const Cell cell = state.terrain[hero.at];
    if (cell.top == Tile::Hero) state.terrain.put(hero.at, {cell.ground});
  }
}

void return_heroes(const Stage& stage, BoardState& state, std::span<const Kit> kits) {
  const auto heroes = state.heroes();
  const CellIndex door = std::find_if(heroes.begin(), heroes.end(), [](const Hero& hero) {
                           return hero.presence != Presence::Fallen;
                         })->at;
  state.hero_count = 0;
  state.outcome = Outcome::Playing;
  for (const Kit kit : kits) add_hero(stage, state, kit, room_near(state.terrain, door));
}

}  // namespace grotto
