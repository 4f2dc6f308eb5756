#include "terminal/board_view.hpp"

#include "base/text.hpp"
#include "sim/bestiary.hpp"

namespace grotto::ui {
namespace {

Sight placed(Sight sight, const Board& board, Point p) {
  if (const auto found = board.labels.find(p); found != board.labels.end()) sight.label = found->second;
  sight.has_sign = board.signs.contains(p);
  return sight;
}

// A row with no glyph of its own takes the one that this board's legend gives it.
template <typename Row>
Sight catalog_sight(const Board& board, Tile tile, const Row& row) {
  Sight sight{.tile = tile, .glyph = row.glyph, .hue = row.hue};
  for (const auto& [glyph, name] : board.legend) {
    if (sight.glyph == 0 && name == row.name) sight.glyph = glyph;
  }
  return sight;
}

Sight sight_in_play(const Stage& stage, const BoardState& state, CellIndex at) {
  const Cell cell = state.terrain[at];
  if (cell.top == Tile::Monster) {
    const Creature& creature = state.creatures[cell.actor_number()];
    const CreatureKind& kind = stage.catalog()[creature.kind];
    Sight sight = sight_of(stage.board, creature.kind);
    sight.is_champion = creature.is_champion;
    sight.about_to_rest = kind.rests_on(state.steps + 1);
    sight.invulnerable = kind.guards && is_invulnerable(stage, state, creature);
    return sight;
  }
  if (cell.top == Tile::Hero && cell.actor_number() != state.eyes)
    return {.tile = Tile::Hero, .companion = static_cast<int>(cell.actor_number()) + 1};
  if (cell.top == Tile::Item) {
    for (const Pile& pile : state.piles) {
      if (pile.at == at) return sight_of(stage.board, pile.amount.item);
    }
  }
  return {cell.top, has(cell.top, Trait::Faces) ? cell.facing() : Direction::Up};
}

Sight sight_as_drawn(const Board& board, Point p) {
  if (board.locks.contains(p)) return {Tile::LockedDoor};
  Sight sight = sight_of(board, board.grid[p]);
  const auto found = board.placed.find(p);
  if (found == board.placed.end()) return sight;
  const Placed& particulars = found->second;
  if (const auto kind = find_named<CreatureKindId>(board.catalog->creatures, particulars.name))
    sight = sight_of(board, *kind);
  if (const auto item = find_named<ItemId>(board.catalog->items, particulars.name))
    sight = sight_of(board, *item);
  sight.is_champion = !particulars.champion.empty();
  return sight;
}

int rule_width(const Theme& theme) { return theme.is_ruled() ? 1 : 0; }
Size cell_pitch(const Theme& theme) { return {theme.columns() + rule_width(theme), 1 + rule_width(theme)}; }

Sprite floor_mark(const Theme& theme, std::string_view mark, Style style) {
  return {theme.sprite({.label = mark}).text, style};
}

// Where a sprite has no room for it, facing shows on the floor ahead of the creature.
std::optional<Sprite> facing_mark(const Theme& theme, const Scene& scene, Point p) {
  constexpr std::array<std::string_view, 4> kPointers{"▴", "▸", "▾", "◂"};
  for (const Direction direction : kStraightDirections) {
    const Point behind = p - delta(direction);
    if (!scene.size.contains(behind)) continue;
    const Sight sight = scene.at(behind);
    if (has(sight.tile, Trait::Enemy) && sight.facing == direction)
      return floor_mark(theme, kPointers[slot(direction)], kFaint);
  }
  return std::nullopt;
}

Sprite in_area(const Theme& theme, Sprite sprite, Highlight highlight) {
  const Sprite mark = area_mark(highlight);
  if (trim(sprite.text).empty()) return floor_mark(theme, mark.text, mark.style);
  if (highlight == Highlight::Door) sprite.style = mark.style;
  sprite.style.paper = mark.style.paper;
  return sprite;
}

Sprite highlighted(const Theme& theme, Sprite sprite, Highlight highlight) {
  if (highlight >= Highlight::Omen) return in_area(theme, std::move(sprite), highlight);
  const bool blank = trim(sprite.text).empty();
  // A solid block in reverse video would vanish.
  if (sprite.text.starts_with("█")) sprite.text = theme.sprite({.label = "X"}).text;
  switch (highlight) {
    case Highlight::Cursor:
      sprite.style = {.ink = Color::Cyan, .bold = true, .reverse = true, .underline = sprite.style.reverse};
      break;
    case Highlight::Selected: sprite.style = {.ink = Color::Blue, .reverse = true}; break;
    case Highlight::Problem:
      return {blank ? theme.sprite({.label = "?"}).text : sprite.text,
              {.ink = Color::Red, .reverse = true, .underline = true}};
    case Highlight::Path:
      if (blank) return floor_mark(theme, "·", kTitle);
      [[fallthrough]];
    case Highlight::Target: sprite.style = {.ink = Color::Green, .reverse = true, .underline = !blank}; break;
    default: break;
  }
  return sprite;
}

void draw_rules(Canvas& canvas, Point origin, Size cells, Size pitch) {
  constexpr std::array<std::array<std::string_view, 3>, 3> kJoints{
      {{"╔", "╦", "╗"}, {"╠", "╬", "╣"}, {"╚", "╩", "╝"}}};
  const Point last{cells.width * pitch.width, cells.height * pitch.height};
  const auto third = [](int at, int end) { return slot(at == 0 ? 0 : at == end ? 2 : 1); };
  for_each_point({last.x + 1, last.y + 1}, [&](Point p) {
    const bool upright = p.x % pitch.width == 0;
    const bool level = p.y % pitch.height == 0;
    if (upright && level) {
      canvas.text(origin + p, kJoints[third(p.y, last.y)][third(p.x, last.x)], {Color{240}});
    } else if (upright || level) {
      canvas.text(origin + p, upright ? "║" : "═", {Color{240}});
    }
  });
}

}  // namespace

Sight sight_of(const Board& board, CreatureKindId kind) {
  if (kind == CreatureKindId::Monster) return {Tile::Monster};
  return catalog_sight(board, Tile::Monster, (*board.catalog)[kind]);
}

Sight sight_of(const Board& board, ItemId item) {
  return catalog_sight(board, Tile::Item, (*board.catalog)[item]);
}

Sight sight_of(const Board& board, Piece piece) {
  Sight sight{piece.tile, piece.facing};
  if (piece.glyph == 0) return sight;
  if (const auto kind = board.creature_drawn_as(piece.glyph)) sight = sight_of(board, *kind);
  if (const auto item = board.item_drawn_as(piece.glyph)) sight = sight_of(board, *item);
  sight.glyph = piece.glyph;
  return sight;
}

Scene scene_of(const Board& board) {
  return {board.grid.size(), [&board](Point p) { return placed(sight_as_drawn(board, p), board, p); }};
}

Scene scene_of(const Stage& stage, const BoardState& state) {
  return {state.terrain.size(), [&stage, &state](Point p) {
            return placed(sight_in_play(stage, state, state.terrain.index_of(p)), stage.board, p);
          }};
}

// No catalog may take these characters for a glyph.
Sprite area_mark(Highlight highlight) {
  const auto mark = [](const char* text, int paper) {
    return Sprite{text, {.ink = Color::White, .paper = static_cast<Color>(paper)}};
  };
  switch (highlight) {
    case Highlight::SpawnZone: return mark("\"", 90);
    case Highlight::Boundary: return mark("'", 19);
    case Highlight::Aggression: return mark("\\", 88);
    case Highlight::Door: return {"[", {.ink = Color::Green, .reverse = true}};
    default: return {"!", {.ink = Color::Orange, .bold = true, .reverse = true}};
  }
}

Size drawn_size(const Theme& theme, Size cells) {
  const Size pitch = cell_pitch(theme);
  return {cells.width * pitch.width + rule_width(theme), cells.height * pitch.height + rule_width(theme)};
}

Size cells_fitting(const Theme& theme, Size area) {
  const Size pitch = cell_pitch(theme);
  return {(area.width - rule_width(theme)) / pitch.width, (area.height - rule_width(theme)) / pitch.height};
}

void draw_board(Canvas& canvas, Rect area, const Theme& theme, const Scene& scene, Rect window,
                const Highlights& highlights) {
  const Size pitch = cell_pitch(theme);
  const int rule = rule_width(theme);
  const Point origin = area.centred(drawn_size(theme, window.size)).origin;
  if (theme.is_ruled()) draw_rules(canvas, origin, window.size, pitch);
  for_each_point(window.size, [&](Point offset) {
    const Point p = window.origin + offset;
    if (!scene.size.contains(p)) return;
    const Sight sight = scene.at(p);
    Sprite sprite = theme.sprite(sight, p);
    if (!theme.shows_facing() && sight.is_bare() && sight.light != Light::Dark)
      sprite = facing_mark(theme, scene, p).value_or(sprite);
    if (const auto found = highlights.find(p); found != highlights.end())
      sprite = highlighted(theme, sprite, found->second);
    else if (sight.light == Light::Lit && trim(sprite.text).empty())
      sprite = floor_mark(theme, "·", kDim);
    canvas.text(origin + Point{offset.x * pitch.width + rule, offset.y * pitch.height + rule}, sprite.text,
                sprite.style);
  });
}

}  // namespace grotto::ui
