#pragma once

#include <algorithm>
#include <vector>

#include "sim/stage.hpp"

namespace grotto {

// Calls `visit` for each entry of the table and of the tables within it, each table once.
template <typename Visit>
void for_each_entry(const Catalog& catalog, TableId first, Visit visit) {
  std::vector<TableId> tables{first};
  for (std::size_t next = 0; next < tables.size(); ++next) {
    for (const Table::Entry& entry : catalog[tables[next]].entries) {
      visit(entry);
      if (entry.table && std::find(tables.begin(), tables.end(), *entry.table) == tables.end())
        tables.push_back(*entry.table);
    }
  }
}

// Every creature that might ever appear, and every item that the hero might ever hold, on some boards that
// share a catalog. It ignores amounts, walls and danger, so what it leaves out surely never comes.
class Prospects {
 public:
  explicit Prospects(const Catalog& catalog);

  // Counts in what is on a board, the hero's own things included, and all that can come of it.
  Prospects& add(const BoardState& state);
  Prospects& add_fish(const Stage& stage);
  // For a game of dungeons: every creature, and what any table, quest or drawing gives.
  Prospects& add_all_but_unused_items(const std::vector<Board>& drawings);

  bool has(ItemId item) const { return items_[slot(item)]; }
  bool has(CreatureKindId kind) const { return creatures_[slot(kind)]; }
  bool has_teleport_potion() const;
  // Whether some creature's phase might open the door of this name.
  bool opens(const std::string& door) const;

 private:
  Prospects& follow_up();
  void note(TableId table);
  void note(ItemId item);
  void note(CreatureKindId id);
  void note_offspring(const CreatureKind& kind);
  void note_yield(const CreatureKind& kind);
  void note_rare_and_crafted();

  const Catalog& catalog_;
  std::vector<bool> creatures_;
  std::vector<bool> items_;
  bool has_counter_ = false;
  // Noted, but not yet followed up.
  std::vector<CreatureKindId> fresh_;
  bool grew_ = false;
};

}  // namespace grotto
