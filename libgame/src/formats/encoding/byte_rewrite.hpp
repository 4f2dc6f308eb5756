#pragma once

#include <functional>
#include <string>
#include <string_view>

// The last steps of every rewrite of a file that people also edit by hand. Both throw InputError.
namespace grotto {

// The bytes of an old file, changed to hold `text`. The file keeps its encoding, its byte-order mark, CRLF
// and its lack of a final line end, but not bytes that were invalid: see write_over.
std::string rewrite_bytes(std::string_view old_bytes, std::string_view text, const std::string& file);

// Refuses the rewrite unless `is_as_intended`, which reads it back, says so without an InputError.
void require_read_back(const std::string& file, const std::function<bool()>& is_as_intended);

}  // namespace grotto
