#include "model/board.hpp"

#include <algorithm>
#include <limits>

#include "base/diagnostic.hpp"
#include "model/spelling.hpp"

namespace grotto {
namespace {

bool can_start_on(Tile tile) {
  return tile == Tile::Floor || tile == Tile::Quiver || tile == Tile::Charge || tile == Tile::Gate ||
         tile == Tile::Item || has(tile, Trait::Grabbable);
}

// Stored digests were taken of the glyphs, so these are of the board as it would be written.
std::uint64_t digest_of(const Board& board, const Catalog& catalog) {
  const Spelling spelling = spelling_of(board);
  Digest digest;
  digest.add(board.grid.width());
  for (const Piece piece : board.grid.cells()) {
    const char glyph = spelling[piece];
    digest.add(to_index(glyph) << 16U | to_index(piece.tile) << 8U | to_index(piece.facing));
    if (glyph == 0 && piece.stack != StackId::None)
      digest.add(in_words(*board.catalog, stack_of(board, piece)));
  }
  const auto add_point = [&](Point p) { digest.add(p.x).add(p.y); };
  // A potion may do more on a board of this name.
  if (!catalog.is_plain())
    digest.add(catalog.digest).add(board.credits.name);
  else if (catalog.digest != 0)
    digest.add(catalog.digest);
  for (const auto& [glyph, names] : spelling.legend) {
    for (const std::string& name : names) digest.add(glyph).add(name);
  }
  for (const std::string& name : board.mechanics) digest.add(name);
  if (!board.fish.empty()) digest.add(board.fish);
  for (const auto& [point, name] : board.destinations) digest.add(point.x).add(point.y).add(name);
  for (const auto& [point, placed] : board.placed)
    digest.add(point.x)
        .add(point.y)
        .add(placed.name)
        .add(placed.level)
        .add(placed.count)
        .add(placed.champion);
  for (const Zone& zone : board.zones) {
    digest.add(zone.name).add(zone.area.size.width).add(zone.area.size.height);
    add_point(zone.area.corner);
  }
  for (const auto& [point, lock] : board.locks) {
    add_point(point);
    digest.add(lock.name).add(lock.sealed).add(lock.hero_class).add(lock.levels.least).add(lock.levels.most);
    for (const auto& [item, count] : lock.needs) digest.add(item).add(count);
    for (const std::string& zone : lock.near) digest.add(zone);
  }
  return digest.value();
}

}  // namespace

StackId Board::id_for(const KnownStack& known) {
  for (const auto& [id, present] : stacks) {
    if (present == known) return id;
  }
  // Numbering a stack after its glyph lets a piece mean the same when the file is edited and read again.
  std::size_t number = to_index(known.glyph);
  if (number == 0 || stacks.contains(static_cast<StackId>(number)))
    number = std::max(to_index('~'), stacks.empty() ? 0 : to_index(stacks.rbegin()->first)) + 1;
  if (number > std::numeric_limits<std::uint16_t>::max())
    throw InputError(Place::whole("the board"), "it is over the limit of 65,000 different stacks; use fewer");
  return stacks.emplace(static_cast<StackId>(number), known).first->first;
}

std::optional<CreatureKindId> Board::creature_in(Piece piece) const {
  if (piece.tile != Tile::Monster) return std::nullopt;
  const Thing object = stack_of(*this, piece).object;
  return is_built_in(object) ? std::nullopt : std::optional(creature_of(object));
}

std::optional<ItemId> Board::item_in(Piece piece) const {
  if (piece.tile != Tile::Item) return std::nullopt;
  const Thing object = stack_of(*this, piece).object;
  return is_built_in(object) ? std::nullopt : std::optional(item_of(object));
}

std::vector<Point> Board::find(Tile tile) const {
  std::vector<Point> found;
  for_each_point(grid.size(), [&](Point p) {
    if (grid[p].tile == tile) found.push_back(p);
  });
  return found;
}

std::vector<Point> Board::exits() const {
  std::vector<Point> all = find(Tile::ClosedExit);
  for (const Point open : find(Tile::OpenExit)) all.push_back(open);
  return all;
}

int Board::count(Tile tile) const {
  const auto& cells = grid.cells();
  return static_cast<int>(
      std::count_if(cells.begin(), cells.end(), [&](Piece piece) { return piece.tile == tile; }));
}

bool operator==(const Board& a, const Board& b) {
  const auto details_of = [](const Board& board) -> const BoardDetails& { return board; };
  if (a.stacks == b.stacks && details_of(a) == details_of(b) && a.grid == b.grid) return true;
  if (a.grid.size() != b.grid.size()) return false;
  const Spelling a_spelling = spelling_of(a);
  const Spelling b_spelling = spelling_of(b);
  BoardDetails a_details = details_of(a);
  a_details.legend = b.legend;
  const auto is_alike = [&](Piece one, Piece other) {
    if (one.tile != other.tile || one.facing != other.facing || a_spelling[one] != b_spelling[other])
      return false;
    return a_spelling[one] != 0 || (one.stack == StackId::None && other.stack == StackId::None) ||
           stack_of(a, one) == stack_of(b, other);
  };
  return a_spelling.legend == b_spelling.legend && a_details == details_of(b) &&
         std::equal(a.grid.cells().begin(), a.grid.cells().end(), b.grid.cells().begin(), is_alike);
}

Stack stack_of(const Board& board, Piece piece) {
  Stack stack = piece.stack == StackId::None ? Stack{} : board.stacks.at(piece.stack).stack;
  // A door's role, or that a bomb is lit, may have been said beside the grid.
  if (stack.tile() != piece.tile) stack.object = is_own(piece.tile) ? Thing::Nothing : thing_of(piece.tile);
  return stack;
}

Piece piece_for(Board& board, const Stack& stack, Direction facing) {
  if (stack.flats.empty() && is_built_in(stack.object)) return {stack.tile(), facing};
  for (const auto& [id, known] : board.stacks) {
    if (known.stack == stack) return {stack.tile(), facing, id};
  }
  return {stack.tile(), facing, board.id_for({stack})};
}

Tile plain_door(const Board& board) {
  const bool only_way_out = board.count(Tile::Hero) > 0 && board.count(Tile::ClosedExit) == 0;
  return only_way_out || board.settings.resolve().preset == Preset::Cave ? Tile::OpenExit : Tile::Entry;
}

std::vector<Point> cells_inside(Size size, Point door) {
  std::vector<Point> cells;
  for (const Direction direction : kDirections) {
    if (size.contains(door + delta(direction))) cells.push_back(door + delta(direction));
  }
  std::stable_partition(cells.begin(), cells.end(), [&](Point p) { return !size.on_edge(p); });
  return cells;
}

std::vector<Point> starts_of(const Board& board) {
  if (std::vector<Point> heroes = board.find(Tile::Hero); !heroes.empty()) return heroes;
  for (const Tile kind : {Tile::Entry, Tile::OpenExit}) {
    for (const Point door : board.find(kind)) {
      for (const Point p : cells_inside(board.grid.size(), door)) {
        if (can_start_on(board.grid[p].tile)) return {p};
      }
    }
  }
  return {};
}

std::uint64_t grid_digest(const Board& board) { return digest_of(board, *board.catalog); }

std::uint64_t drawing_digest(const Board& board) { return digest_of(board, plain_catalog()); }

}  // namespace grotto
