#include "formats/catalog/builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/catalog/art.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/format_number.hpp"
#include "formats/source_file.hpp"
#include "formats/toml/stray_keys.hpp"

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

// What a faulty row defines may be lost or wrong, so the uses of its name and glyph are not blamed.
void excuse_row(const Fields& row) {
  row.errors().excuse(row.raw()["name"].value_or(row.raw()["makes"].value_or(std::string())));
  if (const toml::node* glyph = row.raw().get("glyph")) excuse_contents(row.errors(), *glyph);
  if (row.has("glyph") && row.is_faulty("glyph")) row.errors().excuse(kAnyGlyph);
}

// Creatures, items and tiles stand on the same grid and in the same legend.
void check_drawn_rows(const RowSources& rows, const Errors& errors) {
  std::map<std::string, const RowSource*> names;
  std::map<char, const RowSource*> glyphs;
  const auto check = [&](RowKind kind, const RowSource& row) {
    if (kind != RowKind::Tile) refuse_built_in(row);
    if (const auto [first, is_new] = names.emplace(row.name, &row); !is_new && kind != RowKind::Tile) {
      throw InputError(row.place, fmt::format("'{}' is already a creature, at {}; rename one of the two",
                                              row.name, spelled(first->second->place)));
    }
    if (!row.fields.has("glyph")) return;
    const Place place = row.place.line == 0 ? row.place : row.fields.place("glyph");
    const char glyph = read_glyph({row.fields.text("glyph"), place});
    if (const auto [first, is_new] = glyphs.emplace(glyph, &row); !is_new) {
      throw InputError(
          place, fmt::format("the glyph '{}' of '{}' already draws '{}', at {}; change one of the two", glyph,
                             row.name, first->second->name, spelled(first->second->place)));
    }
  };
  for (const RowKind kind : {RowKind::Creature, RowKind::Item, RowKind::Tile}) {
    for (const RowSource& row : rows[to_index(kind)]) {
      if (!errors.attempt([&] { check(kind, row); })) excuse_row(row.fields);
    }
  }
}

template <typename Row>
void name_rows(std::vector<Row>& rows, const std::vector<RowSource>& sources) {
  for (const RowSource& source : sources) {
    Row& row = rows.emplace_back();
    row.name = source.name;
    row.title = source.fields.text_or("title", usual_title(source.name));
    row.description = source.fields.text_or("description");
  }
}

Art art_of(const RowSource& row) {
  Art art;
  read_art(row.fields, row.image, art);
  return art;
}

// A look that gives only a colour, a symbol or a title leaves room for a picture.
void fill_in_picture(RowSource& look, const RowSource& later) {
  const Art own = art_of(look);
  PixelArt sprite = art_of(later).sprite;
  if (own.sprite.empty() && own.emoji.empty() && !sprite.empty()) look.image = std::move(sprite);
}

bool says_the_same(const RowSource& a, const RowSource& b) {
  return what_counts(a.fields) == what_counts(b.fields) && art_of(a) == art_of(b);
}

void read_all_art(const RowSources& rows, Catalog& catalog, const Errors& errors) {
  for (std::size_t index = 0; index < catalog.tiles.size(); ++index) {
    const RowSource& row = rows[to_index(RowKind::Tile)][index];
    read_art(row.fields, row.image, catalog.tiles[index].art);
  }
  for (const RowKind kind : {RowKind::Creature, RowKind::Item, RowKind::Look}) {
    errors.each(rows[to_index(kind)], [&](const RowSource& row) {
      if (kind == RowKind::Look) allow_keys(row.fields, KeyNames{"name", "title"} + art_keys());
      const Word name{row.name, row.place};
      read_art(row.fields, row.image,
               kind == RowKind::Creature ? catalog.creatures[to_index(creature_id(catalog, name))].art
               : kind == RowKind::Item   ? catalog.items[to_index(item_id(catalog, name))].art
                                         : art_named(catalog, name));
      if (kind == RowKind::Look) read_look_title(row.fields, catalog);
    });
  }
  settle_colours(catalog);
}

// Built-in rows come first, and have no source.
template <typename Row, typename Read>
void fill_rows(std::vector<Row>& rows, const std::vector<RowSource>& sources, Read read) {
  std::size_t index = rows.size() - sources.size();
  for (const RowSource& source : sources) {
    if (!source.fields.attempt([&] { read(source.fields, rows[index++]); })) excuse_row(source.fields);
  }
}

bool asks_to_be_named(const Fields& mechanic) {
  bool asks = false;
  if (mechanic.has(kOnlyWhereNamed)) mechanic.attempt([&] { asks = mechanic.flag(kOnlyWhereNamed); });
  return asks;
}

bool has_row(const std::vector<RowSource>& rows, std::string_view name) {
  return std::any_of(rows.begin(), rows.end(), [&](const RowSource& row) { return row.name == name; });
}

// The level's own row of a name stands in for the stock's. Returns the stock that was taken.
std::vector<std::string> take_stock(std::set<std::string> wanted, RowSources& rows) {
  for (const RowSource& row : rows[to_index(RowKind::Stock)]) {
    allow_keys(row.fields, {"name"});
    if (!is_stock(row.name)) {
      row.fields.errors().add(row.place, unknown_name("stock mechanic", row.name, stock_names()));
      for (const std::string_view name : stock_names()) excuse_stock_tiles(row.fields.errors(), name);
    }
    wanted.insert(row.name);
  }
  std::vector<std::string> taken;
  for (const std::string& name : wanted) {
    if (!is_stock(name) || has_row(rows[to_index(RowKind::Mechanic)], name)) continue;
    taken.push_back(name);
    for (const RowKind kind : {RowKind::Tile, RowKind::Mechanic}) {
      for (const Fields& fields : rows_under(stock_file(name), kind)) {
        if (!has_row(rows[to_index(kind)], fields.text("name")))
          rows[to_index(kind)].push_back(
              {fields, fields.text("name"), fields.place("name"), 0, {}, Scope::Local, name});
      }
    }
  }
  return taken;
}

void read_tiles(const std::vector<RowSource>& rows, Catalog& catalog) {
  if (rows.size() > kMostOwnTiles) {
    const auto last_own =
        std::find_if(rows.rbegin(), rows.rend(), [](const RowSource& row) { return row.stock.empty(); });
    fail_over_limit(last_own->place, kMostOwnTiles, "tiles", "remove some");
  }
  name_rows(catalog.tiles, rows);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    OwnTile& tile = catalog.tiles[index];
    if (!rows[index].fields.attempt([&] { read_tile(rows[index].fields, tile); }))
      excuse_row(rows[index].fields);
    tile.stock = rows[index].stock;
    // The stock's glyphs give way to the level's own.
    const auto has_glyph = [&](const auto& row) {
      return row.glyph == tile.glyph && &row.glyph != &tile.glyph;
    };
    if (!tile.stock.empty() && (std::any_of(catalog.tiles.begin(), catalog.tiles.end(), has_glyph) ||
                                std::any_of(catalog.creatures.begin(), catalog.creatures.end(), has_glyph) ||
                                std::any_of(catalog.items.begin(), catalog.items.end(), has_glyph)))
      tile.glyph = 0;
  }
}

}  // namespace

std::vector<std::string> mechanics_held_by(const Fields& tables) {
  std::vector<std::string> names;
  for (const Fields& mechanic : rows_under(tables, RowKind::Mechanic)) {
    if (!asks_to_be_named(mechanic)) names.push_back(mechanic.text_or("name"));
  }
  return names;
}

std::set<RowName> CatalogBuilder::names() const {
  std::set<RowName> names;
  for (const RowKind kind : kRowKinds) {
    for (const RowSource& row : rows_[to_index(kind)]) names.insert(row_name(kind, row.fields));
  }
  return names;
}

void CatalogBuilder::add_rows(const Fields& tables, Scope scope, const std::optional<Place>& stand_in) {
  ++parts_;
  for (const RowKind kind : kRowKinds) {
    for (const Fields& fields : rows_under(tables, kind)) {
      if (is_single(kind)) {
        const RowSource row{fields, std::string(kCatalogTables[to_index(kind)]),
                            stand_in.value_or(fields.place()), parts_};
        fields.attempt([&] { add_row(kind, row, Clash::IsAnError); });
        continue;
      }
      const std::string_view key = naming_key(kind, fields);
      RowSource row{fields, {}, stand_in.value_or(fields.place(key)), parts_};
      bool is_kept = fields.attempt(
          [&] { row.name = kind == RowKind::Look ? look_name(fields) : read_name(fields, key); });
      if (kind == RowKind::Creature || kind == RowKind::Item || kind == RowKind::Look ||
          kind == RowKind::Tile)
        fields.attempt([&] { row.image = read_image(fields, level_, input_budget_); });
      if (kind == RowKind::Mechanic) row.scope = asks_to_be_named(fields) ? Scope::Local : scope;
      is_kept = is_kept && fields.attempt([&] {
        add_row(kind, row, stand_in ? Clash::FirstArtWins : Clash::IsAnError);
      });
      if (is_kept || kind == RowKind::Look) continue;
      excuse_row(fields);
      if (const toml::node* groups = fields.raw().get("groups")) excuse_contents(fields.errors(), *groups);
    }
  }
}

void CatalogBuilder::add_row(RowKind kind, const RowSource& row, Clash clash) {
  std::vector<RowSource>& rows = rows_[to_index(kind)];
  const std::string_view table = kCatalogTables[to_index(kind)];
  const auto earlier =
      std::find_if(rows.begin(), rows.end(), [&](const RowSource& one) { return one.name == row.name; });
  if (earlier == rows.end()) {
    if (std::ssize(rows) >= kMostCatalogRows) {
      throw LimitError(row.place, fmt::format("the catalog is over the limit of {} of [[{}]]; remove some",
                                              kMostCatalogRows, table));
    }
    rows.push_back(row);
  } else if (earlier->part == row.part) {
    throw InputError(row.place,
                     fmt::format("the {} '{}' is already defined at {}; give one of the two another name",
                                 table, excerpt(row.name), spelled(earlier->place)));
  } else if (clash == Clash::FirstArtWins && kind == RowKind::Look) {
    fill_in_picture(*earlier, row);
  } else if (clash == Clash::FirstArtWins ? what_counts(earlier->fields) != what_counts(row.fields)
                                          : !says_the_same(*earlier, row)) {
    const std::string what =
        is_single(kind) ? fmt::format("[{}]", table) : fmt::format("the {} '{}'", table, excerpt(row.name));
    throw InputError(row.place,
                     fmt::format("{} is defined differently at {}; make the two the same, or keep only one",
                                 what, spelled(earlier->place)));
  }
}

Path CatalogBuilder::find_included(const Word& name) const {
  if (!level_)
    throw InputError(name.place, "a replay or a save cannot name a catalog file; it holds its own rows");
  check_path_length(name.text, name.place);
  const Path folder = level_->real_folder();
  Path file = level_->resolver().real_path(folder / name.text);
  if (name.text.find('\0') != std::string::npos || !lies_beneath(file, folder)) {
    throw InputError(name.place,
                     fmt::format("'{}' leads outside this level's folder; move the catalog beneath it",
                                 excerpt(name.text)));
  }
  if (extension_of(file) != ".toml") {
    throw InputError(name.place,
                     fmt::format("'{}' is not a .toml file; name only those", excerpt(name.text)));
  }
  if (!level_->resolver().is_file(file)) {
    throw InputError(
        name.place, fmt::format("cannot find the catalog '{}'; tried {}", excerpt(name.text), file.string()));
  }
  return file;
}

void CatalogBuilder::include_file(const Word& name, Scope scope, Warnings& warnings) {
  if (mechanics_in_files_.contains(name.text)) return;
  if (std::ssize(mechanics_in_files_) >= kMostCatalogRows)
    fail_over_limit(name.place, kMostCatalogRows, "catalog files", "join some");
  const Path file = find_included(name);
  if (included_.try_emplace(file).second) {
    const std::string shown = (level_.value().path().parent_path() / name.text).string();
    TextFile(level_.value().resolver().read(file), shown).parse(warnings, [&](std::string_view text) {
      add_file(text, shown, warnings, scope);
    });
    included_[file] = mechanics_held_by(Fields(documents_.back(), errors_));
  }
  mechanics_in_files_[name.text] = included_[file];
}

void CatalogBuilder::add_part(const std::optional<Fields>& heading, const Fields& tables, Scope scope,
                              Warnings& warnings) {
  if (heading) {
    if (!each_word(*heading, "mechanics", [&](const Word& name) { add_stock(name.text); }))
      errors_.excuse_all();
    std::size_t included = 0;
    each_word(*heading, "catalog", [&](const Word& name) {
      include_file(name, scope, warnings);
      ++included;
    });
    const toml::array* const files = heading->raw()["catalog"].as_array();
    if (heading->has("catalog") && included < (files == nullptr ? 1 : files->size())) errors_.excuse_all();
  }
  add_rows(tables, scope);
}

void CatalogBuilder::add_board(const Fields& tables, Scope scope, Warnings& warnings) {
  const std::optional<Fields> heading = tables.table("board");
  if (heading) heading->refuse_newer_format(kLevelFormat);
  add_part(heading, tables, scope, warnings);
}

void CatalogBuilder::add_file(std::string_view text, const std::string& file, Warnings& warnings,
                              Scope scope) {
  input_budget_.spend_bytes(text.size(), {file});
  const Fields top(documents_.emplace_back(parse_toml(text, file, input_budget_)), errors_);
  top.refuse_newer_format(kLevelFormat);
  if (top.has("catalog")) {
    errors_.add(top.place("catalog"), "a catalog file cannot name another; list both in the level");
    errors_.excuse_all();
  }
  KeyNames known(kCatalogTables.begin(), kCatalogTables.end());
  known.emplace_back("format");
  top.warn_of_unknown_keys(known, warnings);
  add_rows(top, scope);
}

void CatalogBuilder::add_written(std::string_view rows, const std::string& file) {
  add_rows(Fields(documents_.emplace_back(parse_toml(rows, file + " (its catalog)"))), Scope::Everywhere,
           Place::whole(file));
}

void CatalogBuilder::add_catalog(const Catalog& catalog, const std::string& file) {
  add_written(catalog.source, file);
  for (const std::string& name : catalog.stock) add_stock(name);
}

ParsedCatalog CatalogBuilder::build() const {
  Warnings ignored;
  return build(ignored);
}

ParsedCatalog CatalogBuilder::build(Warnings& warnings) const {
  const auto has_none = [](const std::vector<RowSource>& some) { return some.empty(); };
  check_drawn_rows(rows_, errors_);
  RowSources rows = rows_;
  Catalog catalog;
  catalog.stock = take_stock(stock_, rows);
  if (std::all_of(rows.begin(), rows.end(), has_none)) return {};
  const auto of = [&](RowKind kind) -> const std::vector<RowSource>& { return rows[to_index(kind)]; };
  catalog.needs_characters = std::any_of(kCharacterRowKinds.begin(), kCharacterRowKinds.end(),
                                         [&](RowKind kind) { return !of(kind).empty(); });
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
  for (const RowSource& points : of(RowKind::Points)) read_points(points.fields, catalog.points);
  read_tiles(of(RowKind::Tile), catalog);
  name_rows(catalog.mechanics, of(RowKind::Mechanic));
  read_mechanics(of(RowKind::Mechanic), catalog, errors_, warnings);
  read_all_art(rows, catalog, errors_);
  check_whole_catalog(catalog, rows, errors_);
  const bool is_sound = errors_.count() == 0;
  if (is_sound) catalog.source = source_of(rows);
  // Only a catalog without rows has the digest 0.
  catalog.digest = is_sound ? digest_of(rows) : 1;
  return {SharedCatalog(std::move(catalog)), std::move(mentions), mechanics_in_files_};
}

}  // namespace grotto
