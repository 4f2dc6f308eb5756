#include "tui/widgets/widgets.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace grotto::ui {
namespace {

constexpr Size kBoxMargin{2, 1};
constexpr int kReadableWidth = 52;

constexpr auto kMenuKeys = std::to_array<KeyHelp>({{"Up Down", "select"},
                                                   {"PgUp PgDn", "half a screen"},
                                                   {"Home End", "the first, the last"},
                                                   {"Enter", "choose; so does a key shown beside an entry"},
                                                   {"Esc", "close"}});

template <typename Items>
int count_of(const Items& items) {
  return static_cast<int>(items.size());
}

Size most_content(const Canvas& canvas) {
  return canvas.area().inset(kBoxMargin.width, kBoxMargin.height).size;
}

int prose_width(std::string_view text) {
  int width = 0;
  for (const std::string& line : wrapped(text, kReadableWidth)) width = std::max(width, display_width(line));
  return width;
}

bool is_cut(std::string_view text, const std::vector<std::string>& shown, int width) {
  return wrapped(text, width).size() > shown.size();
}

void draw_prose(Canvas& canvas, Point at, const std::vector<std::string>& lines) {
  for (const std::string& line : lines) canvas.text({at.x, at.y++}, line);
}

std::string item_note(const MenuItem& item) {
  return item.detail.empty() && item.key != 0 ? key_name(item.key) : item.detail;
}

std::string footer_of(const Menu& menu) {
  if (!menu.footer.empty()) return menu.footer;
  return menu.items.empty() ? "Esc closes" : "Enter chooses, Esc closes";
}

int menu_width(const Menu& menu) {
  int width =
      std::max({20, display_width(menu.title), display_width(footer_of(menu)), prose_width(menu.text)});
  for (const MenuItem& item : menu.items)
    width = std::max(width, display_width(item.label) + display_width(item_note(item)) + 4);
  return width;
}

bool tells_about_items(const Menu& menu) {
  return std::any_of(menu.items.begin(), menu.items.end(),
                     [](const MenuItem& item) { return !item.about.empty(); });
}

ListRows draw_menu(Canvas& canvas, const Menu& menu, int selected) {
  // A blank row, and two of text.
  constexpr int kAboutRows = 3;
  const Size most = most_content(canvas);
  const int about_rows = tells_about_items(menu) ? kAboutRows : 0;
  const int width = std::min(most.width, std::max(menu_width(menu), about_rows > 0 ? kReadableWidth : 0));
  const int total = count_of(menu.items);
  std::vector<std::string> text = fitted(menu.text, {width, most.height - std::min(total, 4)});
  const std::string footer = is_cut(menu.text, text, width) ? "? reads it all, Esc closes" : footer_of(menu);
  if (!text.empty() && total > 0 && count_of(text) + total < most.height) text.emplace_back();
  const int shown = std::min(total, most.height - count_of(text) - about_rows);
  const Rect room = draw_box(canvas, {width, count_of(text) + shown + about_rows}, menu.title,
                             menu.title_style, menu.placement);
  draw_prose(canvas, room.origin, text);
  draw_footer(canvas, room, footer);
  const Rect rows{room.origin + Point{0, count_of(text)}, {width, shown}};
  const int first = std::clamp(selected - shown / 2, 0, total - shown);
  for (int row = 0; row < shown; ++row)
    draw_item(canvas, rows.origin + Point{0, row}, width, menu.items[to_index(first + row)],
              first + row == selected);
  draw_scroll_marks(canvas, rows, first, total);
  if (about_rows > 0)
    draw_prose(canvas, {rows.origin.x, rows.bottom() + 1},
               fitted(menu.items[to_index(selected)].about, {width, about_rows - 1}));
  return {rows, first};
}

// With whatever a small screen may have cut off.
void explain_menu(Terminal& terminal, const Menu& menu, int selected) {
  std::string text = menu.text;
  if (!menu.items.empty()) {
    const MenuItem& item = menu.items[to_index(selected)];
    text += (text.empty() ? "> " : "\n\n> ") + item.label + "  " + item_note(item) +
            (item.about.empty() ? "" : "\n" + item.about);
  }
  show_keys(terminal, menu.title, std::span(kMenuKeys).first(menu.items.empty() ? 0 : kMenuKeys.size()),
            text);
}

// The item at this place, or the nearest in that direction that is not a heading. The list wraps round.
int pickable_item(const Menu& menu, int place, int direction) {
  const int total = count_of(menu.items);
  if (total == 0) return 0;
  place = (place + total) % total;
  return menu.items[to_index(place)].is_heading ? pickable_item(menu, place + direction, direction) : place;
}

// A capital that no item has does for its small letter, as Caps Lock may be on.
std::optional<std::size_t> item_for(const Menu& menu, Key key) {
  if (key.is_chord()) return std::nullopt;
  for (const char32_t code : {key.character(), key.code, without_shift(key.code)}) {
    for (std::size_t item = 0; item < menu.items.size(); ++item) {
      if (code == menu.items[item].key || code == menu.items[item].other_key) return item;
    }
  }
  return std::nullopt;
}

class TextField {
 public:
  explicit TextField(const Prompt& prompt) : limit_(prompt.max_characters) {
    for (std::string_view rest = prompt.initial; !rest.empty();) characters_ += take_character(rest);
    cursor_ = characters_.size();
  }

  std::string text(std::size_t from = 0, std::size_t count = std::u32string::npos) const {
    std::string bytes;
    for (const char32_t character : characters_.substr(from, count)) bytes += to_utf8(character);
    return bytes;
  }

  void edit(Key key) {
    if (key.is_ctrl('u') || (untouched_ && key.is_text())) {
      characters_.clear();
      cursor_ = 0;
    }
    untouched_ = false;
    if (key.is_text() && characters_.size() < limit_) characters_.insert(cursor_++, 1, key.character());
    if (key.is(Key::Backspace) && cursor_ > 0) characters_.erase(--cursor_, 1);
    if (key.is(Key::Delete)) characters_.erase(cursor_, 1);
    if (key.is(Key::Left) && cursor_ > 0) --cursor_;
    if (key.is(Key::Right) && cursor_ < characters_.size()) ++cursor_;
    if (key.is(Key::Home)) cursor_ = 0;
    if (key.is(Key::End)) cursor_ = characters_.size();
  }

  // Its lines become one.
  void paste(std::string_view pasted) {
    for (std::string_view rest = pasted.substr(0, pasted.find_last_not_of('\n') + 1); !rest.empty();) {
      const char32_t character = take_character(rest);
      const bool is_control = character < ' ' || (character >= 0x7f && character < 0xa0);
      edit({is_control ? U' ' : character});
    }
  }

  void draw(Canvas& canvas, Point at, int width) const {
    const int end = at.x + width;
    std::size_t first = cursor_;
    while (first > 0 && display_width(text(first - 1, cursor_ - first + 1)) <= width - 4) --first;
    at = canvas.text(at, "> ", kAccent);
    at = canvas.text(at, text(first, cursor_ - first), untouched_ ? kSelected : kStrong);
    if (cursor_ == characters_.size()) {
      canvas.text(at, " ", kSelected);
    } else {
      at = canvas.text(at, text(cursor_, 1), kSelected);
      canvas.text(at, text(cursor_ + 1), kStrong, end - at.x);
    }
  }

 private:
  std::u32string characters_;
  std::size_t cursor_ = 0;
  std::size_t limit_;
  bool untouched_ = true;
};

// Draws until a key is pressed or a text pasted. Nothing means Quit.
std::optional<Input> next_key_or_paste(Terminal& terminal, const Painter& backdrop, const Painter& widget,
                                       Mouse mouse = Mouse::Off) {
  terminal.report_mouse(mouse == Mouse::On);
  for (;;) {
    terminal.draw([&](Canvas& canvas) {
      if (backdrop) backdrop(canvas);
      widget(canvas);
    });
    Input input = terminal.read();
    if (input.kind == InputKind::Quit) return std::nullopt;
    const bool is_click = input.key.code == Key::LeftButton || input.key.code == Key::WheelUp ||
                          input.key.code == Key::WheelDown;
    if (input.kind == InputKind::Key || input.kind == InputKind::Paste ||
        (input.kind == InputKind::Mouse && mouse == Mouse::On && is_click))
      return input;
  }
}

}  // namespace

void draw_footer(Canvas& canvas, Rect room, std::string_view footer) {
  if (!footer.empty())
    canvas.text({room.origin.x - 1, room.bottom()}, " " + elided(footer, room.size.width) + " ", kFaint);
}

void draw_scroll_marks(Canvas& canvas, Rect rows, int first, int total) {
  if (first > 0) canvas.text({rows.right() + 1, rows.origin.y}, "↑", kTitle);
  if (first + rows.size.height < total) canvas.text({rows.right() + 1, rows.bottom() - 1}, "↓", kTitle);
}

int list_motion(Key key, int page, int total) {
  if (key.is_chord()) return 0;
  switch (without_shift(key.code)) {
    case Key::WheelUp:
    case Key::Up:
    case 'k':
    case 'z':
    case 'w':
    case '8': return -1;
    case Key::WheelDown:
    case Key::Down:
    case 'j':
    case 's':
    case '2': return 1;
    case Key::PageUp: return -page;
    case Key::PageDown: return page;
    case Key::Home: return -total;
    case Key::End: return total;
    default: return 0;
  }
}

void draw_item(Canvas& canvas, Point at, int width, const MenuItem& item, bool selected) {
  if (item.is_heading) {
    canvas.text(at, elided(item.label, width), kAccent);
    return;
  }
  const std::string note =
      elided(item_note(item), std::max(width / 3, width - display_width(item.label) - 3));
  const std::string label =
      padded((selected ? "> " : "  ") + item.label, width - display_width(note) - 1) + " ";
  canvas.text(canvas.text(at, label, selected ? kSelected : kPlain), note, selected ? kSelected : kFaint);
}

std::optional<Key> next_key(Terminal& terminal, const Painter& backdrop, const Painter& widget, Mouse mouse) {
  while (const std::optional<Input> input = next_key_or_paste(terminal, backdrop, widget, mouse)) {
    if (input->kind != InputKind::Paste) return input->key;
  }
  return std::nullopt;
}

Rect draw_box(Canvas& canvas, Size content, std::string_view title, Style title_style, Placement placement) {
  const Size most = most_content(canvas);
  Rect box = canvas.area().centred({std::min(content.width, most.width) + 2 * kBoxMargin.width,
                                    std::min(content.height, most.height) + 2 * kBoxMargin.height});
  if (placement == Placement::Top) box.origin.y = 0;
  if (placement == Placement::Bottom) box.origin.y = canvas.size().height - box.size.height;
  canvas.frame(box, title, title_style);
  return box.inset(kBoxMargin.width, kBoxMargin.height);
}

int line_width(const Line& line) {
  int width = 0;
  for (const Span& span : line) width += display_width(span.text);
  return width;
}

std::vector<Line> paragraph_lines(const std::vector<Paragraph>& paragraphs, int width) {
  std::vector<Line> lines;
  for (const Paragraph& paragraph : paragraphs) {
    if (paragraph.text.empty()) continue;
    for (std::string& line : wrapped(paragraph.text, width))
      lines.push_back({{std::move(line), style_of(paragraph.tone)}});
  }
  return lines;
}

void draw_line(Canvas& canvas, Point at, const Line& line, int room) {
  const int end = at.x + room;
  for (const Span& span : line) at = canvas.text(at, elided(span.text, end - at.x), span.style);
}

std::optional<MenuChoice> choose_or_turn(Terminal& terminal, const Painter& backdrop, const Menu& menu) {
  const int total = count_of(menu.items);
  int selected = pickable_item(menu, std::min(static_cast<int>(menu.selected), total - 1), 1);
  ListRows rows;
  const Painter widget = [&](Canvas& canvas) { rows = draw_menu(canvas, menu, selected); };
  while (const std::optional<Key> key =
             next_key(terminal, backdrop, widget, total > 0 ? Mouse::On : Mouse::Off)) {
    if (const std::optional<std::size_t> item = item_for(menu, *key)) return MenuChoice{*item};
    if (key->asks_for_help()) explain_menu(terminal, menu, selected);
    if (key->is(Key::Escape) || (total == 0 && key->is(Key::Enter))) break;
    if (total == 0) continue;
    if (key->is(Key::Enter)) return MenuChoice{to_index(selected)};
    if (key->is(Key::Left) || key->is(Key::Right))
      return MenuChoice{to_index(selected), key->is(Key::Left) ? -1 : 1};
    if (const auto item = key->is(Key::LeftButton) ? rows.item_at(key->at) : std::nullopt;
        item && !menu.items[to_index(*item)].is_heading)
      return MenuChoice{to_index(*item)};
    const int motion = list_motion(*key, terminal.size().height / 2, total);
    selected = std::abs(motion) == 1 ? pickable_item(menu, selected + motion, motion)
                                     : pickable_item(menu, std::clamp(selected + motion, 0, total - 1), 1);
  }
  return std::nullopt;
}

std::optional<std::size_t> choose(Terminal& terminal, const Painter& backdrop, const Menu& menu) {
  std::optional<MenuChoice> choice = choose_or_turn(terminal, backdrop, menu);
  for (Menu again = menu; choice && choice->turn != 0; choice = choose_or_turn(terminal, backdrop, again))
    again.selected = choice->item;
  return choice ? std::optional(choice->item) : std::nullopt;
}

bool confirm(Terminal& terminal, const Painter& backdrop, const std::string& title,
             const std::string& question) {
  return choose(terminal, backdrop, {title, question, {{"Yes", 'y'}, {"No", 'n'}}, 1}) == std::size_t{0};
}

void tell(Terminal& terminal, const Painter& backdrop, const std::string& title, const std::string& text) {
  choose(terminal, backdrop, {.title = title, .text = text, .footer = "Enter or Esc closes"});
}

std::optional<Key> ask_key(Terminal& terminal, const Painter& backdrop, const std::string& title,
                           const std::string& text, const std::string& footer) {
  const Menu menu{.title = title, .text = text, .footer = footer};
  return next_key(terminal, backdrop, [&](Canvas& canvas) { draw_menu(canvas, menu, 0); });
}

std::optional<std::string> ask_text(Terminal& terminal, const Painter& backdrop, const Prompt& prompt) {
  TextField field(prompt);
  const Painter widget = [&](Canvas& canvas) {
    const Size most = most_content(canvas);
    const int width = std::min(most.width, std::max(36, prose_width(prompt.text)));
    const std::vector<std::string> text = fitted(prompt.text, {width, most.height - 1});
    const Rect room = draw_box(canvas, {width, count_of(text) + 1}, prompt.title);
    draw_prose(canvas, room.origin, text);
    field.draw(canvas, {room.origin.x, room.bottom() - 1}, width);
    draw_footer(canvas, room,
                is_cut(prompt.text, text, width) ? "F1 reads it all, Esc cancels" : prompt.footer);
  };
  while (const std::optional<Input> input = next_key_or_paste(terminal, backdrop, widget)) {
    if (input->key.is(Key::Enter)) return field.text();
    if (input->key.is(Key::Escape)) break;
    if (input->kind == InputKind::Paste) {
      field.paste(input->pasted);
    } else if (input->key.is(Key::F1)) {
      show_keys(terminal, prompt.title, {}, prompt.text);
    } else {
      field.edit(input->key);
    }
  }
  return std::nullopt;
}

void show_page(Terminal& terminal, const std::string& title,
               const std::function<std::vector<Line>(int)>& lines) {
  int first = 0;
  int total = 0;
  const Painter widget = [&](Canvas& canvas) {
    const Rect room = draw_box(canvas, canvas.size(), title);
    const std::vector<Line> page = lines(room.size.width);
    total = count_of(page);
    first = std::clamp(first, 0, std::max(0, total - room.size.height));
    for (int row = 0; row < std::min(total, room.size.height); ++row)
      draw_line(canvas, room.origin + Point{0, row}, page[to_index(first + row)], room.size.width);
    draw_scroll_marks(canvas, room, first, total);
    draw_footer(canvas, room, total > room.size.height ? "Up and Down scroll, Esc closes" : "Esc closes");
  };
  while (const std::optional<Key> key = next_key(terminal, {}, widget)) {
    const int page = terminal.size().height - 3;
    const int motion = key->is(' ') ? page : list_motion(*key, page, total);
    if (key->is(Key::Escape) || key->is(Key::Enter) || key->is('q') || key->asks_for_help()) return;
    first += motion;
  }
}

void show_keys(Terminal& terminal, const std::string& title, std::span<const KeyHelp> keys,
               const std::string& text) {
  int column = 0;
  for (const KeyHelp& row : keys) column = std::max(column, display_width(row.keys) + 1);
  show_page(terminal, title, [&](int width) {
    std::vector<Line> lines = paragraph_lines({{text}}, width);
    if (!lines.empty() && !keys.empty()) lines.emplace_back();
    for (KeyHelp row : keys) {
      for (std::string& line : wrapped(row.effect, width - column))
        lines.push_back({{padded(std::exchange(row.keys, {}), column), kAccent}, {std::move(line)}});
    }
    return lines;
  });
}

}  // namespace grotto::ui
