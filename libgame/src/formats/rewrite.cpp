#include "formats/rewrite.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/board_file.hpp"
#include "formats/board_tables.hpp"
#include "formats/game_file.hpp"
#include "formats/toml_editor.hpp"
#include "formats/toml_fields.hpp"

namespace grotto {
namespace {

using Entries = std::vector<TomlEntry>;

bool has_key(const Entries& entries, std::string_view key) {
  return std::any_of(entries.begin(), entries.end(),
                     [&](const TomlEntry& entry) { return entry.key == key; });
}

void update_keys(TomlEditor& editor, const TomlEditor::Table& table, const Entries& before,
                 const Entries& after) {
  for (const TomlEntry& entry : before) {
    if (!has_key(after, entry.key)) editor.erase(table, entry.key);
  }
  for (const TomlEntry& entry : after) {
    if (std::find(before.begin(), before.end(), entry) == before.end()) editor.set(table, entry);
  }
}

void update_table(TomlEditor& editor, const std::string& name, const Entries& before, const Entries& after) {
  const auto tables = editor.tables(name);
  if (tables.empty()) {
    editor.append({name, TomlSection::Kind::Single, after});
    return;
  }
  const auto& keys = tables.front()->keys;
  const bool all_ours =
      std::all_of(keys.begin(), keys.end(), [&](const auto& key) { return has_key(before, key.name); });
  if (after.empty() && !before.empty() && all_ours) {
    editor.erase(*tables.front());
  } else {
    update_keys(editor, *tables.front(), before, after);
  }
}

// The two boards and what the old text says, while that text is being changed.
struct Revision {
  const Board& before;
  const Board& after;
  Fields document;
  TomlEditor editor;
};

void update_heading(Revision& revision, bool grid_is_rewritten) {
  Entries before = credit_entries(revision.before.credits);
  Entries after = credit_entries(revision.after.credits);
  const std::optional<Fields> heading = revision.document.table("board");
  const bool needs_size = grid_is_rewritten && has_floor_edge(revision.after.grid);
  const auto update_side = [&](const std::string& key, int old_side, int new_side) {
    const bool was_declared = heading && heading->has(key);
    if (was_declared) before.push_back({key, std::to_string(old_side)});
    if (needs_size || (was_declared && !grid_is_rewritten)) after.push_back({key, std::to_string(new_side)});
  };
  update_side("width", revision.before.grid.width(), revision.after.grid.width());
  update_side("height", revision.before.grid.height(), revision.after.grid.height());
  update_table(revision.editor, "board", before, after);
}

bool is_unchanged(const Revision& revision, std::string_view table, Point at) {
  const auto& labels = revision.after.labels;
  if (table == "label") return labels.contains(at) && labels.at(at) == revision.before.labels.at(at);
  return revision.after.grid.contains(at) && revision.after.grid[at] == revision.before.grid[at];
}

// What an old table says, as the writer would put it.
Entries placed_entries(const Fields& fields, std::string_view table) {
  Entries entries{{"row", fields.scalar("row")}, {"column", fields.scalar("column")}};
  const KeyNames keys =
      table == "piece" ? KeyNames{"tile", "facing"} : KeyNames{table == "door" ? "role" : "text"};
  for (const std::string_view key : keys) {
    if (fields.has(key)) entries.push_back({std::string(key), toml_string(fields.text(key))});
  }
  return entries;
}

// Old tables and new ones are matched by their position.
void update_placed_tables(Revision& revision, const std::string& name,
                          const std::vector<TomlSection>& sections) {
  std::map<Point, const TomlSection*> wanted;
  for (const TomlSection& section : sections) {
    if (section.name != name) continue;
    wanted[{std::stoi(section.entries[1].value) - 1, std::stoi(section.entries[0].value) - 1}] = &section;
  }
  std::map<Point, const TomlSection*> missing = wanted;
  const std::vector<Fields> parsed = revision.document.tables(name);
  const auto written = revision.editor.tables(name);
  for (std::size_t index = 0; index < std::min(parsed.size(), written.size()); ++index) {
    const Point at{parsed[index].number("column") - 1, parsed[index].number("row") - 1};
    missing.erase(at);
    if (wanted.contains(at)) {
      update_keys(revision.editor, *written[index], placed_entries(parsed[index], name), wanted[at]->entries);
    } else if (!is_unchanged(revision, name, at)) {
      revision.editor.erase(*written[index]);
    }
  }
  for (const auto& [at, section] : missing) revision.editor.append(*section);
}

std::string tables_with_proof(std::string_view tables, const std::optional<Proof>& proof,
                              const std::string& file) {
  Warnings already_given;
  const toml::table document = parse_toml(tables, file);
  const std::optional<Proof> old = read_proof(Fields(document), already_given);
  if (old == proof) return std::string(tables);
  TomlEditor editor(tables);
  editor.erase(editor.root(), "proof");
  Entries before = old ? proof_section(*old).entries : Entries{};
  for (const TomlEditor::Table* table : editor.tables("proof.settings")) {
    editor.erase(*table);
    std::erase_if(before, [](const TomlEntry& entry) { return entry.key == "settings"; });
  }
  if (proof) {
    // A key that the old proof left to its default may not keep that default under other settings.
    if (old && old->settings != proof->settings) {
      for (TomlEntry& entry : before) entry.value.clear();
    }
    update_table(editor, "proof", before, proof_section(*proof).entries);
  } else {
    for (const TomlEditor::Table* table : editor.tables("proof")) editor.erase(*table);
  }
  return editor.result();
}

// A comment above the first header would be read as a row of the grid.
std::string header_first(std::string_view tables) {
  const std::size_t offset = tables_offset(tables);
  const std::string comments(trim(tables.substr(0, offset)));
  std::string_view rest = tables.substr(offset);
  if (comments.empty()) return std::string(rest);
  const std::string header(rest.empty() ? "[board]" : take_until(rest, '\n'));
  return header + "\n" + comments + "\n" + std::string(rest);
}

std::string join_board(std::string grid, std::string_view tables) {
  const std::string rest = header_first(tables);
  if (!rest.empty() && !grid.ends_with('\n')) grid += '\n';
  if (!rest.empty() && !grid.ends_with("\n\n")) grid += '\n';
  if (rest.empty() && grid.ends_with("\n\n")) grid.pop_back();
  return grid + rest;
}

bool draws(std::string_view grid_text, Size size, const Board& board) {
  Warnings already_given;
  Board drawn;
  drawn.grid = read_grid({grid_text, {}}, {size.width, size.height}, already_given);
  return glyph_rows(drawn) == glyph_rows(board);
}

}  // namespace

std::string rewrite_board(std::string_view old_text, const Board& board, const std::string& file) {
  Warnings already_given;
  const Board old = read_board(old_text, file, already_given);
  if (old == board) return std::string(old_text);
  const std::string_view old_grid = old_text.substr(0, tables_offset(old_text));
  const std::string_view old_tables = old_text.substr(old_grid.size());
  const bool same_glyphs = draws(old_grid, old.grid.size(), board);

  const toml::table document = parse_toml(old_tables, file);
  Revision revision{old, board, Fields(document), TomlEditor(old_tables)};
  update_heading(revision, !same_glyphs);
  update_table(revision.editor, "rules", rule_entries(old.rules), rule_entries(board.rules));
  const std::vector<TomlSection> sections = board_sections(board);
  for (const char* name : {"door", "piece", "label"}) update_placed_tables(revision, name, sections);
  return join_board(same_glyphs ? std::string(old_grid) : write_grid(board),
                    tables_with_proof(revision.editor.result(), board.proof, file));
}

std::string with_proof(std::string_view old_text, const Proof& proof, const std::string& file) {
  if (looks_like_game(old_text)) return tables_with_proof(old_text, proof, file);
  const std::string_view grid = old_text.substr(0, tables_offset(old_text));
  if (lowercase(grid).find(".board") != std::string::npos) {
    throw InputError(Place::whole(file),
                     "GaCre-GaPla's format has no place for a proof; make a new .game with gc convert first");
  }
  Warnings already_given;
  if (read_board(old_text, file, already_given).proof == proof) return std::string(old_text);
  return join_board(std::string(grid), tables_with_proof(old_text.substr(grid.size()), proof, file));
}

}  // namespace grotto
