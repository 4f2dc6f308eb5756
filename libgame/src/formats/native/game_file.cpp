#include "formats/native/game_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/catalog/builder.hpp"

#include "formats/native/board_tables.hpp"
#include "formats/native/dungeon_checks.hpp"
#include "formats/native/dungeon_tables.hpp"
#include "formats/native/endless_game.hpp"
#include "formats/native/game_proof.hpp"
#include "formats/native/level_warnings.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

// TOML drops a line break that follows the opening quotes, and then the rows begin a line lower.
Place first_row_of(const toml::node& grid, std::string_view rows) {
  const toml::source_region& source = grid.source();
  Place place = place_of(source);
  if (source.end.line - source.begin.line > to_index(std::count(rows.begin(), rows.end(), '\n'))) {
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
  builder.add_part(top, top, Scope::Everywhere, warnings);
  for (const std::string_view key : {"stage", "drawing"}) {
    for (const Fields& board : top.tables(key)) builder.add_board(board, Scope::Local, warnings);
  }
  for (const Fields& dungeon : top.tables("dungeon")) {
    for (const Fields& stratum : dungeon.tables("stratum"))
      builder.add_part(stratum, stratum, Scope::Local, warnings);
  }
  return builder.build(warnings);
}

Endless read_endless(const Fields& fields, Warnings& warnings) {
  fields.warn_of_unknown_keys({"kind", "seed", "generator"}, warnings);
  Endless endless;
  fields.attempt([&] {
    endless.kind = static_cast<FloorKind>(
        fields.choice("kind", {name_of(FloorKind::Dungeon), name_of(FloorKind::Cave)}));
  });
  fields.attempt([&] { endless.seed = fields.scalar("seed"); });
  if (fields.has("generator")) fields.attempt([&] { endless.generator = fields.number("generator", 1); });
  return endless;
}

OldScore read_old_score(const Fields& fields, Warnings& warnings) {
  fields.warn_of_unknown_keys({"name", "score"}, warnings);
  std::string name = fields.text("name");
  return {std::move(name), fields.integer("score")};
}

std::string board_text(const std::string& table, const Board& board, const std::string& keys_above = {},
                       const std::string& keys_below = {}, const Overrides& shared_settings = {}) {
  std::string text =
      "\n[[" + table + "]]\n" + keys_above + "grid = '''\n" + write_grid(board) + "'''\n" + keys_below;
  for (TomlSection& section : board_sections(board)) {
    if (section.name == "rules") {
      for (const TomlEntry& shared : setting_entries(shared_settings)) std::erase(section.entries, shared);
    }
    text += section.text(table);
  }
  return text;
}

void read_world(const Fields& top, const ParsedCatalog& catalog, GameSizeCheck& size_check, Game& game,
                Warnings& warnings) {
  const Errors& errors = top.errors();
  game.dungeons = read_dungeons(top, catalog, warnings);
  if (game.endless || game.is_world()) game.settings = top.settings("rules");
  if (game.dungeons.empty()) {
    if (top.has("drawing") && !top.is_faulty("dungeon"))
      throw InputError(top.place("drawing"),
                       "only a stratum can use a drawing; add a [[dungeon]], or make this a [[stage]]");
    if (errors.count() == 0 && game.endless && game.endless->kind == FloorKind::Dungeon)
      game.dungeons = builtin_endless(FloorKind::Dungeon, game.endless->seed).dungeons;
    return;
  }
  if (game.is_world() && !game.boards.empty()) {
    errors.add(top.place("stage"),
               "a game of dungeons has no stages; make this a [[drawing]], and name it as a stratum's board");
  }
  game.own_catalog = catalog.catalog;
  if (top.has("generator")) top.attempt([&] { game.generator = top.number("generator", 1); });
  // A vault needs no start, and a generated floor need not have the zones that its creatures name.
  const BoardContext context{{}, catalog, Readiness::Draft, mechanics_brought(top, top, catalog)};
  for (const Fields& drawing : top.tables("drawing")) {
    Board board;
    const bool is_sound = errors.attempt([&] { board = read_stage(drawing, context, warnings); });
    size_check.add(board, drawing.place());
    if (is_sound)
      game.drawings.push_back(std::move(board));
    else
      errors.excuse(drawing.raw()["board"]["name"].value_or(std::string()));
  }
  errors.each(top.tables("floor"), [&](const Fields& floor) {
    const FloorKey key{floor.number("dungeon", 0, static_cast<int>(game.dungeons.size()) - 1),
                       floor.number("depth", 1, kDeepestFloor), floor.number("roll"),
                       floor.number("dungeon_level", 1, kMostLevel)};
    Warnings ignored;
    const Board& board = game.floors[key] =
        read_stage(floor, context, ignored, {"dungeon", "depth", "roll", "dungeon_level"});
    size_check.add(board, floor.place());
    if (errors.count() == 0) require_start(board, floor.place());
  });
  check_dungeons(game, errors);
}

void warn_of_idle_settings(const Fields& top, const Game& game, Warnings& warnings) {
  const std::vector<Fields> stages = top.tables("stage");
  const auto place_of_setting = [&](std::size_t stage, std::string_view setting) {
    const std::optional<Fields> named_settings = stages[stage].table("rules");
    return named_settings && named_settings->has(setting) ? std::optional(named_settings->place(setting))
                                                          : std::nullopt;
  };
  warn_of_ignored_supplies(game, place_of_setting, warnings);
  for (std::size_t index = 0; index < game.boards.size(); ++index)
    warn_of_unread_settings(game.boards[index], stages[index], warnings);
  warn_of_dead_locks(game.boards, stages, warnings);
  warn_of_dead_locks(game.drawings, top.tables("drawing"), warnings, game.dungeons);
}

Game read_game_document(const toml::table& document, const KeyNames& extra_keys, CatalogBuilder builder,
                        const Errors& errors, Warnings& warnings, Readiness readiness = Readiness::Playable) {
  const Fields top(document, errors);
  if (!top.has("format")) throw InputError(top.place(), "this is not a game yet; begin it with format = 1");
  top.refuse_newer_format(kLevelFormat);
  KeyNames known = extra_keys + KeyNames(kCatalogTables.begin(), kCatalogTables.end());
  known.insert(known.end(), {"format", "rules", "stage", "proof", "endless", "score", "catalog", "dungeon",
                             "drawing", "floor", "generator", "mechanics", "ending"});
  for (const CreditField& field : kCreditFields) known.push_back(field.key);
  top.warn_of_unknown_keys(known, warnings);

  Game game;
  game.credits = read_credits(top);
  const ParsedCatalog catalog = read_game_catalog(top, std::move(builder), warnings);
  const BoardContext context{top.settings("rules"), catalog, readiness, mechanics_brought(top, top, catalog)};
  game.mechanics = context.shared_mechanics.named;
  game.ending = top.text_or("ending");
  GameSizeCheck size_check;
  errors.each(top.tables("stage"), [&](const Fields& stage) {
    game.boards.push_back(read_stage(stage, context, warnings, {kProofPartKey}));
    size_check.add(game.boards.back(), stage.place());
  });
  if (const std::optional<Fields> endless = top.table("endless"))
    game.endless = read_endless(*endless, warnings);
  errors.attempt([&] { read_world(top, catalog, size_check, game, warnings); });
  if (errors.count() == 0) {
    if (game.boards.empty() && !game.endless && !game.is_world()) {
      if (readiness == Readiness::Playable)
        throw InputError(top.place(), "this game has no stage; add a [[stage]] with a grid");
      game.own_catalog = catalog.catalog;
    }
    warn_of_idle_settings(top, game, warnings);
  }
  errors.attempt([&] { game.proof = read_game_proof(top, warnings); });
  errors.each(top.tables("score"), [&](const Fields& score) {
    if (game.old_scores.size() == kMostOldScores)
      fail_over_limit(score.place(), kMostOldScores, "scores", "remove some");
    game.old_scores.push_back(read_old_score(score, warnings));
  });
  return game;
}

Game read_game_text(std::string_view text, const SourceFile& file, Readiness readiness, Warnings& warnings) {
  InputBudget input_budget;
  input_budget.spend_bytes(text.size(), {file.string()});
  const toml::table document = parse_toml(text, file.string(), input_budget);
  return Errors::collect([&](const Errors& errors) {
    return read_game_document(document, {}, CatalogBuilder(file, input_budget, errors), errors, warnings,
                              readiness);
  });
}

}  // namespace

Game read_game(const toml::table& document, const KeyNames& extra_keys, Warnings& warnings) {
  return Errors::collect([&](const Errors& errors) {
    return read_game_document(document, extra_keys, CatalogBuilder(std::nullopt, {}, errors), errors,
                              warnings);
  });
}

Game read_embedded_game(std::string_view text, const std::string& file, Warnings& warnings) {
  return read_game(parse_toml(text, file), {}, warnings);
}

Game read_game(std::string_view text, const SourceFile& file, Warnings& warnings) {
  return read_game_text(text, file, Readiness::Playable, warnings);
}

Game read_draft_game(std::string_view text, const SourceFile& file, Warnings& warnings) {
  return read_game_text(text, file, Readiness::Draft, warnings);
}

bool looks_like_game(std::string_view text) {
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::string_view line = take_until(text, '\n');
    if (line.starts_with('#')) continue;
    return !line.starts_with('[') && line.find('=') != std::string_view::npos;
  }
  return false;
}

std::vector<TomlEntry> top_entries(const Game& game) {
  std::vector<TomlEntry> entries = credit_entries(game.credits);
  if (!game.ending.empty()) entries.push_back({"ending", toml_string(game.ending)});
  if (!game.mechanics.empty()) entries.push_back({"mechanics", toml_list(game.mechanics)});
  return entries;
}

std::string write_stage(const Board& board, const Overrides& shared_settings) {
  return board_text("stage", board, {}, {}, shared_settings);
}

std::string write_endless(const Game& game) {
  if (!game.endless) return {};
  return TomlSection{"endless",
                     TomlSection::Kind::Single,
                     {{"kind", toml_string(name_of(game.endless->kind))},
                      {"seed", toml_string(game.endless->seed)},
                      {"generator", std::to_string(game.endless->generator)}}}
      .text();
}

std::string write_world(const Game& game) {
  std::string text = write_dungeons(game.dungeons, game.catalog());
  for (const Board& drawing : game.drawings) text += board_text("drawing", drawing);
  for (const auto& [key, board] : game.floors) {
    text += board_text("floor", board,
                       toml_lines({{"dungeon", std::to_string(key.dungeon)},
                                   {"depth", std::to_string(key.depth)},
                                   {"roll", std::to_string(key.roll)},
                                   {"dungeon_level", std::to_string(key.level)}}));
  }
  return text;
}

std::string write_scores(const Game& game) {
  std::string text;
  for (const OldScore& old : game.old_scores) {
    text += TomlSection{"score",
                        TomlSection::Kind::Repeated,
                        {{"name", toml_string(old.name)}, {"score", std::to_string(old.score)}}}
                .text();
  }
  return text;
}

std::string write_game(const Game& game) {
  std::string text = TomlEntry{"format", std::to_string(kLevelFormat)}.line();
  text += toml_lines(top_entries(game));
  if (!game.floors.empty()) text += TomlEntry{"generator", std::to_string(game.generator)}.line();
  text += write_endless(game) +
          TomlSection{"rules", TomlSection::Kind::Single, setting_entries(game.settings)}.text() +
          write_world(game);
  const std::vector<std::string> parts = proof_parts(game);
  for (std::size_t index = 0; index < game.boards.size(); ++index) {
    const Board& board = game.boards[index];
    const bool has_part = !parts.empty() && parts[index] != (board.proof ? board.proof->moves : "");
    text +=
        board_text("stage", board, {},
                   has_part ? TomlEntry{std::string(kProofPartKey), toml_string(parts[index])}.line() : "");
  }
  text += game.catalog().source + idle_stock_rows(game);
  if (std::optional<Proof> rest = game.proof) {
    if (!parts.empty()) rest->moves.clear();
    text += proof_section(*rest).text();
  }
  return text + write_scores(game);
}

}  // namespace grotto
