#include "render/files/level_image.hpp"

#include <fmt/core.h>

#include <cmath>

#include "campaign/run_state.hpp"
#include "render/files/board_renderer.hpp"
#include "render/sprites/bitmap_font.hpp"
#include "render/sprites/figure.hpp"

namespace grotto {
namespace {

constexpr int kLongestImageSide = 2560;
constexpr std::array kImageCellPixels{32, 16, 8, 4, 2, 1};
constexpr int kSheetGap = 24;
constexpr int kCaptionScale = 3;
constexpr int kCaptionHeight = (kLetterDots.height + 3) * kCaptionScale;

struct SheetPlan {
  Size size;
  // For as many boards as fit.
  std::vector<Framing> places;
};

// In rows, like words on a page.
SheetPlan plan_sheet(const std::vector<Board>& boards, int pixels) {
  double area = 0;
  for (const Board& board : boards)
    area += 1.0 * (board.grid.width() * pixels + kSheetGap) * (board.grid.height() * pixels + 2 * kSheetGap);
  const int row_width = static_cast<int>(std::min<double>(std::sqrt(area * 2.5), kLongestImageSide));
  SheetPlan plan;
  Point next{kSheetGap, kSheetGap + kCaptionHeight};
  for (const Board& board : boards) {
    const Point extent{board.grid.width() * pixels + kSheetGap, board.grid.height() * pixels + kSheetGap};
    if (next.x > kSheetGap && next.x + extent.x > row_width)
      next = {kSheetGap, plan.size.height + kCaptionHeight};
    const Point end = next + extent;
    if (std::max(end.x, end.y) > kLongestImageSide) break;
    plan.places.push_back({{{}, board.grid.size()}, next, pixels});
    plan.size = {std::max(plan.size.width, end.x), std::max(plan.size.height, end.y)};
    next.x = end.x;
  }
  return plan;
}

LevelImage sheet_of(const Campaign& campaign) {
  const std::vector<Board>& boards = campaign.game().boards;
  SheetPlan plan;
  for (const int pixels : kImageCellPixels) {
    plan = plan_sheet(boards, pixels);
    if (plan.places.size() == boards.size()) break;
  }
  Picture picture(plan.size, art_ink("black"));
  for (std::size_t index = 0; index < plan.places.size(); ++index) {
    const Framing& place = plan.places[index];
    const auto stage = campaign.stage(static_cast<int>(index));
    draw_board_picture(picture, *stage, stage->begin(Kit::starting(stage->settings)), place);
    draw_words(picture, fmt::format("{} {}", index + 1, boards[index].credits.name),
               place.corner - Point{0, kCaptionHeight}, place.cells.size.width * place.cell_pixels,
               {art_ink("white"), kCaptionScale});
  }
  return {std::move(picture), boards.size() - plan.places.size()};
}

}  // namespace

LevelImage level_image(const Campaign& campaign) {
  if (campaign.stage_count() > 1) return sheet_of(campaign);
  const RunState run = begin_run(campaign);
  const Size size = run.board.terrain.size();
  const int pixels = *std::find_if(kImageCellPixels.begin(), kImageCellPixels.end(), [&](int side) {
    return std::max(size.width, size.height) * side <= kLongestImageSide;
  });
  Picture picture({size.width * pixels, size.height * pixels});
  draw_board_picture(picture, *run.stage, run.board, {{{}, size}, {}, pixels});
  return {std::move(picture)};
}

}  // namespace grotto
