#include "formats/game_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/board_tables.hpp"
#include "formats/catalog_builder.hpp"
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

Board read_stage(const Fields& stage, const BoardContext& context, Warnings& warnings) {
  stage.warn_of_unknown_keys(board_table_names() + KeyNames{"grid"}, warnings);
  const std::string rows = stage.text("grid");
  const GridText grid{rows, first_row_of(*stage.raw().get("grid"), rows)};
  return read_board_parts(grid, stage, context, warnings);
}

ParsedCatalog read_game_catalog(const Fields& top, const std::optional<Path>& file, Warnings& warnings) {
  CatalogBuilder builder(file);
  builder.include_files(top, warnings);
  builder.add_rows(top);
  for (const Fields& stage : top.tables("stage")) builder.add_board(stage, warnings);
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

Game read_game_document(const toml::table& document, const KeyNames& extra_keys,
                        const std::optional<Path>& file, Warnings& warnings) {
  const Fields top(document);
  if (!top.has("format")) throw InputError(top.place(), "this is not a game yet; begin it with format = 1");
  top.refuse_newer_format(kLevelFormat);
  KeyNames known = extra_keys + KeyNames(kCatalogTables.begin(), kCatalogTables.end());
  known.insert(known.end(), {"format", "rules", "stage", "proof", "endless", "score", "catalog"});
  for (const CreditField& field : kCreditFields) known.push_back(field.key);
  top.warn_of_unknown_keys(known, warnings);

  Game game;
  game.credits = read_credits(top);
  const ParsedCatalog catalog = read_game_catalog(top, file, warnings);
  const BoardContext context{top.settings("rules"), catalog, Readiness::Playable};
  GameSizeCheck size_check;
  for (const Fields& stage : top.tables("stage")) {
    game.boards.push_back(read_stage(stage, context, warnings));
    size_check.add(game.boards.back(), stage.place());
  }
  if (const std::optional<Fields> endless = top.table("endless"))
    game.endless = read_endless(*endless, warnings);
  if (game.boards.empty() && !game.endless) {
    throw InputError(top.place(), "this game has no stage; add a [[stage]] with a grid");
  }
  game.proof = read_proof(top, warnings);
  for (const Fields& score : top.tables("score")) game.old_scores.push_back(read_old_score(score, warnings));
  return game;
}

}  // namespace

Game read_game(const toml::table& document, const KeyNames& extra_keys, Warnings& warnings) {
  return read_game_document(document, extra_keys, std::nullopt, warnings);
}

Game read_embedded_game(std::string_view text, const std::string& file, Warnings& warnings) {
  return read_game(parse_toml(text, file), {}, warnings);
}

Game read_game(std::string_view text, const Path& file, Warnings& warnings) {
  if (is_gacre_game(text)) return read_gacre_game(text, file, warnings);
  return read_game_document(parse_toml(text, file.string()), {}, file, warnings);
}

bool looks_like_game(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_until(text, '\n'));
    if (line.empty() || line.starts_with('#')) continue;
    return !line.starts_with('[') && line.find('=') != std::string_view::npos;
  }
  return false;
}

std::string write_game(const Game& game) {
  std::string text = TomlEntry{"format", std::to_string(kLevelFormat)}.line();
  text += toml_lines(credit_entries(game.credits));
  if (game.endless) text += endless_section(*game.endless).text();
  for (const Board& board : game.boards) {
    text += "\n[[stage]]\ngrid = '''\n" + write_grid(board) + "'''\n";
    for (const TomlSection& section : board_sections(board)) text += section.text("stage");
  }
  text += game.catalog().source;
  if (game.proof) text += proof_section(*game.proof).text();
  for (const OldScore& old : game.old_scores) text += score_section(old).text();
  return text;
}

}  // namespace grotto
