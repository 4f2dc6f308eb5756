#include "terminal/help_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "terminal/narration.hpp"
#include "terminal/widgets.hpp"

namespace grotto::ui {
namespace {

constexpr int kHelpKeysWidth = 34;
constexpr int kHelpLegendWidth = 40;

std::vector<Line> compass_lines(const Keymap& keys, bool diagonals) {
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

std::vector<Line> key_lines(const Keymap& keys, bool diagonals) {
  std::vector<Line> lines = compass_lines(keys, diagonals);
  lines.insert(lines.begin(), {{"Keys", kTitle}});
  for (const CommandInfo& row : command_table()) {
    if (!direction_of(row.command))
      lines.push_back({{padded(keys.name_for(row.command), 9) + " ", kAccent}, {std::string(row.help)}});
  }
  lines.push_back({{padded("Shift", 10), kAccent}, {"with a direction, grab"}});
  lines.push_back({{padded("Ctrl-C", 10), kAccent}, {"quit"}});
  return lines;
}

void add_legend_entry(std::vector<Line>& lines, const Theme& theme, const Sight& sight, int width) {
  const Sprite sprite = theme.sprite(sight);
  const std::string words = sight.about_to_rest
                                ? "monster: rests next step"
                                : fmt::format("{}: {}", info(sight.tile).name, info(sight.tile).help);
  Span picture{sprite.text, sprite.style};
  for (const std::string& line : wrapped(words, width - theme.columns() - 1)) {
    lines.push_back({picture, {" " + line}});
    picture = {padded("", theme.columns())};
  }
}

std::vector<Line> legend_lines(const Theme& theme, const Board& board, int width) {
  std::array<bool, kTileCount> present{};
  for (const Piece piece : board.grid.cells()) present[slot(piece.tile)] = true;
  present[slot(Tile::Hero)] = present[slot(Tile::OpenExit)] = true;
  std::vector<Line> lines;
  for (const bool here : {true, false}) {
    if (!here) lines.emplace_back();
    lines.push_back({{here ? "Legend" : "Elsewhere", kTitle}});
    for (const TileInfo& row : kTiles) {
      if (present[slot(row.tile)] != here || row.tile == Tile::Floor) continue;
      add_legend_entry(lines, theme, {row.tile, Direction::Right}, width);
      if (row.tile == Tile::Monster)
        add_legend_entry(lines, theme, {.tile = row.tile, .about_to_rest = true}, width);
    }
  }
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

void show_help(Terminal& terminal, const Options& options, const Stage& stage) {
  Settings display = stage.settings;
  display.tile_size = std::min(display.tile_size, Overrides().resolve().tile_size);
  const Theme theme(options.theme, display, terminal.is_unicode());
  show_page(terminal, "Help", [&](int width) {
    std::vector<Line> lines = key_lines(options.keys, stage.settings.diagonals);
    const int column = kHelpKeysWidth + 2;
    const bool wide = width >= column + kHelpLegendWidth;
    const std::vector<Line> legend = legend_lines(theme, stage.board, wide ? width - column : width);
    if (wide) {
      lines = side_by_side(lines, legend, column);
    } else {
      lines.emplace_back();
      lines.insert(lines.end(), legend.begin(), legend.end());
    }
    lines.emplace_back();
    for (const std::string& line : wrapped(introduction(stage.board.credits), width))
      lines.push_back({{line}});
    return lines;
  });
}

}  // namespace grotto::ui
