#include "generate/depths.hpp"

#include <algorithm>

#include "generate/layouts.hpp"
#include "generate/population.hpp"
#include "generate/random_cave.hpp"

namespace grotto {
namespace {

constexpr int kAttemptsWithTemper = 24;
constexpr int kAttemptsWithDanger = 32;

enum class Physics : std::uint8_t { Flat, Falling };

// Each idea appears first, alone, at its own depth, and may return on any floor below.
struct Idea {
  int depth;
  Physics physics;
  std::array<Stock, 2> stock;
  std::string_view sign;
};

constexpr auto kIdeas = std::to_array<Idea>({
    {1, Physics::Flat, {}, "Find the diamond, then the exit."},
    {2, Physics::Flat, {{{Tile::Trap, 3}}}, "Monsters do not see traps."},
    {3, Physics::Flat, {{{Tile::Gate, 3}}}, "Only you can pass a gate."},
    {4, Physics::Flat, {{{Tile::Dirt, 3}, {Tile::Rock, 3}}}, "Dirt and rocks stop monsters, but not you."},
    {5, Physics::Flat, {{{Tile::Sidewalker, 3}}}, "Sidewalkers pace to and fro. Time your crossing."},
    {6, Physics::Falling, {}, "Here rocks fall. Mind your head."},
    {8,
     Physics::Flat,
     {{{Tile::Patroller, 2}, {Tile::Bomb, 3}}},
     "An arrow sets off a bomb. So does a patroller."},
    {10, Physics::Flat, {{{Tile::Guardian, 3}}}, "Guardians follow the wall on their right."},
    {12,
     Physics::Falling,
     {{{Tile::Butterfly, 2}, {Tile::Bomb, 3}}},
     "A crushed butterfly leaves eggs, as good as diamonds."},
    {14,
     Physics::Flat,
     {{{Tile::Fire, 3}, {Tile::Butterfly, 1}}},
     "Fire eats the dirt that kept the monsters back."},
    {17, Physics::Falling, {{{Tile::Amoeba, 1}, {Tile::Balloon, 5}}}, "The amoeba is growing."},
});

// The floor's leading idea, then any that joins it.
std::vector<const Idea*> ideas_at(int depth, Roll& roll) {
  std::vector<const Idea*> known;
  for (const Idea& idea : kIdeas) {
    if (idea.depth == depth) return {&idea};
    if (idea.depth < depth && idea.depth > 1) known.push_back(&idea);
  }
  roll.shuffle(known);
  std::erase_if(known,
                [physics = known.front()->physics](const Idea* idea) { return idea->physics != physics; });
  known.resize(std::min<std::size_t>(known.size(), slot(1 + depth / 10)));
  return known;
}

// Odd, for the maze. The largest still fits an 80x24 terminal.
Size size_at(int depth, Roll& roll) {
  const int growth = std::min(depth, 12);
  const int half_width = roll.between(9 + growth / 3, 12 + growth * 7 / 12);
  return {2 * half_width + 1, 2 * roll.between(5 + growth / 6, 6 + growth / 4) + 1};
}

int monsters_at(int depth) { return depth <= 10 ? 1 + depth * 2 / 5 : std::min(12, 4 + depth / 6); }

}  // namespace

std::optional<Board> draft_dungeon_floor(Seed seed, int depth, int attempt, const Overrides& settings) {
  Roll plan(seed, Purpose::Floor, depth, 0);
  const std::vector<const Idea*> ideas = ideas_at(depth, plan);
  const Size size = size_at(depth, plan);
  // The layouts take turns, so that no two floors in a row look alike.
  auto layout = static_cast<Layout>((Roll(seed, Purpose::Floor, 0, 0).below(3) + depth) % 3);

  // A cavern has no doorway for a gate.
  if (layout == Layout::Caverns && ideas.front()->stock[0].tile == Tile::Gate) layout = Layout::Rooms;

  const bool is_dangerous = attempt < kAttemptsWithDanger;
  const int monsters = is_dangerous ? std::max(1, monsters_at(depth) - attempt / 2) : 0;
  std::vector<Stock> stock{{Tile::Quiver, plan.percent(35) ? 1 : 0},
                           {Tile::Charge, plan.percent(35) ? 1 : 0}};
  for (const Idea* idea : ideas) {
    if (is_dangerous) stock.insert(stock.end(), idea->stock.begin(), idea->stock.end());
  }

  Board board;
  if (ideas.front()->depth == depth) board.credits.description = ideas.front()->sign;
  board.rules.set("dirtPoints", 0);
  const int diamonds = std::min(settings.resolve().required_count, size.area() / 8);
  Roll roll(seed, Purpose::Layout, depth, attempt);
  if (ideas.front()->physics == Physics::Falling) {
    board.rules.set("gravity", "true");
    board.rules.set("diagonals", "false");
    stock.insert(stock.begin(),
                 {{Tile::Wall, size.area() / 16}, {Tile::Monster, monsters}, {Tile::Guardian, monsters / 2}});
    stock.insert(stock.end(), {{Tile::Diamond, std::max(1, diamonds)}, {Tile::Rock, size.area() / 7}});
    board.grid = random_cave(size, stock, roll);
    return board;
  }
  stock.insert(stock.end(), {{Tile::Monster, monsters}, {Tile::Trap, 1 + monsters / 2}});
  board.grid = lay_out(layout, size, roll);
  if (!populate(board.grid, diamonds, stock, roll)) return std::nullopt;
  return board;
}

Temper temper_of(Seed seed, int depth, int attempt) {
  if (attempt >= kAttemptsWithTemper) return Temper::Any;
  if (depth == 1) return Temper::Forgiving;
  return Roll(seed, Purpose::Floor, depth, 1).below(12) < depth - 2 ? Temper::Punishing : Temper::Any;
}

}  // namespace grotto
