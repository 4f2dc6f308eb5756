#pragma once

#include <deque>
#include <map>
#include <set>

#include "base/files.hpp"
#include "formats/catalog_rows.hpp"

namespace grotto {

struct ParsedCatalog {
  SharedCatalog catalog;
  std::vector<Mention> mentions;
};

// Gathers rows from several places, then reads them as one catalog, so that any row may name any other.
class CatalogBuilder {
 public:
  // Without the level's path, no file may be included. `spent` is what reading the level has used so far.
  explicit CatalogBuilder(std::optional<Path> level = std::nullopt, const Allowance& spent = {})
      : level_(std::move(level)), allowance_(spent) {}

  // The catalog's tables among these, which must outlive the builder.
  void add_rows(const Fields& tables) { add_rows(tables, std::nullopt); }
  // The files that the key `catalog` names.
  void include_files(const Fields& heading, Warnings& warnings);
  // Both of those, for a .board or a stage.
  void add_board(const Fields& tables, Warnings& warnings);
  void add_file(std::string_view text, const std::string& file, Warnings& warnings);
  void add_catalog(const Catalog& catalog, const std::string& file);

  ParsedCatalog build() const;
  const Allowance& allowance() const { return allowance_; }

 private:
  // Lines of a catalog's own source are not those of any file, so a place may stand in for them.
  void add_rows(const Fields& tables, const std::optional<Place>& stand_in);
  void add_row(RowKind kind, const RowSource& row);
  Path find_included(const Word& name) const;

  std::optional<Path> level_;
  Allowance allowance_;
  std::set<Path> included_;
  // As they were written, which spares a look at the disk.
  std::set<std::string> names_;
  std::deque<toml::table> documents_;
  RowSources rows_;
  int parts_ = 0;
};

}  // namespace grotto
