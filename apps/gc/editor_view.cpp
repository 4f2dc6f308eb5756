#include "gc/editor_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "edit/tools.hpp"
#include "formats/grid_text.hpp"
#include "gc/editor_commands.hpp"
#include "terminal/board_view.hpp"
#include "terminal/descriptions.hpp"
#include "terminal/wording.hpp"

namespace grotto::editor {
namespace {

constexpr int kPaletteColumnWidth = 18;
// The palette gives way before a new board would have to scroll.
constexpr int kLeastBoardWidth = 40;
constexpr int kRoomyHeight = 20;

std::string piece_name(const Board& board, Piece piece) {
  const std::string name = words_for(board, piece).name;
  return has(piece.tile, Trait::Faces) ? fmt::format("{} facing {}", name, name_of(piece.facing)) : name;
}

std::string placed_in_words(const Placed& placed) {
  std::vector<std::string> facts;
  if (!placed.name.empty()) facts.push_back(placed.name);
  if (placed.count != 1) facts.push_back(fmt::format("x{}", placed.count));
  if (placed.level > 0) facts.push_back(fmt::format("level {}", placed.level));
  if (!placed.champion.empty()) facts.push_back("the champion " + placed.champion);
  return fmt::format("Placed: {}.", fmt::join(facts, ", "));
}

// The lock, sign and zones at the cursor.
std::string fixtures_in_words(const Desk& desk) {
  const Board& board = desk.draft.board();
  std::vector<std::string> parts;
  if (const auto lock = board.locks.find(desk.cursor); lock != board.locks.end())
    parts.push_back("Locked. " + ui::lock_in_words(board, lock->second));
  if (const auto placed = board.placed.find(desk.cursor); placed != board.placed.end())
    parts.push_back(placed_in_words(placed->second));
  if (const auto door = board.destinations.find(desk.cursor); door != board.destinations.end())
    parts.push_back("Leads to " + door->second + ".");
  for (const Zone& zone : board.zones) {
    if (zone.area.contains(desk.cursor)) parts.push_back("Zone: " + zone.name + ".");
  }
  if (const auto sign = board.signs.find(desk.cursor); sign != board.signs.end())
    parts.push_back("Sign: " + sign->second);
  return fmt::to_string(fmt::join(parts, " "));
}

// A glyph that is also a command is typed after a quote.
std::string keys_for_piece(Piece piece) {
  const char glyph = glyph_of(piece);
  const bool is_taken = piece.glyph != 0 && command_for({static_cast<char32_t>(glyph)}) != nullptr;
  return is_taken ? std::string{'\'', glyph} : std::string{glyph, ' '};
}

// The right-hand text is drawn whole, and the left-hand line gets what remains.
void draw_split(ui::Canvas& canvas, int row, const ui::Line& left, const ui::Span& right) {
  const int start = canvas.size().width - ui::display_width(right.text);
  ui::draw_line(canvas, {0, row}, left, start - 1);
  canvas.text({start, row}, right.text, right.style);
}

void draw_heading(ui::Canvas& canvas, const std::string& file, const Desk& desk, const Settings& settings) {
  const Board& board = desk.draft.board();
  const std::string facts = fmt::format("{}x{} {}", board.grid.width(), board.grid.height(),
                                        settings.preset == Preset::Cave ? "cave" : "dungeon");
  const std::string unsaved = !desk.draft.modified() ? "" : canvas.size().width < 60 ? "*" : " (unsaved)";
  const int room = canvas.size().width - ui::display_width(facts + unsaved) - 1;
  const std::string shown = ui::display_width(file) <= room ? file : Path(file).filename().string();
  draw_split(canvas, 0,
             {{ui::elided(shown, room), ui::kTitle},
              {unsaved, ui::kStrong},
              {board.credits.name.empty() ? "" : "  " + board.credits.name}},
             {facts, ui::kFaint});
}

// Returns the width that it took, from the right of the area.
int draw_palette(ui::Canvas& canvas, ui::Rect area, const ui::Theme& theme, const Desk& desk) {
  const Board& board = desk.draft.board();
  const std::vector<Piece> pieces = palette(board);
  const int count = static_cast<int>(pieces.size());
  const int needed = (count + area.size.height - 1) / area.size.height;
  const int columns = std::min({2, needed, (area.size.width - 1 - kLeastBoardWidth) / kPaletteColumnWidth});
  if (columns == 0) return 0;

  const int rows = std::min(area.size.height, (count + columns - 1) / columns);
  const int shown = std::min(count, rows * columns);
  const int selected = static_cast<int>(desk.brush_place(pieces));
  const int first = std::clamp(selected - shown / 2, 0, count - shown);
  const Point origin{area.right() - columns * kPaletteColumnWidth,
                     area.origin.y + (area.size.height - rows) / 2};
  for (int place = 0; place < shown; ++place) {
    const Piece piece = pieces[slot(first + place)];
    const bool in_hand = first + place == selected;
    const ui::Sprite sprite = theme.sprite(ui::sight_of(board, in_hand ? desk.brush : piece));
    ui::draw_line(canvas, origin + Point{place / rows * kPaletteColumnWidth, place % rows},
                  {{in_hand ? ">" : " ", ui::kTitle},
                   {keys_for_piece(piece), ui::kAccent},
                   {sprite.text, sprite.style},
                   {" "},
                   {words_for(board, piece).name + (piece.tile == Tile::Floor ? " (Del)" : ""),
                    in_hand ? ui::kSelected : ui::kPlain}},
                  kPaletteColumnWidth);
  }
  for (int row = area.origin.y; row < area.bottom(); ++row) canvas.text({origin.x - 1, row}, "│", ui::kFaint);
  return columns * kPaletteColumnWidth + 1;
}

// Cells two columns wide, whatever the board's own are, and glyphs in place of a ruled theme's wider ones.
ui::Theme palette_theme(ui::ThemeKind kind, bool unicode) {
  return {kind == ui::ThemeKind::Table ? ui::ThemeKind::Ascii : kind, Overrides().resolve(), unicode};
}

void draw_position(ui::Canvas& canvas, int row, const Desk& desk) {
  const bool narrow = canvas.size().width < 72;
  const std::string place =
      narrow ? fmt::format("{},{}", desk.cursor.y + 1, desk.cursor.x + 1)
             : describe(desk.cursor) + ": " + piece_name(desk.draft.board(), desk.under_cursor());
  draw_split(canvas, row,
             {{desk.pen_down ? "PEN DOWN" : "Brush", desk.pen_down ? ui::kSelected : ui::kFaint},
              {" " + piece_name(desk.draft.board(), desk.brush), ui::kStrong}},
             {place});
}

ui::Span problem_summary(const Desk& desk) {
  if (!desk.problems.empty()) return {fmt::format("! {}", fmt::join(desk.problems, ", ")), ui::kBad};
  return {desk.draft.board().proof ? "No problems; the proof wins" : "No problems found", ui::kGood};
}

void draw_key_bar(ui::Canvas& canvas, int first_row) {
  Point at{0, first_row};
  for (const Command& command : commands()) {
    if (command.brief.empty()) continue;
    const int width = ui::display_width(command.key_label) + 1 + ui::display_width(command.brief);
    if (at.x + width > canvas.size().width) at = {0, at.y + 1};
    if (at.y == canvas.size().height) return;
    at = canvas.text(at, command.key_label, ui::kAccent);
    at = canvas.text(at + Point{1, 0}, command.brief) + Point{2, 0};
  }
}

// Returns its first row. On a short screen a message takes the place of the problems.
int draw_foot(ui::Canvas& canvas, const Desk& desk) {
  const bool roomy = canvas.size().height >= kRoomyHeight;
  const ui::Span message =
      desk.message.text.empty() ? ui::Span{fixtures_in_words(desk), ui::kAccent} : desk.message;
  const bool has_message = !message.text.empty();
  std::vector<ui::Span> notes;
  if (roomy || has_message) {
    const PieceWords brush = words_for(desk.draft.board(), desk.brush);
    notes.push_back(has_message ? message
                                : ui::Span{fmt::format("{}: {}", brush.name, brush.help), ui::kFaint});
  }
  if (roomy || !has_message) notes.push_back(problem_summary(desk));

  const int first = canvas.size().height - 1 - static_cast<int>(notes.size()) - (roomy ? 2 : 1);
  int row = first;
  draw_position(canvas, row++, desk);
  for (const ui::Span& note : notes) ui::draw_line(canvas, {0, row++}, {note}, canvas.size().width);
  draw_key_bar(canvas, row);
  return first;
}

// A board with floor at its edge would otherwise end unseen.
void draw_outline(ui::Canvas& canvas, ui::Rect area, const ui::Theme& theme, Size board) {
  const ui::Rect outline = area.centred({board.width * theme.columns(), board.height}).inset(-1, -1);
  const bool fits = outline.size.width <= area.size.width && outline.size.height <= area.size.height;
  if (fits && !theme.is_ruled()) canvas.frame(outline);
}

}  // namespace

PieceWords words_for(const Board& board, Piece piece) {
  const Catalog& catalog = *board.catalog;
  if (const auto kind = board.creature_drawn_as(piece.glyph))
    return {catalog[*kind].title, ui::summary_of(catalog[*kind])};
  if (const auto item = board.item_drawn_as(piece.glyph))
    return {catalog[*item].title, ui::summary_of(catalog[*item])};
  return {std::string(info(piece.tile).name), std::string(info(piece.tile).help)};
}

void View::draw(ui::Canvas& canvas, const Desk& desk, const Settings& settings, ui::ThemeKind theme,
                bool unicode) {
  draw_heading(canvas, file_, desk, settings);
  ui::Rect area{{0, 1}, {canvas.size().width, draw_foot(canvas, desk) - 1}};
  if (desk.borders) {
    --area.size.height;
    ui::draw_line(canvas, {0, area.bottom()}, ui::border_legend(area.size.width), area.size.width);
  }
  if (desk.shows_palette) area.size.width -= draw_palette(canvas, area, palette_theme(theme, unicode), desk);

  const ui::Theme cells(theme, settings, unicode);
  const ui::Scene scene = ui::scene_of(desk.draft.board());
  follow_cursor(desk, ui::cells_fitting(cells, area.size));
  if (has_floor_edge(desk.draft.board().grid)) draw_outline(canvas, area, cells, scene.size);
  ui::Highlights highlights{{desk.cursor, ui::Highlight::Cursor}};
  if (desk.borders) ui::mark_borders(highlights, *desk.borders, scene, window_);
  ui::draw_board(canvas, area, cells, scene, window_, highlights);
}

void View::follow_cursor(const Desk& desk, Size room) {
  // A jump out of sight lands in the middle of the screen.
  if (!window_.size.contains(desk.cursor - window_.origin)) viewport_ = {};
  window_ = viewport_.follow(desk.draft.board().grid.size(), room, desk.cursor);
}

}  // namespace grotto::editor
