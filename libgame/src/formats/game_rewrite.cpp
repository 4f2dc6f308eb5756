#include "formats/game_rewrite.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/board_file.hpp"
#include "formats/board_tables.hpp"
#include "formats/game_file.hpp"
#include "formats/rewrite.hpp"
#include "formats/toml_editor.hpp"

namespace grotto {
namespace {

constexpr std::string_view kStagePrefix = "stage.";

struct StageText {
  // [[stage]] and its keys.
  std::string head;
  std::string tables;
};

struct GameText {
  std::string before;
  std::vector<StageText> stages;
  std::string after;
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
      owner = &parts.stages.emplace_back().head;
    } else if (parts.stages.empty()) {
      owner = &parts.before;
    } else {
      owner = table.name.starts_with(kStagePrefix) ? &parts.stages.back().tables : &parts.after;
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

// Lends the stage the game's catalog, so that it can be rewritten as a board on its own.
std::string rewrite_stage(const StageText& stage, const Board& old, const Board& board) {
  if (old == board) return stage.head + stage.tables;
  const std::string& catalog = board.catalog->source;
  std::string tables = moved_to(Home::BoardFile, stage.tables);
  const std::string remarks = tables.substr(0, tables_offset(tables));
  std::string text = rewrite_board(write_grid(old) + "\n" + tables.substr(remarks.size()) + catalog, board);
  tables = text.substr(tables_offset(text));
  if (const std::size_t lent = tables.find(trim(catalog)); lent != std::string::npos)
    tables.erase(lent, trim(catalog).size());

  TomlEditor head(stage.head);
  head.set(head.headed_tables().front(), {"grid", "'''\n" + write_grid(board) + "'''"});
  return head.result() + (remarks.empty() && !tables.empty() ? "\n" : remarks) +
         moved_to(Home::Stage, tables);
}

std::string with_credits(const std::string& text, const Credits& old, const Credits& credits) {
  TomlEditor editor(text);
  for (const CreditField& field : kCreditFields) {
    const std::string& value = credits.*field.text;
    if (value == old.*field.text) continue;
    if (value.empty()) {
      editor.erase(editor.root(), field.key);
    } else {
      editor.set(editor.root(), {std::string(field.key), toml_string(value)});
    }
  }
  return editor.result();
}

}  // namespace

std::optional<std::string> rewrite_game(std::string_view old_text, const Path& file, const Game& game,
                                        std::span<const StageOrigin> origins) {
  try {
    Warnings already_given;
    const Game old = read_game(old_text, file, already_given);
    if (!looks_like_game(old_text)) return std::nullopt;
    if (old == game) return std::string(old_text);
    const GameText parts = split_game(std::string(old_text) + (old_text.ends_with('\n') ? "" : "\n"));
    if (parts.stages.size() != old.boards.size()) return std::nullopt;

    std::string text = with_credits(parts.before, old.credits, game.credits);
    for (std::size_t index = 0; index < game.boards.size(); ++index) {
      const StageOrigin origin = origins[index];
      text += origin ? rewrite_stage(parts.stages[*origin], old.boards[*origin], game.boards[index])
                     : write_stage(game.boards[index]);
    }
    text = with_proof(text + parts.after, game.proof, file.string());
    if (read_game(text, file, already_given) == game) return text;
  } catch (const InputError&) {
    // The pieces do not fit together again, which is what returning nothing says.
  }
  return std::nullopt;
}

}  // namespace grotto
