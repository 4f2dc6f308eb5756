#pragma once

#include <algorithm>
#include <vector>

#include "model/dungeon.hpp"
#include "sim/stage.hpp"

namespace grotto {

// Every creature that might ever appear, and every item that the hero might ever hold, on some boards that
// share a catalog. It ignores amounts, walls and danger, so what it leaves out surely never comes.
class ObtainableSet {
 public:
  explicit ObtainableSet(const Catalog& catalog);

  // Counts in what is on a board, the hero's own things included, and all that can come of it.
  ObtainableSet& add(const BoardState& state);
  // Its fish, and what its rules give or put down.
  ObtainableSet& add_sources(const Stage& stage);
  // What any stratum scatters.
  ObtainableSet& add_scattered(const std::vector<Dungeon>& dungeons);
  // For a game of dungeons: every creature, and what any table, quest or drawing gives.
  ObtainableSet& add_all_but_unused_items(const std::vector<Board>& drawings);

  // What a hero of any class sets out with.
  ObtainableSet& add_starting_items();

  bool has(ItemId item) const { return items_[to_index(item)]; }
  bool has(CreatureKindId kind) const { return creatures_[to_index(kind)]; }
  bool has_only_the_plain_monster() const;
  bool has_source_of_teleports() const;
  bool has_source_of_arrows() const;
  // Whether some creature's phase might open the door of this name.
  bool opens(const std::string& door) const;

 private:
  bool has_item_that(bool (Item::*gives)() const) const;
  ObtainableSet& follow_up();
  void note(const RuleEffects& rules);
  void note(TableId table);
  void note(ItemId item);
  void note(CreatureKindId id);
  void note_offspring(const CreatureKind& kind);
  void note_yield(const CreatureKind& kind);
  void note_rare_and_crafted();

  const Catalog& catalog_;
  std::vector<bool> creatures_;
  std::vector<bool> items_;
  bool has_trader_ = false;
  // Noted, but not yet followed up.
  std::vector<CreatureKindId> fresh_;
  bool grew_ = false;
};

}  // namespace grotto
