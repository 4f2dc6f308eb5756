#include "tui/input/key_sequences.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace grotto::ui {
namespace {

constexpr char32_t kShiftBit = 1;
constexpr char32_t kCtrlBit = 4;
constexpr char32_t kAltBits = 2 | 8 | 16 | 32;  // Alt, Super, Hyper, Meta
constexpr char32_t kCapsLockBit = 64;
// The older mouse reports add this to a number, to make a printable byte of it.
constexpr int kMouseBias = 32;

// A number among parameters such as "97:65;2", or 0 if it is left out.
char32_t parameter(std::string_view parameters, int field, int part = 0) {
  for (; field > 0; --field) take_until(parameters, ';');
  std::string_view parts = take_until(parameters, ';');
  for (; part > 0; --part) take_until(parts, ':');
  const std::int64_t number = parse_integer(take_until(parts, ':')).value_or(0);
  return number > 0 && number < Key::Up ? static_cast<char32_t>(number) : 0;
}

char32_t modifier_bits(std::string_view parameters) { return std::max(parameter(parameters, 1), U'\1') - 1; }

char32_t lettered_key(char letter) {
  constexpr std::string_view kLetters = "ACBDHFEG";
  constexpr std::array kKeys{Key::Up,   Key::Right, Key::Down,   Key::Left,
                             Key::Home, Key::End,   Key::Centre, Key::Centre};
  if (letter >= 'P' && letter <= 'S') return Key::F1 + static_cast<char32_t>(letter - 'P');
  const std::size_t at = kLetters.find(letter);
  return at == std::string_view::npos ? 0 : char32_t{kKeys[at]};
}

char32_t numbered_key(char32_t number) {
  constexpr std::array kEditing{Key::Home,   Key::Insert,   Key::Delete, Key::End,
                                Key::PageUp, Key::PageDown, Key::Home,   Key::End};
  constexpr std::array<char32_t, 12> kFunction{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
  constexpr char32_t kKittyCentre = 57427;
  if (number >= 1 && number <= kEditing.size()) return kEditing[number - 1];
  if (number == kKittyCentre) return Key::Centre;
  const auto* const found = std::find(kFunction.begin(), kFunction.end(), number);
  return found == kFunction.end() ? 0 : Key::F1 + static_cast<char32_t>(found - kFunction.begin());
}

// kitty numbers the keys that type nothing from the Private Use Area. Of those, only the number pad matters.
char32_t kitty_key(char32_t number) {
  constexpr char32_t kFirstOnPad = 57399;
  constexpr auto kPad = std::to_array<char32_t>(
      {'0',       '1',      '2',         '3',         '4',        '5',       '6',         '7',
       '8',       '9',      '.',         '/',         '*',        '-',       '+',         Key::Enter,
       '=',       ',',      Key::Left,   Key::Right,  Key::Up,    Key::Down, Key::PageUp, Key::PageDown,
       Key::Home, Key::End, Key::Insert, Key::Delete, Key::Centre});
  if (number >= kFirstOnPad && number < kFirstOnPad + kPad.size()) return kPad[number - kFirstOnPad];
  if (number == 0 || (number >= 0xE000 && number <= 0xF8FF)) return 0;
  return typed_key(number).code;
}

// rxvt says Shift or Ctrl with a small letter in place of an arrow's capital.
bool is_rxvt_arrow(char letter) { return letter >= 'a' && letter <= 'd'; }
char32_t rxvt_arrow(char letter) { return lettered_key(static_cast<char>(letter - 'a' + 'A')); }

Key sequence_key(std::string_view parameters, char last) {
  const char32_t modifiers = modifier_bits(parameters);
  const char32_t number = parameter(parameters, 0);
  Key key{.shift = (modifiers & kShiftBit) != 0,
          .ctrl = (modifiers & kCtrlBit) != 0,
          .alt = (modifiers & kAltBits) != 0};
  if (parameter(parameters, 1, 1) == 2) key.phase = KeyPhase::Repeat;
  if (parameter(parameters, 1, 1) == 3) key.phase = KeyPhase::Release;
  if (last == 'u') {
    key.code = kitty_key(number);
    key.physical = number;
  } else if (std::string_view("~$^@").find(last) != std::string_view::npos) {
    key.code = numbered_key(number);
    key.shift |= last == '$' || last == '@';
    key.ctrl |= last == '^' || last == '@';
  } else if (number > 1) {
    return {};  // a reply, such as the cursor's place
  } else if (last == 'Z' || is_rxvt_arrow(last)) {
    key.code = last == 'Z' ? char32_t{Key::Tab} : rxvt_arrow(last);
    key.shift = true;
  } else {
    key.code = lettered_key(last);
  }
  return key;
}

// Columns and rows count from 1.
Key mouse_key(int button, int column, int row) {
  constexpr int kShiftHeld = 4;
  constexpr int kModifiersHeld = 4 | 8 | 16;
  Key key{.shift = (button & kShiftHeld) != 0, .at = {column - 1, row - 1}};
  switch (button & ~kModifiersHeld) {
    case 0: key.code = Key::LeftButton; break;
    case 2: key.code = Key::RightButton; break;
    case 3: key.code = Key::ButtonUp; break;
    case 32: key.code = Key::Drag; break;
    case 64: key.code = Key::WheelUp; break;
    case 65: key.code = Key::WheelDown; break;
    default: break;
  }
  return key;
}

// SGR's form, or with a bias urxvt's.
Key mouse_report(std::string_view parameters, char last, int bias) {
  const auto number = [&](int field) { return static_cast<int>(parameter(parameters, field)); };
  Key key = mouse_key(number(0) - bias, number(1), number(2));
  if (last != 'M') key.code = last == 'm' && key.code == Key::LeftButton ? char32_t{Key::ButtonUp} : 0;
  return key;
}

// Accented Latin letters are left out: AZERTY has them where other layouts have digits, which are commands.
bool is_of_another_alphabet(char32_t code) {
  constexpr char32_t kFirstGreek = 0x370;
  return code >= kFirstGreek && code < Key::Up;
}

// What a key of the standard PC layout types.
char32_t on_pc_layout(char32_t base, bool shift, bool caps_lock) {
  constexpr std::u32string_view kPlainSigns = U"`1234567890-=[]\\;',./";
  constexpr std::u32string_view kShiftedSigns = U"~!@#$%^&*()_+{}|:\"<>?";
  if (base >= 'a' && base <= 'z') return shift != caps_lock ? base - 'a' + 'A' : base;
  const std::size_t at = kPlainSigns.find(base);
  return shift && at != std::u32string_view::npos ? kShiftedSigns[at] : base;
}

// A kitty key may come with the text that it typed: several characters, from an input method.
std::vector<Key> kitty_keys(std::string_view parameters) {
  Key key = sequence_key(parameters, 'u');
  constexpr char32_t kLeftShift = 57441;
  constexpr char32_t kRightShift = 57447;
  if ((key.physical == kLeftShift || key.physical == kRightShift) && key.phase == KeyPhase::Release)
    return {{.code = Key::ShiftKey, .phase = KeyPhase::Release}};
  const bool caps_lock = (modifier_bits(parameters) & kCapsLockBit) != 0;
  const char32_t shifted = parameter(parameters, 0, 1);
  const char32_t base = parameter(parameters, 0, 2);
  if (key.is_chord()) {
    if (key.code > 0x7f && key.code < Key::Up && base != 0) key.code = base;
    return {key};
  }
  const bool goes_by_place = is_of_another_alphabet(key.code) && base > ' ' && base < 0x7f;
  if (parameter(parameters, 2, 1) != 0) {
    std::vector<Key> keys;
    for (int part = 0; (key.code = parameter(parameters, 2, part)) >= ' '; ++part) keys.push_back(key);
    return keys;
  }
  if (parameter(parameters, 2) >= ' ') {
    key.code = parameter(parameters, 2);
  } else if (key.shift && shifted != 0) {
    key.code = shifted;
  } else if (key.code >= 'a' && key.code <= 'z') {
    key.code = on_pc_layout(key.code, key.shift, caps_lock);
  }
  // AltGr may type a sign of ASCII on such a key, and then the sign is what is meant.
  if (goes_by_place && key.code > 0x7f)
    key.native = std::exchange(key.code, on_pc_layout(base, key.shift, caps_lock));
  return {key};
}

}  // namespace

Key typed_key(char32_t character) {
  switch (character) {
    case '\r':
    case '\n': return {Key::Enter};
    case '\t': return {Key::Tab};
    case '\b':
    case 0x7f: return {Key::Backspace};
    case '\x1b': return {Key::Escape};
    case 0: return {.code = ' ', .ctrl = true};
    default: break;
  }
  if (character < ' ') return {.code = without_shift(character + '@'), .ctrl = true};
  return {.code = character, .shift = is_capital(character)};
}

Key application_key(char letter) {
  if (letter >= 'j' && letter <= 'y') return {static_cast<char32_t>(letter - 'p' + '0')};
  if (letter == 'M') return {Key::Enter};
  if (is_rxvt_arrow(letter)) return {.code = rxvt_arrow(letter), .ctrl = true};
  return {lettered_key(letter)};
}

std::vector<Key> control_sequence_keys(std::string_view parameters, char last) {
  if (parameters.starts_with('<')) return {mouse_report(parameters.substr(1), last, 0)};
  if (parameters.find_first_not_of("0123456789:;") != std::string_view::npos) return {};
  if (last == 'M') return {mouse_report(parameters, last, kMouseBias)};
  if (last == 'u') return kitty_keys(parameters);
  return {sequence_key(parameters, last)};
}

Key x10_mouse_key(std::string_view three_bytes) {
  const auto number = [&](std::size_t at) {
    return static_cast<unsigned char>(three_bytes[at]) - kMouseBias;
  };
  // A place past column or row 223 does not fit in its byte.
  if (number(1) < 1 || number(2) < 1) return {};
  return mouse_key(number(0), number(1), number(2));
}

}  // namespace grotto::ui
