#include "terminal/board_view.hpp"

#include "base/text.hpp"

namespace grotto::ui {
namespace {

std::string_view label_at(const Board& board, Point p) {
  const auto found = board.labels.find(p);
  return found == board.labels.end() ? std::string_view() : found->second;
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

Sprite highlighted(const Theme& theme, Sprite sprite, Highlight highlight) {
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

Scene scene_of(const Board& board) {
  return {board.grid.size(), [&board](Point p) {
            return Sight{
                .tile = board.grid[p].tile, .facing = board.grid[p].facing, .label = label_at(board, p)};
          }};
}

Scene scene_of(const Stage& stage, const BoardState& state) {
  return {state.terrain.size(), [&stage, &state](Point p) {
            const Cell cell = state.terrain[state.terrain.index_of(p)];
            Sight sight{.tile = cell.top, .label = label_at(stage.board, p)};
            if (has(cell.top, Trait::Faces)) sight.facing = cell.facing();
            if (cell.top == Tile::Monster)
              sight.about_to_rest =
                  stage.catalog()[state.creatures[cell.actor_number()].kind].rests_on(state.steps + 1);
            return sight;
          }};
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
    if (!theme.shows_facing() && sight.tile == Tile::Floor && sight.label.empty())
      sprite = facing_mark(theme, scene, p).value_or(sprite);
    if (const auto found = highlights.find(p); found != highlights.end())
      sprite = highlighted(theme, sprite, found->second);
    canvas.text(origin + Point{offset.x * pitch.width + rule, offset.y * pitch.height + rule}, sprite.text,
                sprite.style);
  });
}

}  // namespace grotto::ui
