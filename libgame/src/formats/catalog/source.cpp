#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formats/catalog/art.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/rows.hpp"
#include "formats/toml/writer.hpp"

// A catalog's text and digest. Its rows hold only text, whole numbers, flags, lists and tables, under bare
// keys.

namespace grotto {
namespace {

std::string inline_toml(const toml::node& node) {
  std::vector<std::string> parts;
  if (const toml::table* table = node.as_table()) {
    for (const auto& entry : *table)
      parts.push_back(fmt::format("{} = {}", entry.first.str(), inline_toml(entry.second)));
    return toml_braces(parts);
  }
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& element : *list) parts.push_back(inline_toml(element));
    return list->is_array_of_tables() ? fmt::format("[\n  {},\n]", fmt::join(parts, ",\n  "))
                                      : fmt::format("[{}]", fmt::join(parts, ", "));
  }
  if (const auto* text = node.as_string()) return toml_string(text->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* decimal = node.as_floating_point()) return fmt::format("{:#}", decimal->get());
  return std::to_string(node.as_integer()->get());
}

// As it was written, a line to a line, where TOML allows that.
std::string text_block(const std::string& text) {
  const bool is_plain = text.find("'''") == std::string::npos && text.ends_with('\n') &&
                        std::all_of(text.begin(), text.end(),
                                    [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); });
  return is_plain ? "'''\n" + text + "'''" : toml_string(text);
}

std::vector<TomlEntry> row_entries(RowKind kind, const RowSource& row) {
  std::vector<TomlEntry> entries;
  for (const auto& [key, value] : row.fields.raw()) {
    if (key == "image" || key == "sprite" || key == "palette" || key == kOnlyWhereNamed) continue;
    entries.push_back({std::string(key.str()), key == "rules" && value.is_string()
                                                   ? text_block(value.as_string()->get())
                                                   : inline_toml(value)});
  }
  if (kind == RowKind::Mechanic && row.scope == Scope::Local)
    entries.push_back({std::string(kOnlyWhereNamed), "true"});
  // The name leads and long lists trail, as a person would write it.
  std::stable_partition(entries.begin(), entries.end(),
                        [](const TomlEntry& entry) { return !entry.value.starts_with("[\n"); });
  std::stable_partition(entries.begin(), entries.end(),
                        [](const TomlEntry& entry) { return entry.key == "name" || entry.key == "makes"; });
  Art art;
  read_art(row.fields, row.image, art);
  if (!art.sprite.empty()) {
    for (TomlEntry& entry : sprite_entries(art.sprite)) entries.push_back(std::move(entry));
  }
  return entries;
}

RowSource as_in_source(const Fields& row) {
  return {.fields = row,
          .name = {},
          .place = {},
          .scope = row.has(kOnlyWhereNamed) ? Scope::Local : Scope::Everywhere};
}

std::string row_toml(RowKind kind, const RowSource& row) {
  const std::string_view table = kCatalogTables[to_index(kind)];
  return (is_single(kind) ? fmt::format("\n[{}]\n", table) : fmt::format("\n[[{}]]\n", table)) +
         toml_lines(row_entries(kind, row));
}

void add_node(Digest& digest, const toml::node& node) {
  if (const toml::table* table = node.as_table()) {
    digest.add('{').add(table->size());
    for (const auto& entry : *table) add_node(digest.add(entry.first.str()), entry.second);
  } else if (const toml::array* list = node.as_array()) {
    digest.add('[').add(list->size());
    for (const toml::node& element : *list) add_node(digest, element);
  } else if (const auto* text = node.as_string()) {
    digest.add('"').add(text->get());
  } else if (const auto* flag = node.as_boolean()) {
    digest.add('?').add(flag->get());
  } else if (node.is_floating_point()) {
    digest.add('.').add(std::string_view(inline_toml(node)));
  } else {
    digest.add('0').add(node.as_integer()->get());
  }
}

}  // namespace

RowName row_name(RowKind kind, const std::string& name) {
  const bool is_drawn = kind == RowKind::Creature || kind == RowKind::Item || kind == RowKind::Tile;
  return is_drawn ? RowName{RowKind::Creature, lowercase(name)} : RowName{kind, name};
}

RowName row_name(RowKind kind, const Fields& row) {
  return row_name(kind, kind == RowKind::Look ? look_name(row) : written_name(row));
}

std::string written_name(const Fields& row) { return row.text_or("name", row.text_or("makes")); }

std::string usual_title(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  return name;
}

std::string row_label(RowKind kind, const Fields& row) {
  const std::string_view table = kCatalogTables[to_index(kind)];
  return is_single(kind) ? fmt::format("[{}]", table)
                         : fmt::format("the {} '{}'", table, excerpt(written_name(row)));
}

std::string row_text(RowKind kind, const Fields& row) { return row_toml(kind, as_in_source(row)); }

std::vector<Fields> rows_under(const Fields& tables, RowKind kind) {
  const std::string_view key = kCatalogTables[to_index(kind)];
  if (!is_single(kind)) return tables.tables(key);
  const std::optional<Fields> levels = tables.table(key);
  return levels ? std::vector{*levels} : std::vector<Fields>{};
}

toml::table what_counts(const Fields& row) {
  toml::table rest = without_art(row);
  rest.erase(kOnlyWhereNamed);
  return rest;
}

std::string source_of(const RowSources& rows) {
  std::string text;
  for (const RowKind kind : kRowKinds) {
    for (const RowSource& row : rows[to_index(kind)]) {
      if (row.stock.empty() && kind != RowKind::Stock) text += row_toml(kind, row);
    }
  }
  return text;
}

std::uint64_t digest_of(const RowSources& rows) {
  Digest digest;
  bool has_rows = false;
  for (const RowKind kind : kRowKinds) {
    const std::vector<RowSource>& some = rows[to_index(kind)];
    // Catalogs from before quests and mechanics keep their digests.
    const bool came_later = kind == RowKind::Quest || kind == RowKind::Tile || kind == RowKind::Mechanic ||
                            kind == RowKind::Points;
    if (kind == RowKind::Look || kind == RowKind::Stock || (came_later && some.empty())) continue;
    digest.add(some.size());
    for (const RowSource& row : some) {
      if (row.stock.empty())
        add_node(digest, what_counts(row.fields));
      else
        digest.add(row.name);
      has_rows = true;
    }
  }
  return has_rows ? digest.value() : 0;
}

std::vector<std::string> rows_beyond(const Catalog& catalog, const std::set<RowName>& names,
                                     std::string (*say)(RowKind, const Fields&)) {
  const toml::table document = parse_toml(catalog.source, "catalog");
  std::vector<std::string> rows;
  for (const RowKind kind : kRowKinds) {
    for (const Fields& row : rows_under(Fields(document), kind)) {
      if (!names.contains(row_name(kind, row))) rows.push_back(say(kind, row));
    }
  }
  return rows;
}

std::optional<RowChanges> row_changes(const Catalog& before, const Catalog& after) {
  const toml::table old_document = parse_toml(before.source, "catalog");
  const toml::table new_document = parse_toml(after.source, "catalog");
  RowChanges changes;
  for (const RowKind kind : kRowKinds) {
    const std::vector<Fields> old_rows = rows_under(Fields(old_document), kind);
    const std::vector<Fields> new_rows = rows_under(Fields(new_document), kind);
    if (new_rows.size() < old_rows.size()) return std::nullopt;
    for (std::size_t index = 0; index < new_rows.size(); ++index) {
      const Fields& row = new_rows[index];
      if (index >= old_rows.size()) {
        changes.added += row_text(kind, row);
      } else if (row_name(kind, old_rows[index]) != row_name(kind, row)) {
        return std::nullopt;
      } else if (old_rows[index].raw() != row.raw()) {
        changes.changed.push_back({kind, row_name(kind, row),
                                   row_entries(kind, as_in_source(old_rows[index])),
                                   row_entries(kind, as_in_source(row))});
      }
    }
  }
  return changes;
}

}  // namespace grotto
