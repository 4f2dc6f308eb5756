#include "support/scene.hpp"

#include <algorithm>

namespace grotto::testing {

Board board_from(const Rows& rows, const Assignments& settings) {
  Size size{0, static_cast<int>(rows.size())};
  for (const std::string& row : rows) size.width = std::max(size.width, static_cast<int>(row.size()));

  Board board;
  board.grid = Grid<Piece>(size);
  for (const std::string& assignment : settings) board.settings.assign(assignment, Place::whole("scene"));
  for_each_point(size, [&](Point p) {
    const std::string& row = rows[to_index(p.y)];
    if (to_index(p.x) < row.size())
      board.grid[p].tile = tile_from_glyph(static_cast<char32_t>(row[to_index(p.x)])).value();
  });
  const Tile door = plain_door(board);
  for (const Point p : board.find(Tile::Entry)) board.grid[p].tile = door;
  return board;
}

Scene::Scene(Board board, std::size_t heroes, WayBack back)
    : stage(std::move(board), {}, back),
      state(stage.begin(std::vector<Kit>(heroes, Kit::starting(stage.settings)))) {}

Scene& Scene::play(std::string_view moves) {
  for (const Action action : parse_moves(moves, stage.catalog())) step(stage, state, action, work);
  return *this;
}

Scene& Scene::play_together(std::string_view moves) {
  step(stage, state, parse_moves(moves, stage.catalog()), work);
  return *this;
}

Scene& Scene::wait(int steps) { return play(std::string(to_index(steps), '5')); }

bool Scene::reported(EventKind kind) const {
  return std::any_of(work.events.begin(), work.events.end(),
                     [&](const Event& event) { return event.kind == kind; });
}

Scene cave_scene(const Rows& rows, Assignments settings) {
  settings.emplace_back("preset=cave");
  return Scene(rows, settings);
}

}  // namespace grotto::testing
