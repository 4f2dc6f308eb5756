#include "terminal/run_view.hpp"

#include <algorithm>

#include "terminal/narration.hpp"
#include "terminal/status_bar.hpp"

namespace grotto::ui {
namespace {

constexpr std::size_t kMessagesKept = 3;
constexpr int kTallScreen = 18;
constexpr std::chrono::milliseconds kGlideFrame{50};

// The rows under a board go first, if that is what lets it fit without scrolling.
Rect board_area(Size screen, int top, int board_rows) {
  const bool tall = screen.height >= kTallScreen;
  const int most = screen.height - top - 1;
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

void RunView::catch_up() {
  has_news_ = false;
  if (run_.state().stage_index != stage_index_) return start_stage();
  say(narrate(run_.events()));
}

void RunView::start_stage() {
  const RunState& state = run_.state();
  const Credits& own = state.stage->board.credits;
  const Credits& game = run_.campaign().game().credits;
  stage_index_ = state.stage_index;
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
  const int top = draw_status(canvas, run_, overlay.ranking);
  const int board_rows = drawn_size(theme, run_.state().board.terrain.size()).height;
  Rect area = board_area(screen, top, board_rows);

  const bool asking = !overlay.prompt.empty();
  const bool reminding = screen.height >= kTallScreen && screen.height - area.bottom() > 1;
  const int bottom = screen.height - (asking || reminding ? 1 : 0);
  canvas.text({0, bottom}, elided(asking ? overlay.prompt : overlay.reminder, screen.width),
              asking ? kTitle : kFaint);

  // Messages have the rows under the board. The board gives way only to news that would not fit there.
  const int news_top = std::max(bottom - rows_of_news(screen.width), screen.height - screen.height / 3);
  const int messages_top = std::min(area.bottom(), news_top);
  area.origin.y = std::max(top, area.origin.y - (area.bottom() - messages_top));
  area.size.height = messages_top - area.origin.y;
  draw_cells(canvas, area, theme, overlay);
  draw_messages(canvas, {{0, messages_top}, {screen.width, bottom - messages_top}});
}

void RunView::draw_cells(Canvas& canvas, Rect area, const Theme& theme, const Overlay& overlay) {
  const RunState& state = run_.state();
  const Scene scene = scene_of(*state.stage, state.board);
  const Point hero = state.board.terrain.point_of(state.hero().at);
  const Instant at = now();
  const Duration elapsed = viewport_.is_gliding() ? at - drawn_at_ : Duration();
  drawn_at_ = at;
  const Rect window =
      viewport_.follow(scene.size, cells_fitting(theme, area.size), overlay.focus.value_or(hero), elapsed);
  hero_is_high_ = 2 * (hero.y - window.origin.y) <= window.size.height;
  draw_board(canvas, area, theme, scene, window, overlay.highlights);
}

void RunView::draw_messages(Canvas& canvas, Rect area) const {
  int row = area.bottom();
  for (auto message = messages_.rbegin(); message != messages_.rend(); ++message) {
    const bool latest = message == messages_.rbegin();
    std::vector<std::string> lines = wrapped(message->text, area.size.width);
    const std::size_t room = slot(row - area.origin.y);
    if (room == 0 || (lines.size() > room && !latest)) return;
    if (lines.size() > room) {
      lines[room - 1] = elided(lines[room - 1] + " " + lines[room] + "…", area.size.width);
      lines.resize(room);
    }
    row -= static_cast<int>(lines.size());
    Point at{0, row};
    for (const std::string& line : lines) canvas.text({at.x, at.y++}, line, latest ? message->style : kFaint);
  }
}

}  // namespace grotto::ui
