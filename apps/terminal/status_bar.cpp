#include "terminal/status_bar.hpp"

#include <fmt/format.h>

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
  const std::size_t stages = campaign.game().boards.size();
  return {{fmt::format("Stage {}", run.state().stage_index + 1), kTitle},
          {campaign.is_endless() || stages == 1 ? "" : fmt::format(" of {}", stages), kFaint},
          {"  " + (campaign.is_endless() || own_name.empty() ? campaign.game().credits.name : own_name),
           kStrong}};
}

}  // namespace

int draw_status(Canvas& canvas, const Run& run, Ranking ranking) {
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
  (wide ? corner : standing).push_back(exit_progress(state));
  if (wide) carried.insert(carried.end(), standing.begin(), standing.end());

  corner = spaced(corner, width);
  const int corner_start = width - line_width(corner);
  draw_line(canvas, {0, 0}, heading(run), corner_start - 1);
  draw_line(canvas, {corner_start, 0}, corner, width);
  draw_line(canvas, {0, 1}, spaced(carried, width), width);
  if (wide) return 2;
  draw_line(canvas, {0, 2}, spaced(standing, width), width);
  return 3;
}

}  // namespace grotto::ui
