#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/input/key.hpp"

namespace grotto::ui {

// Turns a terminal's bytes into keys: UTF-8, the escape sequences of xterm, tmux, rxvt and the Linux console,
// mouse reports, bracketed paste and the kitty keyboard protocol. Other sequences are dropped whole.
class KeyDecoder {
 public:
  std::vector<Key> feed(std::string_view bytes);

  // Whether it holds the start of a sequence. If no more comes within `patience`, call `flush`: that is how
  // Esc is seen.
  bool is_waiting() const { return !pending_.empty() || paste_.has_value(); }
  std::chrono::milliseconds patience() const;
  std::vector<Key> flush();

  // Call it once for each Key::Paste, in order. Lines end in LF.
  std::string take_paste();

  // Whether the terminal has shown that it tells when a key is let go.
  bool reports_releases() const { return reports_releases_; }

 private:
  // Each returns the bytes that it used, or 0 if it needs more.
  std::size_t decode(std::string_view bytes, std::vector<Key>& keys);
  std::size_t decode_sequence(std::string_view bytes, std::vector<Key>& keys);
  std::size_t decode_after_escape(std::string_view bytes, std::vector<Key>& keys);
  std::size_t decode_paste(std::string_view bytes, std::vector<Key>& keys);
  Key end_paste();

  std::string pending_;
  // The paste that is still arriving.
  std::optional<std::string> paste_;
  std::deque<std::string> pastes_;
  bool reports_releases_ = false;
};

}  // namespace grotto::ui
