#include "formats/fixture_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace grotto {
namespace {

bool is_among(const KeyNames& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// In order.
KeyNames fixture_names(const Board& board, Mention::Of of) {
  std::set<std::string_view> names;
  if (of == Mention::Of::Zone) {
    for (const Zone& zone : board.zones) names.insert(zone.name);
  } else {
    for (const auto& [at, lock] : board.locks) {
      if (!lock.name.empty()) names.insert(lock.name);
    }
  }
  return {names.begin(), names.end()};
}

// A door that has only a name is waiting for the phase that opens it.
bool is_sealed_by_default(const Lock& lock) {
  return !lock.name.empty() && lock.needs.empty() && lock.near.empty() && lock.hero_class.empty() &&
         lock.levels == Lock{}.levels;
}

// The kinds that can ever stand on a board: those drawn on it, and all that they bring.
class Arrivals {
 public:
  explicit Arrivals(const Board& board)
      : catalog_(*board.catalog), creatures_(catalog_.creatures.size()), tables_(catalog_.tables.size()) {
    std::set<char> glyphs;
    for (const Piece piece : board.grid.cells()) {
      if (piece.tile == Tile::Monster) glyphs.insert(piece.glyph);
    }
    for (const char glyph : glyphs) add(board.creature_drawn_as(glyph).value_or(CreatureKindId::Monster));
    while (add_rare_kinds()) {
    }
  }

  bool includes(const std::string& creature) const {
    const auto id = find_named<CreatureKindId>(catalog_.creatures, creature);
    return id && creatures_[slot(*id)];
  }

 private:
  void add(CreatureKindId id) {
    if (creatures_[slot(id)]) return;
    creatures_[slot(id)] = true;
    const CreatureKind& kind = catalog_[id];
    for (const Minions& minions : kind.minions) add(minions.kind);
    for (const Phase& phase : kind.phases) {
      for (const Phase::Spawn spawn : phase.spawns) add(spawn.kind);
    }
    if (kind.guards && kind.guards->count > 0) add(kind.guards->kind);
    if (kind.drops) add(*kind.drops);
  }

  void add(TableId id) {
    if (tables_[slot(id)]) return;
    tables_[slot(id)] = true;
    for (const Table::Entry& entry : catalog_[id].entries) {
      if (entry.creature) add(*entry.creature);
      if (entry.table) add(*entry.table);
    }
  }

  bool add_rare_kinds() {
    const std::vector<bool> before = creatures_;
    for (std::size_t index = 0; index < creatures_.size(); ++index) {
      const std::optional<Rarity>& rarity = catalog_.creatures[index].rarity;
      if (!rarity || creatures_[index]) continue;
      for (const Rarity::Weight kill : rarity->kills) {
        if (creatures_[slot(kill.kind)]) add(static_cast<CreatureKindId>(index));
      }
    }
    return creatures_ != before;
  }

  const Catalog& catalog_;
  std::vector<bool> creatures_;
  std::vector<bool> tables_;
};

}  // namespace

Point read_position(const Fields& fields, Size size) {
  const int row = fields.number("row", 1, size.height);
  return {fields.number("column", 1, size.width) - 1, row - 1};
}

void check_legend_glyph(const Catalog& catalog, char glyph, const std::string& name, const Place& place) {
  const auto check = [&](const auto& rows) {
    for (const auto& row : rows) {
      if (row.glyph != glyph || row.name == name) continue;
      throw InputError(
          place, fmt::format("the legend's glyph '{}' for '{}' already draws '{}'; change one of the two",
                             glyph, name, row.name));
    }
  };
  check(catalog.creatures);
  check(catalog.items);
}

void read_legend(const Fields& tables, Board& board) {
  const std::optional<Fields> legend = tables.table("legend");
  if (!legend) return;
  const KeyNames known = names_of(board.catalog->creatures) + names_of(board.catalog->items);
  for (const auto& entry : legend->raw()) {
    const std::string key(entry.first.str());
    const Word name = read_word(*legend, key);
    const char glyph = read_glyph({key, name.place});
    if (!is_among(known, name.text))
      throw InputError(name.place, unknown_name("creature or item", name.text, known));
    check_legend_glyph(*board.catalog, glyph, name.text, name.place);
    board.legend[glyph] = name.text;
  }
}

ExtraGlyphs extra_glyphs(const Board& board) {
  ExtraGlyphs glyphs;
  for (const CreatureKind& kind : board.catalog->creatures) glyphs[kind.glyph] = Tile::Monster;
  for (const Item& item : board.catalog->items) glyphs[item.glyph] = Tile::Item;
  glyphs.erase('\0');
  for (const auto& [glyph, name] : board.legend)
    glyphs[glyph] = board.creature_drawn_as(glyph) ? Tile::Monster : Tile::Item;
  return glyphs;
}

Zone read_zone(const Fields& fields, Size size, Warnings& warnings) {
  fields.warn_of_unknown_keys({"name", "row", "column", "width", "height"}, warnings);
  Zone zone{fields.text("name"), {read_position(fields, size), {1, 1}}};
  if (zone.name.empty()) fields.fail("name", "a word or more");
  const auto read_extent = [&](std::string_view key, int& extent, int room) {
    read_number(fields, key, extent, 1);
    if (extent <= room) return;
    throw InputError(fields.place(key),
                     fmt::format("the zone '{}' runs off the board; move it, or make its {} at most {}",
                                 zone.name, key, room));
  };
  read_extent("width", zone.area.size.width, size.width - zone.area.corner.x);
  read_extent("height", zone.area.size.height, size.height - zone.area.corner.y);
  return zone;
}

std::optional<Lock> read_lock(const Fields& door, const Board& board) {
  if (std::none_of(kLockKeys.begin(), kLockKeys.end(), [&](std::string_view key) { return door.has(key); }))
    return std::nullopt;
  const Catalog& catalog = *board.catalog;
  Lock lock;
  lock.name = door.text_or("name");
  for (const Amount need : read_amounts(door, "needs", catalog))
    lock.needs[catalog[need.item].name] = need.count;
  for (const Word& zone : read_words(door, "near")) {
    if (!find_named<std::size_t>(board.zones, zone.text))
      throw InputError(zone.place, unknown_name("zone", zone.text, fixture_names(board, Mention::Of::Zone)));
    lock.near.push_back(zone.text);
  }
  if (door.has("class")) lock.hero_class = catalog[class_id(catalog, read_word(door, "class"))].name;
  read_range(door, "levels", lock.levels, 1, kMostLevel);
  if (door.raw()["levels"].is_integer()) lock.levels.most = kMostLevel;
  lock.sealed = door.has("sealed") ? door.flag("sealed") : is_sealed_by_default(lock);
  return lock;
}

std::optional<Fault> missing_fixture(const Board& board, const std::vector<Mention>& mentions) {
  if (mentions.empty()) return std::nullopt;
  const Arrivals arrivals(board);
  const KeyNames zones = fixture_names(board, Mention::Of::Zone);
  const KeyNames doors = fixture_names(board, Mention::Of::Door);
  for (const Mention& mention : mentions) {
    const bool is_zone = mention.of == Mention::Of::Zone;
    const KeyNames& known = is_zone ? zones : doors;
    if (std::binary_search(known.begin(), known.end(), mention.name.text) ||
        !arrivals.includes(mention.creature))
      continue;
    const std::string where =
        board.credits.name.empty() ? "the board" : fmt::format("the board '{}'", board.credits.name);
    return Fault{mention.name.place,
                 fmt::format("'{}' can appear on {}, and there it names an {}", mention.creature, where,
                             unknown_name(is_zone ? "zone" : "door", mention.name.text, known))};
  }
  return std::nullopt;
}

std::vector<TomlEntry> legend_entries(const Board& board) {
  std::vector<TomlEntry> entries;
  for (const auto& [glyph, name] : board.legend)
    entries.push_back({toml_string({&glyph, 1}), toml_string(name)});
  return entries;
}

TomlSection zone_section(const Zone& zone) {
  return {"zone",
          TomlSection::Kind::Repeated,
          {{"name", toml_string(zone.name)},
           {"row", std::to_string(zone.area.corner.y + 1)},
           {"column", std::to_string(zone.area.corner.x + 1)},
           {"width", std::to_string(zone.area.size.width)},
           {"height", std::to_string(zone.area.size.height)}}};
}

std::vector<TomlEntry> lock_entries(const Lock& lock) {
  std::vector<std::string> needs;
  needs.reserve(lock.needs.size());
  for (const auto& [item, count] : lock.needs) needs.push_back(fmt::format("{} = {}", item, count));
  std::vector<std::string> near(lock.near.size());
  std::transform(lock.near.begin(), lock.near.end(), near.begin(), toml_string);

  std::vector<TomlEntry> entries;
  if (!lock.name.empty()) entries.push_back({"name", toml_string(lock.name)});
  if (!needs.empty()) entries.push_back({"needs", toml_braces(needs)});
  if (!near.empty()) entries.push_back({"near", fmt::format("[{}]", fmt::join(near, ", "))});
  if (!lock.hero_class.empty()) entries.push_back({"class", toml_string(lock.hero_class)});
  if (lock.levels != Lock{}.levels)
    entries.push_back({"levels", fmt::format("[{}, {}]", lock.levels.least, lock.levels.most)});
  if (entries.empty() || lock.sealed != is_sealed_by_default(lock))
    entries.push_back({"sealed", lock.sealed ? "true" : "false"});
  return entries;
}

}  // namespace grotto
