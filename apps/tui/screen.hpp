#pragma once

#include <cstdint>

#include "tui/draw/canvas.hpp"

struct screen;  // NOLINT(readability-identifier-naming): ncurses names it

namespace grotto::ui {

// By the NO_COLOR convention.
bool color_is_refused();

// The terminal's output side: full-screen mode for as long as it lives. Only this class knows ncurses.
class Screen {
 public:
  // Throws InputError if the terminal cannot place its cursor.
  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  Size size() const { return size_; }
  bool is_unicode() const { return unicode_; }

  // Writes what differs from the last picture.
  void show(const Canvas& canvas);
  void follow_resize();
  // Hand the terminal back to the shell for a while, and take it again. Nothing is shown in between.
  void leave();
  void enter();
  void report_mouse(bool wanted);

 private:
  enum class Depth : std::uint8_t { None, Basic, Full };

  int color_pair(Style style) const;

  ::screen* handle_ = nullptr;
  Size size_;
  Depth depth_ = Depth::None;
  bool unicode_ = false;
  bool is_entered_ = false;
  bool reports_mouse_ = false;
};

}  // namespace grotto::ui
