#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "formats/source_file.hpp"

namespace grotto {

// The other .dat files in which a dungeon's names are looked up: those beside it, those beneath a DUNGEONS
// folder that holds it, and those beneath a SPAWNCLASSES folder beside that folder or its own. A mod has tens
// of thousands, so only their names are kept.
class DatNeighbours {
 public:
  explicit DatNeighbours(const SourceFile& file);

  // The files that may hold a section of this kind and NAME, nearest first.
  std::vector<Path> files_naming(std::string_view section, std::string_view name) const;
  // Throws InputError.
  std::string read(const Path& file) const;

 private:
  std::string text_to_index(const Path& file) const;
  void add_names(std::string_view text, std::size_t file);

  const FileResolver& resolver_;
  std::vector<Path> files_;
  // From the digest of a kind and a NAME to an index into `files_`.
  std::multimap<std::uint64_t, std::size_t> names_;
};

}  // namespace grotto
