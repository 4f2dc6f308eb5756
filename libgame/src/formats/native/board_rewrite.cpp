#include "formats/native/board_rewrite.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/fields.hpp"
#include "formats/catalog/mechanics/scope.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/fixture_tables.hpp"
#include "formats/native/game_file.hpp"
#include "formats/native/game_proof.hpp"
#include "formats/native/placed_tables.hpp"
#include "formats/toml/editor.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

// The two boards and what the old text says, while that text is being changed.
struct Revision {
  const Board& before;
  const Board& after;
  Fields document;
  TomlEditor editor;
};

// A stage's own list leaves out what its game names, and goes on doing so when a mechanic is added.
void keep_written_mechanics(const Revision& revision, const Fields& heading, TomlEntries& entries) {
  const std::vector<std::string> before =
      mechanics_to_name(revision.before.mechanics, *revision.before.catalog);
  const std::vector<std::string> after = mechanics_to_name(revision.after.mechanics, *revision.after.catalog);
  const auto [changed, added] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  const toml::array* const list = heading.raw()["mechanics"].as_array();
  if (changed != before.end() || added == after.end() || list == nullptr) return;
  std::vector<std::string> names;
  for (const toml::node& written : *list) names.push_back(written.value_or(std::string()));
  names.insert(names.end(), added, after.end());
  for (TomlEntry& entry : entries) {
    if (entry.key == "mechanics") entry.value = toml_list(names);
  }
}

void update_heading(Revision& revision) {
  TomlEntries before = heading_entries(revision.before);
  TomlEntries after = heading_entries(revision.after);
  const std::optional<Fields> heading = revision.document.table("board");
  const bool needs_size =
      has_floor_edge(revision.after.grid) && glyph_rows(revision.before) != glyph_rows(revision.after);
  const bool need_has_gone = has_floor_edge(revision.before.grid) && !has_floor_edge(revision.after.grid);
  const auto update_side = [&](const std::string& key, int old_side, int new_side) {
    const bool was_declared = heading && heading->has(key);
    if (was_declared) before.push_back({key, std::to_string(old_side)});
    if (needs_size || (was_declared && !need_has_gone)) after.push_back({key, std::to_string(new_side)});
  };
  update_side("width", revision.before.grid.width(), revision.after.grid.width());
  update_side("height", revision.before.grid.height(), revision.after.grid.height());
  if (heading && heading->has("mechanics")) keep_written_mechanics(revision, *heading, after);
  revision.editor.update("board", before, after);
}

using PlacedSections = std::map<Point, TomlEntries>;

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
TomlEntries written_entries(const Fields& fields, std::string_view table, const TomlEntries& canonical) {
  KeyNames keys{"text"};
  if (table == "piece") keys = KeyNames{"tile", "facing"} + KeyNames(kPlacedKeys.begin(), kPlacedKeys.end());
  if (table == "zone") keys = {"name", "width", "height"};
  if (table == "door") keys = KeyNames{"role", "to"} + KeyNames(kLockKeys.begin(), kLockKeys.end());
  TomlEntries entries;
  for (const std::string_view key : keys + KeyNames{"row", "column"}) {
    if (!fields.has(key)) continue;
    const auto known = std::find_if(canonical.begin(), canonical.end(),
                                    [&](const TomlEntry& entry) { return entry.key == key; });
    entries.push_back({std::string(key), known == canonical.end() ? "" : known->value});
  }
  return entries;
}

// Where what a table said of one cell is now said, if its thing has been moved: a cell with the same tile
// that needs a new table, and one that says the same.
PlacedSections::iterator moved_table(const Revision& revision, Point from, const TomlEntries& old,
                                     const PlacedSections& before, PlacedSections& missing) {
  // The first two entries are the position.
  return std::find_if(missing.begin(), missing.end(), [&](const auto& section) {
    const auto& [to, entries] = section;
    return !old.empty() && !before.contains(to) &&
           revision.after.grid[to].tile == revision.before.grid[from].tile &&
           std::equal(old.begin() + 2, old.end(), entries.begin() + 2, entries.end());
  });
}

// Old tables and new ones are matched by their position. A table that holds keys of the author's own lasts as
// long as its thing does.
void update_placed_tables(Revision& revision, const std::string& name, const PlacedSections& before,
                          const PlacedSections& wanted) {
  PlacedSections missing = wanted;
  const std::vector<Fields> parsed = revision.document.tables(name);
  const auto written = revision.editor.tables(name);
  const auto place_of = [](const Fields& table) {
    return Point{table.number("column") - 1, table.number("row") - 1};
  };
  for (std::size_t index = 0; index < std::min(parsed.size(), written.size()); ++index)
    missing.erase(place_of(parsed[index]));
  for (std::size_t index = 0; index < std::min(parsed.size(), written.size()); ++index) {
    const Point at = place_of(parsed[index]);
    const TomlEntries old = before.contains(at) ? before.at(at) : TomlEntries{};
    const TomlEntries ours = written_entries(parsed[index], name, old);
    const bool is_there =
        revision.after.grid.contains(at) && revision.after.grid[at].tile == revision.before.grid[at].tile;
    const bool same_piece = is_there && revision.after.grid[at] == revision.before.grid[at];
    const bool has_other_keys = ours.size() < parsed[index].raw().size();
    if (wanted.contains(at)) {
      if (wanted.at(at) != old || !same_piece) revision.editor.update(*written[index], ours, wanted.at(at));
    } else if (old.empty() && same_piece) {
      continue;
    } else if (has_other_keys && is_there && name == "piece") {
      revision.editor.update(*written[index], ours, piece_section(at, revision.after.grid[at]).entries);
    } else if (const auto moved =
                   has_other_keys ? moved_table(revision, at, old, before, missing) : missing.end();
               moved != missing.end()) {
      revision.editor.update(*written[index], ours, moved->second);
      missing.erase(moved);
    } else {
      revision.editor.erase(*written[index]);
    }
  }
  for (const auto& [at, entries] : missing) {
    // A stage may say it in braces.
    if (before.contains(at) && before.at(at) == entries) continue;
    revision.editor.append({name, TomlSection::Kind::Repeated, entries});
  }
}

// Their order counts, so old tables are kept, changed or dropped in turn, and new ones go last.
void update_zones(Revision& revision) {
  const std::vector<Zone>& before = revision.before.zones;
  const std::vector<Zone>& after = revision.after.zones;
  if (before == after) return;
  const std::vector<Fields> parsed = revision.document.tables("zone");
  const auto written = revision.editor.tables("zone");
  std::size_t next = 0;
  for (std::size_t index = 0; index < written.size(); ++index) {
    if (next < after.size() && before[index] == after[next]) {
      ++next;
    } else if (before.size() - index > after.size() - next) {
      revision.editor.erase(*written[index]);
    } else {
      revision.editor.update(*written[index],
                             written_entries(parsed[index], "zone", zone_section(before[index]).entries),
                             zone_section(after[next++]).entries);
    }
  }
  for (; next < after.size(); ++next) revision.editor.append(zone_section(after[next]));
}

// Unfolds the tables that are about to change.
std::string unfolded_for(std::string text, const Board& before, const Board& after) {
  std::map<std::string, std::pair<std::string, std::string>> said;
  for (const TomlSection& section : board_sections(before)) said[section.name].first += section.text();
  for (const TomlSection& section : board_sections(after)) said[section.name].second += section.text();
  std::vector<std::string_view> names;
  for (const auto& [name, texts] : said) {
    if (texts.first != texts.second) names.push_back(name);
  }
  // These may also say what goes without saying, and that may no longer be true.
  if (before.grid != after.grid) names.insert(names.end(), {"door", "piece"});
  if (before.grid.size() != after.grid.size() || has_floor_edge(after.grid)) names.emplace_back("board");
  for (const std::string_view name : names) text = unfolded(text, name);
  return text;
}

std::string tables_with_proof(std::string_view old_tables, const std::optional<Proof>& proof,
                              const std::string& file) {
  Warnings already_given;
  const toml::table document = parse_toml(old_tables, file);
  const std::optional<Proof> old = read_proof(Fields(document), already_given);
  if (old == proof) return std::string(old_tables);
  TomlEditor editor(unfolded(old_tables, "proof"));
  if (!proof) {
    editor.erase_all("proof");
    return editor.result();
  }
  TomlEntries before = old ? proof_section(*old).entries : TomlEntries{};
  if (old && old->settings != proof->settings) {
    for (const TomlEditor::Table* table : editor.tables("proof.settings")) editor.erase(*table);
    // A key that the old proof left to its default may not keep that default under other settings.
    for (TomlEntry& entry : before) entry.value.clear();
  }
  editor.update("proof", before, proof_section(*proof).entries);
  return editor.result();
}

// What a game's document says besides its proof.
toml::table without_proof(toml::table document) {
  document.erase("proof");
  if (toml::array* stages = document["stage"].as_array()) {
    for (toml::node& stage : *stages) stage.as_table()->erase(kProofPartKey);
  }
  return document;
}

std::string game_with_proof(std::string_view old_text, const std::optional<Proof>& proof,
                            const std::string& file) {
  toml::table old_document = parse_toml(old_text, file);
  const Fields top(old_document);
  Warnings already_given;
  if (read_game_proof(top, already_given) == proof) return std::string(old_text);

  TomlEditor editor(old_text);
  const std::vector<Fields> stages = top.tables("stage");
  const auto written = editor.tables("stage");
  // Stages in braces leave the proof in one piece.
  const std::vector<std::string> parts = proof_parts(proof, top.has("endless") ? 0 : written.size());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (read_proof_part(stages[index]) != parts[index])
      editor.set(*written[index], {std::string(kProofPartKey), toml_string(parts[index])});
  }
  std::optional<Proof> rest = proof;
  if (!parts.empty()) rest->moves.clear();
  std::string text = tables_with_proof(editor.result(), rest, file);
  require_read_back(file, [&] {
    toml::table document = parse_toml(text, file);
    if (read_game_proof(Fields(document), already_given) != proof) return false;
    return without_proof(std::move(document)) == without_proof(std::move(old_document));
  });
  return text;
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

// A blank line comes with the first table, and goes with the last.
std::string join_board(std::string grid, std::string_view old_tables, std::string_view tables) {
  const std::string rest = header_first(tables);
  if (!rest.empty() && !grid.ends_with('\n')) grid += '\n';
  if (!rest.empty() && old_tables.empty() && !grid.ends_with("\n\n")) grid += '\n';
  if (rest.empty() && !old_tables.empty() && grid.ends_with("\n\n")) grid.pop_back();
  return grid + rest;
}

// Nothing unless each row that changes has a table at the top of the text.
std::optional<std::string> with_rows_changed(std::string_view text, const RowChanges& changes) {
  TomlEditor editor(text);
  const toml::table document = changes.changed.empty() ? toml::table() : parse_toml(text, "");
  for (const RowChanges::Change& change : changes.changed) {
    const std::vector<Fields> rows = rows_under(Fields(document), change.kind);
    const auto written = editor.tables(kCatalogTables[to_index(change.kind)]);
    const auto row = std::find_if(rows.begin(), rows.end(), [&](const Fields& one) {
      return row_name(change.kind, one) == change.name;
    });
    if (row == rows.end() || rows.size() != written.size()) return std::nullopt;
    editor.update(*written[to_index(row - rows.begin())], change.before, change.after);
  }
  editor.append(changes.added);
  return editor.result();
}

}  // namespace

std::string rewrite_tables(std::string_view old_tables, const Board& old, const Board& board,
                           const std::string& file) {
  const std::string tables = unfolded_for(std::string(old_tables), old, board);
  const toml::table document = parse_toml(tables, file);
  Revision revision{old, board, Fields(document), TomlEditor(tables)};
  update_heading(revision);
  revision.editor.update("rules", setting_entries(old.settings), setting_entries(board.settings));
  revision.editor.update("legend", legend_entries(old), legend_entries(board));
  update_zones(revision);
  const std::vector<TomlSection> before = board_sections(old);
  const std::vector<TomlSection> after = board_sections(board);
  for (const char* name : {"door", "piece", "label", "sign"}) {
    update_placed_tables(revision, name, placed_sections(before, name), placed_sections(after, name));
  }
  // A proof takes its defaults from the rules.
  if (old.proof == board.proof && old.settings == board.settings) return revision.editor.result();
  return tables_with_proof(revision.editor.result(), board.proof, file);
}

std::string rewrite_catalog(std::string_view text, const Catalog* before, const Catalog& after,
                            const std::set<RowName>& linked) {
  if (before != nullptr && before->source == after.source) return std::string(text);
  if (const std::optional<RowChanges> changes =
          before != nullptr ? row_changes(*before, after) : std::nullopt) {
    if (std::optional<std::string> changed = with_rows_changed(text, *changes)) return std::move(*changed);
  }
  TomlEditor editor(text);
  if (linked.empty()) editor.erase(editor.root(), "catalog");
  for (const std::string parent : {"", "stage.", "drawing.", "dungeon.stratum."}) {
    for (const TomlEditor::Table* heading : editor.tables(parent + "board"))
      editor.erase(*heading, "catalog");
    for (const std::string_view name : kCatalogTables) {
      if (name != "stock") editor.erase_all(parent + std::string(name));
    }
  }
  for (const std::string& row : rows_beyond(after, linked, row_text)) editor.append(row);
  return editor.result();
}

std::string rewrite_idle_stock(std::string_view text, std::string_view before, std::string_view after) {
  if (before == after) return std::string(text);
  TomlEditor editor(text);
  editor.erase_all("stock");
  editor.append(after);
  return editor.result();
}

std::string redrawn_board(std::string_view old_text, const Board& old, const Board& board) {
  const std::string_view old_grid = old_text.substr(0, tables_offset(old_text));
  const std::string_view old_tables = old_text.substr(old_grid.size());
  return join_board(rewrite_grid(old_grid, old.grid.size(), board), old_tables,
                    rewrite_idle_stock(rewrite_catalog(rewrite_tables(old_tables, old, board, ""),
                                                       &*old.catalog, *board.catalog),
                                       idle_stock_rows(old), idle_stock_rows(board)));
}

std::string write_board_under(const Board& board, const Board& other) {
  const std::string text = write_board(board);
  const std::string_view grid = std::string_view(text).substr(0, tables_offset(text));
  TomlEditor editor(rewrite_catalog(text.substr(grid.size()), nullptr, *other.catalog));
  editor.update("board", {{"mechanics", ""}},
                {{"mechanics", toml_list(mechanics_to_name(other.mechanics, *other.catalog))}});
  return join_board(std::string(grid), "",
                    rewrite_idle_stock(editor.result(), idle_stock_rows(board), idle_stock_rows(other)));
}

std::vector<std::string> catalog_links_in(std::string_view text) {
  const bool is_game = looks_like_game(text);
  const toml::table document = parse_toml(is_game ? text : text.substr(tables_offset(text)), "");
  std::vector<std::string> names;
  if (const std::optional<Fields> heading = is_game ? Fields(document) : Fields(document).table("board")) {
    for (const Word& name : read_words(*heading, "catalog")) names.push_back(name.text);
  }
  return names;
}

std::string with_catalog_links(std::string_view text, const std::vector<std::string>& names) {
  const TomlEntries before{{"catalog", ""}};
  TomlEntries after;
  if (!names.empty())
    after.push_back({"catalog", names.size() == 1 ? toml_string(names.front()) : toml_list(names)});
  if (looks_like_game(text)) {
    TomlEditor editor(text);
    editor.update(editor.root(), before, after);
    return editor.result();
  }
  const std::string_view tables = text.substr(tables_offset(text));
  TomlEditor editor(unfolded(tables, "board"));
  editor.update("board", before, after);
  return join_board(std::string(text.substr(0, text.size() - tables.size())), tables, editor.result());
}

std::string rewrite_board(std::string_view old_text, const Board& board, const SourceFile& file) {
  Warnings already_given;
  const Board old = read_board(old_text, file, already_given);
  if (old == board) return std::string(old_text);
  std::string text = redrawn_board(old_text, old, board);
  require_read_back(file.string(), [&] {
    const Board written = read_board(text, file, already_given);
    // A draft can hold what no file does, such as the destination of a door that is gone.
    return written == board || written == read_board(write_board(board), file, already_given);
  });
  return text;
}

std::string with_proof(std::string_view old_text, const std::optional<Proof>& proof, const SourceFile& file) {
  if (looks_like_game(old_text)) return game_with_proof(old_text, proof, file.string());
  const std::string_view grid = old_text.substr(0, tables_offset(old_text));
  if (lowercase(grid).find(".board") != std::string::npos) {
    throw InputError(Place::whole(file.string()),
                     "GaCre-GaPla's format has no place for a proof; make a new .game with gc convert first");
  }
  Warnings already_given;
  Board board = read_board(old_text, file, already_given);
  if (std::exchange(board.proof, proof) == proof) return std::string(old_text);
  const std::string_view tables = old_text.substr(grid.size());
  std::string text = join_board(std::string(grid), tables, tables_with_proof(tables, proof, file.string()));
  require_read_back(file.string(), [&] { return read_board(text, file, already_given) == board; });
  return text;
}

}  // namespace grotto
