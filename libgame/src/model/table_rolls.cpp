#include "model/table_rolls.hpp"

namespace grotto {

const Table::Entry* weighted_entry(const Table& table, Roll& roll) {
  std::uint64_t total = 0;
  for (const Table::Entry& entry : table.entries) total += to_index(entry.weight);
  if (total == 0) return nullptr;
  std::uint64_t ticket = roll.bits() % total;
  for (const Table::Entry& entry : table.entries) {
    if (ticket < to_index(entry.weight)) return &entry;
    ticket -= to_index(entry.weight);
  }
  return nullptr;
}

std::optional<TableId> table_for_floor(const Catalog& catalog, const SpawnClass& from, Roll& roll) {
  const std::optional<TableId> named = find_named<TableId>(catalog.tables, from.name);
  if (!named || !from.randomized) return named;
  std::vector<TableId> inside;
  for (const Table::Entry& entry : catalog[*named].entries) {
    if (entry.table) inside.push_back(*entry.table);
  }
  return inside.empty() ? *named : roll.pick(inside);
}

void draw_from(const Catalog& catalog, TableId table, Roll& roll,
               const std::function<void(const Table::Entry&, int)>& receive,
               const std::function<bool(std::int64_t)>& may_read) {
  const auto may_go_on = [&] { return !may_read || may_read(std::ssize(catalog[table].entries)); };
  const auto yield = [&](const Table::Entry& entry) {
    const int count = roll_within(entry.count, roll);
    for (int left = count; entry.table && left > 0 && may_go_on(); --left)
      draw_from(catalog, *entry.table, roll, receive, may_read);
    if ((entry.item || entry.creature) && count > 0) receive(entry, count);
  };
  if (!may_go_on()) return;
  for (const Table::Entry& entry : catalog[table].entries) {
    if (entry.weight == 0) yield(entry);
  }
  for (int left = catalog[table].rolls; left > 0 && may_go_on(); --left) {
    const Table::Entry* entry = weighted_entry(catalog[table], roll);
    if (entry == nullptr) break;
    yield(*entry);
  }
}

}  // namespace grotto
