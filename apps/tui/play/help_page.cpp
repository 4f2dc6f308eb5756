#include "tui/play/help_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "play/view/legend.hpp"
#include "text/inventory_views.hpp"
#include "text/narration.hpp"
#include "tui/draw/board_view.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

constexpr int kHelpKeysWidth = 34;
constexpr int kHelpLegendWidth = 40;

std::vector<Line> direction_lines(const Keymap& keys, bool diagonals) {
  const auto key = [&](Command command) {
    const bool off = !diagonals && is_diagonal(direction_of(command).value_or(Direction::Up));
    return off ? " " : keys.name_for(command);
  };
  const auto row = [&](Command left, Command middle, Command right, const char* words) {
    return Line{{padded(fmt::format("{} {} {}", key(left), key(middle), key(right)), 9) + " ", kAccent},
                {words}};
  };
  return {row(Command::UpLeft, Command::Up, Command::UpRight, "walk; so do the arrows,"),
          row(Command::Left, Command::Wait, Command::Right,
              diagonals ? "Home End PgUp PgDn," : "w a s d, if unbound,"),
          row(Command::DownLeft, Command::Down, Command::DownRight, "and the number pad")};
}

std::vector<Line> key_lines(const Keymap& keys, const Run& run) {
  std::vector<Line> lines = direction_lines(keys, run.state().stage->settings.diagonals);
  lines.insert(lines.begin(), {{"Keys", kTitle}});
  for (const CommandInfo& row : command_table()) {
    if (direction_of(row.command) || !has_use(row.command, run)) continue;
    const bool switches = row.command == Command::Hint && run.state().board.hero_count > 1;
    lines.push_back({{padded(keys.name_for(row.command), 9) + " ", kAccent},
                     {std::string(switches ? "next hero (one keyboard)" : row.help)}});
  }
  if (has_use(Command::Grab, run))
    lines.push_back(
        {{padded("Shift", 10), kAccent},
         {run.state().stage->settings.gravity ? "with a direction, grab" : "with an arrow, grab"}});
  lines.push_back({{padded("Click", 10), kAccent}, {"travel to that cell"}});
  lines.push_back({{padded("Ctrl-C", 10), kAccent}, {"quit; gp saves the run"}});
  return lines;
}

void add_legend_entry(std::vector<Line>& lines, const Theme& theme, const LegendEntry& entry, int width) {
  const Sprite sprite = entry.is_omen ? area_mark(Highlight::Omen) : theme.sprite(entry.look);
  Span picture{entry.is_omen ? padded(sprite.text, theme.columns()) : sprite.text, sprite.style};
  for (const std::string& line : wrapped(entry.words, width - theme.columns() - 1)) {
    lines.push_back({picture, {" " + line}});
    picture = {padded("", theme.columns())};
  }
}

std::vector<Line> legend_lines(const Theme& theme, const Stage& stage, const BoardState& state, int width) {
  const Legend legend = legend_of(stage, state);
  std::vector<Line> lines{{{"Legend", kTitle}}};
  for (const LegendEntry& entry : legend.here) add_legend_entry(lines, theme, entry, width);
  lines.insert(lines.end(), {{}, {{"Elsewhere", kTitle}}});
  for (const LegendEntry& entry : legend.elsewhere) add_legend_entry(lines, theme, entry, width);
  return lines;
}

std::vector<Line> side_by_side(std::vector<Line> left, const std::vector<Line>& right, int column) {
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t row = 0; row < right.size(); ++row) {
    left[row].push_back({padded("", std::max(1, column - line_width(left[row])))});
    left[row].insert(left[row].end(), right[row].begin(), right[row].end());
  }
  return left;
}

}  // namespace

void show_help(Terminal& terminal, const Options& options, const Run& run) {
  const Stage& stage = *run.state().stage;
  const BoardState& state = run.state().board;
  Settings display = stage.settings;
  display.tile_size = std::min(display.tile_size, Overrides().resolve().tile_size);
  const Theme theme(options.theme, display, terminal.is_unicode());
  show_page(terminal, "Help", [&](int width) {
    std::vector<Line> lines = key_lines(options.keys, run);
    const int column = kHelpKeysWidth + 2;
    const bool wide = width >= column + kHelpLegendWidth;
    const std::vector<Line> legend = legend_lines(theme, stage, state, wide ? width - column : width);
    if (wide) {
      lines = side_by_side(lines, legend, column);
    } else {
      lines.emplace_back();
      lines.insert(lines.end(), legend.begin(), legend.end());
    }
    lines.emplace_back();
    for (const std::string& line : wrapped(introduction(stage.board->credits), width))
      lines.push_back({{line}});
    return lines;
  });
}

}  // namespace grotto::ui
