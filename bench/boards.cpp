#include "boards.hpp"

#include "formats/native/board_file.hpp"
#include "generate/floor_grid.hpp"
#include "generate/random_cave.hpp"

namespace grotto::bench {
namespace {

Board cave_of(Size size, const std::vector<TileCount>& stock, Roll& roll) {
  Board board;
  board.grid = random_cave(size, stock, roll);
  board.settings.set(&Settings::preset, Preset::Cave);
  return board;
}

}  // namespace

Board plain_cave(Size size) {
  Roll roll(Seed{1}, Purpose::Layout, size.width, 0);
  const int area = size.area();
  return cave_of(size,
                 {{Tile::Wall, area / 30},
                  {Tile::Butterfly, area / 440},
                  {Tile::Guardian, area / 440},
                  {Tile::Diamond, area / 40},
                  {Tile::Rock, area / 7}},
                 roll);
}

Board horde() {
  Board board;
  board.grid = Grid<Piece>({50, 50}, {Tile::Wall});
  std::vector<Point> cells = interior_of(board.grid.size());
  for (const Point p : cells) board.grid[p] = {};
  const Point centre{25, 25};
  std::erase_if(cells, [&](Point p) { return squared_distance(p, centre) < 64; });
  Roll(Seed{1}, Purpose::Layout, 0, 0).shuffle(cells);
  for (const Point p : std::span(cells).first(50)) board.grid[p] = {Tile::Monster};
  board.grid[centre] = {Tile::Hero};
  return board;
}

Board settled_cave(Size size) {
  const Board scene = plain_cave({40, 22});
  Board board = scene;
  board.grid = Grid<Piece>(size, {Tile::Dirt});
  for_each_point(size, [&](Point p) {
    if (scene.grid.contains(p)) board.grid[p] = scene.grid[p];
    if (!scene.grid.contains(p) && (p.x + 3 * p.y) % 7 == 0) board.grid[p] = {Tile::Rock};
  });
  return board;
}

Board crate_room(Size size) {
  constexpr std::array<std::string_view, 5> kCorner{"J    ", " BXx ", " BB  ", " xXx ", "     "};
  std::string text;
  for (std::size_t y = 0; y < to_index(size.height); ++y) {
    std::string row(to_index(size.width), y == 0 || y + 1 == to_index(size.height) ? 'X' : ' ');
    if (y >= 1 && y <= kCorner.size()) row.replace(1, kCorner[y - 1].size(), kCorner[y - 1]);
    row.front() = row.back() = 'X';
    text += row + "\n";
  }
  text += size.width > 7 ? "[board]\nmechanics = ['crates', 'plates', 'holes']\n"
                         : "[board]\nmechanics = ['crates']\n";
  Warnings warnings;
  return read_board(text + "[rules]\npreset = 'puzzle'\n", "crates.board", warnings);
}

Board test_cave(int number) {
  Roll roll(Seed{2}, Purpose::Layout, number, 0);
  const int width = roll.between(20, 40);
  const Size size{width, roll.between(12, 22)};
  const int required = roll.between(5, 20);
  const int diamonds = number % 4 == 0 ? required - roll.between(2, 5) : required + roll.below(4);
  Board board = cave_of(size,
                        {{Tile::Wall, size.area() * roll.between(2, 8) / 100},
                         {Tile::Butterfly, roll.between(1, 3)},
                         {Tile::Guardian, roll.between(1, 3)},
                         {Tile::Patroller, roll.below(2)},
                         {Tile::Diamond, diamonds},
                         {Tile::Rock, size.area() * roll.between(10, 22) / 100}},
                        roll);
  board.settings.set(&Settings::required_count, required);
  board.settings.set(&Settings::time_limit, Decimal{roll.between(20, 90) * kMillion});
  return board;
}

}  // namespace grotto::bench
