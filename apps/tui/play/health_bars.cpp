#include "tui/play/health_bars.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "play/view/foes.hpp"
#include "tui/draw/board_view.hpp"

namespace grotto::ui {
namespace {

Span glyph_of(const Foe& foe) {
  return {
      {foe.look.glyph == 0 ? info(Tile::Monster).glyph : foe.look.glyph, foe.look.is_champion ? '*' : ' '},
      {.ink = ink_of(foe.look.colour.value_or(Colour::of(Hue::Red))), .bold = true}};
}

}  // namespace

std::string gauge(int value, int most, int columns) {
  const auto share = static_cast<int>(std::int64_t{value} * columns / std::max(1, most));
  const int filled = value > 0 ? std::max(1, share) : 0;
  std::string bar;
  for (int column = 0; column < columns; ++column) bar += column < filled ? "█" : "░";
  return bar;
}

Span health_bar(int health, int most, int columns) {
  return {gauge(health, most, columns),
          {health > most / 2   ? Color::Green
           : health > most / 4 ? Color::Gold
                               : Color::Red}};
}

void draw_foe_panel(Canvas& canvas, Rect area, const Stage& stage, const BoardState& state) {
  for (int row = area.origin.y; row < area.bottom(); ++row) canvas.text({area.origin.x, row}, "│", kFaint);
  const std::vector<Foe> foes = foes_of(stage, state);
  const int width = area.size.width - 2;
  Point at = area.origin + Point{2, 0};
  if (foes.empty()) canvas.text(at, "Nothing near", kFaint);
  for (std::size_t index = 0; index < foes.size(); ++index, at.y += 2) {
    const Foe& foe = foes[index];
    if (area.bottom() - at.y < (index + 1 == foes.size() ? 2 : 3)) {
      canvas.text(at, fmt::format("and {} more", foes.size() - index), kFaint);
      return;
    }
    const std::string level = fmt::format(" L{}", foe.level);
    draw_line(canvas, at,
              {glyph_of(foe), {padded(foe.title, width - 2 - display_width(level))}, {level, kFaint}}, width);
    draw_line(canvas, at + Point{2, 1}, {health_bar(foe.health, foe.most, 10), {" " + foe.figures()}},
              width - 2);
  }
}

void draw_foe_row(Canvas& canvas, int row, const Stage& stage, const BoardState& state) {
  const int width = canvas.size().width;
  int column = 0;
  for (const Foe& foe : foes_of(stage, state)) {
    const bool first = column == 0;
    const Line line{glyph_of(foe),
                    {first ? elided(foe.title, width / 4) + " " : ""},
                    health_bar(foe.health, foe.most, first ? width / 7 : 4),
                    {" " + foe.figures()}};
    if (column + line_width(line) > width) return;
    draw_line(canvas, {column, row}, line, width);
    column += line_width(line) + 2;
  }
}

}  // namespace grotto::ui
