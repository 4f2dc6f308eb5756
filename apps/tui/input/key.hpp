#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

namespace grotto::ui {

// Only the kitty keyboard protocol tells these apart. Elsewhere every key is a press.
enum class KeyPhase : std::uint8_t { Press, Repeat, Release };

struct Key {
  // The keys that type nothing, numbered after the last character.
  enum : char32_t {
    Up = 0x110000,
    Right,
    Down,
    Left,
    Home,
    End,
    PageUp,
    PageDown,
    Centre,  // the middle of the number pad
    Insert,
    Delete,
    Enter,
    Tab,
    Backspace,
    Escape,
    F1,
    F12 = F1 + 11,
    // Only its release is told.
    ShiftKey,
    // Stands for a whole pasted text.
    Paste,
    // What the mouse does.
    LeftButton,
    RightButton,
    Drag,
    ButtonUp,
    WheelUp,
    WheelDown,
  };

  // A character as typed, so `A` with `shift` for Shift-a and `s` with `ctrl` for Ctrl-S, or one of the
  // above. A letter of another alphabet is given as the Latin key in its place, if the terminal says which.
  char32_t code = 0;
  bool shift = false;
  bool ctrl = false;
  KeyPhase phase = KeyPhase::Press;
  // Pairs a release with its press, whatever Shift did in between. 0 if the terminal does not say.
  char32_t physical = 0;
  // Where on the screen the mouse is.
  Point at{};
  // Alt, Super, Hyper or Meta.
  bool alt = false;
  // The letter that was typed, where `code` is the Latin key in its place. Otherwise 0.
  char32_t native = 0;

  // What it puts in a text.
  constexpr char32_t character() const { return native != 0 ? native : code; }
  constexpr bool is_mouse() const { return code >= LeftButton; }
  // Held with a modifier other than Shift.
  constexpr bool is_chord() const { return ctrl || alt; }
  constexpr bool is(char32_t wanted) const { return code == wanted && !is_chord(); }
  constexpr bool is_ctrl(char32_t letter) const { return code == letter && ctrl && !alt; }
  constexpr bool asks_for_help() const { return is('?') || is(F1); }
  constexpr bool is_text() const { return code < Up && !is_chord(); }

  friend constexpr bool operator==(Key, Key) = default;
};

constexpr bool is_capital(char32_t code) { return code >= 'A' && code <= 'Z'; }
constexpr char32_t without_shift(char32_t code) { return is_capital(code) ? code - 'A' + 'a' : code; }

// "z", "Space", "PgUp"
std::string key_name(char32_t code);
std::optional<char32_t> key_named(std::string_view name);

}  // namespace grotto::ui
