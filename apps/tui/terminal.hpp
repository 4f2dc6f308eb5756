#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "tui/input/key_decoder.hpp"
#include "tui/screen.hpp"
#include "tui/signals.hpp"
#include "tui/time.hpp"

namespace grotto::ui {

inline constexpr Size kSmallestScreen{40, 12};

enum class InputKind : std::uint8_t {
  Key,
  Paste,    // never a command: a screen that takes no text ignores it
  Mouse,    // only after `report_mouse`
  Release,  // a key was let go; most screens only draw again
  Redraw,   // the size changed, or the program is back from Ctrl-Z
  Timeout,
  Quit,  // Ctrl-C, a signal or a closed terminal
};

struct Input {
  InputKind kind = InputKind::Timeout;
  Key key{};
  std::string pasted{};
};

// Draws on a blank canvas of the screen's size.
using Painter = std::function<void(Canvas&)>;

// The screen and the keyboard. Every screen of a program is a loop of `draw` and `read`.
class Terminal {
 public:
  Size size() const { return screen_.size(); }
  bool is_unicode() const { return screen_.is_unicode(); }
  // Then `draw` shows a notice instead, and `read` drops keys.
  bool is_too_small() const;
  bool reports_releases() const { return decoder_.reports_releases(); }

  void draw(const Painter& paint);
  void report_mouse(bool wanted) { screen_.report_mouse(wanted); }

  // Once it has given Quit it gives nothing else, so that nested screens all unwind.
  Input read(std::optional<Instant> deadline = std::nullopt);
  bool is_quitting() const { return quitting_; }
  // Drops the last key's repeats until it is let go, so that they do not spill into the next screen.
  void ignore_held_key() { ignoring_ = Ignoring::Stream; }
  // The same, but keys that come all at once are taken as typed. Enter and Esc always act once.
  void act_once() { ignoring_ = std::max(ignoring_, Ignoring::Repeats); }
  // For a screen that comes unasked: drops what was typed before it, and from now on the keys that `is_stray`
  // picks. An empty function ends that.
  void drop_strays(std::function<bool(Key)> is_stray);

 private:
  enum class Ignoring : std::uint8_t { Nothing, Repeats, Stream };

  void wait(std::optional<Instant> deadline);
  void read_bytes();
  bool is_ignored(Key& key);
  bool repeats_at_once(Key key);
  void accept(const std::vector<Key>& keys);
  void obey_signal(int number);
  void suspend(void (*stop)());
  void resume();

  // Before the screen, since ncurses takes over any signal that has no handler yet.
  SignalPipe signals_;
  Screen screen_;
  KeyDecoder decoder_;
  Instant last_byte_;
  std::deque<Input> inputs_;
  bool quitting_ = false;
  Key last_key_;
  Instant last_key_at_;
  // The last key came as long after the same key as a keyboard waits before it repeats.
  bool may_be_first_repeat_ = false;
  Ignoring ignoring_ = Ignoring::Nothing;
  std::function<bool(Key)> is_stray_;
};

}  // namespace grotto::ui
