#pragma once

#include "formats/catalog_fields.hpp"

// The steps from rows of TOML to a Catalog. All throw InputError.
namespace grotto {

enum class RowKind : std::uint8_t { Creature, Item, Table, Recipe, Class, Levels, Quest };

inline constexpr std::array kRowKinds{RowKind::Creature, RowKind::Item,   RowKind::Table, RowKind::Recipe,
                                      RowKind::Class,    RowKind::Levels, RowKind::Quest};
inline constexpr std::array<std::string_view, kRowKinds.size()> kCatalogTables{
    "creature", "item", "table", "recipe", "class", "levels", "quest"};

struct RowSource {
  Fields fields;
  std::string name;
  Place place;
  // Rows that were written together have the same number.
  int part = 0;
};

using RowSources = std::array<std::vector<RowSource>, kRowKinds.size()>;

// A creature's use of a name that only a board can define.
struct Mention {
  enum class Of : std::uint8_t { Zone, Door };

  Of of{};
  std::string creature;
  Word name;
};

std::vector<Fields> rows_under(const Fields& tables, RowKind kind);

// Each fills in a row of `catalog`, all of whose rows have their names. A creature needs the items, and every
// role.
void read_item(const Fields& fields, const Catalog& catalog, Item& item);
void read_role(const Fields& fields, CreatureKind& kind);
void read_creature(const Fields& fields, const Catalog& catalog, CreatureKind& kind,
                   std::vector<Mention>& mentions);
void read_drop_table(const Fields& fields, const Catalog& catalog, Table& table);
void read_recipe(const Fields& fields, const Catalog& catalog, Recipe& recipe);
void read_class(const Fields& fields, const Catalog& catalog, HeroClass& hero_class);
void read_quest(const Fields& fields, const Catalog& catalog, Quest& quest);
void read_levelling(const Fields& fields, Levelling& levelling);

// Refuses what no single row shows: loops, and tables or achievements too large together.
void check_whole_catalog(const Catalog& catalog, const RowSources& rows);

// For rows that have been read without fault.
std::string source_of(const RowSources& rows);
std::uint64_t digest_of(const RowSources& rows);

}  // namespace grotto
