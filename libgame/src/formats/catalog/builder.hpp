#pragma once

#include <deque>
#include <map>
#include <set>

#include "formats/catalog/rows.hpp"
#include "formats/source_file.hpp"

namespace grotto {

struct ParsedCatalog {
  SharedCatalog catalog;
  std::vector<Mention> mentions;
  // By a file's name as it was written: the mechanics that act where it is named.
  std::map<std::string, std::vector<std::string>> mechanics_in_files{};
};

// Gathers rows from several places, then reads them as one catalog, so that any row may name any other.
class CatalogBuilder {
 public:
  // Without the level's path, no file may be included. `spent` is what reading the level has used so far.
  explicit CatalogBuilder(std::optional<SourceFile> level = std::nullopt, const InputBudget& spent = {},
                          Errors errors = {})
      : level_(std::move(level)), input_budget_(spent), errors_(std::move(errors)) {}

  // Adds the stock and the files that the heading names under `mechanics` and `catalog`, and then the rows in
  // `tables`, which must outlive the builder.
  void add_part(const std::optional<Fields>& heading, const Fields& tables, Scope scope, Warnings& warnings);
  // The same, for a .board or a stage.
  void add_board(const Fields& tables, Scope scope, Warnings& warnings);
  void add_file(std::string_view text, const std::string& file, Warnings& warnings,
                Scope scope = Scope::Everywhere);
  // Adds rows that we wrote out ourselves. Errors in them are put at `file`, and art from earlier rows wins.
  void add_written(std::string_view rows, const std::string& file);
  // The same for a whole catalog, with its stock.
  void add_catalog(const Catalog& catalog, const std::string& file);
  // Brings its tiles and its mechanic, unless the level has a mechanic of that name.
  void add_stock(const std::string& name) { stock_.insert(name); }

  // Of the rows so far, without the stock.
  std::set<RowName> names() const;
  // After an error the catalog has all the names that could be read, and is only fit for finding more errors.
  ParsedCatalog build(Warnings& warnings) const;
  ParsedCatalog build() const;
  const InputBudget& input_budget() const { return input_budget_; }

 private:
  // `stand_in` is the place to report for rows that we wrote out, whose lines the author never saw.
  void add_rows(const Fields& tables, Scope scope, const std::optional<Place>& stand_in = std::nullopt);
  void include_file(const Word& name, Scope scope, Warnings& warnings);
  // What it means for two parts to define one name differently. Levels that were drawn apart may each have
  // their own art, and that should not keep them out of one game.
  enum class Clash : std::uint8_t { IsAnError, FirstArtWins };
  void add_row(RowKind kind, const RowSource& row, Clash clash);
  Path find_included(const Word& name) const;

  std::optional<SourceFile> level_;
  InputBudget input_budget_;
  Errors errors_;
  std::map<Path, std::vector<std::string>> included_;
  // By the name as it was written, so that naming a file again needs no look at the disk.
  std::map<std::string, std::vector<std::string>> mechanics_in_files_;
  std::set<std::string> stock_;
  std::deque<toml::table> documents_;
  RowSources rows_;
  int parts_ = 0;
};

// The names of the mechanics among the tables that act by being held there.
std::vector<std::string> mechanics_held_by(const Fields& tables);

}  // namespace grotto
