#include "tui/widgets/tabbed_list.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace grotto::ui {
namespace {

constexpr int kWideList = 64;

constexpr auto kListKeys = std::to_array<KeyHelp>({{"Up Down", "select"},
                                                   {"PgUp PgDn", "half a screen"},
                                                   {"Home End", "the first, the last"},
                                                   {"Left Right", "change the tab; so does Tab"},
                                                   {"Enter", "what the bottom line says"},
                                                   {"x", "the entry in full"},
                                                   {"Esc", "close"}});

// Returns whether they all fitted.
bool draw_lines(Canvas& canvas, Rect area, const std::vector<Line>& lines) {
  for (int row = 0; row < area.size.height && to_index(row) < lines.size(); ++row)
    draw_line(canvas, area.origin + Point{0, row}, lines[to_index(row)], area.size.width);
  return std::ssize(lines) <= area.size.height;
}

int tab_motion(Key key) {
  if (key.is(Key::Tab)) return key.shift ? -1 : 1;
  if (key.is(Key::Right) || key.is('d') || key.is('l') || key.is('6')) return 1;
  return key.is(Key::Left) || key.is('q') || key.is('a') || key.is('h') || key.is('4') ? -1 : 0;
}

class TabbedListView {
 public:
  explicit TabbedListView(TabbedList list) : list_(std::move(list)) {}

  std::size_t place() const { return to_index(selected_); }
  bool is_open() const { return tab_ < list_.tabs.size(); }
  const ListEntry* selected() const { return count() == 0 ? nullptr : &tab().entries[to_index(selected_)]; }

  void update(TabbedList list, Paragraph outcome) {
    list_ = std::move(list);
    outcome_ = std::move(outcome);
    if (is_open()) select(selected_);
  }

  // A click selects a tab or an entry, so that nothing is spent before it is read about. One on the entry
  // that is selected stands for Enter.
  Key resolve(Key key) {
    if (!key.is(Key::LeftButton)) return key;
    const std::optional<int> entry = rows_.item_at(key.at);
    if (entry) return std::exchange(selected_, *entry) == *entry ? Key{Key::Enter} : Key{};
    for (std::size_t index = 0, end = to_index(tabs_at_.x);
         key.at.y == tabs_at_.y && index < list_.tabs.size(); ++index) {
      end += to_index(display_width(list_.tabs[index].name)) + (index == tab_ ? 3 : 1);
      if (to_index(key.at.x) >= end) continue;
      tab_ = index;
      selected_ = 0;
      break;
    }
    return {};
  }

  void browse(Terminal& terminal, Key key) {
    outcome_ = {};
    if (key.asks_for_help()) return show_keys(terminal, "Keys", kListKeys);
    if (const ListEntry* entry = selected(); entry != nullptr && key.is('x'))
      show_page(terminal, entry->label, [&](int width) { return paragraph_lines(entry->details, width); });
    if (const int motion = tab_motion(key); motion != 0) {
      tab_ = (tab_ + (motion > 0 ? 1 : list_.tabs.size() - 1)) % list_.tabs.size();
      selected_ = 0;
    }
    select(selected_ + list_motion(key, terminal.size().height / 2, count()));
  }

  void draw(Canvas& canvas) {
    const Rect room = draw_box(canvas, canvas.size(), list_.title);
    const bool wide = room.size.width >= kWideList;
    draw_tabs(canvas, room);
    tabs_at_ = room.origin;
    const std::vector<Line> outcome = paragraph_lines({outcome_}, room.size.width);
    const int foot = std::min(static_cast<int>(outcome.size()), room.size.height / 3);
    draw_lines(canvas, {{room.origin.x, room.bottom() - foot}, {room.size.width, foot}}, outcome);

    const int head = wide ? 2 : 1;
    Rect list{room.origin + Point{0, head}, {room.size.width, room.size.height - head - foot}};
    Rect details = list;
    if (wide) {
      list.size.width = room.size.width / 2 - 3;
      details.origin.x = list.right() + 3;
      details.size.width = room.right() - details.origin.x;
    } else {
      list.size.height = std::clamp(count(), 1, room.size.height * 2 / 5);
      details.origin.y = list.bottom();
      details.size.height -= list.size.height;
    }
    rows_ = draw_list(canvas, list);
    const ListEntry* entry = selected();
    const bool fits =
        entry == nullptr || draw_lines(canvas, details, paragraph_lines(entry->details, details.size.width));
    draw_footer(canvas, room, footer(room.size.width, fits));
  }

 private:
  const ListTab& tab() const { return list_.tabs[tab_]; }
  int count() const { return static_cast<int>(tab().entries.size()); }
  void select(int index) { selected_ = std::clamp(index, 0, std::max(0, count() - 1)); }

  void draw_tabs(Canvas& canvas, Rect room) const {
    Line line;
    for (const ListTab& one : list_.tabs)
      line.push_back(&one == &tab() ? Span{"[" + one.name + "] ", kTitle} : Span{one.name + " ", kFaint});
    draw_line(canvas, room.origin, line, room.size.width);
  }

  ListRows draw_list(Canvas& canvas, Rect rows) const {
    if (count() == 0) canvas.text(rows.origin, tab().if_empty, kFaint, rows.size.width);
    const int shown = std::min(count(), rows.size.height);
    const int first = std::clamp(selected_ - shown / 2, 0, count() - shown);
    for (int row = 0; row < shown; ++row) {
      const ListEntry& entry = tab().entries[to_index(first + row)];
      draw_item(canvas, rows.origin + Point{0, row}, rows.size.width, {entry.label, 0, entry.note},
                first + row == selected_);
    }
    draw_scroll_marks(canvas, rows, first, count());
    return {{rows.origin, {rows.size.width, shown}}, first};
  }

  std::string footer(int width, bool details_fit) const {
    std::vector<std::string> keys;
    if (const ListEntry* entry = selected(); entry != nullptr && !entry->verb.empty())
      keys.push_back("Enter " + entry->verb);
    if (!details_fit) keys.emplace_back("x more");
    if (list_.tabs.size() > 1) keys.emplace_back("←→ tabs");
    keys.emplace_back("Esc closes");
    if (std::string full = fmt::to_string(fmt::join(keys, ", ")); display_width(full) <= width) return full;
    keys.back() = "Esc";
    return fmt::to_string(fmt::join(keys, " "));
  }

  TabbedList list_;
  std::size_t tab_ = 0;
  int selected_ = 0;
  Paragraph outcome_;
  // As last drawn.
  Point tabs_at_;
  ListRows rows_;
};

std::optional<Key> next_list_key(Terminal& terminal, TabbedListView& view) {
  const std::optional<Key> key = next_key(
      terminal, {}, [&](Canvas& canvas) { view.draw(canvas); }, Mouse::On);
  return key ? std::optional(view.resolve(*key)) : std::nullopt;
}

}  // namespace

void show_tabbed_list(Terminal& terminal, const std::function<TabbedList()>& compose,
                      const std::function<Paragraph(Action)>& act) {
  TabbedListView view(compose());
  while (view.is_open()) {
    const std::optional<Key> key = next_list_key(terminal, view);
    if (!key || key->is(Key::Escape) || key->is('i')) return;
    const ListEntry* entry = view.selected();
    if (entry != nullptr && entry->action && key->is(Key::Enter)) {
      Paragraph outcome = act(*entry->action);
      view.update(compose(), std::move(outcome));
    } else {
      view.browse(terminal, *key);
    }
  }
}

std::optional<std::size_t> pick_from_list(Terminal& terminal, std::string title, ListTab tab) {
  TabbedListView view({std::move(title), {std::move(tab)}});
  while (const std::optional<Key> key = next_list_key(terminal, view)) {
    if (key->is(Key::Enter)) return view.place();
    if (key->is(Key::Escape)) break;
    view.browse(terminal, *key);
  }
  return std::nullopt;
}

}  // namespace grotto::ui
