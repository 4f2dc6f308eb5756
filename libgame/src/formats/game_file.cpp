#include "formats/game_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/board_tables.hpp"
#include "formats/catalog_builder.hpp"
#include "formats/dungeon_checks.hpp"
#include "formats/dungeon_tables.hpp"
#include "formats/endless_game.hpp"
#include "formats/gacre_game.hpp"

namespace grotto {
namespace {

// TOML drops a line break that follows the opening quotes, and then the rows begin a line lower.
Place first_row_of(const toml::node& grid, std::string_view rows) {
  const toml::source_region& source = grid.source();
  Place place = place_of(source);
  if (source.end.line - source.begin.line > slot(std::count(rows.begin(), rows.end(), '\n'))) {
    place = {place.file, place.line + 1, 1};
  }
  return place;
}

Board read_stage(const Fields& stage, const BoardContext& context, Warnings& warnings,
                 const KeyNames& extra_keys = {}) {
  stage.warn_of_unknown_keys(board_table_names() + KeyNames{"grid"} + extra_keys, warnings);
  const std::string rows = stage.text("grid");
  const GridText grid{rows, first_row_of(*stage.raw().get("grid"), rows)};
  return read_board_parts(grid, stage, context, warnings);
}

ParsedCatalog read_game_catalog(const Fields& top, CatalogBuilder builder, Warnings& warnings) {
  builder.include_files(top, warnings);
  builder.add_rows(top);
  for (const Fields& stage : top.tables("stage")) builder.add_board(stage, warnings);
  for (const Fields& drawing : top.tables("drawing")) builder.add_board(drawing, warnings);
  return builder.build();
}

Endless read_endless(const Fields& fields, Warnings& warnings) {
  fields.warn_of_unknown_keys({"kind", "seed", "generator"}, warnings);
  Endless endless;
  endless.kind =
      static_cast<FloorKind>(fields.choice("kind", {name_of(FloorKind::Dungeon), name_of(FloorKind::Cave)}));
  endless.seed = fields.scalar("seed");
  if (fields.has("generator")) endless.generator = fields.number("generator", 1);
  return endless;
}

OldScore read_old_score(const Fields& fields, Warnings& warnings) {
  fields.warn_of_unknown_keys({"name", "score"}, warnings);
  std::string name = fields.text("name");
  return {std::move(name), fields.integer("score")};
}

TomlSection endless_section(const Endless& endless) {
  return {"endless",
          TomlSection::Kind::Single,
          {{"kind", toml_string(name_of(endless.kind))},
           {"seed", toml_string(endless.seed)},
           {"generator", std::to_string(endless.generator)}}};
}

TomlSection score_section(const OldScore& old) {
  return {"score",
          TomlSection::Kind::Repeated,
          {{"name", toml_string(old.name)}, {"score", std::to_string(old.score)}}};
}

std::string board_text(const std::string& table, const Board& board,
                       const std::vector<TomlEntry>& keys = {}) {
  std::string text =
      "\n[[" + table + "]]\n" + toml_lines(keys) + "grid = '''\n" + write_grid(board) + "'''\n";
  for (const TomlSection& section : board_sections(board)) text += section.text(table);
  return text;
}

void read_world(const Fields& top, const ParsedCatalog& catalog, GameSizeCheck& size_check, Game& game,
                Warnings& warnings) {
  game.dungeons = read_dungeons(top, warnings);
  if (game.dungeons.empty()) {
    if (top.has("drawing"))
      throw InputError(top.place("drawing"),
                       "only a stratum can use a drawing; add a [[dungeon]], or make this a [[stage]]");
    if (game.endless && game.endless->kind == FloorKind::Dungeon)
      game.dungeons = builtin_endless(FloorKind::Dungeon, game.endless->seed).dungeons;
    return;
  }
  if (game.is_world() && !game.boards.empty()) {
    throw InputError(
        top.place("stage"),
        "a game of dungeons has no stages; make this a [[drawing]], and name it as a stratum's board");
  }
  game.rules = top.settings("rules");
  game.own_catalog = catalog.catalog;
  if (top.has("generator")) game.generator = top.number("generator", 1);
  // A vault needs no start, and a generated floor need not have the zones that its creatures name.
  const BoardContext context{{}, catalog, Readiness::Draft};
  for (const Fields& drawing : top.tables("drawing"))
    size_check.add(game.drawings.emplace_back(read_stage(drawing, context, warnings)), drawing.place());
  for (const Fields& floor : top.tables("floor")) {
    const FloorKey key{floor.number("dungeon", 0, static_cast<int>(game.dungeons.size()) - 1),
                       floor.number("depth", 1, kDeepestFloor), floor.number("roll"),
                       floor.number("dungeon_level", 1, kMostLevel)};
    Warnings ignored;
    const Board& board = game.floors[key] =
        read_stage(floor, context, ignored, {"dungeon", "depth", "roll", "dungeon_level"});
    require_start(board, floor.place());
    size_check.add(board, floor.place());
  }
  check_dungeons(game);
}

std::string world_text(const Game& game) {
  std::string text = TomlSection{"rules", TomlSection::Kind::Single, rule_entries(game.rules)}.text() +
                     write_dungeons(game.dungeons);
  for (const Board& drawing : game.drawings) text += board_text("drawing", drawing);
  for (const auto& [key, board] : game.floors) {
    text += board_text("floor", board,
                       {{"dungeon", std::to_string(key.dungeon)},
                        {"depth", std::to_string(key.depth)},
                        {"roll", std::to_string(key.roll)},
                        {"dungeon_level", std::to_string(key.level)}});
  }
  return text;
}

Game read_game_document(const toml::table& document, const KeyNames& extra_keys, CatalogBuilder builder,
                        Warnings& warnings) {
  const Fields top(document);
  if (!top.has("format")) throw InputError(top.place(), "this is not a game yet; begin it with format = 1");
  top.refuse_newer_format(kLevelFormat);
  KeyNames known = extra_keys + KeyNames(kCatalogTables.begin(), kCatalogTables.end());
  known.insert(known.end(), {"format", "rules", "stage", "proof", "endless", "score", "catalog", "dungeon",
                             "drawing", "floor", "generator"});
  for (const CreditField& field : kCreditFields) known.push_back(field.key);
  top.warn_of_unknown_keys(known, warnings);

  Game game;
  game.credits = read_credits(top);
  const ParsedCatalog catalog = read_game_catalog(top, std::move(builder), warnings);
  const BoardContext context{top.settings("rules"), catalog, Readiness::Playable};
  GameSizeCheck size_check;
  for (const Fields& stage : top.tables("stage")) {
    game.boards.push_back(read_stage(stage, context, warnings));
    size_check.add(game.boards.back(), stage.place());
  }
  if (const std::optional<Fields> endless = top.table("endless"))
    game.endless = read_endless(*endless, warnings);
  read_world(top, catalog, size_check, game, warnings);
  if (game.boards.empty() && !game.endless && !game.is_world()) {
    throw InputError(top.place(), "this game has no stage; add a [[stage]] with a grid");
  }
  game.proof = read_proof(top, warnings);
  for (const Fields& score : top.tables("score")) {
    if (game.old_scores.size() == kMostOldScores)
      fail_over_limit(score.place(), kMostOldScores, "scores", "remove some");
    game.old_scores.push_back(read_old_score(score, warnings));
  }
  return game;
}

}  // namespace

Game read_game(const toml::table& document, const KeyNames& extra_keys, Warnings& warnings) {
  return read_game_document(document, extra_keys, CatalogBuilder(), warnings);
}

Game read_embedded_game(std::string_view text, const std::string& file, Warnings& warnings) {
  return read_game(parse_toml(text, file), {}, warnings);
}

Game read_game(std::string_view text, const Path& file, Warnings& warnings) {
  if (is_gacre_game(text)) return read_gacre_game(text, file, warnings);
  Allowance allowance;
  allowance.spend_bytes(text.size(), {file.string()});
  const toml::table document = parse_toml(text, file.string(), allowance);
  return read_game_document(document, {}, CatalogBuilder(file, allowance), warnings);
}

bool looks_like_game(std::string_view text) {
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::string_view line = take_until(text, '\n');
    if (line.starts_with('#')) continue;
    return !line.starts_with('[') && line.find('=') != std::string_view::npos;
  }
  return false;
}

std::string write_stage(const Board& board) { return board_text("stage", board); }

std::string write_game(const Game& game) {
  std::string text = TomlEntry{"format", std::to_string(kLevelFormat)}.line();
  text += toml_lines(credit_entries(game.credits));
  if (!game.floors.empty()) text += TomlEntry{"generator", std::to_string(game.generator)}.line();
  if (game.endless) text += endless_section(*game.endless).text();
  text += world_text(game);
  for (const Board& board : game.boards) text += write_stage(board);
  text += game.catalog().source;
  if (game.proof) text += proof_section(*game.proof).text();
  for (const OldScore& old : game.old_scores) text += score_section(old).text();
  return text;
}

}  // namespace grotto
