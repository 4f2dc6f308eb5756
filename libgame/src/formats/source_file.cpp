#include <fmt/format.h>

#include <algorithm>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/source_file.hpp"

namespace grotto {
namespace {

class NoFiles final : public FileResolver {
 public:
  Path real_path(const Path& path) const override { return ("/" / path).lexically_normal(); }
  bool is_file(const Path& /*path*/) const override { return false; }
  Listing list(const Path& /*folder*/) const override { return {}; }
  std::string read(const Path& file) const override {
    throw InputError(Place::whole(file.string()), "there is no such file");
  }
  std::string read_start(const Path& /*file*/, std::size_t /*most*/) const override { return {}; }
  ImageFile read_image(const Path& /*file*/) const override { return {{}, "there is no such file"}; }
};

const NoFiles kNoFiles;

}  // namespace

SourceFile::SourceFile(Path name) : SourceFile(std::move(name), kNoFiles) {}

void check_path_length(std::string_view name, const Place& place) {
  constexpr std::size_t kLongestPath = 1024;
  if (name.size() > kLongestPath) fail_over_limit(place, kLongestPath, "bytes in a path", "shorten it");
}

bool lies_beneath(const Path& file, const Path& folder) {
  return !folder.empty() &&
         std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

void check_file_size(std::size_t size, const std::string& name, std::string_view when) {
  if (size <= kMaxFileBytes) return;
  throw LimitError({name},
                   fmt::format("the file is over the limit of 64 MiB{}; split it into smaller ones", when));
}

std::string title_from(const Path& file) { return printable(file.stem().string()); }

std::string extension_of(const Path& path) { return lowercase(path.extension().string()); }

}  // namespace grotto
