#pragma once

#include <string>
#include <string_view>

#include "formats/source_file.hpp"

// A rewrite cannot keep bytes that are not valid text, so they stay in NAME.bak, and the user is told.
namespace grotto {

// What to say once the file is rewritten and its backup kept. Empty if it has no such bytes.
std::string invalid_bytes_notice(const Path& file);

// Writes atomically, with a backup if there is a notice, which it returns. Throws InputError.
std::string write_over(const Path& file, std::string_view bytes);

}  // namespace grotto
