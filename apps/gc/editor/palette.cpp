#include "gc/editor/palette.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gc/editor/keys.hpp"

namespace grotto::editor {
namespace {

constexpr int kPaletteColumnWidth = 18;
// The palette gives way before a new board would have to scroll.
constexpr int kLeastBoardWidth = 40;

// A glyph that is also a command is typed after a quote.
std::string keys_for(char glyph) {
  const bool is_taken = is_free_glyph(glyph) && binding_for({static_cast<char32_t>(glyph)}) != nullptr;
  return is_taken ? std::string{'\'', glyph} : std::string{glyph, ' '};
}

// Cells two columns wide, whatever the board's own are, and glyphs in place of a ruled theme's wider ones.
ui::Theme palette_theme(ui::ThemeKind kind, bool unicode) {
  return {kind == ui::ThemeKind::Table ? ui::ThemeKind::Ascii : kind, Overrides().resolve(), unicode};
}

}  // namespace

int draw_palette(ui::Canvas& canvas, ui::Rect area, ui::ThemeKind kind, bool unicode, const edit::View& view,
                 Buttons<Swatch>& buttons) {
  const std::vector<Swatch>& pieces = view.palette;
  const int count = static_cast<int>(pieces.size());
  const int needed = (count + area.size.height - 1) / area.size.height;
  const int columns = std::min({2, needed, (area.size.width - 1 - kLeastBoardWidth) / kPaletteColumnWidth});
  if (columns == 0) return 0;

  const ui::Theme theme = palette_theme(kind, unicode);
  const int rows = std::min(area.size.height, (count + columns - 1) / columns);
  const int shown = std::min(count, rows * columns);
  const int selected = static_cast<int>(view.brush_place);
  const int first = std::clamp(selected - shown / 2, 0, count - shown);
  const Point origin{area.right() - columns * kPaletteColumnWidth,
                     area.origin.y + (area.size.height - rows) / 2};
  for (int place = 0; place < shown; ++place) {
    const Swatch& swatch = pieces[to_index(first + place)];
    const edit::PaletteEntry entry = edit::entry_for(*view.board, swatch);
    const Point at = origin + Point{place / rows * kPaletteColumnWidth, place % rows};
    buttons.emplace_back(ui::Rect{at, {kPaletteColumnWidth, 1}}, swatch);
    const bool in_hand = first + place == selected;
    const ui::Sprite sprite = theme.sprite(in_hand ? view.brush.look : entry.look);
    ui::draw_line(canvas, at,
                  {{in_hand ? ">" : " ", ui::kTitle},
                   {keys_for(entry.glyph), ui::kAccent},
                   {sprite.text, sprite.style},
                   {" "},
                   {entry.name + (swatch == Swatch{} ? " (Del)" : ""), in_hand ? ui::kSelected : ui::kPlain}},
                  kPaletteColumnWidth);
  }
  for (int row = area.origin.y; row < area.bottom(); ++row) canvas.text({origin.x - 1, row}, "│", ui::kFaint);
  return columns * kPaletteColumnWidth + 1;
}

Buttons<edit::Tool> draw_tool_bar(ui::Canvas& canvas, int row, const edit::View& view) {
  constexpr std::array<std::string_view, 4> kMirrorMarks{"", " |", " -", " +"};
  Buttons<edit::Tool> buttons;
  Point at{0, row};
  const auto add = [&](std::size_t key, std::string_view name, bool is_on) {
    at = canvas.text(at, std::to_string(key), ui::kAccent) + Point{1, 0};
    at = canvas.text(at, name, is_on ? ui::kSelected : ui::kFaint) + Point{1, 0};
  };
  for (const std::string_view name : edit::kToolNames) {
    const Point start = at;
    const auto tool = static_cast<edit::Tool>(buttons.size());
    add(to_index(tool) + 1, name, tool == view.tool);
    buttons.emplace_back(ui::Rect{start, {at.x - start.x, 1}}, tool);
  }
  add(8, fmt::format("Mirror{}", kMirrorMarks[to_index(view.mirror)]), view.mirror != Mirror::Off);
  add(9, "Edges", false);
  return buttons;
}

}  // namespace grotto::editor
