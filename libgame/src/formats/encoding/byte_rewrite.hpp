#pragma once

#include <functional>
#include <string>
#include <string_view>

// The last steps of every rewrite of a file that people also edit by hand. Both throw InputError.
namespace grotto {

// The bytes of an old file, changed to hold `text`. A line that stays keeps its bytes, valid or not, even if
// it moves. The file keeps its encoding, its byte-order mark, its line ends and its lack of a final one.
std::string rewrite_bytes(std::string_view old_bytes, std::string_view text, const std::string& file);

// Refuses the rewrite unless `is_as_intended`, which reads it back, says so without an InputError.
void require_read_back(const std::string& file, const std::function<bool()>& is_as_intended);

}  // namespace grotto
