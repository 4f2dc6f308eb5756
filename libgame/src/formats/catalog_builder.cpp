#include "formats/catalog_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/format_number.hpp"
#include "formats/paths.hpp"

namespace grotto {
namespace {

std::string spelled(const Place& place) {
  return place.line == 0 ? place.file : fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string_view naming_key(RowKind kind, const Fields& fields) {
  return kind == RowKind::Recipe && !fields.has("name") ? "makes" : "name";
}

void refuse_built_in(const RowSource& row) {
  const Catalog& plain = plain_catalog();
  if (row.name != plain[CreatureKindId::Monster].name && row.name != plain[ItemId::Gold].name) return;
  throw InputError(row.place, fmt::format("'{}' is built in; choose another name", row.name));
}

// Creatures and items stand on the same grid and in the same legend.
void check_drawn_rows(const RowSources& rows) {
  std::map<std::string, const RowSource*> names;
  std::map<char, const RowSource*> glyphs;
  for (const RowKind kind : {RowKind::Creature, RowKind::Item}) {
    for (const RowSource& row : rows[slot(kind)]) {
      refuse_built_in(row);
      if (const auto [first, is_new] = names.emplace(row.name, &row); !is_new) {
        throw InputError(row.place, fmt::format("'{}' is already a creature, at {}; rename one of the two",
                                                row.name, spelled(first->second->place)));
      }
      if (!row.fields.has("glyph")) continue;
      const Place place = row.place.line == 0 ? row.place : row.fields.place("glyph");
      const char glyph = read_glyph({row.fields.text("glyph"), place});
      if (const auto [first, is_new] = glyphs.emplace(glyph, &row); !is_new) {
        throw InputError(
            place, fmt::format("the glyph '{}' of '{}' already draws '{}', at {}; change one of the two",
                               glyph, row.name, first->second->name, spelled(first->second->place)));
      }
    }
  }
}

template <typename Row>
void name_rows(std::vector<Row>& rows, const std::vector<RowSource>& sources) {
  for (const RowSource& source : sources) {
    Row& row = rows.emplace_back();
    row.name = row.title = source.name;
    std::replace_if(
        row.title.begin(), row.title.end(), [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    row.title = source.fields.text_or("title", row.title);
    row.description = source.fields.text_or("description");
  }
}

// Built-in rows come first, and have no source.
template <typename Row, typename Read>
void fill_rows(std::vector<Row>& rows, const std::vector<RowSource>& sources, Read read) {
  std::size_t index = rows.size() - sources.size();
  for (const RowSource& source : sources) read(source.fields, rows[index++]);
}

}  // namespace

void CatalogBuilder::add_rows(const Fields& tables, const std::optional<Place>& stand_in) {
  ++parts_;
  for (const RowKind kind : kRowKinds) {
    for (const Fields& fields : rows_under(tables, kind)) {
      if (kind == RowKind::Levels) {
        add_row(kind, {fields, "levels", stand_in.value_or(fields.place()), parts_});
      } else {
        const std::string_view key = naming_key(kind, fields);
        add_row(kind, {fields, read_name(fields, key), stand_in.value_or(fields.place(key)), parts_});
      }
    }
  }
}

void CatalogBuilder::add_row(RowKind kind, const RowSource& row) {
  std::vector<RowSource>& rows = rows_[slot(kind)];
  const std::string_view table = kCatalogTables[slot(kind)];
  const auto earlier =
      std::find_if(rows.begin(), rows.end(), [&](const RowSource& one) { return one.name == row.name; });
  if (earlier == rows.end()) {
    if (std::ssize(rows) >= kMostCatalogRows) {
      throw InputError(row.place, fmt::format("the catalog is over the limit of {} of [[{}]]; remove some",
                                              kMostCatalogRows, table));
    }
    rows.push_back(row);
  } else if (earlier->part == row.part) {
    throw InputError(row.place,
                     fmt::format("the {} '{}' is already defined at {}; give one of the two another name",
                                 table, row.name, spelled(earlier->place)));
  } else if (earlier->fields.raw() != row.fields.raw()) {
    const std::string what =
        kind == RowKind::Levels ? "[levels]" : fmt::format("the {} '{}'", table, row.name);
    throw InputError(row.place,
                     fmt::format("{} is defined differently at {}; make the two the same, or keep only one",
                                 what, spelled(earlier->place)));
  }
}

Path CatalogBuilder::find_included(const Word& name) const {
  if (!level_)
    throw InputError(name.place, "a replay or a save cannot name a catalog file; it holds its own rows");
  check_path_length(name.text, name.place);
  const Path folder = real_folder_of(*level_);
  Path file = real_path(folder / name.text);
  if (name.text.find('\0') != std::string::npos || !lies_beneath(file, folder)) {
    throw InputError(
        name.place,
        fmt::format("'{}' leads outside this level's folder; move the catalog beneath it", name.text));
  }
  if (extension_of(file) != ".toml") {
    throw InputError(name.place, fmt::format("'{}' is not a .toml file; name only those", name.text));
  }
  if (!is_file(file)) {
    throw InputError(name.place,
                     fmt::format("cannot find the catalog '{}'; tried {}", name.text, file.string()));
  }
  return file;
}

void CatalogBuilder::include_files(const Fields& heading, Warnings& warnings) {
  for (const Word& name : read_words(heading, "catalog")) {
    if (!names_.insert(name.text).second) continue;
    if (std::ssize(names_) > kMostCatalogRows)
      fail_over_limit(name.place, kMostCatalogRows, "catalog files", "join some");
    const Path file = find_included(name);
    if (included_.insert(file).second)
      add_file(read_text(file), (level_.value_or("").parent_path() / name.text).string(), warnings);
  }
}

void CatalogBuilder::add_board(const Fields& tables, Warnings& warnings) {
  if (const std::optional<Fields> heading = tables.table("board")) {
    heading->refuse_newer_format(kLevelFormat);
    include_files(*heading, warnings);
  }
  add_rows(tables);
}

void CatalogBuilder::add_file(std::string_view text, const std::string& file, Warnings& warnings) {
  allowance_.spend_bytes(text.size(), {file});
  const Fields top(documents_.emplace_back(parse_toml(text, file, allowance_)));
  top.refuse_newer_format(kLevelFormat);
  if (top.has("catalog")) {
    throw InputError(top.place("catalog"), "a catalog file cannot name another; list both in the level");
  }
  KeyNames known(kCatalogTables.begin(), kCatalogTables.end());
  known.emplace_back("format");
  top.warn_of_unknown_keys(known, warnings);
  add_rows(top);
}

void CatalogBuilder::add_catalog(const Catalog& catalog, const std::string& file) {
  add_rows(Fields(documents_.emplace_back(parse_toml(catalog.source, file + " (its catalog)"))),
           Place::whole(file));
}

ParsedCatalog CatalogBuilder::build() const {
  if (std::all_of(rows_.begin(), rows_.end(), [](const auto& rows) { return rows.empty(); })) return {};
  check_drawn_rows(rows_);
  const auto of = [&](RowKind kind) -> const std::vector<RowSource>& { return rows_[slot(kind)]; };
  Catalog catalog;
  name_rows(catalog.creatures, of(RowKind::Creature));
  name_rows(catalog.items, of(RowKind::Item));
  name_rows(catalog.tables, of(RowKind::Table));
  name_rows(catalog.recipes, of(RowKind::Recipe));
  name_rows(catalog.classes, of(RowKind::Class));

  name_rows(catalog.quests, of(RowKind::Quest));

  std::vector<Mention> mentions;
  fill_rows(catalog.items, of(RowKind::Item),
            [&](const Fields& fields, Item& item) { read_item(fields, catalog, item); });
  fill_rows(catalog.creatures, of(RowKind::Creature),
            [&](const Fields& fields, CreatureKind& kind) { read_role(fields, kind); });
  fill_rows(catalog.creatures, of(RowKind::Creature), [&](const Fields& fields, CreatureKind& kind) {
    read_creature(fields, catalog, kind, mentions);
  });
  fill_rows(catalog.tables, of(RowKind::Table),
            [&](const Fields& fields, Table& table) { read_drop_table(fields, catalog, table); });
  fill_rows(catalog.recipes, of(RowKind::Recipe),
            [&](const Fields& fields, Recipe& recipe) { read_recipe(fields, catalog, recipe); });
  fill_rows(catalog.classes, of(RowKind::Class),
            [&](const Fields& fields, HeroClass& row) { read_class(fields, catalog, row); });
  fill_rows(catalog.quests, of(RowKind::Quest),
            [&](const Fields& fields, Quest& quest) { read_quest(fields, catalog, quest); });
  for (const RowSource& levels : of(RowKind::Levels)) read_levelling(levels.fields, catalog.levelling);
  check_whole_catalog(catalog, rows_);
  catalog.source = source_of(rows_);
  catalog.digest = digest_of(rows_);
  return {SharedCatalog(std::move(catalog)), std::move(mentions)};
}

}  // namespace grotto
