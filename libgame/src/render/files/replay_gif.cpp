#include "render/files/replay_gif.hpp"

#include <fmt/core.h>

#include "render/files/board_renderer.hpp"
#include "render/files/gif_writer.hpp"
#include "render/sprites/bitmap_font.hpp"
#include "render/sprites/cell_figures.hpp"

namespace grotto {
namespace {

constexpr int kGifCell = 32;
constexpr Size kWidestView{30, 17};
constexpr int kNarrowestView = 20;
// The view moves when the hero comes this near to its edge. Moving seldom keeps the file small.
constexpr int kViewMargin = 3;
constexpr int kStripHeight = 48;

constexpr std::size_t kMostGifSteps = 1200;
constexpr std::size_t kMostGifBytes = std::size_t{8} << 20U;

constexpr int kStepCentiseconds = 13;
constexpr int kArrivalCentiseconds = 70;
constexpr int kEndCentiseconds = 250;

// In cells: room for the largest board that the run visits, within limits.
Size view_for(const Replay& replay) {
  RunState run = begin_run(*replay.campaign);
  Workspace work;
  Size view{kNarrowestView, 1};
  const auto widen = [&] {
    const Size board = run.board.terrain.size();
    view = {std::clamp(board.width, view.width, kWidestView.width),
            std::clamp(board.height, view.height, kWidestView.height)};
  };
  widen();
  for (const PartyMove& move : replay.moves) {
    advance(*replay.campaign, run, move, work);
    widen();
  }
  return view;
}

// Along one axis, the first cell to show.
int first_in_view(int first, int hero, int view, int board) {
  if (hero < first + kViewMargin || hero >= first + view - kViewMargin) first = hero - view / 2;
  return std::clamp(first, 0, board - view);
}

const Hero& hero_in_view(const BoardState& state) {
  for (const Hero& hero : state.heroes()) {
    if (hero.presence == Presence::Here) return hero;
  }
  return state.leader();
}

std::string strip_title(const RunState& run) {
  if (run.status != Status::Playing) return fmt::format("{} in {}", name_of(run.status), run.steps);
  const std::string& name = run.stage->board->credits.name;
  return name.empty() ? fmt::format("stage {}", run.stage_index + 1) : name;
}

void draw_strip(Picture& picture, const RunState& run) {
  constexpr int kScale = 3;
  constexpr int kPitch = kLetterDots.width * kScale;
  constexpr int kIcon = kGifCell;
  const int top = picture.height() - kStripHeight;
  const int text_top = top + (kStripHeight - kLetterDots.height * kScale) / 2;
  fill_box(picture, {0, top}, {picture.width(), kStripHeight}, art_ink("floor"));
  int left = picture.width();
  const auto add_count = [&](const Figure& icon, std::int64_t count) {
    const std::string digits = fmt::format("{:<3}", count);
    left -= (static_cast<int>(digits.size()) + 1) * kPitch;
    draw_words(picture, digits, {left, text_top}, picture.width(), {art_ink("white"), kScale});
    left -= kIcon + kPitch / 2;
    draw_figure(picture, icon, {left, top + (kStripHeight - kIcon) / 2}, kIcon);
  };
  add_count(heart_figure(), hero_in_view(run.board).kit.health);
  if (run.diamonds > 0) add_count(figure_of(Tile::Diamond), run.diamonds);
  if (run.total() > 0) add_count(figure_of(Tile::Item), run.total());
  draw_words(picture, strip_title(run), {kPitch, text_top}, left - 2 * kPitch, {art_ink("yellow"), kScale});
}

class Camera {
 public:
  explicit Camera(Size view) : view_(view) {}

  Size frame_size() const { return {view_.width * kGifCell, view_.height * kGifCell + kStripHeight}; }

  Picture shoot(const RunState& run) {
    const Size board = run.board.terrain.size();
    const Size shown{std::min(board.width, view_.width), std::min(board.height, view_.height)};
    const Point hero = run.board.terrain.point_of(hero_in_view(run.board).at);
    first_ = {first_in_view(first_.x, hero.x, shown.width, board.width),
              first_in_view(first_.y, hero.y, shown.height, board.height)};
    const Point corner = Point{view_.width - shown.width, view_.height - shown.height} * (kGifCell / 2);
    Picture picture(frame_size(), art_ink("black"));
    draw_board_picture(picture, *run.stage, run.board, {{first_, shown}, corner, kGifCell});
    draw_strip(picture, run);
    return picture;
  }

 private:
  Size view_;
  Point first_;
};

// Shows one step in every `stride`. Nothing if the file would be too large.
std::optional<std::string> gif_with_stride(const Replay& replay, Size view, std::size_t stride) {
  Camera camera(view);
  GifWriter gif(camera.frame_size(), art_palette());
  RunState run = begin_run(*replay.campaign);
  Workspace work;
  for (std::size_t step = 0; step < replay.moves.size(); ++step) {
    if (step % stride == 0)
      gif.add(camera.shoot(run), run.arrived_at == run.steps ? kArrivalCentiseconds : kStepCentiseconds);
    if (gif.bytes_so_far() >= kMostGifBytes) return std::nullopt;
    advance(*replay.campaign, run, replay.moves[step], work);
  }
  gif.add(camera.shoot(run), kEndCentiseconds);
  if (gif.bytes_so_far() >= kMostGifBytes) return std::nullopt;
  return gif.finish();
}

}  // namespace

std::string replay_gif(const Replay& replay) {
  const Size view = view_for(replay);
  for (std::size_t stride = 1 + replay.moves.size() / kMostGifSteps;; stride *= 2) {
    if (std::optional<std::string> gif = gif_with_stride(replay, view, stride)) return std::move(*gif);
  }
}

}  // namespace grotto
