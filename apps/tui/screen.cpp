#include "tui/screen.hpp"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "base/diagnostic.hpp"
#include "tui/signals.hpp"

// Its macros would take over names such as `erase` and `move` in the files compiled after this one.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <ncurses.h>

namespace grotto::ui {
namespace {

// Asks for every part of the kitty keyboard protocol, then which parts were granted. Others ignore both.
constexpr std::string_view kPushKeyboardMode = "\x1b[>31u\x1b[?u";
constexpr std::string_view kPopKeyboardMode = "\x1b[<u";
constexpr std::string_view kBracketedPasteOn = "\x1b[?2004h";
constexpr std::string_view kBracketedPasteOff = "\x1b[?2004l";
// Buttons and drags, as SGR reports.
constexpr std::string_view kMouseOn = "\x1b[?1002h\x1b[?1006h";
constexpr std::string_view kMouseOff = "\x1b[?1002l\x1b[?1006l";

void send_to_terminal(std::string_view bytes) {
  [[maybe_unused]] const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
}

SCREEN* open_curses() {
  SCREEN* handle = newterm(nullptr, stdout, stdin);
  // A terminal too new for this machine's database nearly always imitates xterm.
  if (handle == nullptr) handle = newterm("xterm-256color", stdout, stdin);
  if (handle != nullptr && tigetstr("cup") != nullptr) return handle;
  if (handle != nullptr) endwin();
  throw InputError(Place::whole("TERM"), "this terminal cannot place its cursor; try TERM=xterm-256color");
}

attr_t attributes_of(Style style) {
  return (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL) |
         (style.underline ? A_UNDERLINE : A_NORMAL) | (style.dim ? A_DIM : A_NORMAL);
}

}  // namespace

bool color_is_refused() {
  const char* const value = std::getenv("NO_COLOR");
  return value != nullptr && *value != '\0';
}

Screen::Screen() {
  std::setlocale(LC_CTYPE, "");
  unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  if (!unicode_) std::setlocale(LC_CTYPE, "C");
  handle_ = open_curses();
  if (!color_is_refused() && has_colors() && start_color() == OK && use_default_colors() == OK)
    depth_ = COLORS == 256 ? Depth::Full : Depth::Basic;
  raw();
  noecho();
  nonl();
  typeahead(-1);
  leaveok(stdscr, true);
  idlok(stdscr, true);
  enter();
}

Screen::~Screen() {
  leave();
  delscreen(handle_);
}

void Screen::enter() {
  // The keyboard mode belongs to the alternate screen, so that has to be up first.
  wrefresh(stdscr);
  curs_set(0);
  is_entered_ = true;
  send_to_terminal(kPushKeyboardMode);
  send_to_terminal(kBracketedPasteOn);
  if (reports_mouse_) send_to_terminal(kMouseOn);
  follow_resize();
}

void Screen::report_mouse(bool wanted) {
  if (is_entered_ && wanted != reports_mouse_) send_to_terminal(wanted ? kMouseOn : kMouseOff);
  reports_mouse_ = wanted;
}

void Screen::leave() {
  if (!std::exchange(is_entered_, false)) return;
  if (reports_mouse_) send_to_terminal(kMouseOff);
  send_to_terminal(kPopKeyboardMode);
  if (is_in_background()) {
    // The modes are the shell's own by now, and endwin() would set them.
    for (const char* const name : {"cnorm", "rmcup"}) {
      if (const char* const sequence = tigetstr(name)) putp(sequence);
    }
    std::fflush(stdout);
  } else {
    send_to_terminal(kBracketedPasteOff);
    endwin();
  }
}

void Screen::follow_resize() {
  winsize window{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0)
    resize_term(window.ws_row, window.ws_col);
  size_ = {COLS, LINES};
  clearok(curscr, true);
}

int Screen::color_pair(Style style) const {
  if (depth_ == Depth::None) return 0;
  const auto number = [&](Color color) {
    return static_cast<int>(depth_ == Depth::Full ? color : basic_color(color));
  };
  const int ink = number(style.ink);
  const int paper = number(style.paper);
  return ink < 0 && paper < 0 ? 0 : std::max(0, alloc_pair(ink, paper));
}

void Screen::show(const Canvas& canvas) {
  if (!is_entered_) return;
  werase(stdscr);
  for_each_point(canvas.size(), [&](Point at) {
    const Glyph& glyph = canvas[at];
    const Style style = glyph.style;
    if (glyph.continues()) return;
    cchar_t character{};
    setcchar(&character, glyph.characters.data(), attributes_of(style), static_cast<short>(color_pair(style)),
             nullptr);
    mvwadd_wch(stdscr, at.y, at.x, &character);
  });
  wrefresh(stdscr);
}

}  // namespace grotto::ui
