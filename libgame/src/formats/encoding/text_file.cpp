#include "formats/encoding/text_file.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/encoding/clean_text.hpp"
#include "formats/encoding/decode.hpp"

namespace grotto {

TextFile::TextFile(std::string_view bytes, const std::string& name) {
  const Encoding encoding = encoding_of(bytes);
  encoding_ = encoding.name;
  CleanText clean = clean_text(decode(bytes, encoding), name);
  text_ = std::move(clean.text);
  invalid_ = std::move(clean.invalid);
  if (starts_with_zero_bytes(text_)) {
    throw InputError({name},
                     "zero bytes show that this is UTF-16 without a byte-order mark, another such encoding, "
                     "or not text; save it as UTF-8");
  }
  check_file_size(text_.size(), name, " once converted to UTF-8");
}

void TextFile::warn(Warnings& warnings) const {
  for (const Place& place : invalid_) {
    warnings.add(place, fmt::format("line {} has a byte that is not valid {}; save the file as UTF-8",
                                    place.line, encoding_));
  }
}

InputError TextFile::with_cause(const InputError& error) const {
  if (invalid_.empty()) return error;
  const Place& first = invalid_.front();
  std::vector<Diagnostic> all = error.diagnostics();
  if (all.empty()) return error;
  (all.front().fix.empty() ? all.front().cause : all.front().fix) +=
      printable(fmt::format(". The cause may be the encoding: line {} of {} has a byte that is not valid {}; "
                            "save the file as UTF-8",
                            first.line, first.file, encoding_));
  return InputError(std::move(all));
}

}  // namespace grotto
