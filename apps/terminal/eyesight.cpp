#include "terminal/eyesight.hpp"

namespace grotto::ui {
namespace {

constexpr std::size_t kFloorsRecalled = 64;

int turns_back(const Settings& settings) { return (4 - settings.rotation) % 4; }

Point turned_point(Point at, Size size, int turns) {
  for (; turns > 0; --turns) {
    at = {size.height - 1 - at.y, at.x};
    size = {size.height, size.width};
  }
  return at;
}

// What moves about is not remembered.
Tile lasting_tile(Cell cell) {
  const bool is_fixture = cell.top == Tile::LockedDoor || cell.top == Tile::Item;
  const bool passes = cell.top == Tile::Hero || cell.top == Tile::Monster || has(cell.top, Trait::Enemy) ||
                      has(cell.top, Trait::Transient);
  return passes && !is_fixture ? cell.ground : cell.top;
}

}  // namespace

bool is_in_sight(const Stage& stage, const BoardState& state, Point at) {
  const int range = stage.settings.sight;
  return range == 0 || steps_between(state.terrain.point_of(state.leader().at), at) <= range;
}

Direction on_screen(const Settings& settings, Direction direction) {
  return turned(direction, static_cast<Turn>(settings.rotation));
}

Direction on_board(const Settings& settings, Direction direction) {
  return turned(direction, static_cast<Turn>(turns_back(settings)));
}

Size on_screen(const Settings& settings, Size board) {
  return settings.rotation % 2 == 0 ? board : Size{board.height, board.width};
}

Point on_screen(const Settings& settings, Size board, Point at) {
  return turned_point(at, board, settings.rotation);
}

Scene on_screen(const Settings& settings, Scene scene) {
  if (settings.rotation == 0) return scene;
  const Size size = on_screen(settings, scene.size);
  return {size, [&settings, size, at = std::move(scene.at)](Point p) {
            Sight sight = at(turned_point(p, size, turns_back(settings)));
            sight.facing = on_screen(settings, sight.facing);
            return sight;
          }};
}

Scene Recollection::survey(const RunState& run) {
  Scene whole = scene_of(*run.stage, run.board);
  if (run.stage->settings.sight == 0) return whole;
  const FloorKey key = run.world ? run.world->floor : FloorKey{.depth = run.stage_index + 1};
  if (floors_.size() >= kFloorsRecalled && !floors_.contains(key)) floors_.erase(floors_.begin());
  Grid<Tile>& known = floors_.try_emplace(key, whole.size).first->second;
  const Terrain& terrain = run.board.terrain;
  const Area near = Area::around(terrain.point_of(run.hero().at), run.stage->settings.sight);
  for_each_point(near.size, [&](Point offset) {
    const Point p = near.corner + offset;
    if (known.contains(p)) known[p] = lasting_tile(terrain[terrain.index_of(p)]);
  });
  return {whole.size, [&known, near, at = std::move(whole.at)](Point p) {
            if (!near.contains(p)) return Sight{.tile = known[p], .light = Light::Dark};
            Sight sight = at(p);
            sight.light = Light::Lit;
            return sight;
          }};
}

}  // namespace grotto::ui
