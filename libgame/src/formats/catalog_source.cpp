#include <fmt/format.h>

#include <algorithm>

#include "formats/catalog_file.hpp"
#include "formats/catalog_rows.hpp"
#include "formats/toml_text.hpp"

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
  return std::to_string(node.as_integer()->get());
}

std::string row_toml(RowKind kind, const Fields& row) {
  std::vector<TomlEntry> entries;
  for (const auto& entry : row.raw())
    entries.push_back({std::string(entry.first.str()), inline_toml(entry.second)});
  // The name leads and long lists trail, as a person would write it.
  std::stable_partition(entries.begin(), entries.end(),
                        [](const TomlEntry& entry) { return !entry.value.starts_with("[\n"); });
  std::stable_partition(entries.begin(), entries.end(),
                        [](const TomlEntry& entry) { return entry.key == "name" || entry.key == "makes"; });
  const std::string_view table = kCatalogTables[slot(kind)];
  return (kind == RowKind::Levels ? fmt::format("\n[{}]\n", table) : fmt::format("\n[[{}]]\n", table)) +
         toml_lines(entries);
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
  } else {
    digest.add('0').add(node.as_integer()->get());
  }
}

}  // namespace

std::vector<Fields> rows_under(const Fields& tables, RowKind kind) {
  const std::string_view key = kCatalogTables[slot(kind)];
  if (kind != RowKind::Levels) return tables.tables(key);
  const std::optional<Fields> levels = tables.table(key);
  return levels ? std::vector{*levels} : std::vector<Fields>{};
}

std::string source_of(const RowSources& rows) {
  std::string text;
  for (const RowKind kind : kRowKinds) {
    for (const RowSource& row : rows[slot(kind)]) text += row_toml(kind, row.fields);
  }
  return text;
}

std::uint64_t digest_of(const RowSources& rows) {
  Digest digest;
  for (const std::vector<RowSource>& some : rows) {
    // Catalogs from before quests keep their digests.
    if (&some == &rows[slot(RowKind::Quest)] && some.empty()) continue;
    digest.add(some.size());
    for (const RowSource& row : some) add_node(digest, row.fields.raw());
  }
  return digest.value();
}

std::optional<std::string> rows_added(const Catalog& before, const Catalog& after) {
  const toml::table old_document = parse_toml(before.source, "catalog");
  const toml::table new_document = parse_toml(after.source, "catalog");
  std::string text;
  for (const RowKind kind : kRowKinds) {
    const std::vector<Fields> old_rows = rows_under(Fields(old_document), kind);
    const std::vector<Fields> new_rows = rows_under(Fields(new_document), kind);
    const auto [changed, added] =
        std::mismatch(old_rows.begin(), old_rows.end(), new_rows.begin(), new_rows.end(),
                      [](const Fields& a, const Fields& b) { return a.raw() == b.raw(); });
    if (changed != old_rows.end()) return std::nullopt;
    for (auto row = added; row != new_rows.end(); ++row) text += row_toml(kind, *row);
  }
  return text;
}

}  // namespace grotto
