#include "storage/write_over.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/encoding/clean_text.hpp"
#include "formats/encoding/decode.hpp"
#include "storage/files.hpp"

namespace grotto {

std::string invalid_bytes_notice(const Path& file) {
  if (!is_file(file)) return "";
  const std::string bytes = read_bytes(file);
  const Encoding encoding = encoding_of(bytes);
  if (clean_text(decode(bytes, encoding), "").invalid.empty()) return "";
  return printable(fmt::format("Bytes that are not valid {} are now only in {}.bak", encoding.name,
                               file.filename().string()));
}

std::string write_over(const Path& file, std::string_view bytes) {
  std::string notice = is_file(file) && read_bytes(file) != bytes ? invalid_bytes_notice(file) : "";
  write_atomically(file, bytes, [&] {
    if (!notice.empty()) keep_backup(file);
  });
  return notice;
}

}  // namespace grotto
