#include "formats/legacy/dungeon_script.hpp"

#include <fmt/core.h>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/native/board_tables.hpp"

namespace grotto {
namespace {

Overrides script_settings() {
  Overrides overrides;
  overrides.set(&Settings::diagonals, false);
  overrides.set(&Settings::arrows, 0);
  overrides.set(&Settings::teleports, 0);
  return overrides;
}

// Walks over the lines that are not blank, a field at a time.
class ScriptCursor {
 public:
  ScriptCursor(std::string_view text, const std::string& file) : text_(text), place_{file, 0, 1} {}

  bool next_line() {
    line_ = {};
    while (trim(line_).empty() && !text_.empty()) {
      line_ = take_until(text_, '\n');
      // A spreadsheet pads short rows with commas.
      while (trim_end(line_).ends_with(',')) line_ = line_.substr(0, line_.rfind(','));
      ++place_.line;
    }
    rest_ = line_;
    return !at_line_end();
  }
  bool at_line_end() const { return trim(rest_).empty(); }
  std::string_view rest() const { return trim(rest_); }
  Place place() const {
    return {place_.file, place_.line, static_cast<int>(line_.size() - rest_.size()) + 1};
  }

  std::int64_t number(std::string_view what) {
    const Place where = place();
    const std::string_view field = trim(take_until(rest_, ','));
    const auto value = parse_integer(field);
    if (value && *value >= 1) return *value;
    throw InputError(
        where,
        fmt::format(
            "{} must be a whole number from 1 up, not '{}'{}", what, excerpt(field),
            field.find_first_of(" ;\t") == std::string_view::npos ? "" : "; put a comma between y and x"));
  }

  void expect_line(std::string_view what) {
    if (!next_line())
      throw InputError({place_.file, place_.line + 1}, fmt::format("add a line with {}", what));
  }
  void expect_line_end(std::string_view what) const {
    if (!at_line_end()) throw InputError(place(), fmt::format("this line must hold only {}", what));
  }

 private:
  std::string_view text_;
  std::string_view line_;
  std::string_view rest_;
  Place place_;
};

int read_script_side(ScriptCursor& cursor, std::string_view what) {
  cursor.expect_line(what);
  const Place place = cursor.place();
  const std::int64_t side = cursor.number(what);
  cursor.expect_line_end(what);
  check_board_size(what == "the width" ? side : 0, side, place);
  return static_cast<int>(side);
}

Point read_script_point(ScriptCursor& cursor, Size size) {
  const auto coordinate = [&](std::string_view name, int most) {
    const Place place = cursor.place();
    const std::int64_t value = cursor.number(name);
    if (value <= most) return static_cast<int>(value);
    throw InputError(place, fmt::format("{} = {} is off the board; use 1 to {}", name, value, most));
  };
  const int y = coordinate("y", size.height);
  return {coordinate("x", size.width) - 1, size.height - y};
}

void read_script_piece(ScriptCursor& cursor, Board& board, Warnings& warnings) {
  const Place line = cursor.place();
  const Point at = read_script_point(cursor, board.grid.size());
  const std::string_view letter = cursor.rest();
  if (!is_label(letter)) throw InputError(cursor.place(), "one letter must follow y and x, as in 2,3,W");
  const Tile tile = letter == "W" ? Tile::Wall : letter == "E" ? Tile::OpenExit : Tile::Floor;
  if (letter == "w" || letter == "e")
    warnings.add(cursor.place(),
                 fmt::format("a small {} is only a label; a wall is W and an exit is E", letter));
  Tile& cell = board.grid[at].tile;
  if (cell == Tile::Hero && tile != Tile::Floor) {
    warnings.add(line, fmt::format("this {} is on the start, and is left out", info(tile).name));
    return;
  }
  if (board.labels.erase(at) > 0 || (cell != Tile::Floor && cell != Tile::Hero)) {
    warnings.add(line, "an earlier line names the same cell; this one replaces it");
  }
  if (cell != Tile::Hero) cell = tile;
  if (tile == Tile::Floor) board.labels[at] = letter;
}

// Empty if the cell needs no line.
std::string script_letter(const Board& board, Point at, const Place& place) {
  const Tile tile = board.grid[at].tile;
  const bool is_piece = tile == Tile::Wall || tile == Tile::OpenExit;
  if (!is_piece && tile != Tile::Floor && tile != Tile::Hero) {
    throw InputError(place, fmt::format("a Terminal Dungeon script cannot hold the {} at {}; it has only "
                                        "floor, walls, open exits and a start",
                                        info(tile).name, describe(at)));
  }
  const auto label = board.labels.find(at);
  if (label == board.labels.end()) return !is_piece ? "" : tile == Tile::Wall ? "W" : "E";
  if (is_piece || label->second.find_first_of("WE, ") != std::string::npos) {
    throw InputError(place, fmt::format("a Terminal Dungeon script cannot hold the label '{}' at {}; use "
                                        "another letter than W or E, on the floor",
                                        label->second, describe(at)));
  }
  return label->second;
}

}  // namespace

bool looks_like_dungeon_script(std::string_view text) {
  // No glyph is a digit.
  text = trim(text);
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

Board read_dungeon_script(std::string_view text, const std::string& file, Warnings& warnings) {
  ScriptCursor cursor(text, file);
  const int width = read_script_side(cursor, "the width");
  Board board;
  board.grid = Grid<Piece>({width, read_script_side(cursor, "the height")});
  board.settings = script_settings();
  cursor.expect_line("the start, as y,x");
  board.grid[read_script_point(cursor, board.grid.size())].tile = Tile::Hero;
  cursor.expect_line_end("the start, as y,x");
  constexpr std::size_t kMostPieces = std::size_t{kMaxBoardSide} * kMaxBoardSide;
  return Errors::collect([&](const Errors& errors) {
    for (std::size_t pieces = 0; cursor.next_line(); ++pieces) {
      if (pieces == kMostPieces)
        fail_over_limit(cursor.place(), kMostPieces, "pieces", "name each cell once");
      errors.attempt([&] { read_script_piece(cursor, board, warnings); });
    }
    return std::move(board);
  });
}

std::string write_dungeon_script(const Board& board, const std::string& file, Warnings& warnings) {
  const Place place = Place::whole(file);
  const auto position = [&](Point at) { return fmt::format("{},{}", board.grid.height() - at.y, at.x + 1); };
  std::string pieces;
  for_each_point(board.grid.size(), [&](Point at) {
    const std::string letter = script_letter(board, at, place);
    if (!letter.empty()) pieces += fmt::format("\n{},{}", position(at), letter);
  });
  const std::vector<Point> heroes = board.find(Tile::Hero);
  if (heroes.size() != 1) {
    throw InputError(place,
                     fmt::format("a Terminal Dungeon script has one start, but this board has {}; draw "
                                 "exactly one J",
                                 heroes.size()));
  }
  if (board.settings != script_settings()) {
    warnings.add(place, "a script holds no settings; it plays without diagonals, arrows or teleports");
  }
  if (board.credits != Credits{} || board.proof)
    warnings.add(place, "a script holds no credits and no proof");
  // Terminal Dungeon fails on an empty line, even the one after a final line break.
  return fmt::format("{}\n{}\n{}{}", board.grid.width(), board.grid.height(), position(heroes.front()),
                     pieces);
}

}  // namespace grotto
