#include "tui/play/run_view.hpp"

#include <algorithm>

#include "tui/draw/border_legend.hpp"
#include "tui/play/health_bars.hpp"
#include "tui/play/status_bar.hpp"

namespace grotto::ui {
namespace {

constexpr int kTallScreen = 18;
// From this width, the panel of foes is worth more than the cells that it hides.
constexpr int kWideScreen = 100;
constexpr int kLeastBoardRows = 3;
constexpr std::chrono::milliseconds kGlideFrame{50};

// The rows under a board go first, if that is what lets it fit without scrolling.
Rect board_area(Size screen, int top, int board_rows, bool is_prompt_lasting) {
  const bool tall = screen.height >= kTallScreen;
  const int most = screen.height - top - (is_prompt_lasting && !tall ? 2 : 1);
  const int usual = tall ? most - 2 : most;
  if (board_rows > most) return {{0, top}, {screen.width, usual}};
  return {{0, top + (tall ? std::max(0, usual - board_rows) / 2 : 0)}, {screen.width, board_rows}};
}

void draw_messages(Canvas& canvas, Rect area, const std::vector<Message>& messages) {
  int row = area.bottom();
  for (auto message = messages.rbegin(); message != messages.rend(); ++message) {
    const bool latest = message == messages.rbegin();
    const int room = row - area.origin.y;
    const bool fits = std::ssize(wrapped(message->text, area.size.width)) <= room;
    if (room <= 0 || (!latest && !fits)) return;
    const std::vector<std::string> lines =
        fitted(fits || message->brief.empty() ? message->text : message->brief, {area.size.width, room});
    row -= static_cast<int>(lines.size());
    Point at{0, row};
    for (const std::string& line : lines)
      canvas.text({at.x, at.y++}, line, latest ? style_of(message->tone) : kFaint);
  }
}

}  // namespace

std::optional<Instant> RunView::next_frame() const {
  if (!viewport_.is_gliding() || terminal_.is_too_small()) return std::nullopt;
  return drawn_at_ + kGlideFrame;
}

void RunView::draw(Canvas& canvas, const View& view, const KeyReminder& keys) {
  const Run& run = *view.run;
  const Size screen = canvas.size();
  const Theme theme(options_.theme, run.state().stage->settings, terminal_.is_unicode());
  const Size board = drawn_size(theme, view.scene.size);
  const bool asking = !view.prompt.empty();
  const bool lacks_reminder = asking || screen.height < kTallScreen;
  int top = draw_status(canvas, view, lacks_reminder ? keys.help_key : "");
  if (view.borders) draw_line(canvas, {0, top++}, border_legend(screen.width), screen.width);
  const Stage& stage = *run.state().stage;
  const bool has_foes = stage.catalog().has_own_creatures();
  const bool has_panel = has_foes && screen.height >= kTallScreen &&
                         (screen.width >= kWideScreen || board.width + kFoePanelWidth <= screen.width);
  if (has_foes && !has_panel) draw_foe_row(canvas, top++, stage, run.state().board);
  Rect area = board_area(screen, top, board.height, view.is_prompt_lasting);

  const bool reminding = screen.height >= kTallScreen && screen.height - area.bottom() > 1;
  const int bottom = screen.height - (asking || reminding ? 1 : 0);
  canvas.text({0, bottom}, elided(asking ? view.prompt : keys.row, screen.width), asking ? kTitle : kFaint);

  // Messages have the rows under the board. The board gives way only to news that would not fit there.
  const int news_rows = view.cursor || !view.has_news || view.messages.empty()
                            ? 0
                            : static_cast<int>(wrapped(view.messages.back().text, screen.width).size());
  const int news_top = std::max(bottom - news_rows, screen.height - screen.height / 3);
  const int caption_room = news_top - top - kLeastBoardRows;
  const std::vector<std::string> caption =
      view.caption.empty() ? std::vector<std::string>()
                           : fitted(view.caption, {screen.width, std::min(caption_room, screen.height / 2)});
  const int caption_rows = static_cast<int>(caption.size());
  // A sign does not hide the blows that land while it is read.
  const int kept =
      caption_rows > 0 && caption_rows < caption_room && !asking && !view.messages.empty() ? 1 : 0;
  const int caption_top = std::min(area.bottom(), std::min(news_top, bottom - kept) - caption_rows);
  const int messages_top = caption_top + caption_rows;
  area.origin.y = std::max(top, area.origin.y - (area.bottom() - caption_top));
  area.size.height = caption_top - area.origin.y;
  if (has_panel) {
    area.size.width -= kFoePanelWidth;
    draw_foe_panel(canvas, {{area.right(), top}, {kFoePanelWidth, caption_top - top}}, stage,
                   run.state().board);
  }
  draw_cells(canvas, area, theme, view);
  for (int row = 0; row < caption_rows; ++row)
    canvas.text({0, caption_top + row}, caption[to_index(row)], kAccent);
  draw_messages(canvas, {{0, messages_top}, {screen.width, bottom - messages_top}}, view.messages);
}

void RunView::draw_cells(Canvas& canvas, Rect area, const Theme& theme, const View& view) {
  if (std::exchange(arrivals_, view.arrivals) != view.arrivals)
    viewport_ = Viewport(view.run->state().stage->settings);
  const Instant at = now();
  const Duration elapsed = viewport_.is_gliding() ? at - drawn_at_ : Duration();
  drawn_at_ = at;
  const Rect window = viewport_.follow(view.scene.size, cells_fitting(theme, area.size),
                                       view.cursor.value_or(view.hero), elapsed);
  hero_is_high_ = 2 * (view.hero.y - window.origin.y) <= window.size.height;

  drawn_.emplace(Drawn{area, theme, window});
  Highlights highlights = view.highlights;
  if (view.borders) mark_borders(highlights, *view.borders, view.scene, {window.origin, window.size});
  draw_board(canvas, area, theme, view.scene, window, highlights);
}

std::optional<Point> RunView::cell_at(Point screen) const {
  return drawn_ ? cell_drawn_at(screen, drawn_->area, drawn_->theme, drawn_->window) : std::nullopt;
}

}  // namespace grotto::ui
