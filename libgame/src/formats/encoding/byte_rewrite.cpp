#include "formats/encoding/byte_rewrite.hpp"

#include "formats/encoding/clean_text.hpp"
#include "formats/encoding/decode.hpp"

namespace grotto {

std::string rewrite_bytes(std::string_view old_bytes, std::string_view text, const std::string& file) {
  const Encoding encoding = encoding_of(old_bytes);
  const std::string old = decode(old_bytes, encoding);
  if (old.empty() || starts_with_zero_bytes(old)) return std::string(text);
  const std::string old_text = clean_text(old, file).text;
  if (!old_text.empty() && !old_text.ends_with('\n') && text.ends_with('\n')) text.remove_suffix(1);
  if (text == old_text) return std::string(old_bytes);

  const std::size_t first_lf = old.find('\n');
  const bool is_crlf = first_lf != std::string::npos && first_lf > 0 && old[first_lf - 1] == '\r';
  std::string stored(old.starts_with(kByteOrderMark) ? kByteOrderMark : "");
  for (const char byte : text) {
    if (byte == '\n' && is_crlf) stored += '\r';
    stored += byte;
  }
  std::string bytes = encode(stored, encoding);
  require_read_back(file, [&] { return normalise_text(bytes) == text; });
  return bytes;
}

}  // namespace grotto
