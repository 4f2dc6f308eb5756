#include "play/view/visibility.hpp"

#include <utility>

namespace grotto {
namespace {

constexpr std::size_t kFloorsRemembered = 64;

int turns_back(const Settings& settings) { return (4 - settings.rotation) % 4; }

Point turned_point(Point at, Size size, int turns) {
  for (; turns > 0; --turns) {
    at = {size.height - 1 - at.y, at.x};
    size = {size.height, size.width};
  }
  return at;
}

// Creatures and arrows are left off the map, since they will have moved.
Tile lasting_tile(Cell cell) {
  const bool is_fixture = cell.top == Tile::LockedDoor || cell.top == Tile::Item;
  const bool passes = cell.top == Tile::Hero || cell.top == Tile::Monster || has(cell.top, Trait::Enemy) ||
                      has(cell.top, Trait::Transient);
  return passes && !is_fixture ? cell.ground : cell.top;
}

// The status line tells everyone whether the exit is open, so one that is remembered keeps up.
Tile remembered_tile(Tile remembered, Tile present) {
  const auto is_exit = [](Tile tile) { return tile == Tile::OpenExit || tile == Tile::ClosedExit; };
  return is_exit(remembered) && is_exit(present) ? present : remembered;
}

Area area_in_sight(const RunState& run) {
  return Area::around(run.board.terrain.point_of(run.hero().at), run.stage->settings.sight);
}

}  // namespace

Size on_screen(const Settings& settings, Size board) {
  return settings.rotation % 2 == 0 ? board : Size{board.height, board.width};
}

Point on_screen(const Settings& settings, Size board, Point at) {
  return turned_point(at, board, settings.rotation);
}

Point on_board(const Settings& settings, Size board, Point shown) {
  return turned_point(shown, on_screen(settings, board), turns_back(settings));
}

Scene on_screen(const Settings& settings, Scene scene) {
  if (settings.rotation == 0) return scene;
  const Size size = on_screen(settings, scene.size);
  return {size, [&settings, size, at = std::move(scene.at)](Point p) {
            CellView seen = at(turned_point(p, size, turns_back(settings)));
            seen.facing = on_screen(settings, seen.facing);
            return seen;
          }};
}

Grid<ExploredMap::Memory>& ExploredMap::take_in(const RunState& run) {
  const Terrain& terrain = run.board.terrain;
  const FloorKey key = run.floor;
  if (floors_.size() >= kFloorsRemembered && !floors_.contains(key)) floors_.erase(floors_.begin());
  Grid<Memory>& known = floors_.try_emplace(key, terrain.size()).first->second;
  const Area near = area_in_sight(run);
  for_each_point(near.size, [&](Point offset) {
    const Point p = near.corner + offset;
    if (!known.contains(p)) return;
    const CellIndex at = terrain.index_of(p);
    known[p] = {lasting_tile(terrain[at]), terrain[at].own_id(), terrain.flat(at).on(LayerId::Ground), true};
  });
  return known;
}

void ExploredMap::retrace(const Run& run) {
  Run past(run.shared_campaign());
  for (const PartyMove& move : run.party_moves()) {
    past.view_hero(run.state().board.viewed_hero);
    if (past.state().stage->settings.sight > 0) take_in(past.state());
    past.play(move);
  }
}

Scene ExploredMap::survey(const Run& run, Scene whole) {
  const RunState& state = run.state();

  if (state.stage->settings.sight == 0) return whole;
  if (!std::exchange(has_retraced_, true)) retrace(run);
  const Grid<Memory>& known = take_in(state);
  const Area near = area_in_sight(state);
  return {whole.size, [&known, &board = *state.stage->board, near, at = std::move(whole.at)](Point p) {
            CellView seen = at(p);
            if (!near.contains(p)) {
              seen = cell_view_of(*board.catalog, remembered_tile(known[p].tile, seen.tile));
              seen = with_own_tile(with_own_tile(seen, board, known[p].object), board, known[p].ground);
            }
            seen.is_known = known[p].is_known;
            seen.light = near.contains(p) ? Light::Lit : Light::Dark;
            return seen;
          }};
}

}  // namespace grotto
