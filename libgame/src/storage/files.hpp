#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>
#include "formats/source_file.hpp"

namespace grotto {

// The file, with its neighbours on the disk.
SourceFile on_disk(Path file);
// Lets every Tiled map that this program reads take files from beneath these folders. Call it before any
// thread starts.
void set_roots(std::vector<Path> folders);

// These throw InputError, and refuse anything over the size limit.
std::string read_bytes(const Path& path);
std::string read_text(const Path& path);
// With a warning for bytes that are not valid.
std::string read_text(const Path& path, Warnings& warnings);
std::string read_standard_input();

// Whatever happens meanwhile, the file holds either its old content or all of the new. Makes missing folders.
// A replaced file keeps its mode and, where possible, its owner, and a symbolic link is written through.
// `when_ready` runs once the new content is safely on the disk, and may throw to keep the old.
void write_atomically(const Path& path, std::string_view content,
                      const std::function<void()>& when_ready = {});

// Copies the file to NAME.bak, with its mode and owner.
void keep_backup(const Path& path);

bool is_file(const Path& path);

}  // namespace grotto
