#include "terminal/health_bars.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "sim/bestiary.hpp"
#include "terminal/board_view.hpp"
#include "terminal/eyesight.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

constexpr int kNearbySteps = 6;

struct Foe {
  Span glyph;
  std::string title;
  int health = 0;
  int most = 0;
  int level = 0;
  int distance = 0;
  bool invulnerable = false;
  bool is_attacked = false;

  std::string figures() const { return invulnerable ? "immune" : fmt::format("{}/{}", health, most); }
};

std::vector<Foe> foes_of(const Stage& stage, const BoardState& state) {
  std::vector<Foe> foes;
  const Point hero = state.terrain.point_of(state.leader().at);
  for (const Creature& creature : state.creatures) {
    const CreatureKind& kind = stage.catalog()[creature.kind];
    if (creature.health == 0 || kind.role != Role::Fighter) continue;
    if (!is_in_sight(stage, state, state.terrain.point_of(creature.at))) continue;
    const int distance = steps_between(hero, state.terrain.point_of(creature.at));
    if (distance > kNearbySteps && !creature.target && creature.attackers == 0) continue;
    // Props and creeps would crowd out what matters.
    if (kind.disposition == Disposition::Harmless && kind.abilities.empty() && kind.minions.empty() &&
        !creature.master && creature.attackers == 0)
      continue;
    const char glyph = sight_of(stage.board, creature.kind).glyph;
    const Span mark{{glyph == 0 ? info(Tile::Monster).glyph : glyph, creature.is_champion ? '*' : ' '},
                    {.ink = ink_of(kind.hue), .bold = true}};
    foes.push_back({mark, creature.is_champion ? champion_name(stage, state, creature) : kind.title,
                    creature.health, full_health(kind, creature), creature.level, distance,
                    is_invulnerable(stage, state, creature), creature.attackers != 0});
  }
  std::stable_sort(foes.begin(), foes.end(), [](const Foe& a, const Foe& b) {
    return std::tie(b.is_attacked, b.level, b.most, a.distance) <
           std::tie(a.is_attacked, a.level, a.most, b.distance);
  });
  return foes;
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
    draw_line(canvas, at, {foe.glyph, {padded(foe.title, width - 2 - display_width(level))}, {level, kFaint}},
              width);
    draw_line(canvas, at + Point{2, 1}, {health_bar(foe.health, foe.most, 10), {" " + foe.figures()}},
              width - 2);
  }
}

void draw_foe_row(Canvas& canvas, int row, const Stage& stage, const BoardState& state) {
  const int width = canvas.size().width;
  int column = 0;
  for (const Foe& foe : foes_of(stage, state)) {
    const bool first = column == 0;
    const Line line{foe.glyph,
                    {first ? elided(foe.title, width / 4) + " " : ""},
                    health_bar(foe.health, foe.most, first ? width / 7 : 4),
                    {" " + foe.figures()}};
    if (column + line_width(line) > width) return;
    draw_line(canvas, {column, row}, line, width);
    column += line_width(line) + 2;
  }
}

}  // namespace grotto::ui
