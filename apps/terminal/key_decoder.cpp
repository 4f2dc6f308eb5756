#include "terminal/key_decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/text.hpp"

namespace grotto::ui {
namespace {

constexpr char kEscapeByte = '\x1b';
constexpr std::size_t kLongestSequence = 256;
constexpr char32_t kShiftBit = 1;
constexpr char32_t kCtrlBit = 4;
constexpr char32_t kCapsLockBit = 64;
constexpr char32_t kReportsEventTypes = 2;

// A number among parameters such as "97:65;2", or 0 if it is left out.
char32_t parameter(std::string_view parameters, int field, int part = 0) {
  for (; field > 0; --field) take_until(parameters, ';');
  std::string_view parts = take_until(parameters, ';');
  for (; part > 0; --part) take_until(parts, ':');
  const std::int64_t number = parse_integer(take_until(parts, ':')).value_or(0);
  return number > 0 && number < Key::Up ? static_cast<char32_t>(number) : 0;
}

char32_t modifier_bits(std::string_view parameters) { return std::max(parameter(parameters, 1), U'\1') - 1; }

Key typed_key(char32_t character) {
  switch (character) {
    case '\r':
    case '\n': return {Key::Enter};
    case '\t': return {Key::Tab};
    case '\b':
    case 0x7f: return {Key::Backspace};
    case kEscapeByte: return {Key::Escape};
    case 0: return {.code = ' ', .ctrl = true};
    default: break;
  }
  if (character < ' ') return {.code = without_shift(character + '@'), .ctrl = true};
  return {.code = character, .shift = is_capital(character)};
}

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

// After "ESC O".
Key application_key(char letter) {
  if (letter >= 'j' && letter <= 'y') return {static_cast<char32_t>(letter - 'p' + '0')};
  if (letter == 'M') return {Key::Enter};
  if (is_rxvt_arrow(letter)) return {.code = rxvt_arrow(letter), .ctrl = true};
  return {lettered_key(letter)};
}

// After "ESC [".
Key sequence_key(std::string_view parameters, char last) {
  const char32_t modifiers = modifier_bits(parameters);
  const char32_t number = parameter(parameters, 0);
  Key key{.shift = (modifiers & kShiftBit) != 0, .ctrl = (modifiers & kCtrlBit) != 0};
  if (parameter(parameters, 1, 1) == 2) key.phase = KeyPhase::Repeat;
  if (parameter(parameters, 1, 1) == 3) key.phase = KeyPhase::Release;
  if (last == 'u') {
    key.code = kitty_key(number);
    key.physical = number;
  } else if (std::string_view("~$^@").find(last) != std::string_view::npos) {
    key.code = numbered_key(number);
    key.shift |= last == '$' || last == '@';
    key.ctrl |= last == '^' || last == '@';
  } else if (last == 'Z' || is_rxvt_arrow(last)) {
    key.code = last == 'Z' ? char32_t{Key::Tab} : rxvt_arrow(last);
    key.shift = true;
  } else {
    key.code = lettered_key(last);
  }
  return key;
}

// After "ESC [ <": an SGR mouse report.
Key mouse_report(std::string_view parameters, char last) {
  constexpr char32_t kShiftHeld = 4;
  constexpr char32_t kModifiersHeld = 4 | 8 | 16;
  const char32_t button = parameter(parameters, 0);
  Key key{
      .shift = (button & kShiftHeld) != 0,
      .at = {static_cast<int>(parameter(parameters, 1)) - 1, static_cast<int>(parameter(parameters, 2)) - 1}};
  switch (button & ~kModifiersHeld) {
    case 0: key.code = Key::LeftButton; break;
    case 2: key.code = Key::RightButton; break;
    case 32: key.code = Key::Drag; break;
    case 64: key.code = Key::WheelUp; break;
    case 65: key.code = Key::WheelDown; break;
    default: break;
  }
  if (last == 'm' && key.code == Key::LeftButton) {
    key.code = Key::ButtonUp;
  } else if (last != 'M') {
    key.code = 0;
  }
  return key;
}

// A kitty key may come with the text that it typed: several characters, from an input method.
void add_kitty_keys(Key key, std::string_view parameters, std::vector<Key>& keys) {
  if (!key.ctrl && parameter(parameters, 2) >= ' ') {
    for (int part = 0; (key.code = parameter(parameters, 2, part)) != 0; ++part) keys.push_back(key);
    return;
  }
  const bool capital = key.shift != ((modifier_bits(parameters) & kCapsLockBit) != 0);
  const char32_t shifted = parameter(parameters, 0, 1);
  const char32_t on_latin_layout = parameter(parameters, 0, 2);
  if (key.ctrl) {
    if (key.code > 0x7f && key.code < Key::Up && on_latin_layout != 0) key.code = on_latin_layout;
  } else if (key.shift && shifted != 0) {
    key.code = shifted;
  } else if (capital && key.code >= 'a' && key.code <= 'z') {
    key.code -= 'a' - 'A';
  }
  keys.push_back(key);
}

std::size_t decode_character(std::string_view bytes, std::vector<Key>& keys) {
  const auto announced = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[0])));
  const bool unfinished =
      announced <= 4 && bytes.size() < announced &&
      std::all_of(bytes.begin() + 1, bytes.end(), [](char byte) { return (byte & 0xC0) == 0x80; });
  if (unfinished) return 0;
  std::string_view rest = bytes;
  const char32_t character = take_character(rest);
  if (character != kReplacementCharacter) keys.push_back(typed_key(character));
  return bytes.size() - rest.size();
}

}  // namespace

std::vector<Key> KeyDecoder::feed(std::string_view bytes) {
  pending_ += bytes;
  std::vector<Key> keys;
  std::string_view rest = pending_;
  while (!rest.empty()) {
    const std::size_t used = decode(rest, keys);
    if (used == 0) break;
    rest.remove_prefix(used);
  }
  pending_.erase(0, pending_.size() - rest.size());
  std::erase_if(keys, [](Key key) { return key.code == 0; });
  for (const Key key : keys) reports_releases_ |= key.phase == KeyPhase::Release;
  return keys;
}

std::vector<Key> KeyDecoder::flush() {
  const bool lone_escape = pending_.size() == 1 && pending_[0] == kEscapeByte;
  pending_.clear();
  if (lone_escape) return {Key{Key::Escape}};
  return {};
}

std::size_t KeyDecoder::decode(std::string_view bytes, std::vector<Key>& keys) {
  if (bytes[0] != kEscapeByte) return decode_character(bytes, keys);
  if (bytes.size() < 2) return 0;
  if (bytes[1] == '[') return decode_sequence(bytes, keys);
  if (bytes[1] != 'O') return decode_character(bytes, keys);
  if (bytes.size() < 3) return 0;
  keys.push_back(application_key(bytes[2]));
  return 3;
}

std::size_t KeyDecoder::decode_sequence(std::string_view bytes, std::vector<Key>& keys) {
  // The Linux console's F1 to F5.
  if (bytes.starts_with("\x1b[[")) {
    if (bytes.size() < 4) return 0;
    if (bytes[3] >= 'A' && bytes[3] <= 'E') keys.push_back({Key::F1 + static_cast<char32_t>(bytes[3] - 'A')});
    return 4;
  }
  const std::size_t end = bytes.find_first_not_of("0123456789:;<=>?", 2);
  if (end == std::string_view::npos) return bytes.size() > kLongestSequence ? bytes.size() : 0;
  const std::string_view parameters = bytes.substr(2, end - 2);
  const char last = bytes[end];
  if (last < ' ') return end;
  if (parameters.starts_with('?')) {
    if (last == 'u') reports_releases_ = (parameter(parameters.substr(1), 0) & kReportsEventTypes) != 0;
  } else if (parameters.starts_with('<')) {
    keys.push_back(mouse_report(parameters.substr(1), last));
  } else if (last == 'u') {
    add_kitty_keys(sequence_key(parameters, last), parameters, keys);
  } else {
    keys.push_back(sequence_key(parameters, last));
  }
  return end + 1;
}

}  // namespace grotto::ui
