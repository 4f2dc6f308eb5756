#include "tui/draw/canvas.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cwchar>
#include <cwctype>

#include "base/text.hpp"

namespace grotto::ui {
namespace {

int character_width(char32_t character) {
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

constexpr int kRoomForThreeDots = 10;

struct Shown {
  wchar_t character;
  int columns;
};

wchar_t ascii_stand_in(char32_t character) {
  constexpr std::u32string_view kFancy = U"─═│║·…↑→↓←▴▸▾◂█░";
  constexpr std::string_view kSimple = "-=||..^>v<^>v<#.";
  if (const std::size_t at = kFancy.find(character); at != std::u32string_view::npos) return kSimple[at];
  const bool draws_boxes = character >= 0x2500 && character < 0x2580;
  return draws_boxes ? L'+' : L'?';
}

// In the locale of the terminal.
bool can_show(char32_t character) { return std::iswprint(static_cast<std::wint_t>(character)) != 0; }

Shown take_shown(std::string_view& text) {
  const char32_t character = take_character(text);
  if (!can_show(character)) return {ascii_stand_in(character), 1};
  return {static_cast<wchar_t>(character), character_width(character)};
}

// The longest start of a printable text that fits.
std::string_view fitting_start(std::string_view text, int columns) {
  std::string_view rest = text;
  for (std::string_view after = rest; !after.empty(); rest = after) {
    columns -= take_shown(after).columns;
    if (columns < 0) break;
  }
  return text.substr(0, text.size() - rest.size());
}

}  // namespace

Point Canvas::text(Point at, std::string_view text, Style style, int room) {
  const std::string safe = printable(text);
  for (std::string_view rest = fitting_start(safe, room); !rest.empty();) {
    const Shown shown = take_shown(rest);
    if (shown.columns == 0) {
      add_accent(at - Point{1, 0}, shown.character);
    } else {
      put(at, shown.character, shown.columns, style);
    }
    at.x += shown.columns;
  }
  return at;
}

void Canvas::centred_text(int row, std::string_view text, Style style) {
  const std::string fitting = elided(text, size().width);
  this->text({(size().width - display_width(fitting)) / 2, row}, fitting, style);
}

void Canvas::fill(Rect area, Style style) {
  for_each_point(area.size, [&](Point p) { put(area.origin + p, L' ', 1, style); });
}

void Canvas::frame(Rect area, std::string_view title, Style title_style) {
  fill(area);
  const Point first = area.origin;
  const Point last{area.right() - 1, area.bottom() - 1};
  for (int x = first.x; x < last.x; ++x) {
    for (const int y : {first.y, last.y}) text({x, y}, "─", kFaint);
  }
  for (int y = first.y; y < last.y; ++y) {
    for (const int x : {first.x, last.x}) text({x, y}, "│", kFaint);
  }
  text(first, "┌", kFaint);
  text({last.x, first.y}, "┐", kFaint);
  text({first.x, last.y}, "└", kFaint);
  text(last, "┘", kFaint);
  if (!title.empty()) text(first + Point{1, 0}, " " + elided(title, area.size.width - 4) + " ", title_style);
}

std::string Canvas::row_text(int row) const {
  std::string line;
  for (int x = 0; x < size().width; ++x) {
    for (const wchar_t character : std::wstring_view(glyphs_[{x, row}].characters.data()))
      line += to_utf8(static_cast<char32_t>(character));
  }
  return line;
}

void Canvas::put(Point at, wchar_t character, int columns, Style style) {
  const Point after = at + Point{columns, 0};
  if (!glyphs_.contains(at) || after.x > size().width) return;
  // Half of a wide character cannot stay.
  if (glyphs_[at].continues()) glyphs_[at - Point{1, 0}].characters = {L' '};
  if (glyphs_.contains(after) && glyphs_[after].continues()) glyphs_[after].characters = {L' '};
  glyphs_[at] = {{character}, style};
  if (columns == 2) glyphs_[at + Point{1, 0}] = {{0}, style};
}

void Canvas::add_accent(Point at, wchar_t accent) {
  if (!glyphs_.contains(at)) return;
  if (glyphs_[at].continues()) --at.x;
  auto& characters = glyphs_[at].characters;
  const std::size_t used = std::wcslen(characters.data());
  if (used + 1 < characters.size()) characters[used] = accent;
}

int display_width(std::string_view text) {
  const std::string safe = printable(text);
  int columns = 0;
  for (std::string_view rest = safe; !rest.empty();) columns += take_shown(rest).columns;
  return columns;
}

std::string elided(std::string_view text, int columns) {
  if (columns <= 0) return {};
  std::string safe = printable(text);
  if (fitting_start(safe, columns).size() == safe.size()) return safe;
  // In ASCII, a single dot would pass for the end of a sentence.
  const std::string mark = !can_show(U'…') && columns >= kRoomForThreeDots ? "..." : "…";
  return std::string(fitting_start(safe, columns - display_width(mark))) + mark;
}

std::string padded(std::string_view text, int columns) {
  const std::string fitting = elided(text, columns);
  return fitting + std::string(to_index(std::max(0, columns - display_width(fitting))), ' ');
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string paragraph = printable(take_until(text, '\n'));
    std::string_view rest = paragraph;
    do {
      std::string_view line = fitting_start(rest, std::max(columns, 2));
      const std::size_t space = line.size() < rest.size() ? rest.rfind(' ', line.size()) : 0;
      if (space != std::string_view::npos && space > 0) line = line.substr(0, space);
      lines.emplace_back(line);
      rest = trim(rest.substr(line.size()));
    } while (!rest.empty());
  }
  return lines;
}

std::vector<std::string> fitted(std::string_view text, Size room) {
  if (room.height <= 0) return {};
  std::vector<std::string> lines = wrapped(text, room.width);
  const std::size_t rows = to_index(room.height);
  if (lines.size() <= rows) return lines;
  lines[rows - 1] = elided(lines[rows - 1] + " " + lines[rows] + "…", room.width);
  lines.resize(rows);
  return lines;
}

}  // namespace grotto::ui
