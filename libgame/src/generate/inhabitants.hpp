#pragma once

#include "generate/population.hpp"
#include "model/dungeon.hpp"

namespace grotto {

// Late attempts take the least that a range allows, so that a floor which can be won at all is found.
enum class Appetite : std::uint8_t { Rolled, Least };

// Nothing for a class that is named with no number.
std::optional<int> head_count(const Population& population, int area, Appetite appetite, Roll& roll);

// Puts creatures and gold from the catalog on a board.
class Inhabitants {
 public:
  Inhabitants(Board& board, Populator& populator, int monster_level, Roll& roll)
      : board_(board),
        catalog_(*board.catalog),
        populator_(populator),
        monster_level_(monster_level),
        roll_(roll) {}

  // Exactly as many as are wanted, or else all that one draw yields. Returns how many; nothing if there is no
  // room, or the class yields too few.
  std::optional<int> bring(Folk folk, const SpawnClass& from, std::optional<int> wanted);
  // A bench, a merchant and a quest giver, where the catalog has one and the board does not.
  bool bring_townsfolk();

 private:
  std::optional<int> draw(Folk folk, TableId table, int most);
  std::optional<int> put_plain(Folk folk);
  bool put_creature(Folk folk, CreatureKindId id);
  bool put_item(Amount amount);

  Board& board_;
  const Catalog& catalog_;
  Populator& populator_;
  int monster_level_;
  Roll& roll_;
};

}  // namespace grotto
