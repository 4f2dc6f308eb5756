#include "tui/input/key_decoder.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <utility>

#include "base/text.hpp"
#include "tui/input/key_sequences.hpp"

namespace grotto::ui {
namespace {

constexpr char kEscapeByte = '\x1b';
constexpr std::string_view kPasteStart = "\x1b[200~";
constexpr std::string_view kPasteEnd = "\x1b[201~";
// Several times the text of the largest board. The rest is dropped.
constexpr std::size_t kLongestPaste = 4 << 20;
constexpr std::size_t kLongestSequence = 256;
constexpr std::size_t kLongestReply = 64 << 10;
constexpr std::int64_t kReportsEventTypes = 2;

std::size_t decode_character(std::string_view bytes, std::vector<Key>& keys) {
  const char* next = bytes.data();
  try {
    keys.push_back(typed_key(utf8::next(next, bytes.data() + bytes.size())));
  } catch (const utf8::not_enough_room&) {
    return 0;
  } catch (const utf8::exception&) {
    return 1;
  }
  return to_index(next - bytes.data());
}

// OSC, DCS, APC, PM and SOS: replies that end with BEL or "ESC \". Any other control code cuts one short.
std::size_t skip_reply(std::string_view bytes) {
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  const std::size_t end = to_index(std::find_if(bytes.begin() + 2, bytes.end(), is_control) - bytes.begin());
  const std::string_view rest = bytes.substr(end);
  if (rest.empty() || rest == "\x1b") return bytes.size() > kLongestReply ? end : 0;
  return end + (rest.starts_with("\x1b\\") ? 2 : rest.starts_with('\a') ? 1 : 0);
}

}  // namespace

std::vector<Key> KeyDecoder::feed(std::string_view bytes) {
  pending_ += bytes;
  std::vector<Key> keys;
  std::string_view rest = pending_;
  while (!rest.empty()) {
    const std::size_t used = paste_ ? decode_paste(rest, keys) : decode(rest, keys);
    if (used == 0) break;
    rest.remove_prefix(used);
  }
  pending_.erase(0, pending_.size() - rest.size());
  std::erase_if(keys, [](Key key) { return key.code == 0; });
  for (const Key key : keys) reports_releases_ |= key.phase == KeyPhase::Release;
  return keys;
}

std::chrono::milliseconds KeyDecoder::patience() const {
  // Only one or two bytes can be a key by themselves. The rest of anything longer must not be read as keys,
  // even on a slow link.
  return std::chrono::milliseconds(paste_ ? 3000 : pending_.size() > 2 ? 500 : 30);
}

std::vector<Key> KeyDecoder::flush() {
  const std::string unfinished = std::exchange(pending_, {});
  if (paste_) return {end_paste()};
  if (unfinished.find_first_not_of(kEscapeByte) != std::string::npos) return {};
  return std::vector<Key>(unfinished.size(), Key{Key::Escape});
}

std::string KeyDecoder::take_paste() {
  std::string text = std::move(pastes_.at(0));
  pastes_.pop_front();
  boost::replace_all(text, "\r\n", "\n");
  std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

std::size_t KeyDecoder::decode(std::string_view bytes, std::vector<Key>& keys) {
  if (bytes[0] != kEscapeByte) return decode_character(bytes, keys);
  if (bytes.size() < 2) return 0;
  if (bytes[1] == '[' || bytes[1] == 'O') return decode_sequence(bytes, keys);
  if (std::string_view("]P_^X").find(bytes[1]) != std::string_view::npos) return skip_reply(bytes);
  return decode_after_escape(bytes.substr(1), keys);
}

// Alt puts an Esc before the key's own bytes: before a character, and in rxvt before a sequence too.
std::size_t KeyDecoder::decode_after_escape(std::string_view bytes, std::vector<Key>& keys) {
  if (bytes == "\x1b") return 0;
  const bool is_sequence = bytes.starts_with("\x1b[") || bytes.starts_with("\x1bO");
  std::vector<Key> next;
  std::size_t used = 0;
  if (is_sequence || bytes[0] != kEscapeByte) {
    used = decode(bytes, next);
    if (used == 0) return 0;
  }
  if (next.size() == 1 && next[0].code != 0 && !next[0].is_mouse()) {
    next[0].alt = true;
  } else if (bytes[0] == kEscapeByte) {
    keys.push_back({Key::Escape});
  }
  keys.insert(keys.end(), next.begin(), next.end());
  return used + 1;
}

std::size_t KeyDecoder::decode_sequence(std::string_view bytes, std::vector<Key>& keys) {
  if (bytes.starts_with(kPasteStart)) {
    paste_.emplace();
    return kPasteStart.size();
  }
  // The Linux console's F1 to F5.
  if (bytes.starts_with("\x1b[[")) {
    if (bytes.size() < 4) return 0;
    if (bytes[3] >= 'A' && bytes[3] <= 'E') keys.push_back({Key::F1 + static_cast<char32_t>(bytes[3] - 'A')});
    return 4;
  }
  if (bytes.starts_with("\x1b[M")) {
    if (bytes.size() < 6) return 0;
    keys.push_back(x10_mouse_key(bytes.substr(3, 3)));
    return 6;
  }
  // rxvt ends a shifted key with "$", which in any other sequence comes before the last byte.
  std::size_t end = bytes.find_first_not_of("0123456789", 2);
  if (end != std::string_view::npos && bytes[end] != '$')
    end = bytes.find_first_not_of("0123456789:;<=>? !\"#$%&'()*+,-./", end);
  if (end == std::string_view::npos) return bytes.size() > kLongestSequence ? bytes.size() : 0;
  const std::string_view parameters = bytes.substr(2, end - 2);
  const char last = bytes[end];
  if (last < ' ') return end;
  if (bytes[1] == 'O') {
    if (parameters.empty()) keys.push_back(application_key(last));
  } else if (parameters.starts_with('?') && last == 'u') {
    reports_releases_ = (parse_integer(parameters.substr(1)).value_or(0) & kReportsEventTypes) != 0;
  } else {
    for (const Key key : control_sequence_keys(parameters, last)) keys.push_back(key);
  }
  return end + 1;
}

std::size_t KeyDecoder::decode_paste(std::string_view bytes, std::vector<Key>& keys) {
  if (bytes.starts_with(kPasteEnd)) {
    keys.push_back(end_paste());
    return kPasteEnd.size();
  }
  if (kPasteEnd.starts_with(bytes)) return 0;
  const std::string_view text = bytes.substr(0, bytes.find(kEscapeByte, 1));
  if (paste_) paste_->append(text.substr(0, kLongestPaste - paste_->size()));
  return text.size();
}

Key KeyDecoder::end_paste() {
  pastes_.push_back(std::exchange(paste_, std::nullopt).value_or(""));
  return {Key::Paste};
}

}  // namespace grotto::ui
