#include "formats/native/game_rewrite.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/catalog/builder.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/game_file.hpp"
#include "formats/toml/editor.hpp"
#include "formats/toml/fields.hpp"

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

// A table begins with the comments directly above its header, and the blank line above those.
std::size_t start_of_table(std::string_view text, std::size_t header, std::size_t least) {
  std::size_t start = text.rfind('\n', header) + 1;
  while (start > least + 1) {
    const std::size_t above = text.rfind('\n', start - 2) + 1;
    const std::string_view line = trim(text.substr(above, start - above));
    if (above < least || !(line.empty() || line.starts_with('#'))) break;
    start = above;
    if (line.empty()) break;
  }
  return start;
}

GameText split_game(const std::string& text) {
  const TomlEditor editor(text);
  GameText parts;
  std::string* owner = &parts.before;
  std::size_t copied = 0;
  std::size_t last_statement = editor.root().keys.empty() ? 0 : editor.root().keys.back().statement.end;
  for (const TomlEditor::Table& table : editor.headed_tables()) {
    const std::size_t start = start_of_table(text, table.header.begin, last_statement);
    owner->append(text, copied, start - copied);
    copied = start;
    last_statement = table.keys.empty() ? table.header.end : table.keys.back().statement.end;
    if (table.name == "stage") {
      copied = text.find('\n', table.header.end) + 1;
      parts.stages.push_back({text.substr(start, copied - start), {}, {}});
      owner = &parts.stages.back().body;
    } else if (parts.stages.empty()) {
      owner = &parts.before;
    } else {
      owner =
          table.name.starts_with(kStagePrefix) ? &parts.stages.back().body : &parts.stages.back().following;
    }
  }
  owner->append(text, copied);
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

std::string with_stages(std::string_view old_text, const Game& old, const Game& game,
                        std::span<const StageOrigin> origins) {
  std::string text = old_text.ends_with('\n') ? std::string(old_text) : std::string(old_text) + "\n";
  const Overrides shared = shared_settings(text);
  GameText parts = split_game(text);
  if (parts.stages.size() != old.boards.size()) throw InputError({}, "the stages are in braces");
  text = parts.before;
  for (std::size_t index = 0; index < game.boards.size(); ++index) {
    if (index > 0 && index < parts.stages.size())
      text += std::exchange(parts.stages[index - 1].following, {});
    const StageOrigin origin = origins[index];
    text += origin ? rewrite_stage(parts.stages[*origin], old.boards[*origin], game.boards[index])
                   : write_stage(game.boards[index], shared);
  }
  for (const StageText& stage : parts.stages) text += stage.following;
  return text;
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

// Nothing if a step fails, or its result says something else.
template <typename Rewrite>
std::optional<std::string> read_back(const SourceFile& file, const Game& game, Rewrite rewrite) {
  try {
    Warnings already_given;
    std::string text = rewrite();
    const Game written = read_game(text, file, already_given);
    if (written == game || written == read_game(write_game(game), file, already_given)) return text;
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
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

std::optional<std::string> rewrite_game(std::string_view old_text, const SourceFile& file, const Game& old,
                                        const Game& game, std::span<const StageOrigin> origins) {
  if (!looks_like_game(old_text)) return std::nullopt;
  bool same_stages = old.boards == game.boards;
  for (std::size_t index = 0; index < origins.size(); ++index)
    same_stages = same_stages && origins[index] == index;
  if (same_stages && old == game) return std::string(old_text);
  // Rows that stood inside a stage may have moved or gone with it, and then the catalog is written anew. Only
  // as a last resort does it take in the files that the game names.
  enum class Keep : std::uint8_t { Rows, Links, Nothing };
  for (const Keep keep : {Keep::Rows, Keep::Links, Keep::Nothing}) {
    std::optional<std::string> text = read_back(file, game, [&] {
      const std::string staged =
          same_stages ? std::string(old_text) : with_stages(old_text, old, game, origins);
      return with_proof(
          rewrite_catalog(with_game_tables(staged, old, game), keep == Keep::Rows ? &old.catalog() : nullptr,
                          game.catalog(),
                          keep == Keep::Nothing ? std::set<RowName>() : linked_rows(old_text, file)),
          game.proof, file);
    });
    if (text) return text;
  }
  return std::nullopt;
}

}  // namespace grotto
