#include "tui/draw/board_view.hpp"

#include "base/text.hpp"

namespace grotto::ui {
namespace {

Sprite floor_mark(const Theme& theme, std::string_view mark, Style style) {
  return {theme.sprite({.label = mark}).text, style};
}

// Where a sprite has no room for it, facing shows on the floor ahead of the creature.
std::optional<Sprite> facing_mark(const Theme& theme, const Scene& scene, Point p) {
  constexpr std::array<std::string_view, 4> kPointers{"▴", "▸", "▾", "◂"};
  for (const Direction direction : kStraightDirections) {
    const Point behind = p - delta(direction);
    if (!scene.size.contains(behind)) continue;
    const CellView seen = scene.at(behind);
    if (has(seen.tile, Trait::Enemy) && seen.facing == direction)
      return floor_mark(theme, kPointers[to_index(direction)], kFaint);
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
  const Sprite plain = sprite;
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
    case Highlight::Danger:
      return {blank ? theme.sprite({.label = "x"}).text : sprite.text,
              {.ink = Color::White, .paper = Color{124}, .underline = !blank}};
    case Highlight::Path:
      if (blank) return floor_mark(theme, "·", kTitle);
      [[fallthrough]];
    case Highlight::Target: sprite.style = {.ink = Color::Green, .reverse = true, .underline = !blank}; break;
    case Highlight::Omen:
    case Highlight::SpawnZone:
    case Highlight::Boundary:
    case Highlight::Aggression:
    case Highlight::Door: return in_area(theme, plain, highlight);
  }
  return sprite;
}

void draw_rules(Canvas& canvas, Point origin, Size cells, Size pitch) {
  constexpr std::array<std::array<std::string_view, 3>, 3> kJoints{
      {{"╔", "╦", "╗"}, {"╠", "╬", "╣"}, {"╚", "╩", "╝"}}};
  const Point last{cells.width * pitch.width, cells.height * pitch.height};
  const auto third = [](int at, int end) { return to_index(at == 0 ? 0 : at == end ? 2 : 1); };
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

int rule_width(const Theme& theme) { return theme.is_ruled() ? 1 : 0; }

Size cell_pitch(const Theme& theme) { return {theme.columns() + rule_width(theme), 1 + rule_width(theme)}; }

Size drawn_size(const Theme& theme, Size cells) {
  const Size pitch = cell_pitch(theme);
  return {cells.width * pitch.width + rule_width(theme), cells.height * pitch.height + rule_width(theme)};
}

Size cells_fitting(const Theme& theme, Size area) {
  const Size pitch = cell_pitch(theme);
  return {(area.width - rule_width(theme)) / pitch.width, (area.height - rule_width(theme)) / pitch.height};
}

std::optional<Point> cell_drawn_at(Point at, Rect area, const Theme& theme, Rect window) {
  const Rect drawn = area.centred(drawn_size(theme, window.size));
  const Point offset = at - drawn.origin;
  const Point cell{offset.x / cell_pitch(theme).width, offset.y / cell_pitch(theme).height};
  return drawn.size.contains(offset) && window.size.contains(cell) ? std::optional(window.origin + cell)
                                                                   : std::nullopt;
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
    const CellView seen = scene.at(p);
    Sprite sprite = theme.sprite(seen, p);
    if (!theme.shows_facing() && seen.is_bare() && seen.light != Light::Dark)
      sprite = facing_mark(theme, scene, p).value_or(sprite);
    if (const auto found = highlights.find(p); found != highlights.end())
      sprite = highlighted(theme, sprite, found->second);
    else if (seen.light == Light::Lit && trim(sprite.text).empty())
      sprite = floor_mark(theme, "·", kDim);
    canvas.text(origin + Point{offset.x * pitch.width + rule, offset.y * pitch.height + rule}, sprite.text,
                sprite.style);
  });
}

}  // namespace grotto::ui
