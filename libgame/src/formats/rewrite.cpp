#include "formats/rewrite.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/board_file.hpp"
#include "formats/board_tables.hpp"
#include "formats/catalog_file.hpp"
#include "formats/fixture_tables.hpp"
#include "formats/game_file.hpp"
#include "formats/placed_tables.hpp"
#include "formats/toml_editor.hpp"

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
  if (after.empty() && !before.empty() && (all_ours || name == "legend")) {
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
  Entries before = heading_entries(revision.before);
  Entries after = heading_entries(revision.after);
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

using PlacedSections = std::map<Point, Entries>;

PlacedSections placed_sections(const std::vector<TomlSection>& sections, std::string_view name) {
  PlacedSections placed;
  for (const TomlSection& section : sections) {
    if (section.name != name) continue;
    placed[{std::stoi(section.entries[1].value) - 1, std::stoi(section.entries[0].value) - 1}] =
        section.entries;
  }
  return placed;
}

// The keys of ours that an old table has, with their values as the writer would put them.
Entries written_entries(const Fields& fields, std::string_view table, const Entries& canonical) {
  KeyNames keys{"text"};
  if (table == "piece") keys = KeyNames{"tile", "facing"} + KeyNames(kPlacedKeys.begin(), kPlacedKeys.end());
  if (table == "zone") keys = {"name", "width", "height"};
  if (table == "door") keys = KeyNames{"role", "to"} + KeyNames(kLockKeys.begin(), kLockKeys.end());
  Entries entries;
  for (const std::string_view key : keys + KeyNames{"row", "column"}) {
    if (!fields.has(key)) continue;
    const auto known = std::find_if(canonical.begin(), canonical.end(),
                                    [&](const TomlEntry& entry) { return entry.key == key; });
    entries.push_back({std::string(key), known == canonical.end() ? "" : known->value});
  }
  return entries;
}

// Old tables and new ones are matched by their position.
void update_placed_tables(Revision& revision, const std::string& name, const PlacedSections& before,
                          const PlacedSections& wanted) {
  PlacedSections missing = wanted;
  const std::vector<Fields> parsed = revision.document.tables(name);
  const auto written = revision.editor.tables(name);
  for (std::size_t index = 0; index < std::min(parsed.size(), written.size()); ++index) {
    const Point at{parsed[index].number("column") - 1, parsed[index].number("row") - 1};
    const Entries old = before.contains(at) ? before.at(at) : Entries{};
    const bool same_piece =
        revision.after.grid.contains(at) && revision.after.grid[at] == revision.before.grid[at];
    missing.erase(at);
    if (!wanted.contains(at)) {
      if (!old.empty() || !same_piece) revision.editor.erase(*written[index]);
    } else if (wanted.at(at) != old || !same_piece) {
      update_keys(revision.editor, *written[index], written_entries(parsed[index], name, old), wanted.at(at));
    }
  }
  for (const auto& [at, entries] : missing)
    revision.editor.append({name, TomlSection::Kind::Repeated, entries});
}

// Their order counts, so old tables are kept, changed or dropped in turn, and new ones go last.
void update_zones(Revision& revision) {
  const std::vector<Zone>& before = revision.before.zones;
  const std::vector<Zone>& after = revision.after.zones;
  const std::vector<Fields> parsed = revision.document.tables("zone");
  const auto written = revision.editor.tables("zone");
  std::size_t next = 0;
  for (std::size_t index = 0; index < written.size(); ++index) {
    if (next < after.size() && before[index] == after[next]) {
      ++next;
    } else if (before.size() - index > after.size() - next) {
      revision.editor.erase(*written[index]);
    } else {
      update_keys(revision.editor, *written[index],
                  written_entries(parsed[index], "zone", zone_section(before[index]).entries),
                  zone_section(after[next++]).entries);
    }
  }
  for (; next < after.size(); ++next) revision.editor.append(zone_section(after[next]));
}

// The author's text stays unless a row of it is no longer true.
void update_catalog(Revision& revision) {
  if (revision.before.catalog == revision.after.catalog) return;
  TomlEditor& editor = revision.editor;
  if (const std::optional<std::string> added =
          rows_added(*revision.before.catalog, *revision.after.catalog)) {
    editor.append(*added);
    return;
  }
  for (const TomlEditor::Table* heading : editor.tables("board")) editor.erase(*heading, "catalog");
  for (const std::string_view name : kCatalogTables) {
    for (const TomlEditor::Table* table : editor.tables(name)) editor.erase(*table);
  }
  editor.append(revision.after.catalog->source);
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

bool draws(std::string_view grid_text, const Board& old, const Board& board) {
  Warnings already_given;
  Board drawn;
  drawn.grid = read_grid({grid_text, {}}, {old.grid.width(), old.grid.height()},
                         with_item_and_water(extra_glyphs(old)), already_given);
  return glyph_rows(drawn) == glyph_rows(board);
}

}  // namespace

std::string rewrite_board(std::string_view old_text, const Board& board, const std::string& file) {
  Warnings already_given;
  const Board old = read_board(old_text, file, already_given);
  if (old == board) return std::string(old_text);
  const std::string_view old_grid = old_text.substr(0, tables_offset(old_text));
  const std::string_view old_tables = old_text.substr(old_grid.size());
  const bool same_glyphs = draws(old_grid, old, board);

  const toml::table document = parse_toml(old_tables, file);
  Revision revision{old, board, Fields(document), TomlEditor(old_tables)};
  update_heading(revision, !same_glyphs);
  update_table(revision.editor, "rules", rule_entries(old.rules), rule_entries(board.rules));
  update_table(revision.editor, "legend", legend_entries(old), legend_entries(board));
  update_zones(revision);
  const std::vector<TomlSection> before = board_sections(old);
  const std::vector<TomlSection> after = board_sections(board);
  for (const char* name : {"door", "piece", "label", "sign"}) {
    update_placed_tables(revision, name, placed_sections(before, name), placed_sections(after, name));
  }
  update_catalog(revision);
  return join_board(same_glyphs ? std::string(old_grid) : write_grid(board),
                    tables_with_proof(revision.editor.result(), board.proof, file));
}

std::string with_proof(std::string_view old_text, const std::optional<Proof>& proof,
                       const std::string& file) {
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
