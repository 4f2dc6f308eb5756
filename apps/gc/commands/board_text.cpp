#include "gc/commands/board_text.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <algorithm>
#include "base/text.hpp"
#include "check/game_search.hpp"
#include "play/view/borders.hpp"
#include "tui/draw/board_view.hpp"
#include "tui/draw/border_legend.hpp"
#include "tui/screen.hpp"

namespace grotto {
namespace {

constexpr Size kExcerpt{72, 26};

std::string painted(std::string_view text, ui::Style style) {
  if (::isatty(STDOUT_FILENO) == 0 || ui::color_is_refused() || style == ui::kPlain) return std::string(text);
  const ui::Color paper = style.reverse ? style.ink : style.paper;
  return paper == ui::Color::Default
             ? std::string(text)
             : fmt::format("\x1b[97;48;5;{}m{}\x1b[0m", static_cast<int>(paper), text);
}

}  // namespace

std::string marked_board(const Campaign& campaign, const Verdict& verdict) {
  if (verdict.marks.empty()) return "";
  return marked_board(*campaign.floor(campaign.first_key({verdict.dungeon, verdict.stage_index + 1}))->board,
                      verdict.marks);
}

std::string marked_board(const Board& board, const std::vector<Point>& marks) {
  if (marks.empty()) return "";
  const std::vector<std::string> rows = glyph_rows(board);
  const auto first_shown = [](int mark, int extent, int shown) {
    return std::clamp(mark - shown / 2, 0, std::max(0, extent - shown));
  };
  const Point corner{first_shown(marks[0].x, board.grid.width(), kExcerpt.width),
                     first_shown(marks[0].y, board.grid.height(), kExcerpt.height)};
  std::string carets(to_index(kExcerpt.width), ' ');
  std::vector<bool> row_is_marked(rows.size());
  for (const Point mark : marks) {
    if (!kExcerpt.contains(mark - corner)) continue;
    carets[to_index(mark.x - corner.x)] = '^';
    row_is_marked[to_index(mark.y)] = true;
  }
  std::string picture;
  for (int y = corner.y; y < std::min(corner.y + kExcerpt.height, board.grid.height()); ++y) {
    picture += fmt::format("{:>5} {}{}\n", y + 1,
                           rows[to_index(y)].substr(to_index(corner.x), to_index(kExcerpt.width)),
                           row_is_marked[to_index(y)] ? " <" : "");
  }
  return picture + fmt::format("      {}\n", trim_end(carets));
}

void print_borders(const Board& board, const Overrides& settings) {
  const Stage stage(board, settings);
  const BoardState state = stage.begin(Kit::starting(stage.settings));
  const Size size = board.grid.size();
  Highlights highlights;
  mark_borders(highlights, borders_of(stage, state), scene_of(board), {{}, size});
  for_each_point(size, [&](Point p) {
    std::string cell(1, glyph_of(board, board.grid[p]));
    if (const auto found = highlights.find(p); found != highlights.end()) {
      const ui::Sprite mark = ui::area_mark(found->second);
      const bool is_door = found->second == Highlight::Door;
      cell = painted(is_door || cell == " " ? mark.text : cell, mark.style);
    }
    fmt::print("{}{}", cell, p.x + 1 == size.width ? "\n" : "");
  });
  std::string legend;
  for (const auto& span : ui::border_legend(kMaxBoardSide)) legend += painted(span.text, span.style);
  fmt::print("{}\n", trim_end(legend));
}

}  // namespace grotto
