#include "terminal/eyesight.hpp"

#include <utility>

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

Area area_in_sight(const RunState& run) {
  return Area::around(run.board.terrain.point_of(run.hero().at), run.stage->settings.sight);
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

Grid<Tile>& Recollection::take_in(const RunState& run) {
  const Terrain& terrain = run.board.terrain;
  const FloorKey key = run.world ? run.world->floor : FloorKey{.depth = run.stage_index + 1};
  if (floors_.size() >= kFloorsRecalled && !floors_.contains(key)) floors_.erase(floors_.begin());
  Grid<Tile>& known = floors_.try_emplace(key, terrain.size()).first->second;
  const Area near = area_in_sight(run);
  for_each_point(near.size, [&](Point offset) {
    const Point p = near.corner + offset;
    if (known.contains(p)) known[p] = lasting_tile(terrain[terrain.index_of(p)]);
  });
  return known;
}

void Recollection::retrace(const Run& run) {
  Run past(run.shared_campaign());
  for (const PartyMove& move : run.party_moves()) {
    past.look_through(run.state().board.eyes);
    if (past.state().stage->settings.sight > 0) take_in(past.state());
    past.play(move);
  }
}

Scene Recollection::survey(const Run& run) {
  const RunState& state = run.state();
  Scene whole = scene_of(*state.stage, state.board);
  if (state.stage->settings.sight == 0) return whole;
  if (!std::exchange(has_retraced_, true)) retrace(run);
  const Grid<Tile>& known = take_in(state);
  const Area near = area_in_sight(state);
  return {whole.size, [&known, near, at = std::move(whole.at)](Point p) {
            if (!near.contains(p)) return Sight{.tile = known[p], .light = Light::Dark};
            Sight sight = at(p);
            sight.light = Light::Lit;
            return sight;
          }};
}

}  // namespace grotto::ui
