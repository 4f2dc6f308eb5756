#include "formats/native/fixture_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include "formats/toml/stray_keys.hpp"
#include "model/spelling.hpp"

namespace grotto {
namespace {

// Sorted, for a binary search.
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

std::vector<std::string> read_stack(const Fields& legend, std::string_view key, const Catalog& catalog) {
  const std::vector<Word> words = read_words(legend, key);
  if (words.empty()) legend.fail(key, "a name, or a list of up to three");
  std::vector<std::string> names;
  std::map<LayerId, std::string> taken;
  const bool is_sound = legend.errors().each(words, [&](const Word& name) {
    const std::optional<Stack> thing = stack_named(catalog, name.text);
    if (!thing) {
      KeyNames known = names_of(catalog.creatures) + names_of(catalog.items) + names_of(catalog.tiles);
      if (catalog.tiles.empty()) throw unknown_name("creature or item", name, known);
      for (const TileInfo& row : kTiles) known.push_back(row.name);
      throw unknown_name("tile, creature or item", name, known);
    }
    const LayerId layer = thing->top(catalog);
    if (const auto [first, is_new] = taken.emplace(layer, name.text); !is_new)
      throw NameError(name.place,
                      fmt::format("'{}' and '{}' are both on the {} layer, which holds one "
                                  "thing in a cell; keep one, or give one another layer",
                                  first->second, name.text, catalog.layer_names[to_index(layer)]),
                      {first->second, name.text});
    names.push_back(name.text);
  });
  if (!is_sound) Errors::skip();
  return names;
}

// The kinds that can ever stand on a board: those drawn on it, and all that they bring.
class Arrivals {
 public:
  explicit Arrivals(const Board& board)
      : catalog_(*board.catalog), creatures_(catalog_.creatures.size()), tables_(catalog_.tables.size()) {
    for (const Piece piece : board.grid.cells()) {
      if (piece.tile == Tile::Monster) add(board.creature_in(piece).value_or(CreatureKindId::Monster));
    }
    while (add_rare_kinds()) {
    }
  }

  bool includes(const std::string& creature) const {
    const auto id = find_named<CreatureKindId>(catalog_.creatures, creature);
    return id && creatures_[to_index(*id)];
  }

 private:
  void add(CreatureKindId id) {
    if (creatures_[to_index(id)]) return;
    creatures_[to_index(id)] = true;
    const CreatureKind& kind = catalog_[id];
    for (const Minions& minions : kind.minions) add(minions.kind);
    for (const Phase& phase : kind.phases) {
      for (const Phase::Spawn spawn : phase.spawns) add(spawn.kind);
    }
    if (kind.guards && kind.guards->count > 0) add(kind.guards->kind);
    if (kind.drops) add(*kind.drops);
  }

  void add(TableId id) {
    if (tables_[to_index(id)]) return;
    tables_[to_index(id)] = true;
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
        if (creatures_[to_index(kill.kind)]) add(static_cast<CreatureKindId>(index));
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
  Point at;
  const bool is_sound = fields.attempt([&] {
    require_number(fields, "row", at.y, 1, size.height);
    require_number(fields, "column", at.x, 1, size.width);
  });
  if (!is_sound) Errors::skip();
  return at - Point{1, 1};
}

void check_legend_glyph(const Catalog& catalog, char glyph, const std::vector<std::string>& names,
                        const Place& place) {
  const auto check = [&](const auto& row) {
    if (row.glyph != glyph || names == std::vector{row.name}) return;
    throw InputError(place,
                     fmt::format("the legend's glyph '{}' for '{}' already draws '{}'; change one of the two",
                                 glyph, fmt::join(names, "' and '"), row.name));
  };
  std::for_each(catalog.creatures.begin(), catalog.creatures.end(), check);
  std::for_each(catalog.items.begin(), catalog.items.end(), check);
  // The stock's glyphs give way.
  for (const OwnTile& tile : catalog.tiles) {
    if (tile.stock.empty()) check(tile);
  }
}

void read_legend(const Fields& tables, Board& board) {
  const std::optional<Fields> legend = tables.table("legend");
  if (!legend) return;
  const Errors& errors = legend->errors();
  for (const auto& entry : legend->raw()) {
    const std::string key(entry.first.str());
    const Place place = legend->place(key);
    if (const std::string advice = key.size() > 1 ? advice_on_stray(*legend, key) : ""; !advice.empty()) {
      errors.add(place, fmt::format("{} is no glyph{}", key, advice));
      excuse_stray(*legend, key);
      continue;
    }
    std::vector<std::string> names;
    if (!errors.attempt([&] { names = read_stack(*legend, key, *board.catalog); })) errors.excuse(key);
    const bool is_free = errors.attempt([&] {
      const char glyph = read_glyph({key, place});
      if (names.empty()) return;
      check_legend_glyph(*board.catalog, glyph, names, place);
      board.legend[glyph] = std::move(names);
    });
    if (!is_free) errors.excuse(kAnyGlyph);
  }
}

ExtraGlyphs extra_glyphs(const Board& board) {
  ExtraGlyphs glyphs;
  if (board.catalog->digest == 0 && board.legend.empty()) return glyphs;
  for (char glyph = '!'; glyph <= '~'; ++glyph) {
    if (const std::optional<Piece> piece = piece_drawn_as(board, glyph)) glyphs[glyph] = *piece;
  }
  return glyphs;
}

Zone read_zone(const Fields& fields, Size size, Warnings& warnings) {
  fields.warn_of_unknown_keys({"name", "row", "column", "width", "height"}, warnings);
  Zone zone{fields.text("name"), {read_position(fields, size), {1, 1}}};
  if (zone.name.empty()) fields.fail("name", "a word or more");
  const auto read_extent = [&](std::string_view key, int& extent, int room) {
    read_number(fields, key, extent, 1);
    if (extent <= room) return;
    fields.errors().add(fields.place(key),
                        fmt::format("the zone '{}' runs off the board; move it, or make its {} at most {}",
                                    excerpt(zone.name), key, room));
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
  each_word(door, "near", [&](const Word& zone) {
    if (!find_named<std::size_t>(board.zones, zone.text))
      throw unknown_name("zone", zone, fixture_names(board, Mention::Of::Zone));
    lock.near.push_back(zone.text);
  });
  if (door.has("class"))
    door.attempt([&] { lock.hero_class = catalog[class_id(catalog, read_word(door, "class"))].name; });
  read_range(door, "levels", lock.levels, 1, kMostLevel);
  if (door.raw()["levels"].is_integer()) lock.levels.most = kMostLevel;
  door.attempt([&] { lock.sealed = door.has("sealed") ? door.flag("sealed") : is_sealed_by_default(lock); });
  return lock;
}

std::vector<Diagnostic> missing_fixtures(const Board& board, const std::vector<Mention>& mentions) {
  std::vector<Diagnostic> faults;
  if (mentions.empty()) return faults;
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
        board.credits.name.empty() ? "the board" : fmt::format("the board '{}'", excerpt(board.credits.name));
    faults.push_back(
        Diagnostic::of(Severity::Error, mention.name.place,
                       fmt::format("'{}' can appear on {}, and there it names an {}", mention.creature, where,
                                   unknown_name(is_zone ? "zone" : "door", mention.name.text, known))));
    if (faults.size() == kMostErrors) break;
  }
  return faults;
}

std::vector<TomlEntry> legend_entries(const Board& board) {
  const Spelling spelling = spelling_of(board);
  std::vector<TomlEntry> entries;
  for (const auto& [glyph, names] : spelling.legend)
    entries.push_back(
        {toml_string({&glyph, 1}), names.size() == 1 ? toml_string(names.front()) : toml_list(names)});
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

  std::vector<TomlEntry> entries;
  if (!lock.name.empty()) entries.push_back({"name", toml_string(lock.name)});
  if (!needs.empty()) entries.push_back({"needs", toml_braces(needs)});
  if (!lock.near.empty()) entries.push_back({"near", toml_list(lock.near)});
  if (!lock.hero_class.empty()) entries.push_back({"class", toml_string(lock.hero_class)});
  if (lock.levels != Lock{}.levels)
    entries.push_back({"levels", fmt::format("[{}, {}]", lock.levels.least, lock.levels.most)});
  if (entries.empty() || lock.sealed != is_sealed_by_default(lock))
    entries.push_back({"sealed", lock.sealed ? "true" : "false"});
  return entries;
}

}  // namespace grotto
