#include "terminal/run_view.hpp"

#include <algorithm>

#include "sim/bestiary.hpp"
#include "terminal/borders.hpp"
#include "terminal/descriptions.hpp"
#include "terminal/encounter_narration.hpp"
#include "terminal/health_bars.hpp"
#include "terminal/narration.hpp"
#include "terminal/status_bar.hpp"

namespace grotto::ui {
namespace {

constexpr std::size_t kMessagesKept = 3;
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

}  // namespace

Duration step_duration(const Settings& settings) {
  return std::chrono::microseconds(millionths(settings.frame_rate));
}

RunView::RunView(const Terminal& terminal, const Options& options, const Run& run)
    : terminal_(terminal), options_(options), run_(run) {
  start_stage();
}

void RunView::say(std::string text, Style style) {
  if (text.empty()) return;
  has_news_ = style != kPlain;
  if (!messages_.empty() && messages_.back().text == text) return;
  messages_.push_back({std::move(text), style});
  if (messages_.size() > kMessagesKept) messages_.pop_front();
}

void RunView::catch_up(const std::string& refusal) {
  has_news_ = false;
  if (run_.state().arrived_at != arrived_at_) {
    start_stage();
    // Only in a game of dungeons does arriving bring news.
    if (!run_.state().world) return;
  }
  tell_tidings(refusal);
}

void RunView::tell_tidings(const std::string& refusal) {
  if (!run_.state().stage->has_characters()) return say(narrate(run_.events()));
  const Tidings tidings = tidings_of(run_);
  const std::string news = refusal + (refusal.empty() || tidings.news.empty() ? "" : " ") + tidings.news;
  say(tidings.routine);
  if (!tidings.routine.empty()) messages_.back().brief = tidings.brief;
  say(news, kTitle);
}

void RunView::start_stage() {
  const RunState& state = run_.state();
  const Credits& own = state.stage->board.credits;
  const Credits& game = run_.campaign().game().credits;
  arrived_at_ = state.arrived_at;
  viewport_ = Viewport(state.stage->settings);
  messages_.clear();
  for (const Credits* credits : {&game, &own}) {
    // A bare name is in the status already.
    const bool says_more = !credits->author.empty() || !credits->description.empty();
    if (says_more && (credits == &own || state.steps == 0)) say(introduction(*credits), kAccent);
  }
}

std::optional<Instant> RunView::next_frame() const {
  if (!viewport_.is_gliding() || terminal_.is_too_small()) return std::nullopt;
  return drawn_at_ + kGlideFrame;
}

int RunView::rows_of_news(int width) const {
  return has_news_ && !messages_.empty() ? static_cast<int>(wrapped(messages_.back().text, width).size()) : 0;
}

void RunView::draw(Canvas& canvas, const Overlay& overlay) {
  const Size screen = canvas.size();
  const Theme theme(options_.theme, run_.state().stage->settings, terminal_.is_unicode());
  const Size board =
      drawn_size(theme, on_screen(run_.state().stage->settings, run_.state().board.terrain.size()));
  const bool asking = !overlay.prompt.empty();
  const bool lacks_reminder = asking || screen.height < kTallScreen;
  int top = draw_status(canvas, run_, overlay.ranking, lacks_reminder ? overlay.help_key : "");
  if (overlay.shows_borders) draw_line(canvas, {0, top++}, border_legend(screen.width), screen.width);
  const Stage& stage = *run_.state().stage;
  const bool has_foes = stage.catalog().creatures.size() > 1;
  const bool has_panel = has_foes && screen.height >= kTallScreen &&
                         (screen.width >= kWideScreen || board.width + kFoePanelWidth <= screen.width);
  if (has_foes && !has_panel) draw_foe_row(canvas, top++, stage, run_.state().board);
  Rect area = board_area(screen, top, board.height, overlay.is_prompt_lasting);

  const bool reminding = screen.height >= kTallScreen && screen.height - area.bottom() > 1;
  const int bottom = screen.height - (asking || reminding ? 1 : 0);
  canvas.text({0, bottom}, elided(asking ? overlay.prompt : overlay.reminder, screen.width),
              asking ? kTitle : kFaint);

  // Messages have the rows under the board. The board gives way only to news that would not fit there.
  const int news_rows = overlay.focus ? 0 : rows_of_news(screen.width);
  const int news_top = std::max(bottom - news_rows, screen.height - screen.height / 3);
  const int caption_room = news_top - top - kLeastBoardRows;
  const std::vector<std::string> caption =
      caption_lines(overlay, {screen.width, std::min(caption_room, screen.height / 2)});
  const int caption_rows = static_cast<int>(caption.size());
  // A sign does not hide the blows that land while it is read.
  const int kept = caption_rows > 0 && caption_rows < caption_room && !asking && !messages_.empty() ? 1 : 0;
  const int caption_top = std::min(area.bottom(), std::min(news_top, bottom - kept) - caption_rows);
  const int messages_top = caption_top + caption_rows;
  area.origin.y = std::max(top, area.origin.y - (area.bottom() - caption_top));
  area.size.height = caption_top - area.origin.y;
  if (has_panel) {
    area.size.width -= kFoePanelWidth;
    draw_foe_panel(canvas, {{area.right(), top}, {kFoePanelWidth, caption_top - top}}, stage,
                   run_.state().board);
  }
  draw_cells(canvas, area, theme, overlay);
  for (int row = 0; row < caption_rows; ++row)
    canvas.text({0, caption_top + row}, caption[slot(row)], kAccent);
  draw_messages(canvas, {{0, messages_top}, {screen.width, bottom - messages_top}});
}

std::vector<std::string> RunView::caption_lines(const Overlay& overlay, Size room) const {
  const RunState& state = run_.state();
  const std::string text =
      overlay.focus ? overlay.caption
                    : signs_around(state.stage->board, state.board.terrain.point_of(state.hero().at));
  return text.empty() ? std::vector<std::string>() : fitted(text, room);
}

void RunView::draw_cells(Canvas& canvas, Rect area, const Theme& theme, const Overlay& overlay) {
  const RunState& state = run_.state();
  const Settings& settings = state.stage->settings;
  const auto shown_at = [&](Point p) { return on_screen(settings, state.board.terrain.size(), p); };
  const Scene upright = recollection_.survey(run_);
  const Scene scene = on_screen(settings, upright);
  const Point hero = shown_at(state.board.terrain.point_of(state.hero().at));
  const Instant at = now();
  const Duration elapsed = viewport_.is_gliding() ? at - drawn_at_ : Duration();
  drawn_at_ = at;
  const Rect window = viewport_.follow(scene.size, cells_fitting(theme, area.size),
                                       overlay.focus ? shown_at(*overlay.focus) : hero, elapsed);
  hero_is_high_ = 2 * (hero.y - window.origin.y) <= window.size.height;
  Highlights highlights = overlay.highlights;
  if (state.stage->has_characters()) {
    for (const Area zone : omens(*state.stage, state.board))
      for_each_point(zone.size, [&](Point p) { highlights.emplace(zone.corner + p, Highlight::Omen); });
  }
  if (overlay.shows_borders) {
    mark_borders(highlights, borders_of(*state.stage, state.board), upright,
                 settings.rotation == 0 ? window : Rect{{}, upright.size});
  }
  Highlights shown;
  for (const auto& [p, highlight] : highlights) {
    if (highlight == Highlight::Cursor || is_in_sight(*state.stage, state.board, p))
      shown[shown_at(p)] = highlight;
  }
  draw_board(canvas, area, theme, scene, window, shown);
}

void RunView::draw_messages(Canvas& canvas, Rect area) const {
  int row = area.bottom();
  for (auto message = messages_.rbegin(); message != messages_.rend(); ++message) {
    const bool latest = message == messages_.rbegin();
    const int room = row - area.origin.y;
    const bool fits = std::ssize(wrapped(message->text, area.size.width)) <= room;
    if (room <= 0 || (!latest && !fits)) return;
    const std::vector<std::string> lines =
        fitted(fits || message->brief.empty() ? message->text : message->brief, {area.size.width, room});
    row -= static_cast<int>(lines.size());
    Point at{0, row};
    for (const std::string& line : lines) canvas.text({at.x, at.y++}, line, latest ? message->style : kFaint);
  }
}

}  // namespace grotto::ui
