#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "model/art.hpp"

namespace grotto {

using Path = std::filesystem::path;

// How a reader reaches the files that a level names. No reader opens or lists anything itself.
class FileResolver {
 public:
  // In the order of their names, and without links, which could lead anywhere.
  struct Listing {
    std::vector<Path> files;
    std::vector<Path> folders;
  };

  virtual ~FileResolver() = default;

  // Absolute, with every link followed. Empty if that cannot be done.
  virtual Path real_path(const Path& path) const = 0;
  virtual bool is_file(const Path& path) const = 0;
  virtual Listing list(const Path& folder) const = 0;
  // Throws InputError.
  virtual std::string read(const Path& file) const = 0;
  // The first bytes, or none if they cannot be read.
  virtual std::string read_start(const Path& file, std::size_t most) const = 0;
  virtual ImageFile read_image(const Path& file) const = 0;
  // Real paths of the folders that the user lets Tiled maps take files from, beyond their own.
  virtual std::vector<Path> roots() const { return {}; }
};

// Where a level's text came from: a name for messages, and the way to its neighbours.
class SourceFile {
 public:
  SourceFile(Path path, const FileResolver& resolver) : path_(std::move(path)), resolver_(&resolver) {}
  // A text that stands alone, and finds no other file.
  explicit SourceFile(Path name);
  SourceFile(const char* name) : SourceFile(Path(name)) {}

  const Path& path() const { return path_; }
  std::string string() const { return path_.string(); }
  const FileResolver& resolver() const { return *resolver_; }
  // A level from a stranger must not be able to show us any other file, so links are followed before judging.
  Path real_folder() const {
    return resolver_->real_path(path_.has_parent_path() ? path_.parent_path() : ".");
  }

 private:
  Path path_;
  const FileResolver* resolver_;
};

// These two throw InputError. `when` ends the cause, as in " once unpacked".
void check_file_size(std::size_t size, const std::string& name, std::string_view when = "");
void check_path_length(std::string_view name, const Place& place);

bool lies_beneath(const Path& file, const Path& folder);
// What a level with no name of its own is called. A file's name may be any bytes.
std::string title_from(const Path& file);
// In lower case, with its dot.
std::string extension_of(const Path& path);

}  // namespace grotto
