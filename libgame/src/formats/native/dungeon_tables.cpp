#include "formats/native/dungeon_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/catalog/fields.hpp"
#include "formats/catalog/mechanics/scope.hpp"
#include "formats/native/dungeon_checks.hpp"
#include "formats/toml/writer.hpp"

namespace grotto {
namespace {

constexpr int kNarrowestFloor = 9;

// Each key is listed once, for the reader and the writer. `usual` is the default, which is not written.
template <typename D, typename Key>
void dungeon_keys(D& dungeon, Key& key) {
  const Dungeon usual;
  key("name", dungeon.name, usual.name);
  key("display_name", dungeon.display_name, usual.display_name);
  key("parent_dungeon", dungeon.parent_dungeon, usual.parent_dungeon);
  key("parent_town", dungeon.parent_town, usual.parent_town);
  key("leads_to", dungeon.leads_to, usual.leads_to);
  key("level_match", dungeon.level_match, usual.level_match, Range{1, kMostLevel});
  key("level_offset", dungeon.level_offset, usual.level_offset, Range{-kMostLevel, kMostLevel});
  key("monster_level_mult", dungeon.monster_level_mult, usual.monster_level_mult, Range{0, kMostLevel});
  key("volatile", dungeon.is_volatile, usual.is_volatile);
  key("bottomless", dungeon.bottomless, usual.bottomless);
  key("thin", dungeon.thins, usual.thins);
}

template <typename R, typename Key>
void ruleset_keys(R& ruleset, Key& key) {
  const Ruleset usual;
  key("board", ruleset.board, usual.board);
  key("layout", ruleset.layouts, usual.layouts);
  key("width", ruleset.width, usual.width, Range{kNarrowestFloor, kWidestFloor});
  key("height", ruleset.height, usual.height, Range{kNarrowestFloor, kWidestFloor});
  key("vaults", ruleset.vaults, usual.vaults);
  key("vault_count", ruleset.vault_count, usual.vault_count, Range{0, 20});
  key("pieces", ruleset.pieces, usual.pieces);
  key("punishing", ruleset.punishing, usual.punishing, Range{0, kWholePercent});
  key("forgiving", ruleset.forgiving, usual.forgiving, Range{0, kWholePercent});
}

template <typename S, typename Key>
void stratum_keys(S& stratum, Key& key) {
  const Stratum usual;
  key("floors", stratum.floors, usual.floors, Range{0, kMostCatalogNumber});
  key("name_override", stratum.name_override, usual.name_override);
  key("description", stratum.description, usual.description);
  key("weight", stratum.weight, usual.weight, Range{0, kMostCatalogNumber});
  key("pool", stratum.pool, usual.pool);
  ruleset_keys(stratum.ruleset, key);
  key("monster_levels", stratum.monster_levels, usual.monster_levels, Range{1, kMostLevel});
  key("allow_portals", stratum.allow_portals, usual.allow_portals);
  key("allow_pet_return", stratum.allow_pet_return, usual.allow_pet_return);
  key("is_town", stratum.is_town, usual.is_town);
  key("dont_store", stratum.dont_store, usual.dont_store);
  key("no_random_quests", stratum.no_random_quests, usual.no_random_quests);
  key("camera_mult", stratum.camera_mult, usual.camera_mult, Range{0, 100});
  key("angle_offset", stratum.angle_offset, usual.angle_offset, Range{-3600, 3600});
  key("cinematic", stratum.cinematic, usual.cinematic);
  key("grants", stratum.grants, usual.grants);
  key("completes", stratum.completes, usual.completes);
  for (std::size_t group = 0; group < kSpawnGroupNames.size(); ++group)
    key(kSpawnGroupNames[group], stratum.populations[group], usual.populations[group]);
  key("fish", stratum.fish, usual.fish);
  key("quest_monsters", stratum.quest_monsters, usual.quest_monsters);
  key("quest_items", stratum.quest_items, usual.quest_items);
  key("quest_champions", stratum.quest_champions, usual.quest_champions);
  key("rules", stratum.settings, usual.settings);
}

bool can_be_scattered(const TileInfo& row) {
  constexpr std::array kPlacedOtherwise{Tile::Floor,    Tile::Hero,    Tile::Entry, Tile::ClosedExit,
                                        Tile::OpenExit, Tile::Monster, Tile::Water};
  return !has(row.tile, Trait::Transient) &&
         std::find(kPlacedOtherwise.begin(), kPlacedOtherwise.end(), row.tile) == kPlacedOtherwise.end();
}

class KeyReader {
 public:
  KeyReader(const Fields& fields, const Catalog& catalog) : fields_(fields), catalog_(catalog) {}

  template <typename T, typename... Bounds>
  void operator()(std::string_view key, T& value, const T& /*usual*/, Bounds... bounds) {
    known_.push_back(key);
    if (fields_.has(key)) fields_.attempt([&] { this->read(key, value, bounds...); });
  }
  const KeyNames& known() const { return known_; }

 private:
  void read(std::string_view key, std::string& value) const { value = fields_.text(key); }
  void read(std::string_view key, bool& value) const { value = fields_.flag(key); }
  void read(std::string_view key, Overrides& value) const { value = fields_.settings(key); }
  void read(std::string_view key, int& value, Range bounds) const {
    read_number(fields_, key, value, bounds.least, bounds.most);
  }
  void read(std::string_view key, Range& value, Range bounds) const {
    read_range(fields_, key, value, bounds.least, bounds.most);
  }
  void read(std::string_view key, std::optional<Decimal>& value, Range bounds) const {
    read(key, value.emplace(), bounds);
  }
  void read(std::string_view key, Decimal& value, Range bounds) const {
    value = decimal(*fields_.raw().get(key), key, bounds);
  }

  void read(std::string_view key, std::vector<std::string>& value) const {
    for (const Word& word : read_words(fields_, key)) value.push_back(word.text);
  }

  void read(std::string_view key, std::vector<Layout>& value) const {
    value.clear();
    for (const Word& word : read_words(fields_, key)) {
      const auto* const found = std::find(kLayoutNames.begin(), kLayoutNames.end(), word.text);
      if (found == kLayoutNames.end())
        throw InputError(word.place,
                         unknown_name("layout", word.text, {kLayoutNames.begin(), kLayoutNames.end()}));
      value.push_back(static_cast<Layout>(found - kLayoutNames.begin()));
    }
    if (value.empty()) fields_.fail(key, "one layout or more");
  }

  // In the order of the tile table and then of the catalog, however the file lists them.
  void read(std::string_view key, std::vector<Ruleset::Scatter>& value) const {
    const std::optional<Fields> table = fields_.table(key);
    if (!table) return;
    const Fields& pieces = *table;
    KeyNames names;
    const auto offer = [&](std::string_view key_name, Ruleset::Scatter scatter) {
      if (std::count(names.begin(), names.end(), key_name) > 0) return;
      names.push_back(key_name);
      if (pieces.has(key_name)) read_range(pieces, key_name, value.emplace_back(std::move(scatter)).count);
    };
    for (const TileInfo& row : kTiles) {
      if (can_be_scattered(row)) offer(row.name, {row.tile, {}});
    }
    for (const OwnTile& tile : catalog_.tiles) offer(tile.name, {Tile::Own, {}, tile.name});
    for (const Item& item : std::span(catalog_.items).subspan(1))
      offer(item.name, {Tile::Item, {}, item.name});
    allow_keys(pieces, names);
  }

  void read(std::string_view key, SpawnClass& value) const {
    if (!fields_.raw()[key].is_table()) return read(key, value.name);
    const Fields table = fields_.table(key).value();
    allow_keys(table, {"class", "randomized"});
    value = {table.text("class"), table.has("randomized") && table.flag("randomized")};
  }

  void read(std::string_view key, Population& value) const {
    if (!fields_.raw()[key].is_table())
      fields_.fail(key, "a table, such as { class = \"rats\", count = [2, 4] }");
    const Fields table = fields_.table(key).value();
    const KeyNames of_a_class{"class", "randomized"};
    allow_keys(table, KeyNames{"count", "per_cell"} + (key == "gold" ? KeyNames{} : of_a_class), of_a_class,
               "gold");
    value.from = {table.text_or("class"), table.has("randomized") && table.flag("randomized")};
    if (table.has("count")) read_range(table, "count", value.count.emplace());
    if (table.has("per_cell")) value.per_cell = KeyReader(table, catalog_).density("per_cell");
  }

  Density density(std::string_view key) const {
    const toml::node& node = *fields_.raw().get(key);
    const toml::array* ends = node.as_array();
    if (ends != nullptr && ends->size() != 2) fields_.fail(key, "a number, or [min, max]");
    const Density found{decimal(ends != nullptr ? ends->front() : node, key, {0, 1}),
                        decimal(ends != nullptr ? ends->back() : node, key, {0, 1})};
    if (found.least > found.most)
      throw InputError(fields_.place(key),
                       fmt::format("the minimum of '{}' is above its maximum; swap them", key));
    return found;
  }

  Decimal decimal(const toml::node& node, std::string_view key, Range bounds) const {
    const std::optional<double> number = node.is_number() ? node.value<double>() : std::nullopt;
    if (!number || !(*number >= bounds.least && *number <= bounds.most))
      fields_.fail(key, fmt::format("a number from {} to {}", bounds.least, bounds.most));
    return Decimal{std::llround(*number * kMillion)};
  }

  const Fields& fields_;
  const Catalog& catalog_;
  KeyNames known_;
};

class KeyWriter {
 public:
  template <typename T, typename... Bounds>
  void operator()(std::string_view key, const T& value, const T& usual, Bounds... /*bounds*/) {
    if (value != usual) entries.push_back({std::string(key), text(value)});
  }

  std::vector<TomlEntry> entries;

 private:
  static std::string text(const std::string& value) { return toml_string(value); }
  static std::string text(bool value) { return value ? "true" : "false"; }
  static std::string text(int value) { return std::to_string(value); }
  static std::string text(Range value) {
    return value.least == value.most ? text(value.least) : fmt::format("[{}, {}]", value.least, value.most);
  }
  static std::string text(Decimal value) { return format_decimal(value); }
  static std::string text(const std::optional<Decimal>& value) { return text(value.value_or(Decimal{})); }
  static std::string text(Layout value) { return toml_string(kLayoutNames[to_index(value)]); }
  static std::string text(const Overrides& value) { return toml_inline_table(value); }
  static std::string text(const SpawnClass& value) { return text(Population{value, {}, {}}); }

  template <typename T>
  static std::string text(const std::vector<T>& values) {
    std::vector<std::string> parts(values.size());
    std::transform(values.begin(), values.end(), parts.begin(), [](const T& value) { return text(value); });
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }

  static std::string text(const std::vector<Ruleset::Scatter>& pieces) {
    std::vector<std::string> parts(pieces.size());
    std::transform(pieces.begin(), pieces.end(), parts.begin(), [](const Ruleset::Scatter& piece) {
      return fmt::format("{} = {}", toml_string(piece.name.empty() ? info(piece.tile).name : piece.name),
                         text(piece.count));
    });
    return toml_braces(parts);
  }

  static std::string text(const Population& value) {
    std::vector<std::string> parts;
    if (!value.from.name.empty() || value.from.randomized)
      parts.push_back("class = " + text(value.from.name));
    if (value.from.randomized) parts.emplace_back("randomized = true");
    if (value.count) parts.push_back("count = " + text(*value.count));
    if (value.per_cell)
      parts.push_back(
          fmt::format("per_cell = [{}, {}]", text(value.per_cell->least), text(value.per_cell->most)));
    return toml_braces(parts);
  }
};

}  // namespace

std::vector<Dungeon> read_dungeons(const Fields& top, const ParsedCatalog& catalog, Warnings& warnings) {
  const MechanicsBrought shared = mechanics_brought(top, top, catalog);
  std::vector<Dungeon> dungeons;
  std::size_t strata = 0;
  for (const Fields& fields : read_list(top, "dungeon", kMostDungeons)) {
    Dungeon& dungeon = dungeons.emplace_back();
    dungeon.origin.place = fields.place();
    KeyReader key(fields, *catalog.catalog);
    dungeon_keys(dungeon, key);
    if (dungeon.name.empty()) fields.errors().excuse_all();
    fields.warn_of_unknown_keys(key.known() + KeyNames{"stratum"}, warnings);
    for (const Fields& layer : read_list(fields, "stratum")) {
      count_stratum(strata, layer.place());
      Stratum& stratum = dungeon.strata.emplace_back();
      stratum.origin.place = layer.place();
      KeyReader stratum_key(layer, *catalog.catalog);
      stratum_keys(stratum, stratum_key);
      stratum.mechanics = acting_mechanics(shared, mechanics_brought(layer, layer, catalog));
      layer.warn_of_unknown_keys(stratum_key.known() + KeyNames{"mechanics", "catalog"} +
                                     KeyNames(kCatalogTables.begin(), kCatalogTables.end()),
                                 warnings);
    }
  }
  return dungeons;
}

std::string write_dungeons(const std::vector<Dungeon>& dungeons, const Catalog& catalog) {
  std::string text;
  for (const Dungeon& dungeon : dungeons) {
    KeyWriter key;
    dungeon_keys(dungeon, key);
    text += "\n[[dungeon]]\n" + toml_lines(key.entries);
    for (const Stratum& stratum : dungeon.strata) {
      KeyWriter stratum_key;
      stratum_keys(stratum, stratum_key);
      if (const auto named = mechanics_to_name(stratum.mechanics, catalog); !named.empty())
        stratum_key.entries.push_back({"mechanics", toml_list(named)});
      text += "\n[[dungeon.stratum]]\n" + toml_lines(stratum_key.entries);
    }
  }
  return text;
}

}  // namespace grotto
