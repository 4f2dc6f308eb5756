#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tui/terminal.hpp"

// Each widget is a box over a backdrop, and runs until it is answered. Esc, or a Quit, answers "nothing".
namespace grotto::ui {

struct MenuItem {
  std::string label;
  // Picks it at once, and is shown beside it. 0 is none.
  char32_t key = 0;
  // Shown on the right.
  std::string detail{};
  // Names the items after it, and cannot be picked. Never the last.
  bool is_heading = false;
  // Picks it too, and is not shown.
  char32_t other_key = 0;
  // A line or two, shown under the list while it is selected.
  std::string about{};
};

enum class Placement : std::uint8_t { Middle, Top, Bottom };

// With `text` and a few items, it is a dialog.
struct Menu {
  std::string title;
  std::string text{};
  std::vector<MenuItem> items{};
  std::size_t selected = 0;
  // If empty, it names Enter and Esc.
  std::string footer{};
  Style title_style = kTitle;
  Placement placement = Placement::Middle;
};

std::optional<std::size_t> choose(Terminal& terminal, const Painter& backdrop, const Menu& menu);

// The same where Left and Right turn an item's value: `turn` is then -1 or 1, and otherwise 0.
struct MenuChoice {
  std::size_t item = 0;
  int turn = 0;
};
std::optional<MenuChoice> choose_or_turn(Terminal& terminal, const Painter& backdrop, const Menu& menu);

// Where a list's items were drawn, for the mouse.
struct ListRows {
  Rect area{};
  int first = 0;

  std::optional<int> item_at(Point at) const {
    return area.size.contains(at - area.origin) ? std::optional(first + at.y - area.origin.y) : std::nullopt;
  }
};
// Takes `y` and `n`, and starts on No.
bool confirm(Terminal& terminal, const Painter& backdrop, const std::string& title,
             const std::string& question);
void tell(Terminal& terminal, const Painter& backdrop, const std::string& title, const std::string& text);
// Shows the text, and returns whichever key comes next, Esc included.
std::optional<Key> ask_key(Terminal& terminal, const Painter& backdrop, const std::string& title,
                           const std::string& text, const std::string& footer = "Esc cancels");

struct Prompt {
  std::string title;
  std::string text{};
  // Typing replaces it; Backspace or an arrow key starts editing it.
  std::string initial{};
  std::size_t max_characters = 200;
  std::string footer = "Enter accepts, Esc cancels";
};

std::optional<std::string> ask_text(Terminal& terminal, const Painter& backdrop, const Prompt& prompt);

struct Span {
  std::string text;
  Style style{};
};
using Line = std::vector<Span>;
int line_width(const Line& line);
// Each wrapped in its own style. Empty ones take no row.
std::vector<Line> paragraph_lines(const std::vector<Paragraph>& paragraphs, int width);

// Fills the screen and scrolls. `lines` is given the width that they may take.
void show_page(Terminal& terminal, const std::string& title,
               const std::function<std::vector<Line>(int)>& lines);

struct KeyHelp {
  std::string_view keys;
  std::string_view effect;
};

// A page of the text, and then of the keys.
void show_keys(Terminal& terminal, const std::string& title, std::span<const KeyHelp> keys,
               const std::string& text = {});

// Draws a frame with room for `content` and a margin, shrunk to fit, and returns that room.
Rect draw_box(Canvas& canvas, Size content, std::string_view title, Style title_style = kTitle,
              Placement placement = Placement::Middle);
void draw_line(Canvas& canvas, Point at, const Line& line, int room);
void draw_item(Canvas& canvas, Point at, int width, const MenuItem& item, bool selected);
void draw_footer(Canvas& canvas, Rect room, std::string_view footer);
void draw_scroll_marks(Canvas& canvas, Rect rows, int first, int total);

// While it is off, the terminal's own selecting and pasting work.
enum class Mouse : std::uint8_t { Off, On };
// Draws until a key is pressed or, with the mouse on, a click made or the wheel turned. Nothing means Quit.
std::optional<Key> next_key(Terminal& terminal, const Painter& backdrop, const Painter& widget,
                            Mouse mouse = Mouse::Off);
// How far a key moves through a list, in any key preset.
int list_motion(Key key, int page, int total);

}  // namespace grotto::ui
