#include "formats/native/board_tables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/catalog/builder.hpp"
#include "formats/catalog/fields.hpp"
#include "formats/native/fixture_tables.hpp"
#include "formats/native/level_warnings.hpp"
#include "formats/native/placed_tables.hpp"

namespace grotto {
namespace {

constexpr std::array kDoorTiles{Tile::Entry, Tile::ClosedExit, Tile::OpenExit};
constexpr std::array<std::string_view, 3> kDoorRoles{"entry", "exit", "open"};

bool is_door(Tile tile) { return std::find(kDoorTiles.begin(), kDoorTiles.end(), tile) != kDoorTiles.end(); }

void read_door(const Fields& fields, Board& board, Warnings& warnings) {
  const KeyNames known =
      KeyNames{"row", "column", "role", "to"} + KeyNames(kLockKeys.begin(), kLockKeys.end());
  fields.warn_of_unknown_keys(known, warnings);
  const Point at = read_position(fields, board.grid.size());
  Piece& piece = board.grid[at];
  const std::optional<Lock> lock = read_lock(fields, board);
  const bool says_nothing = !lock && !fields.has("to") && !fields.has("role");
  // A table that does nothing most likely has a misspelt key.
  if (says_nothing && !fields.attempt([&] { allow_keys(fields, known); })) return;
  if (says_nothing || fields.has("role")) {
    if (!is_door(piece.tile)) {
      throw InputError(fields.place(),
                       fmt::format("{} holds '{}', not a door; point this table at a + or a -", describe(at),
                                   glyph_of(board, piece)));
    }
    piece.tile = kDoorTiles[fields.choice("role", {kDoorRoles.begin(), kDoorRoles.end()})];
  }
  if (fields.has("to")) {
    if (!is_door(piece.tile))
      throw InputError(fields.place("to"),
                       fmt::format("{} is not an exit, so it leads nowhere; point this table at a + or a -",
                                   describe(at)));
    // A door that leads to another dungeon is a way on, not the way back.
    if (piece.tile == Tile::Entry) piece.tile = Tile::OpenExit;
    board.destinations[at] = fields.text("to");
  }
  if (!lock) return;
  if (piece.tile != Tile::Gate && piece.tile != Tile::ClosedExit && piece.tile != Tile::OpenExit) {
    throw InputError(fields.place(),
                     fmt::format("the {} at {} cannot be locked; point this table at a gate D or an exit",
                                 info(piece.tile).name, describe(at)));
  }
  if (!board.locks.emplace(at, *lock).second) {
    throw InputError(fields.place(), fmt::format("{} is already locked; join the two tables", describe(at)));
  }
}

void read_sign(const Fields& fields, Board& board, Warnings& warnings) {
  fields.warn_of_unknown_keys({"row", "column", "text"}, warnings);
  const Point at = read_position(fields, board.grid.size());
  if (!board.signs.emplace(at, fields.text("text")).second) {
    throw InputError(fields.place(), fmt::format("{} already has a sign; join the two texts", describe(at)));
  }
}

Tile read_tile_drawn_as(char glyph, const Fields& fields) {
  std::vector<Tile> tiles;
  KeyNames names;
  for (const TileInfo& row : kTiles) {
    if (row.glyph != glyph || row.tile == Tile::LockedDoor) continue;
    tiles.push_back(row.tile);
    names.push_back(row.name);
  }
  return tiles[fields.choice("tile", names)];
}

void read_piece(const Fields& fields, Board& board, Warnings& warnings) {
  fields.warn_of_unknown_keys(
      KeyNames{"row", "column", "facing", "tile"} + KeyNames(kPlacedKeys.begin(), kPlacedKeys.end()),
      warnings);
  const Point at = read_position(fields, board.grid.size());
  read_placed(fields, at, board);
  Piece& piece = board.grid[at];
  if (fields.has("tile") && piece.tile == Tile::Own)
    throw InputError(
        fields.place("tile"),
        fmt::format("the glyph at {} already says which tile it is; remove this key", describe(at)));
  if (fields.has("tile")) piece.tile = read_tile_drawn_as(info(piece.tile).glyph, fields);
  if (!fields.has("facing")) return;
  if (!has(piece.tile, Trait::Faces)) {
    throw InputError(
        fields.place("facing"),
        fmt::format("the {} at {} has no facing; point this table at a cave creature or an arrow",
                    info(piece.tile).name, describe(at)));
  }
  KeyNames ways(kDirectionNames.begin(), kDirectionNames.end());
  if (piece.tile != Tile::Arrow) ways.resize(kStraightDirections.size());
  piece.facing = kDirections[fields.choice("facing", ways)];
}

void read_label(const Fields& fields, Board& board, Warnings& warnings) {
  fields.warn_of_unknown_keys({"row", "column", "text"}, warnings);
  const std::string text = fields.text("text");
  if (!is_label(text)) {
    throw InputError(fields.place("text"), "a label's text must be one printable character");
  }
  board.labels[read_position(fields, board.grid.size())] = text;
}

std::optional<int> read_side(const Fields& fields, std::string_view key) {
  if (!fields.has(key)) return std::nullopt;
  std::optional<int> side;
  fields.attempt([&] {
    const std::int64_t written = fields.integer(key);
    check_board_size(key == "width" ? written : 0, written, fields.place(key));
    side = fields.number(key, 1, kMaxBoardSide);
  });
  return side;
}

void resolve_plain_doors(Board& board) {
  const Tile door = plain_door(board);
  for (const Point at : board.find(Tile::Entry)) board.grid[at].tile = door;
}

TomlSection section_at(std::string name, Point at) {
  return {std::move(name),
          TomlSection::Kind::Repeated,
          {{"row", std::to_string(at.y + 1)}, {"column", std::to_string(at.x + 1)}}};
}

TomlSection heading_section(const Board& board) {
  TomlSection section{"board", TomlSection::Kind::Single, heading_entries(board)};
  if (has_floor_edge(board.grid)) {
    section.entries.push_back({"width", std::to_string(board.grid.width())});
    section.entries.push_back({"height", std::to_string(board.grid.height())});
  }
  return section;
}

TomlSection text_section(std::string name, Point at, std::string_view text) {
  TomlSection section = section_at(std::move(name), at);
  section.entries.push_back({"text", toml_string(text)});
  return section;
}

std::map<Point, TomlSection> door_sections(const Board& board) {
  std::map<Point, TomlSection> doors;
  const auto add = [&](Point at, const TomlEntry& entry) {
    doors.try_emplace(at, section_at("door", at)).first->second.entries.push_back(entry);
  };
  const Tile unusual = plain_door(board) == Tile::Entry ? Tile::OpenExit : Tile::Entry;
  const auto role = std::find(kDoorTiles.begin(), kDoorTiles.end(), unusual) - kDoorTiles.begin();
  for (const Point at : board.find(unusual)) add(at, {"role", toml_string(kDoorRoles[to_index(role)])});
  for (const auto& [at, name] : board.destinations) {
    if (board.grid.contains(at) && is_door(board.grid[at].tile)) add(at, {"to", toml_string(name)});
  }
  for (const auto& [at, lock] : board.locks) {
    for (const TomlEntry& entry : lock_entries(lock)) add(at, entry);
  }
  return doors;
}

bool glyph_names(Tile tile) {
  return is_door(tile) || tile == Tile::Own || tile == Tile::Item || tile == Tile::Water ||
         tile_from_glyph(static_cast<char32_t>(info(tile).glyph)) == tile;
}

bool is_turned(Piece piece) { return has(piece.tile, Trait::Faces) && piece.facing != Direction::Up; }

}  // namespace

KeyNames board_table_names() {
  return KeyNames{"board", "rules", "legend", "zone", "door", "piece", "label", "sign", "proof"} +
         KeyNames(kCatalogTables.begin(), kCatalogTables.end());
}

ExtraGlyphs with_item_and_water(ExtraGlyphs glyphs) {
  glyphs.insert({{info(Tile::Item).glyph, {Tile::Item}}, {info(Tile::Water).glyph, {Tile::Water}}});
  return glyphs;
}

Board read_board_parts(const GridText& grid, const Fields& tables, const BoardContext& context,
                       Warnings& warnings) {
  Board board;
  DeclaredSize declared;
  if (const std::optional<Fields> heading = tables.table("board")) {
    heading->warn_of_unknown_keys({"name", "author", "license", "description", "width", "height", "format",
                                   "catalog", "story", "fish", "mechanics"},
                                  warnings);
    board.credits = read_credits(*heading);
    declared = {read_side(*heading, "width"), read_side(*heading, "height")};
  }
  board.settings = context.shared_settings.under(tables.settings("rules"));
  read_board_context(tables, context, board);
  ExtraGlyphs extra = extra_glyphs(board);
  if (board.catalog->digest != 0 || tables.has("piece")) extra = with_item_and_water(std::move(extra));
  const Errors& errors = tables.errors();
  const bool has_all_cells = errors.attempt([&] {
    board.grid = read_grid({grid.rows, grid.start, errors}, declared, extra, warnings);
  });
  if (board.grid.cells().empty()) return board;
  check_creature_count(board, grid.start);
  resolve_plain_doors(board);
  const bool has_all_details =
      errors.attempt([&] { read_board_details(tables, board, warnings, !has_all_cells); });
  // What follows looks for things that the board lacks, which an error above may have lost.
  if (!has_all_cells) return board;
  const bool is_playable = context.readiness == Readiness::Playable;
  if (is_playable && (has_all_details || !tables.has("door")))
    errors.attempt([&] { require_start(board, grid.start); });
  if (!has_all_details) return board;
  if (!tables.is_faulty("piece")) require_named_items(board, grid.start, errors);
  if (tables.is_faulty("zone") || tables.is_faulty("door")) return board;
  for (const Diagnostic& fault : missing_fixtures(board, context.catalog.mentions)) {
    if (is_playable)
      errors.add(fault.place, fault.message());
    else
      warnings.add(fault.place, fault.message());
  }
  warn_of_spare_starts(board, grid, warnings);
  return board;
}

void read_board_context(const Fields& tables, const BoardContext& context, Board& board) {
  const std::optional<Fields> heading = tables.table("board");
  board.catalog = context.catalog.catalog;
  board.mechanics =
      acting_mechanics(context.shared_mechanics, mechanics_brought(heading, tables, context.catalog));
  read_legend(tables, board);
  learn_glyphs(board);
  if (!heading) return;
  board.story = heading->text_or("story");
  if (heading->has("fish"))
    tables.attempt(
        [&] { board.fish = (*board.catalog)[table_id(*board.catalog, read_word(*heading, "fish"))].name; });
}

void read_board_details(const Fields& tables, Board& board, Warnings& warnings, bool has_lost_cells) {
  const Errors& errors = tables.errors();
  for (const Fields& fields : read_list(tables, "zone")) {
    if (!errors.attempt([&] { board.zones.push_back(read_zone(fields, board.grid.size(), warnings)); }))
      errors.excuse(fields.text_or("name"));
  }
  const auto is_lost = [&](const Fields& fields) {
    return has_lost_cells && board.grid[read_position(fields, board.grid.size())].tile == Tile::Floor;
  };
  errors.each(tables.tables("sign"), [&](const Fields& fields) { read_sign(fields, board, warnings); });
  errors.each(tables.tables("door"), [&](const Fields& fields) {
    if (!is_lost(fields)) read_door(fields, board, warnings);
  });
  errors.each(tables.tables("piece"), [&](const Fields& fields) {
    if (!is_lost(fields)) read_piece(fields, board, warnings);
  });
  errors.each(tables.tables("label"), [&](const Fields& fields) { read_label(fields, board, warnings); });
  board.proof = read_proof(tables, warnings);
}

Credits read_credits(const Fields& fields) {
  Credits credits;
  for (const CreditField& field : kCreditFields) credits.*field.text = fields.text_or(field.key);
  return credits;
}

std::optional<Proof> read_proof(const Fields& parent, Warnings& warnings) {
  const std::optional<Fields> fields = parent.table("proof");
  if (!fields) return std::nullopt;
  fields->warn_of_unknown_keys({"moves", "seed", "health", "arrows", "teleports", "settings", "class"},
                               warnings);
  Proof proof;
  parent.attempt([&] { proof.moves = fields->text("moves"); });
  proof.hero_class = fields->text_or("class");
  proof.settings = fields->settings("settings");
  const Settings usual = parent.settings("rules").under(proof.settings).resolve();
  const auto amount = [&](std::string_view key, int otherwise) {
    read_number(*fields, key, otherwise, 0, std::numeric_limits<int>::max());
    return otherwise;
  };
  parent.attempt(
      [&] { proof.seed = fields->has("seed") ? seed_from_text(fields->scalar("seed")) : usual.seed; });
  proof.hero = {amount("health", usual.health), amount("arrows", usual.arrows),
                amount("teleports", usual.teleports)};
  return proof;
}

std::vector<TomlSection> board_sections(const Board& board) {
  std::vector<TomlSection> sections{heading_section(board),
                                    {"rules", TomlSection::Kind::Single, setting_entries(board.settings)},
                                    {"legend", TomlSection::Kind::Single, legend_entries(board)}};
  for (const Zone& zone : board.zones) sections.push_back(zone_section(zone));
  for (const auto& [at, door] : door_sections(board)) sections.push_back(door);
  for_each_point(board.grid.size(), [&](Point at) {
    const Piece piece = board.grid[at];
    if (is_turned(piece) || !glyph_names(piece.tile)) sections.push_back(piece_section(at, piece));
    if (const std::vector<TomlEntry> entries = placed_entries_at(board, at); !entries.empty()) {
      TomlSection& section = sections.emplace_back(section_at("piece", at));
      section.entries.insert(section.entries.end(), entries.begin(), entries.end());
    }
  });
  // Without a catalog, `_` is water only beside a [[piece]].
  if (board.catalog->digest == 0 && board.count(Tile::Water) > 0 && sections.back().name != "piece") {
    sections.push_back(section_at("piece", board.find(Tile::Water).front()));
    sections.back().entries.push_back({"tile", toml_string(info(Tile::Water).name)});
  }
  for (const auto& [at, text] : board.labels) sections.push_back(label_section(at, text));
  for (const auto& [at, text] : board.signs) sections.push_back(text_section("sign", at, text));
  if (board.proof) sections.push_back(proof_section(*board.proof));
  std::erase_if(sections, [](const TomlSection& section) { return section.entries.empty(); });
  return sections;
}

std::vector<TomlEntry> credit_entries(const Credits& credits) {
  std::vector<TomlEntry> entries;
  for (const CreditField& field : kCreditFields) {
    const std::string& text = credits.*field.text;
    if (!text.empty()) entries.push_back({std::string(field.key), toml_string(text)});
  }
  return entries;
}

std::vector<TomlEntry> heading_entries(const Board& board) {
  std::vector<TomlEntry> entries = credit_entries(board.credits);
  if (!board.story.empty()) entries.push_back({"story", toml_string(board.story)});
  if (!board.fish.empty()) entries.push_back({"fish", toml_string(board.fish)});
  if (const auto named = mechanics_to_name(board.mechanics, *board.catalog); !named.empty())
    entries.push_back({"mechanics", toml_list(named)});
  return entries;
}

std::vector<TomlEntry> setting_entries(const Overrides& settings) {
  std::vector<TomlEntry> entries;
  for (const auto& [setting, value] : settings.values()) {
    entries.push_back({std::string(setting->name), toml_value(*setting, value)});
  }
  return entries;
}

TomlSection piece_section(Point at, Piece piece) {
  TomlSection section = section_at("piece", at);
  if (!glyph_names(piece.tile)) section.entries.push_back({"tile", toml_string(info(piece.tile).name)});
  if (is_turned(piece)) section.entries.push_back({"facing", toml_string(name_of(piece.facing))});
  return section;
}

TomlSection label_section(Point at, std::string_view text) { return text_section("label", at, text); }

TomlSection proof_section(const Proof& proof) {
  TomlSection section{"proof",
                      TomlSection::Kind::Single,
                      {{"moves", toml_string(proof.moves)},
                       {"seed", std::to_string(static_cast<std::int64_t>(proof.seed))},
                       {"health", std::to_string(proof.hero.health)},
                       {"arrows", std::to_string(proof.hero.arrows)},
                       {"teleports", std::to_string(proof.hero.teleports)}}};
  if (!proof.hero_class.empty()) section.entries.push_back({"class", toml_string(proof.hero_class)});
  if (!proof.settings.values().empty()) {
    section.entries.push_back({"settings", toml_inline_table(proof.settings)});
  }
  return section;
}

bool is_label(std::string_view text) {
  std::string_view rest = text;
  return !text.empty() && to_utf8(take_character(rest)) == text && printable(text) == text;
}

void require_start(const Board& board, const Place& place) {
  if (!starts_of(board).empty()) return;
  throw InputError(place, "this board has no start; add a hero J, or a door + with floor beside it");
}

}  // namespace grotto
