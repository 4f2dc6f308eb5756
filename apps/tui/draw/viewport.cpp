#include "tui/draw/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace grotto::ui {
namespace {

// The scroll rate is the share of the way that the view covers in one such frame.
constexpr double kScrollFramesPerSecond = 60;
// However slowly it glides, the focus gets no further from the middle than this share, or its bounds.
constexpr double kFurthestLag = 0.25;

double as_fraction(Decimal number) { return static_cast<double>(millionths(number)) / kMillion; }

}  // namespace

Viewport::Viewport(const Settings& settings)
    : across_{as_fraction(settings.player_bounds_width)},
      down_{as_fraction(settings.player_bounds_height)},
      rate_(as_fraction(settings.scroll_rate)) {}

Rect Viewport::follow(Size board, Size room, Point focus, std::chrono::duration<double> elapsed) {
  const double share = rate_ >= 1 ? 1 : 1 - std::pow(1 - rate_, elapsed.count() * kScrollFramesPerSecond);
  const Size shown{std::clamp(room.width, 1, std::max(1, board.width)),
                   std::clamp(room.height, 1, std::max(1, board.height))};
  const Point first{across_.follow(board.width, shown.width, focus.x, share),
                    down_.follow(board.height, shown.height, focus.y, share)};
  if (rate_ <= 0) across_.gliding = down_.gliding = false;
  return {first, shown};
}

int Viewport::Axis::follow(int length, int room, int focus, double share) {
  const int centred = focus - room / 2;
  const auto within = [&](double from, double reach) {
    const double cells = std::floor(reach * room);
    const double near = std::clamp(from, centred - cells, centred + cells);
    return std::clamp<double>(std::clamp<double>(near, focus - room + 1, focus), 0,
                              std::max(0, length - room));
  };
  if (!placed) start = centred;
  placed = true;
  start = within(start, std::max(stray, kFurthestLag));
  const double target = within(start, stray);
  start += (target - start) * share;
  gliding = std::lround(start) != std::lround(target);
  return static_cast<int>(std::lround(start));
}

}  // namespace grotto::ui
