#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace grotto {

using Path = std::filesystem::path;

// These throw InputError, and refuse anything over the size limit.
std::string read_bytes(const Path& path);
std::string read_text(const Path& path);
std::string read_standard_input();

// Whatever happens meanwhile, the file holds either its old content or all of the new. Makes missing folders.
void write_atomically(const Path& path, std::string_view content);

bool is_file(const Path& path);

// In lower case, with its dot.
std::string extension_of(const Path& path);

}  // namespace grotto
