#include "terminal/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace grotto::ui {
namespace {

constexpr int kWideLedger = 64;

constexpr auto kLedgerKeys = std::to_array<KeyHelp>({{"Up Down", "select"},
                                                     {"PgUp PgDn", "half a screen"},
                                                     {"Home End", "the first, the last"},
                                                     {"Left Right", "change the tab; so does Tab"},
                                                     {"Enter", "what the bottom line says"},
                                                     {"x", "the entry in full"},
                                                     {"Esc", "close"}});

// Returns whether they all fitted.
bool draw_lines(Canvas& canvas, Rect area, const std::vector<Line>& lines) {
  for (int row = 0; row < area.size.height && slot(row) < lines.size(); ++row)
    draw_line(canvas, area.origin + Point{0, row}, lines[slot(row)], area.size.width);
  return std::ssize(lines) <= area.size.height;
}

int tab_motion(Key key) {
  if (key.is(Key::Tab)) return key.shift ? -1 : 1;
  if (key.is(Key::Right) || key.is('d') || key.is('l') || key.is('6')) return 1;
  return key.is(Key::Left) || key.is('q') || key.is('a') || key.is('h') || key.is('4') ? -1 : 0;
}

class LedgerView {
 public:
  explicit LedgerView(Ledger ledger) : ledger_(std::move(ledger)) {}

  std::size_t place() const { return slot(selected_); }
  bool is_open() const { return tab_ < ledger_.tabs.size(); }
  const LedgerEntry* selected() const { return count() == 0 ? nullptr : &tab().entries[slot(selected_)]; }

  void update(Ledger ledger, Span outcome) {
    ledger_ = std::move(ledger);
    outcome_ = std::move(outcome);
    if (is_open()) select(selected_);
  }

  void browse(Terminal& terminal, Key key) {
    outcome_ = {};
    if (key.asks_for_help()) return show_keys(terminal, "Keys", kLedgerKeys);
    if (const LedgerEntry* entry = selected(); entry != nullptr && key.is('x'))
      show_page(terminal, entry->label, [&](int width) { return paragraph_lines(entry->details, width); });
    if (const int motion = tab_motion(key); motion != 0) {
      tab_ = (tab_ + (motion > 0 ? 1 : ledger_.tabs.size() - 1)) % ledger_.tabs.size();
      selected_ = 0;
    }
    select(selected_ + list_motion(key, terminal.size().height / 2, count()));
  }

  void draw(Canvas& canvas) const {
    const Rect room = draw_box(canvas, canvas.size(), ledger_.title);
    const bool wide = room.size.width >= kWideLedger;
    draw_tabs(canvas, room);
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
    draw_list(canvas, list);
    const LedgerEntry* entry = selected();
    const bool fits =
        entry == nullptr || draw_lines(canvas, details, paragraph_lines(entry->details, details.size.width));
    draw_footer(canvas, room, footer(room.size.width, fits));
  }

 private:
  const LedgerTab& tab() const { return ledger_.tabs[tab_]; }
  int count() const { return static_cast<int>(tab().entries.size()); }
  void select(int index) { selected_ = std::clamp(index, 0, std::max(0, count() - 1)); }

  void draw_tabs(Canvas& canvas, Rect room) const {
    Line line;
    for (const LedgerTab& one : ledger_.tabs)
      line.push_back(&one == &tab() ? Span{"[" + one.name + "] ", kTitle} : Span{one.name + " ", kFaint});
    draw_line(canvas, room.origin, line, room.size.width);
  }

  void draw_list(Canvas& canvas, Rect rows) const {
    if (count() == 0) canvas.text(rows.origin, tab().if_empty, kFaint, rows.size.width);
    const int shown = std::min(count(), rows.size.height);
    const int first = std::clamp(selected_ - shown / 2, 0, count() - shown);
    for (int row = 0; row < shown; ++row) {
      const LedgerEntry& entry = tab().entries[slot(first + row)];
      draw_item(canvas, rows.origin + Point{0, row}, rows.size.width, {entry.label, 0, entry.note},
                first + row == selected_);
    }
    draw_scroll_marks(canvas, rows, first, count());
  }

  std::string footer(int width, bool details_fit) const {
    std::vector<std::string> keys;
    if (const LedgerEntry* entry = selected(); entry != nullptr && !entry->verb.empty())
      keys.push_back("Enter " + entry->verb);
    if (!details_fit) keys.emplace_back("x more");
    if (ledger_.tabs.size() > 1) keys.emplace_back("←→ tabs");
    keys.emplace_back("Esc closes");
    if (std::string full = fmt::to_string(fmt::join(keys, ", ")); display_width(full) <= width) return full;
    keys.back() = "Esc";
    return fmt::to_string(fmt::join(keys, " "));
  }

  Ledger ledger_;
  std::size_t tab_ = 0;
  int selected_ = 0;
  Span outcome_;
};

}  // namespace

void show_ledger(Terminal& terminal, const std::function<Ledger()>& compose,
                 const std::function<Span(Action)>& act) {
  LedgerView view(compose());
  while (view.is_open()) {
    const std::optional<Key> key = next_key(terminal, {}, [&](Canvas& canvas) { view.draw(canvas); });
    if (!key || key->is(Key::Escape) || key->is('i')) return;
    const LedgerEntry* entry = view.selected();
    if (entry != nullptr && entry->action && key->is(Key::Enter)) {
      Span outcome = act(*entry->action);
      view.update(compose(), std::move(outcome));
    } else {
      view.browse(terminal, *key);
    }
  }
}

std::optional<std::size_t> pick_from_ledger(Terminal& terminal, std::string title, LedgerTab tab) {
  LedgerView view({std::move(title), {std::move(tab)}});
  while (const std::optional<Key> key = next_key(terminal, {}, [&](Canvas& canvas) { view.draw(canvas); })) {
    if (key->is(Key::Enter)) return view.place();
    if (key->is(Key::Escape)) break;
    view.browse(terminal, *key);
  }
  return std::nullopt;
}

}  // namespace grotto::ui
