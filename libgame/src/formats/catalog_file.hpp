#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "model/board.hpp"

// Whole catalogs. These throw InputError.
namespace grotto {

// The text of a catalog's .toml file, from read_text.
SharedCatalog read_catalog(std::string_view text, const std::string& file, Warnings& warnings);

struct NamedCatalog {
  SharedCatalog catalog;
  // For messages.
  std::string file;
};

// The rows of each in turn. Equal definitions of a name become one, and different ones are an error.
SharedCatalog merge_catalogs(std::span<const NamedCatalog> parts);

// Gives all the boards the merger of their catalogs. `files` has a name for each board.
void share_one_catalog(std::vector<Board>& boards, const std::vector<std::string>& files);

// The TOML that makes `after` when it follows that of `before`. Nothing if a row changed, moved or went.
std::optional<std::string> rows_added(const Catalog& before, const Catalog& after);

// Whether a catalog or a legend may give the glyph a meaning.
bool is_free_glyph(char glyph);

}  // namespace grotto
