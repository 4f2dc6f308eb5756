#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "terminal/key.hpp"

namespace grotto::ui {

// Turns a terminal's bytes into keys: UTF-8, the escape sequences of xterm, tmux, rxvt and the Linux console,
// SGR mouse reports and the kitty keyboard protocol. Sequences that it does not know are dropped whole.
class KeyDecoder {
 public:
  std::vector<Key> feed(std::string_view bytes);

  // Whether it holds the start of a sequence. If no more comes soon, call `flush`: that is how Esc is seen.
  bool is_waiting() const { return !pending_.empty(); }
  std::vector<Key> flush();

  // Whether the terminal has shown that it tells when a key is let go.
  bool reports_releases() const { return reports_releases_; }

 private:
  // Each returns the bytes that it used, or 0 if it needs more.
  std::size_t decode(std::string_view bytes, std::vector<Key>& keys);
  std::size_t decode_sequence(std::string_view bytes, std::vector<Key>& keys);

  std::string pending_;
  bool reports_releases_ = false;
};

}  // namespace grotto::ui
