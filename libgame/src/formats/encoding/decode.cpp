#include "formats/encoding/decode.hpp"

#include <iconv.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace grotto {
namespace {

constexpr Encoding kUtf8{"UTF-8", "\xEF\xBB\xBF", 1};
constexpr std::array<Encoding, 2> kUtf16{{{"UTF-16LE", "\xFF\xFE", 2}, {"UTF-16BE", "\xFE\xFF", 2}}};
constexpr std::size_t kMostInvalidLines = 5;

class Converter {
 public:
  Converter(const Encoding& from, const Encoding& to) {
    if (&from == &to) return;
    handle_ = ::iconv_open(to.name, from.name);
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw std::system_error(errno, std::generic_category(), "cannot convert UTF-16");
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (handle_ != nullptr) ::iconv_close(handle_);
  }

  // Moves the longest valid start of `from` to the end of `to`.
  void take_valid(std::string_view& from, std::string& to) {
    if (handle_ == nullptr) {
      const std::string_view valid = from.substr(
          0, static_cast<std::size_t>(utf8::find_invalid(from.begin(), from.end()) - from.begin()));
      to += valid;
      return from.remove_prefix(valid.size());
    }
    char* in = const_cast<char*>(from.data());
    std::size_t left = from.size();
    for (bool is_full = true; is_full;) {
      char* out = chunk_.data();
      std::size_t room = chunk_.size();
      is_full = ::iconv(handle_, &in, &left, &out, &room) == SIZE_MAX && errno == E2BIG;
      to.append(chunk_.data(), out);
    }
    from = {in, left};
  }

 private:
  // None from UTF-8 to itself, where iconv lets numbers beyond Unicode pass.
  iconv_t handle_ = nullptr;
  std::array<char, 16384> chunk_;
};

}  // namespace

const Encoding& encoding_of(std::string_view bytes) {
  for (const Encoding& encoding : kUtf16) {
    if (bytes.starts_with(encoding.mark)) return encoding;
  }
  return kUtf8;
}

Decoded decode(std::string_view bytes, const Encoding& encoding) {
  Converter converter(encoding, kUtf8);
  Decoded decoded;
  while (true) {
    const std::size_t start = decoded.text.size();
    converter.take_valid(bytes, decoded.text);
    if (bytes.empty()) return decoded;
    if (decoded.invalid.size() < kMostInvalidLines &&
        (start == 0 || decoded.text.find_first_of("\r\n", start) != std::string::npos))
      decoded.invalid.push_back(decoded.text.size());
    decoded.text += "\uFFFD";
    bytes.remove_prefix(std::min(encoding.unit, bytes.size()));
  }
}

std::string encode(std::string_view text, const Encoding& encoding) {
  std::string bytes;
  Converter(kUtf8, encoding).take_valid(text, bytes);
  return bytes;
}

std::string normalise_lines(std::string text) {
  std::size_t from = 0;
  while (std::string_view(text).substr(from).starts_with(kUtf8.mark)) from += kUtf8.mark.size();
  // Old DOS editors end a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.pop_back();
  text.erase(0, from);
  from = std::min(text.find('\r'), text.size());
  std::size_t kept = from;
  while (from < text.size()) {
    if (text[from] != '\r') {
      text[kept++] = text[from++];
      continue;
    }
    // CR CR LF, from a conversion done twice, is one line end.
    const std::size_t after = std::min(text.find_first_not_of('\r', from), text.size());
    if (after == text.size() || text[after] != '\n') {
      for (; from < after; ++from) text[kept++] = '\n';
    }
    from = after;
  }
  text.resize(kept);
  return text;
}

std::string normalise_text(std::string_view bytes) {
  return normalise_lines(decode(bytes, encoding_of(bytes)).text);
}

}  // namespace grotto
