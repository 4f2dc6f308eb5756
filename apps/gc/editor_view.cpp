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

std::string piece_name(const Board& board, const Swatch& swatch) {
  const Piece piece = swatch.piece;
  const std::string name = words_for(board, swatch).name;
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
int draw_palette(ui::Canvas& canvas, ui::Rect area, const ui::Theme& theme, const Desk& desk,
                 Buttons<Swatch>& buttons) {
  const Board& board = desk.draft.board();
  const std::vector<Swatch> pieces = swatches(board);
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
    const Swatch& swatch = pieces[slot(first + place)];
    const Piece piece = swatch.piece;
    const Point at = origin + Point{place / rows * kPaletteColumnWidth, place % rows};
    buttons.emplace_back(ui::Rect{at, {kPaletteColumnWidth, 1}}, swatch);
    const bool in_hand = first + place == selected;
    const ui::Sprite sprite = theme.sprite(sight_of_swatch(board, in_hand ? desk.swatch() : swatch));
    ui::draw_line(canvas, at,
                  {{in_hand ? ">" : " ", ui::kTitle},
                   {swatch.kind.empty() ? keys_for_piece(piece) : "  ", ui::kAccent},
                   {sprite.text, sprite.style},
                   {" "},
                   {words_for(board, swatch).name + (piece.tile == Tile::Floor ? " (Del)" : ""),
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
             : describe(desk.cursor) + ": " +
                   piece_name(desk.draft.board(), swatch_at(desk.draft.board(), desk.cursor));
  draw_split(canvas, row,
             {{desk.pen_down ? "PEN DOWN" : std::string(kToolNames[slot(desk.tools.tool)]),
               desk.pen_down ? ui::kSelected : ui::kFaint},
              {" " + piece_name(desk.draft.board(), desk.swatch()), ui::kStrong}},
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
    const PieceWords brush = words_for(desk.draft.board(), desk.swatch());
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

Buttons<Tool> draw_tool_bar(ui::Canvas& canvas, int row, const Toolbox& tools) {
  constexpr std::array<std::string_view, 4> kMirrorMarks{"", " |", " -", " +"};
  Buttons<Tool> buttons;
  Point at{0, row};
  const auto add = [&](std::size_t key, std::string_view name, bool is_on) {
    at = canvas.text(at, std::to_string(key), ui::kAccent) + Point{1, 0};
    at = canvas.text(at, name, is_on ? ui::kSelected : ui::kFaint) + Point{1, 0};
  };
  for (const std::string_view name : kToolNames) {
    const Point start = at;
    const auto tool = static_cast<Tool>(buttons.size());
    add(slot(tool) + 1, name, tool == tools.tool);
    buttons.emplace_back(ui::Rect{start, {at.x - start.x, 1}}, tool);
  }
  add(8, fmt::format("Mirror{}", kMirrorMarks[slot(tools.mirror)]), tools.mirror != Mirror::Off);
  add(0, "More", false);
  return buttons;
}

template <typename T>
std::optional<T> button_at(const Buttons<T>& buttons, Point at) {
  for (const auto& button : buttons) {
    if (button.first.size.contains(at - button.first.origin)) return button.second;
  }
  return std::nullopt;
}

// The nearest cell of an area.
Point nearest_in(ui::Rect area, Point p) {
  return {std::clamp(p.x, area.origin.x, area.right() - 1),
          std::clamp(p.y, area.origin.y, area.bottom() - 1)};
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

PieceWords words_for(const Board& board, const Swatch& swatch) {
  const Catalog& catalog = *board.catalog;
  if (const auto kind = find_named<CreatureKindId>(catalog.creatures, swatch.kind))
    return {catalog[*kind].title, ui::summary_of(catalog[*kind])};
  if (const auto item = find_named<ItemId>(catalog.items, swatch.kind))
    return {catalog[*item].title, ui::summary_of(catalog[*item])};
  return words_for(board, swatch.piece);
}

std::optional<Tool> View::tool_at(Point at) const { return button_at(tool_buttons_, at); }

std::optional<Swatch> View::swatch_at(Point at) const { return button_at(swatch_buttons_, at); }

Point View::cell_near(Point at) const {
  const Point offset = nearest_in(drawn_.inset(-1, -1), at) - drawn_.origin;
  const auto cell = [](int distance, int pitch) { return distance < 0 ? -1 : distance / pitch; };
  return window_.origin + Point{cell(offset.x, pitch_.width), cell(offset.y, pitch_.height)};
}

Point View::scroll(Point cells, Size board, Point cursor) {
  window_.origin = kept_within({window_.origin + cells, window_.size}, board).corner;
  return nearest_in({{}, board}, nearest_in(window_, cursor));
}

void View::draw(ui::Canvas& canvas, const Desk& desk, const Settings& settings, ui::ThemeKind theme,
                bool unicode) {
  draw_heading(canvas, file_, desk, settings);
  ui::Rect area{{0, 1}, {canvas.size().width, draw_foot(canvas, desk) - 1}};
  tool_buttons_.clear();
  swatch_buttons_.clear();
  if (canvas.size().height >= kRoomyHeight) {
    tool_buttons_ = draw_tool_bar(canvas, area.origin.y++, desk.tools);
    --area.size.height;
  }
  if (desk.borders) {
    --area.size.height;
    ui::draw_line(canvas, {0, area.bottom()}, ui::border_legend(area.size.width), area.size.width);
  }
  if (desk.shows_palette)
    area.size.width -= draw_palette(canvas, area, palette_theme(theme, unicode), desk, swatch_buttons_);

  const ui::Theme cells(theme, settings, unicode);
  follow_cursor(desk, ui::cells_fitting(cells, area.size));
  const int rule = cells.is_ruled() ? 1 : 0;
  pitch_ = {cells.columns() + rule, 1 + rule};
  drawn_ = area.centred(ui::drawn_size(cells, window_.size)).inset(rule, rule);
  const ui::Scene scene = preview_scene(desk, window_);
  if (has_floor_edge(desk.draft.board().grid)) draw_outline(canvas, area, cells, scene.size);
  ui::Highlights highlights{{desk.cursor, ui::Highlight::Cursor}};
  mark_selection(highlights, desk, window_);
  if (desk.borders) ui::mark_borders(highlights, *desk.borders, scene, window_);
  ui::draw_board(canvas, area, cells, scene, window_, highlights);
}

void View::follow_cursor(const Desk& desk, Size room) {
  const ui::Rect before = window_;
  held_ = held_ && steps_between(desk.cursor, nearest_in(before, desk.cursor)) <= 1;
  // A jump out of sight lands in the middle of the screen.
  if (!window_.size.contains(desk.cursor - window_.origin)) viewport_ = {};
  window_ = viewport_.follow(desk.draft.board().grid.size(), room, desk.cursor);
  held_ = held_ && window_.size == before.size;
  if (!held_) return;
  const Point corner = before.origin + desk.cursor - nearest_in(before, desk.cursor);
  window_.origin = kept_within({corner, window_.size}, desk.draft.board().grid.size()).corner;
}

}  // namespace grotto::editor
