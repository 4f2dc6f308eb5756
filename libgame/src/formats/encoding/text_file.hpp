#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"

namespace grotto {

// A file's text, as normalise_text gives it, and where its bytes were not valid.
class TextFile {
 public:
  // These throw InputError for a file that is too large, or plainly in another encoding.
  explicit TextFile(const SourceFile& file) : TextFile(file.resolver().read(file.path()), file.string()) {}
  TextFile(std::string_view bytes, const std::string& name);

  std::string text() && { return std::move(text_); }
  void warn(Warnings& warnings) const;

  // Warns, and returns what `reader` makes of the text. If it refuses, the error tells of invalid bytes too.
  template <typename Reader>
  auto parse(Warnings& warnings, Reader reader) const {
    warn(warnings);
    try {
      return reader(std::string_view(text_));
    } catch (const LimitError& error) {
      throw LimitError(with_cause(error).diagnostics());
    } catch (const InputError& error) {
      throw with_cause(error);
    }
  }

 private:
  InputError with_cause(const InputError& error) const;

  std::string text_;
  std::string encoding_;
  std::vector<Place> invalid_;
};

}  // namespace grotto
