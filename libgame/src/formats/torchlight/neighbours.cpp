#include "formats/torchlight/neighbours.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "formats/encoding/decode.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/torchlight/parser.hpp"

namespace grotto {
namespace {

constexpr std::size_t kDatHeadBytes = 65'536;

bool is_folder_named(const Path& folder, std::string_view name) {
  return lowercase(folder.filename().string()) == name;
}

std::vector<Path> list_dat_neighbours(const SourceFile& file) {
  const FileResolver& resolver = file.resolver();
  const Path home = file.real_folder();
  if (home.empty()) return {};
  Path top = home;
  while (top.has_relative_path() && !is_folder_named(top, "dungeons")) top = top.parent_path();

  std::vector<Path> folders;
  if (top.has_relative_path()) folders.push_back(top);
  for (const Path& folder : resolver.list((folders.empty() ? home : top).parent_path()).folders) {
    if (is_folder_named(folder, "spawnclasses")) folders.push_back(folder);
  }
  std::vector<Path> files = resolver.list(file.path().parent_path()).files;
  std::erase(files, file.path());
  for (std::size_t next = 0; next < folders.size(); ++next) {
    const FileResolver::Listing listing = resolver.list(folders[next]);
    if (folders[next] != home) files.insert(files.end(), listing.files.begin(), listing.files.end());
    folders.insert(folders.end(), listing.folders.begin(), listing.folders.end());
  }
  std::erase_if(files, [](const Path& other) { return extension_of(other) != ".dat"; });
  return files;
}

std::uint64_t dat_name_digest(std::string_view section, std::string_view name) {
  return Digest{}.add(lowercase(section)).add(lowercase(dat_plain_text(name))).value();
}

}  // namespace

DatNeighbours::DatNeighbours(const SourceFile& file)
    : resolver_(file.resolver()), files_(list_dat_neighbours(file)) {
  for (std::size_t index = 0; index < files_.size(); ++index) add_names(text_to_index(files_[index]), index);
}

std::string DatNeighbours::read(const Path& file) const { return TextFile({file, resolver_}).text(); }

// Nothing of another program's data, since many name theirs .dat; and the head of what cannot be read whole.
std::string DatNeighbours::text_to_index(const Path& file) const {
  const std::string bytes = resolver_.read_start(file, kDatHeadBytes);
  std::string head = normalise_text(bytes);
  if (!looks_like_dat(head)) return "";
  try {
    return bytes.size() < kDatHeadBytes ? head : read(file);
  } catch (const InputError&) {
    return head;
  }
}

void DatNeighbours::add_names(std::string_view text, std::size_t file) {
  skim_dat_names(text, [&](std::string_view section, std::string_view name) {
    names_.emplace(dat_name_digest(section, name), file);
  });
}

std::vector<Path> DatNeighbours::files_naming(std::string_view section, std::string_view name) const {
  std::vector<Path> files;
  const auto [first, last] = names_.equal_range(dat_name_digest(section, name));
  for (auto entry = first; entry != last; ++entry) {
    if (files.empty() || files.back() != files_[entry->second]) files.push_back(files_[entry->second]);
  }
  return files;
}

}  // namespace grotto
