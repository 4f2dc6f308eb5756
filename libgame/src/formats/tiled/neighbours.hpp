#pragma once

#include <optional>
#include <string>
#include <variant>

#include "base/input_budget.hpp"
#include "formats/source_file.hpp"

namespace grotto {

// The files that a map may use. An image ends up in whatever is published from the map, so a stranger's map
// must not reach the user's own. Tilesets and templates only choose pieces, and may lie a little further off.
class TiledNeighbours {
 public:
  TiledNeighbours(SourceFile map, Warnings& warnings)
      : map_(std::move(map)), folder_(map_.real_folder()), warnings_(&warnings) {}

  const FileResolver& resolver() const { return map_.resolver(); }
  // Where a name leads from the map's folder, through any links. Empty if nowhere. Throws InputError.
  Path find(const Path& name, const Place& place) const;
  // Whether what was found is beneath the map's folder, a Tiled project that holds the map, or a root.
  bool may_publish(const Path& file);

  enum class Unread : std::uint8_t { Missing, Distant };
  // The text of a tileset or a template. Throws InputError.
  std::variant<std::string, Unread> text_of(const Path& name, const Place& place, InputBudget& input_budget);
  // For the places of its faults.
  SourceFile source_named(const Path& name) const { return SourceFile(map_.path().parent_path() / name); }

 private:
  SourceFile map_;
  Path folder_;
  Warnings* warnings_;
  // The roots and the projects' folders, once they are needed.
  std::optional<std::vector<Path>> allowed_;
  std::size_t texts_ = 0;
};

}  // namespace grotto
