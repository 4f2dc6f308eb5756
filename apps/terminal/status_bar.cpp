#include "terminal/status_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "terminal/health_bars.hpp"
#include "terminal/widgets.hpp"

namespace grotto::ui {
namespace {

constexpr int kWideStatus = 72;
constexpr std::int64_t kHurrySeconds = 10;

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

Line heading(const Run& run) {
  const Campaign& campaign = run.campaign();
  const std::string& own_name = run.state().stage->board.credits.name;
  if (campaign.is_world()) return {{own_name, kTitle}};
  const std::size_t stages = campaign.game().boards.size();
  return {{fmt::format("Stage {}", run.state().stage_index + 1), kTitle},
          {campaign.is_endless() || stages == 1 ? "" : fmt::format(" of {}", stages), kFaint},
          {"  " + (campaign.is_endless() || own_name.empty() ? campaign.game().credits.name : own_name),
           kStrong}};
}

Line vitals(const RunState& state, int width) {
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
      {fmt::format("{} {}/{}", wide ? "Health:" : "HP", health, most), health <= most / 4 ? kBad : kPlain},
      wide ? status_field("Level", hero.level) : Span{fmt::format("L{}", hero.level)},
      {(wide ? "XP: " : "XP ") + experience},
      {fmt::format("Gold{} {}", wide ? ":" : "", hero.gold())}};
  const int spare = width - line_width(line) - (wide ? 8 : 4);
  line.insert(line.begin() + 1, health_bar(health, most, std::clamp(spare, 3, 20)));
  return line;
}

// Each with the steps that it has left.
Line effects(const RunState& state) {
  const Character& hero = state.board.leading_character();
  Line line;
  if (hero.slowed_for > 0) line.push_back({fmt::format("[slowed {}]", hero.slowed_for), kBad});
  for (const Creature& creature : state.board.creatures) {
    if (const int steps = creature.guards_due - state.board.steps; creature.health > 0 && steps > 0) {
      line.push_back({fmt::format("[foe exposed {}]", steps), kTitle});
      break;
    }
  }
  if (state.world && state.world->pet_returns_at > 0)
    line.push_back({fmt::format("[pet back in {}]", state.world->pet_returns_at - state.steps), kAccent});
  for (std::size_t item = 0; item < hero.holdings.size(); ++item) {
    if (const int steps = hero.holdings[item].steps_left; steps > 0)
      line.push_back(
          {fmt::format("[{} {}]", elided(state.stage->catalog().items[item].title, 14), steps), kGood});
  }
  return line;
}

// The two rows under the heading. What a narrow screen has no room for is in the inventory.
void draw_character(Canvas& canvas, const RunState& state) {
  const int width = canvas.size().width;
  Line fields = effects(state);
  const auto add_if_room = [&](const Span& field) {
    if (line_width(spaced(fields, 0)) + 1 + display_width(field.text) <= width) fields.push_back(field);
  };
  if (width < kWideStatus && state.stage->settings.required_count > 0) add_if_room(exit_progress(state));
  add_if_room(status_field("Arrows", state.hero().kit.arrows));
  add_if_room(status_field("Teleports", state.hero().kit.teleports));
  add_if_room(status_field("Diamonds", state.diamonds));
  add_if_room(status_field("Score", state.total()));
  draw_line(canvas, {0, 1}, spaced(vitals(state, width), width), width);
  draw_line(canvas, {0, 2}, spaced(fields, width), width);
}

}  // namespace

int draw_status(Canvas& canvas, const Run& run, Ranking ranking, const std::string& help_key) {
  const RunState& state = run.state();
  const Kit kit = state.hero().kit;
  const int width = canvas.size().width;
  const bool wide = width >= kWideStatus;

  Line corner;
  if (ranking == Ranking::Assisted) corner.push_back({"assisted", kAccent});
  if (state.stage->is_timed()) {
    const std::int64_t seconds = state.stage->seconds_left(state.board.steps);
    corner.push_back(status_field("Time", seconds, seconds <= kHurrySeconds ? kBad : kPlain));
  }
  Line carried{status_field("Teleports", kit.teleports), status_field("Diamonds", state.diamonds),
               status_field("Arrows", kit.arrows)};
  Line standing{status_field("Health", kit.health, kit.health == 0 ? kBad : kPlain),
                status_field("Score", state.total())};
  const bool is_plain = state.stage->catalog().is_plain();
  if (is_plain || state.stage->settings.required_count > 0)
    (wide ? corner : standing).push_back(exit_progress(state));
  if (wide) carried.insert(carried.end(), standing.begin(), standing.end());

  const std::string help = help_key + " help";
  if (!help_key.empty() &&
      line_width(heading(run)) + line_width(spaced(corner, width)) + display_width(help) + 4 <= width)
    corner.insert(corner.begin(), {help, kFaint});
  corner = spaced(corner, width);
  const int corner_start = width - line_width(corner);
  draw_line(canvas, {0, 0}, heading(run), corner_start - 1);
  draw_line(canvas, {corner_start, 0}, corner, width);
  if (!is_plain) {
    draw_character(canvas, state);
    return 3;
  }
  draw_line(canvas, {0, 1}, spaced(carried, width), width);
  if (wide) return 2;
  draw_line(canvas, {0, 2}, spaced(standing, width), width);
  return 3;
}

}  // namespace grotto::ui
