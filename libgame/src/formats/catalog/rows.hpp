#pragma once

#include "formats/catalog/fields.hpp"

// The steps from rows of TOML to a Catalog. Each adds its errors to the row's Errors, or throws one that ends
// the row.
namespace grotto {

// The most things that one draw from a table may give.
inline constexpr std::int64_t kMostDrops = 10'000;

enum class RowKind : std::uint8_t {
  Creature,
  Item,
  Table,
  Recipe,
  Class,
  Levels,
  Quest,
  Look,
  Tile,
  Mechanic,
  Stock,
  Points
};

// Whether it is one table, as [levels] is, and not a list of them.
constexpr bool is_single(RowKind kind) { return kind == RowKind::Levels || kind == RowKind::Points; }

// The kinds that give heroes stats and things to carry.
inline constexpr std::array kCharacterRowKinds{RowKind::Creature, RowKind::Item,  RowKind::Table,
                                               RowKind::Recipe,   RowKind::Class, RowKind::Levels,
                                               RowKind::Quest};

inline constexpr std::array kRowKinds{RowKind::Creature, RowKind::Item,     RowKind::Table, RowKind::Recipe,
                                      RowKind::Class,    RowKind::Levels,   RowKind::Quest, RowKind::Look,
                                      RowKind::Tile,     RowKind::Mechanic, RowKind::Stock, RowKind::Points};
inline constexpr std::array<std::string_view, kRowKinds.size()> kCatalogTables{
    "creature", "item", "table", "recipe",   "class", "levels",
    "quest",    "look", "tile",  "mechanic", "stock", "points"};

// Where a mechanic acts: everywhere in its level, or only on the boards that hold or name it.
enum class Scope : std::uint8_t { Everywhere, Local };
// A row at the top of a file is Local if it sets this key.
inline constexpr std::string_view kOnlyWhereNamed = "only_where_named";

struct RowSource {
  Fields fields;
  std::string name;
  Place place;
  // Rows that were written together have the same number.
  int part = 0;
  // What its `image` holds.
  std::optional<PixelArt> image{};
  Scope scope = Scope::Everywhere;
  // The stock file that it is from, if any.
  std::string stock{};
};

using RowSources = std::array<std::vector<RowSource>, kRowKinds.size()>;

// A creature's use of a name that only a board can define.
struct Mention {
  enum class Of : std::uint8_t { Zone, Door };

  Of of{};
  std::string creature;
  Word name;
};

// A row's identity. Creatures, items and tiles share one set of names, in which case is ignored.
using RowName = std::pair<RowKind, std::string>;
RowName row_name(RowKind kind, const std::string& name);
RowName row_name(RowKind kind, const Fields& row);
// The row's `name`, or for a recipe without one its `makes`. Empty for a single table.
std::string written_name(const Fields& row);
// The title of a row that gives none.
std::string usual_title(std::string name);
// "[points]", or "the creature 'rat'"
std::string row_label(RowKind kind, const Fields& row);
// A row of a catalog's source, as that text has it.
std::string row_text(RowKind kind, const Fields& row);

std::vector<Fields> rows_under(const Fields& tables, RowKind kind);
// The row without its art and its scope, which leaves the keys that change play.
toml::table what_counts(const Fields& row);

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
void read_points(const Fields& fields, Points& points);
void read_tile(const Fields& fields, OwnTile& tile);
// Needs every tile.
void read_mechanics(const std::vector<RowSource>& rows, Catalog& catalog, const Errors& errors,
                    Warnings& warnings);

// Refuses what no single row shows: loops, and tables or achievements too large together.
void check_whole_catalog(const Catalog& catalog, const RowSources& rows, const Errors& errors);

// For rows that have been read without fault. The stock is left out of the source, and counts by its names.
std::string source_of(const RowSources& rows);
std::uint64_t digest_of(const RowSources& rows);

}  // namespace grotto
