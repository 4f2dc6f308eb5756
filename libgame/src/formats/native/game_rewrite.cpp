#include "formats/native/game_rewrite.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "formats/catalog/builder.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/game_file.hpp"
#include "formats/toml/editor.hpp"
#include "formats/toml/fields.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

constexpr std::string_view kStagePrefix = "stage.";

struct StageText {
  // Up to the end of the line with [[stage]].
  std::string header;
  // Its keys and tables.
  std::string body;
  // The game's own tables between this stage and the next.
  std::string following;
};

struct GameText {
  std::string before;
  std::vector<StageText> stages;
};

GameText split_game(const std::string& text) {
  GameText parts;
  for (const TableText& table : split_tables(text)) {
    if (table.name == "stage") {
      parts.stages.push_back({table.text.substr(0, table.keys), table.text.substr(table.keys), {}});
    } else if (parts.stages.empty()) {
      parts.before += table.text;
    } else {
      StageText& stage = parts.stages.back();
      (table.name.starts_with(kStagePrefix) ? stage.body : stage.following) += table.text;
    }
  }
  return parts;
}

enum class Home : std::uint8_t { BoardFile, Stage };

// Takes `stage.` off each header, or puts it on.
std::string moved_to(Home home, std::string tables) {
  std::vector<TomlStatement> statements = toml_statements(tables, "");
  std::reverse(statements.begin(), statements.end());
  for (const TomlStatement statement : statements) {
    if (!statement.is_header()) continue;
    const std::size_t name = tables.find_first_not_of("[ \t", statement.begin);
    if (home == Home::Stage) {
      tables.insert(name, kStagePrefix);
    } else {
      tables.erase(name, tables.find('.', name) + 1 - name);
    }
  }
  return tables;
}

// In the quotes that the old grid had. No glyph needs an escape.
std::string quoted_like(std::string_view old_value, const std::string& rows) {
  const std::string quotes(old_value.substr(0, 3));
  if (quotes != "'''" && quotes != R"(""")") return toml_string(rows);
  return quotes + (old_value[3] == '\n' || rows.starts_with('\n') ? "\n" : "") + rows + quotes;
}

std::string rewrite_stage(const StageText& stage, const Board& old, const Board& board) {
  if (old == board) return stage.header + stage.body;
  const std::string body = rewrite_tables(moved_to(Home::BoardFile, stage.body), old, board, "");
  const toml::table document = parse_toml(body, "");
  const std::string old_rows = Fields(document).text("grid");
  const std::string rows = rewrite_grid(old_rows, old.grid.size(), board);
  TomlEditor editor(body);
  for (const TomlEditor::Key& key : editor.root().keys) {
    if (key.name == "grid" && rows != old_rows)
      editor.set(editor.root(),
                 {"grid", quoted_like(trim(std::string_view(body).substr(key.statement.equals + 1)), rows)});
  }
  return stage.header + moved_to(Home::Stage, editor.result());
}

// Everything but the stages, the catalog and the proof.
std::string with_game_tables(std::string text, const Game& old, const Game& game) {
  const TomlEntries old_settings = setting_entries(shared_settings(text));
  const TomlEntries named_settings =
      game.endless || game.is_world() ? setting_entries(game.settings) : old_settings;
  if (named_settings != old_settings) text = unfolded(text, "rules");
  TomlEditor editor(text);
  editor.update(editor.root(), top_entries(old), top_entries(game));
  editor.update("rules", old_settings, named_settings);
  const auto replace = [&](auto write, const KeyNames& names) {
    const std::string tables = write(game);
    if (tables == write(old)) return;
    for (const std::string_view name : names) editor.erase_all(name);
    editor.append(tables);
  };
  replace(write_endless, {"endless"});
  replace(write_world, {"dungeon", "drawing", "floor"});
  replace(write_scores, {"score"});
  return rewrite_idle_stock(editor.result(), idle_stock_rows(old), idle_stock_rows(game));
}

}  // namespace

Overrides shared_settings(std::string_view text) {
  if (!looks_like_game(text)) return {};
  const toml::table document = parse_toml(text, "");
  return Fields(document).settings("rules");
}

std::set<RowName> linked_rows(std::string_view text, const SourceFile& file) {
  if (!looks_like_game(text)) return {};
  const toml::table document = parse_toml(text, file.string());
  const toml::table no_rows;
  Warnings already_given;
  CatalogBuilder builder(file);
  builder.add_part(Fields(document), Fields(no_rows), Scope::Everywhere, already_given);
  return builder.names();
}

StageOrigins stages_in_place(const Game& game) {
  StageOrigins origins(game.boards.size());
  std::iota(origins.begin(), origins.end(), std::size_t{0});
  return origins;
}

std::vector<std::string> parts_by_origin(const Game& old, const StageOrigins& origins) {
  const std::vector<std::string> known = proof_parts(old);
  std::vector<std::string> parts;
  if (known.empty()) return parts;
  for (const std::optional<std::size_t> origin : origins) parts.push_back(origin ? known[*origin] : "");
  return parts;
}

std::string redrawn_stages(std::string_view old_text, const Game& old, const Game& game,
                           const StageOrigins& origins) {
  std::string text = old_text.ends_with('\n') ? std::string(old_text) : std::string(old_text) + "\n";
  const Overrides shared = shared_settings(text);
  GameText parts = split_game(unfolded(text, "stage"));
  text = parts.before;
  for (std::size_t index = 0; index < game.boards.size(); ++index) {
    if (index > 0 && index < parts.stages.size())
      text += std::exchange(parts.stages[index - 1].following, {});
    const std::optional<std::size_t> origin = origins[index];
    text += origin ? rewrite_stage(parts.stages[*origin], old.boards[*origin], game.boards[index])
                   : write_stage(game.boards[index], shared);
  }
  for (const StageText& stage : parts.stages) text += stage.following;
  return text;
}

std::string rewrite_game(std::string_view old_text, const SourceFile& file, const Game& old, const Game& game,
                         const StageOrigins& origins) {
  const bool same_stages = old.boards == game.boards && origins == stages_in_place(old);
  if (same_stages && old == game) return std::string(old_text);
  const auto rewrite = [&](const Catalog* old_rows) {
    const std::string staged =
        same_stages ? std::string(old_text) : redrawn_stages(old_text, old, game, origins);
    std::string text = with_proof(rewrite_catalog(with_game_tables(staged, old, game), old_rows,
                                                  game.catalog(), linked_rows(old_text, file)),
                                  game.proof, file);
    require_read_back(file.string(), [&] {
      Warnings already_given;
      const Game written = read_draft_game(text, file, already_given);
      return written == game || written == read_draft_game(write_game(game), file, already_given);
    });
    return text;
  };
  try {
    return rewrite(&old.catalog());
  } catch (const InputError&) {
    // Rows that stood inside a stage may have moved or gone with it, so the game's own are written anew.
    return rewrite(nullptr);
  }
}

}  // namespace grotto
