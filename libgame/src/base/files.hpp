#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace grotto {

using Path = std::filesystem::path;

// These throw InputError, and refuse anything over the size limit.
std::string read_bytes(const Path& path);
std::string read_text(const Path& path);
std::string read_standard_input();

// Whatever happens meanwhile, the file holds either its old content or all of the new. Makes missing folders.
// `when_ready` runs once the new content is safely on the disk, and may throw to keep the old.
void write_atomically(const Path& path, std::string_view content,
                      const std::function<void()>& when_ready = {});

bool is_file(const Path& path);

// What a level with no name of its own is called. A file's name may be any bytes.
std::string title_from(const Path& file);

// In lower case, with its dot.
std::string extension_of(const Path& path);

}  // namespace grotto
