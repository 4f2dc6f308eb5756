#include <algorithm>
#include <fstream>
#include <utility>

#include "render/files/png.hpp"
#include "storage/files.hpp"

namespace grotto {
namespace {

class DiskResolver final : public FileResolver {
 public:
  Path real_path(const Path& path) const override {
    std::error_code error;
    const Path plain = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    // That follows no link after a folder that is missing, as in missing/../link.
    return error ? Path() : std::filesystem::weakly_canonical(plain, error);
  }

  bool is_file(const Path& path) const override { return grotto::is_file(path); }

  Listing list(const Path& folder) const override {
    Listing listing;
    std::error_code error;
    std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
      std::error_code unknown;
      if (entry->is_symlink(unknown)) continue;
      if (entry->is_directory(unknown)) listing.folders.push_back(folder / entry->path().filename());
      if (entry->is_regular_file(unknown)) listing.files.push_back(folder / entry->path().filename());
    }
    const auto by_name = [](const Path& a, const Path& b) { return a.native() < b.native(); };
    std::sort(listing.files.begin(), listing.files.end(), by_name);
    std::sort(listing.folders.begin(), listing.folders.end(), by_name);
    return listing;
  }

  std::string read(const Path& file) const override { return read_bytes(file); }

  std::string read_start(const Path& file, std::size_t most) const override {
    std::string bytes(most, '\0');
    std::ifstream stream(file, std::ios::binary);
    bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    return bytes;
  }

  ImageFile read_image(const Path& file) const override {
    try {
      return decode_image_file(read_bytes(file));
    } catch (const InputError& error) {
      return {.fault = error.what()};
    }
  }

  std::vector<Path> roots() const override { return roots_; }
  void set_roots(std::vector<Path> roots) { roots_ = std::move(roots); }

 private:
  std::vector<Path> roots_;
};

DiskResolver& the_disk() {
  static DiskResolver disk;
  return disk;
}

}  // namespace

SourceFile on_disk(Path file) { return {std::move(file), the_disk()}; }

void set_roots(std::vector<Path> folders) {
  for (Path& folder : folders) folder = the_disk().real_path(folder);
  the_disk().set_roots(std::move(folders));
}

}  // namespace grotto
