#include "gc/editor/palette.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "edit/tools/layering.hpp"
#include "gc/editor/commands.hpp"
#include "text/descriptions.hpp"

namespace grotto::editor {
namespace {

constexpr int kPaletteColumnWidth = 18;
// The palette gives way before a new board would have to scroll.
constexpr int kLeastBoardWidth = 40;

// Players call all four guards "guard", but an author has to tell them apart, and to name them in rules.
std::string spaced(std::string name) {
  std::replace(name.begin(), name.end(), '_', ' ');
  return name;
}

// A glyph that is also a command is typed after a quote.
std::string keys_for(const Board& board, const Swatch& swatch) {
  char glyph = swatch.kind.empty() ? glyph_of(board, swatch.piece) : ' ';
  if (const OwnTile* tile = swatch.piece.tile == Tile::Own ? tile_to_paint(board, swatch.kind) : nullptr) {
    const char own = glyph_of(*tile, board.legend);
    const std::optional<Stack> drawn = stack_drawn_as(board, own);
    if ((!drawn || drawn == stack_named(*board.catalog, tile->name)) && is_free_glyph(own)) glyph = own;
  }
  const bool is_taken = is_free_glyph(glyph) && command_for({static_cast<char32_t>(glyph)}) != nullptr;
  return is_taken ? std::string{'\'', glyph} : std::string{glyph, ' '};
}

// Cells two columns wide, whatever the board's own are, and glyphs in place of a ruled theme's wider ones.
ui::Theme palette_theme(ui::ThemeKind kind, bool unicode) {
  return {kind == ui::ThemeKind::Table ? ui::ThemeKind::Ascii : kind, Overrides().resolve(), unicode};
}

PieceWords words_for_piece(const Board& board, Piece piece) {
  if (const Stack stack = stack_of(board, piece); !stack.flats.empty())
    return {in_words(*board.catalog, stack), "a stack of the legend"};
  const Catalog& catalog = *board.catalog;
  if (const auto kind = board.creature_in(piece)) return {catalog[*kind].title, summary_of(catalog[*kind])};
  if (const auto item = board.item_in(piece)) return {catalog[*item].title, summary_of(catalog[*item])};
  return {std::string(catalog.title_of(piece.tile)), std::string(info(piece.tile).help)};
}

}  // namespace

PieceWords words_for(const Board& board, const Swatch& swatch) {
  if (const OwnTile* tile = swatch.piece.tile == Tile::Own ? tile_to_paint(board, swatch.kind) : nullptr)
    return {tile->stock.empty() ? tile->title : spaced(tile->name),
            tile->description.empty() ? fmt::format("on the {} layer", kLayerNames[to_index(tile->layer)])
                                      : tile->description};
  const Catalog& catalog = *board.catalog;
  if (const auto kind = find_named<CreatureKindId>(catalog.creatures, swatch.kind))
    return {catalog[*kind].title, summary_of(catalog[*kind])};
  if (const auto item = find_named<ItemId>(catalog.items, swatch.kind))
    return {catalog[*item].title, summary_of(catalog[*item])};
  return words_for_piece(board, swatch.piece);
}

int draw_palette(ui::Canvas& canvas, ui::Rect area, ui::ThemeKind kind, bool unicode,
                 const EditorState& state, Buttons<Swatch>& buttons) {
  const Board& board = state.draft.board();
  const std::vector<Swatch> pieces = swatches(board);
  const int count = static_cast<int>(pieces.size());
  const int needed = (count + area.size.height - 1) / area.size.height;
  const int columns = std::min({2, needed, (area.size.width - 1 - kLeastBoardWidth) / kPaletteColumnWidth});
  if (columns == 0) return 0;

  const ui::Theme theme = palette_theme(kind, unicode);
  const int rows = std::min(area.size.height, (count + columns - 1) / columns);
  const int shown = std::min(count, rows * columns);
  const int selected = static_cast<int>(state.brush_place(pieces));
  const int first = std::clamp(selected - shown / 2, 0, count - shown);
  const Point origin{area.right() - columns * kPaletteColumnWidth,
                     area.origin.y + (area.size.height - rows) / 2};
  for (int place = 0; place < shown; ++place) {
    const Swatch& swatch = pieces[to_index(first + place)];
    const Piece piece = swatch.piece;
    const Point at = origin + Point{place / rows * kPaletteColumnWidth, place % rows};
    buttons.emplace_back(ui::Rect{at, {kPaletteColumnWidth, 1}}, swatch);
    const bool in_hand = first + place == selected;
    const ui::Sprite sprite = theme.sprite(cell_view_of_swatch(board, in_hand ? state.swatch() : swatch));
    ui::draw_line(canvas, at,
                  {{in_hand ? ">" : " ", ui::kTitle},
                   {keys_for(board, swatch), ui::kAccent},
                   {sprite.text, sprite.style},
                   {" "},
                   {words_for(board, swatch).name + (piece == Piece{} ? " (Del)" : ""),
                    in_hand ? ui::kSelected : ui::kPlain}},
                  kPaletteColumnWidth);
  }
  for (int row = area.origin.y; row < area.bottom(); ++row) canvas.text({origin.x - 1, row}, "│", ui::kFaint);
  return columns * kPaletteColumnWidth + 1;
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
    add(to_index(tool) + 1, name, tool == tools.tool);
    buttons.emplace_back(ui::Rect{start, {at.x - start.x, 1}}, tool);
  }
  add(8, fmt::format("Mirror{}", kMirrorMarks[to_index(tools.mirror)]), tools.mirror != Mirror::Off);
  add(9, "Edges", false);
  return buttons;
}

}  // namespace grotto::editor
