#include "formats/encoding/decode.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>

#include "base/text.hpp"
#include "formats/encoding/clean_text.hpp"

namespace grotto {
namespace {

// Throws std::system_error if iconv does not know an encoding.
std::string recode(std::string_view bytes, const Encoding& from, const Encoding& to) {
  if (from.name == to.name) return std::string(bytes);
  iconv_t handle = ::iconv_open(to.name.c_str(), from.name.c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1)
    throw std::system_error(errno, std::generic_category(), "cannot convert " + from.name);
  const std::unique_ptr<void, int (*)(iconv_t)> owner(handle, ::iconv_close);
  std::string text;
  std::array<char, 16384> chunk{};
  char* in = const_cast<char*>(bytes.data());
  for (std::size_t left = bytes.size(); left > 0;) {
    char* out = chunk.data();
    std::size_t room = chunk.size();
    const bool is_invalid = ::iconv(handle, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
    text.append(chunk.data(), out);
    if (!is_invalid) continue;
    text += '\xFF';
    in += std::min(from.unit, left);
    left -= std::min(from.unit, left);
  }
  return text;
}

// Empty unless the text begins as <?xml version="1.0" encoding="NAME"?> does.
std::string name_in_xml_declaration(std::string_view bytes) {
  constexpr std::size_t kLongestDeclaration = 200;
  const std::string head = lowercase(trim(bytes.substr(0, kLongestDeclaration)));
  const std::size_t key = head.find("encoding");
  if (!head.starts_with("<?xml") || key >= head.find('>')) return "";
  const std::size_t quote = head.find_first_of("\"'", key);
  if (quote == std::string::npos) return "";
  const std::size_t end = head.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-", quote + 1);
  return head.substr(quote + 1, end - quote - 1);
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return {"UTF-16LE", 2};
  if (bytes.starts_with("\xFE\xFF")) return {"UTF-16BE", 2};
  Encoding declared{name_in_xml_declaration(bytes)};
  if (declared.name.empty() || declared.name == "utf-8") return {};
  try {
    // Some programs declare UTF-16 in a file that they then save as UTF-8.
    if (decode("<?xml", declared) == "<?xml") return declared;
    return {};
  } catch (const std::system_error&) {
    return {};
  }
}

std::string decode(std::string_view bytes, const Encoding& encoding) { return recode(bytes, encoding, {}); }

std::string encode(std::string_view text, const Encoding& encoding) { return recode(text, {}, encoding); }

std::string normalise_text(std::string_view bytes) {
  return clean_text(decode(bytes, encoding_of(bytes)), "").text;
}

}  // namespace grotto
