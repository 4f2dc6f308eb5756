#include "formats/tiled/neighbours.hpp"

#include <algorithm>
#include <array>

#include "formats/encoding/text_file.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMostTiledFiles = 1000;
constexpr std::array<std::string_view, 5> kTiledTextExtensions{".tsx", ".tsj", ".tx", ".tj", ".json"};

bool holds_a_project(const FileResolver& resolver, const Path& folder) {
  const std::vector<Path> files = resolver.list(folder).files;
  return std::any_of(files.begin(), files.end(),
                     [](const Path& file) { return file.string().ends_with(".tiled-project"); });
}

}  // namespace

Path TiledNeighbours::find(const Path& name, const Place& place) const {
  check_path_length(name.string(), place);
  if (folder_.empty() || name.string().find('\0') != std::string::npos) return {};
  return resolver().real_path(folder_ / name);
}

bool TiledNeighbours::may_publish(const Path& file) {
  if (lies_beneath(file, folder_)) return true;
  if (!allowed_) {
    allowed_ = resolver().roots();
    for (Path above = folder_; above.has_relative_path();) {
      above = above.parent_path();
      if (holds_a_project(resolver(), above)) allowed_->push_back(above);
    }
  }
  return std::any_of(allowed_->begin(), allowed_->end(),
                     [&](const Path& root) { return lies_beneath(file, root); });
}

std::variant<std::string, TiledNeighbours::Unread> TiledNeighbours::text_of(const Path& name,
                                                                            const Place& place,
                                                                            InputBudget& input_budget) {
  const Path file = find(name, place);
  if (++texts_ > kMostTiledFiles)
    fail_over_limit(place, kMostTiledFiles, "tileset files and templates", "join some");
  if (!lies_beneath(file, folder_.parent_path()) && !may_publish(file)) return Unread::Distant;
  const bool is_tileds = std::find(kTiledTextExtensions.begin(), kTiledTextExtensions.end(),
                                   extension_of(file)) != kTiledTextExtensions.end();
  if (!is_tileds || !resolver().is_file(file)) return Unread::Missing;
  TextFile read(resolver().read(file), source_named(name).string());
  read.warn(*warnings_);
  std::string text = std::move(read).text();
  input_budget.spend_bytes(text.size(), place);
  return text;
}

}  // namespace grotto
