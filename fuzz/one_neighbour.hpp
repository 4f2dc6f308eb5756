#pragma once

#include "formats/source_file.hpp"
#include "render/files/png.hpp"

namespace grotto::fuzz {

// A disk on which every file that a level names holds the same bytes.
class OneNeighbour final : public FileResolver {
 public:
  explicit OneNeighbour(std::string_view bytes) : bytes_(bytes) {}

  Path real_path(const Path& path) const override {
    return path == "." ? "/levels" : ("/levels" / path).lexically_normal();
  }
  bool is_file(const Path& /*path*/) const override { return true; }
  Listing list(const Path& /*folder*/) const override { return {}; }
  std::string read(const Path& /*file*/) const override { return bytes_; }
  std::string read_start(const Path& /*file*/, std::size_t most) const override {
    return bytes_.substr(0, most);
  }
  ImageFile read_image(const Path& /*file*/) const override { return decode_image_file(bytes_); }

 private:
  std::string bytes_;
};

}  // namespace grotto::fuzz
