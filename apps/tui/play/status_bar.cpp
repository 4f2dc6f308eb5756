#include "tui/play/status_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "text/run_text.hpp"
#include "tui/play/health_bars.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

constexpr int kWideStatus = 72;

template <typename Value>
Span status_field(std::string_view name, Value value, Style style = kPlain) {
  return {fmt::format("{}: {}", name, value), style};
}

// Two spaces apart, or one where that is what makes them fit.
Line spaced(const Line& fields, int room) {
  const int gaps = static_cast<int>(fields.size()) - 1;
  const char* const gap = line_width(fields) + 2 * gaps <= room ? "  " : " ";
  Line line;
  for (const Span& field : fields) {
    if (!line.empty()) line.push_back({gap});
    line.push_back(field);
  }
  return line;
}

Span exit_progress(const RunState& state) {
  const int required = state.stage->settings.required_count;
  return status_field("Exit", fmt::format("{}/{}", state.board.collected, required),
                      state.board.collected >= required ? kGood : kPlain);
}

Line heading(const View& view) {
  const Heading& words = view.heading;
  return {
      {words.title, kTitle}, {words.count, kFaint}, {words.name.empty() ? "" : "  " + words.name, kStrong}};
}

Line vitals(const RunState& state, FiguresUsed used, int width) {
  const Catalog& catalog = state.stage->catalog();
  const Character& hero = state.board.leading_character();
  const int health = state.hero().kit.health;
  const int most = stats_of(catalog, hero)[Stat::Health];
  const bool wide = width >= kWideStatus;
  const std::string experience =
      hero.level >= catalog.levelling.most
          ? "max"
          : fmt::format("{}/{}", hero.experience, experience_to_advance(catalog, hero.level));
  Line line{
      {fmt::format("{} {}/{}", wide ? "Health:" : "HP", health, most), health <= most / 4 ? kBad : kPlain}};
  if (const int most_mana = stats_of(catalog, hero)[Stat::Mana]; most_mana > 0)
    line.push_back({wide ? fmt::format("Mana: {}/{}", mana_of(catalog, hero), most_mana)
                         : fmt::format("M{}", mana_of(catalog, hero))});
  if (used.levels)
    line.insert(line.end(), {wide ? status_field("Level", hero.level) : Span{fmt::format("L{}", hero.level)},
                             {(wide ? "XP: " : "XP ") + experience}});
  if (used.gold) line.push_back({fmt::format("Gold{} {}", wide ? ":" : "", hero.gold())});
  const int spare = width - line_width(line) - (wide ? 8 : 4);
  line.insert(line.begin() + 1, health_bar(health, most, std::clamp(spare, 3, 20)));
  return line;
}

Line effects(const RunState& state) {
  Line line;
  for (const Effect& effect : effects_of(state))
    line.push_back({fmt::format("[{} {}]", elided(effect.name, 14), effect.steps), style_of(effect.tone)});
  return line;
}

Span span_of(const StatusField& field) {
  return status_field(printable(field.name), field.value, style_of(field.tone));
}

bool add_if_room(Line& fields, const Span& field, int width) {
  const bool fits = line_width(spaced(fields, 0)) + 1 + display_width(field.text) <= width;
  if (fits) fields.push_back(field);
  return fits;
}

// The rows under the heading. What a narrow screen has no room for is in the inventory.
std::vector<Line> character_rows(const View& view, const Span& steps, int width) {
  const RunState& state = *view.state;
  const FiguresUsed used = figures_used(state);
  Line fields = effects(state);
  if (width < kWideStatus && state.stage->settings.required_count > 0)
    add_if_room(fields, exit_progress(state), width);
  if (used.arrows) add_if_room(fields, status_field("Arrows", state.hero().kit.arrows), width);
  if (used.teleports) add_if_room(fields, status_field("Teleports", state.hero().kit.teleports), width);
  if (used.diamonds) add_if_room(fields, status_field("Diamonds", state.diamonds), width);
  if (used.score) add_if_room(fields, status_field("Score", view.score), width);
  add_if_room(fields, steps, width);
  return {vitals(state, used, width), fields};
}

// As many as it takes, up to two.
std::vector<Line> plain_rows(const View& view, const Span& steps, int width) {
  const RunState& state = *view.state;
  const FiguresUsed used = figures_used(state);
  const Kit kit = state.hero().kit;
  std::vector<Line> rows(1);
  const auto add = [&](bool is_used, const Span& field) {
    if (is_used && !add_if_room(rows.back(), field, width) && rows.size() == 1) rows.push_back({field});
  };
  add(used.teleports, status_field("Teleports", kit.teleports));
  add(used.diamonds, status_field("Diamonds", state.diamonds));
  add(used.arrows, status_field("Arrows", kit.arrows));
  add(used.health, status_field("Health", kit.health, kit.health == 0 ? kBad : kPlain));
  add(used.score, status_field("Score", view.score));
  add(width < kWideStatus && state.stage->settings.required_count > 0, exit_progress(state));
  add(true, steps);
  return rows;
}

std::vector<Line> puzzle_rows(const View& view, const Span& steps, int width) {
  const RunState& state = *view.state;
  std::vector<Line> rows(1);
  for (const StatusField& field : status_of(state, view.score)) rows.back().push_back(span_of(field));
  for (const Span& effect : effects(state)) rows.back().push_back(effect);
  if (!add_if_room(rows.back(), steps, width)) rows.push_back({steps});
  return rows;
}

}  // namespace

int draw_status(Canvas& canvas, const View& view, const std::string& help_key) {
  const RunState& state = *view.state;
  const Stage& stage = *state.stage;
  const int width = canvas.size().width;
  const bool is_puzzle = stage.settings.preset == Preset::Puzzle || !stage.conditions().empty();

  Line corner;
  if (view.ranking == Ranking::Assisted) corner.push_back({"assisted", kAccent});
  if (stage.is_timed() && !is_puzzle) {
    const std::int64_t seconds = stage.seconds_left(state.board.steps);
    corner.push_back(status_field("Time", seconds, seconds <= kHurrySeconds ? kBad : kPlain));
  }
  if (!is_puzzle && width >= kWideStatus && stage.settings.required_count > 0)
    corner.push_back(exit_progress(state));
  const std::string help = help_key + " help";
  if (!help_key.empty() &&
      line_width(heading(view)) + line_width(spaced(corner, width)) + display_width(help) + 4 <= width)
    corner.insert(corner.begin(), {help, kFaint});
  corner = spaced(corner, width);
  const int corner_start = width - line_width(corner);
  draw_line(canvas, {0, 0}, heading(view), corner_start - 1);
  draw_line(canvas, {corner_start, 0}, corner, width);

  // One key item does not make a fighter of the hero.
  const bool fights =
      stage.catalog().has_own_creatures() || !stage.catalog().classes.empty() || !effects_of(state).empty();
  const auto rows_for = is_puzzle                                   ? puzzle_rows
                        : fights && !state.board.characters.empty() ? character_rows
                                                                    : plain_rows;
  int row = 1;
  for (const Line& fields : rows_for(view, span_of(steps_of(state, view.par)), width))
    draw_line(canvas, {0, row++}, spaced(fields, width), width);
  return row;
}

}  // namespace grotto::ui
