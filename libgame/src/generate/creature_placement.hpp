#pragma once

#include "generate/piece_placement.hpp"
#include "model/dungeon.hpp"

namespace grotto {

// Late attempts take the least that a range allows, so that a floor which can be won at all is found.
enum class CountChoice : std::uint8_t { Rolled, Least };

// Nothing for a class that is named with no number.
std::optional<int> head_count(const Population& population, int area, CountChoice choice, Roll& roll);

// What a floor lacked for the number that was wanted.
enum class Lack : std::uint8_t { Nothing, Room, Creatures };

struct Spawned {
  int count = 0;
  Lack lack = Lack::Nothing;
  // The rest of the last draw.
  int turned_away = 0;
};

// Puts creatures and gold from the catalog on a board.
class CreaturePlacer {
 public:
  CreaturePlacer(Board& board, PiecePlacer& placer, int monster_level, Roll& roll)
      : board_(board),
        catalog_(*board.catalog),
        placer_(placer),
        monster_level_(monster_level),
        roll_(roll) {}

  // As many as are wanted, or else all that one draw yields; but never more than `most`.
  Spawned bring(SpawnGroup group, const SpawnClass& from, std::optional<int> wanted, int most);
  // A bench, a merchant and a quest giver, where the catalog has one and the board does not.
  bool bring_townsfolk();

 private:
  Spawned draw(SpawnGroup group, TableId table, int most);
  Spawned put_plain(SpawnGroup group);
  bool put_creature(SpawnGroup group, CreatureKindId id);
  bool put_item(Amount amount);

  Board& board_;
  const Catalog& catalog_;
  PiecePlacer& placer_;
  int monster_level_;
  Roll& roll_;
};

}  // namespace grotto
