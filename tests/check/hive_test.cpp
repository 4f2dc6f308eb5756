#include <gmock/gmock.h>

#include <set>

#include "solve/bounds/obtainable_set.hpp"
#include "storage/level_file.hpp"
#include "support/scratch.hpp"
#include "support/win_rates.hpp"

namespace grotto::testing {
namespace {

Game shipped(const Path& name) {
  Warnings warnings;
  return load_level(source_path(name), warnings);
}

TEST(TheHive, CareWinsAndGoingStraightAtTheQueenLoses) {
  const Game game = shipped("games/hive.game");
  ASSERT_EQ(game.catalog().classes.size(), 3U);
  for (const HeroClass& hero_class : game.catalog().classes) {
    SCOPED_TRACE(hero_class.name);
    EXPECT_GE(win_rate(game, hero_class.name, BotProfile::careful(), 10).wins, 8);
    EXPECT_EQ(win_rate(game, hero_class.name, BotProfile::reckless(), 10).wins, 0);
    // This one fights well, but makes nothing except the key.
    EXPECT_GE(win_rate(game, hero_class.name, BotProfile{}, 10).late_deaths, 7);
  }
}

TEST(TheHive, TheQueenDropsSomethingForEverySlot) {
  const Game game = shipped("games/hive.game");
  const Catalog& catalog = game.catalog();
  const CreatureKind& queen = catalog[find_named<CreatureKindId>(catalog.creatures, "queen").value()];
  std::set<Slot> slots;
  for_each_entry(catalog, queen.drops.value(),
                 [&](const Table::Entry& entry) { slots.insert(catalog[entry.item.value()].slot); });
  EXPECT_EQ(slots.size(), kSlotNames.size());
}

TEST(TheHive, IsComposedOfItsSourceBoards) {
  const Game game = shipped("games/hive.game");
  std::vector<Board> sources;
  for (const char* name : {"hive-1-meadow.board", "hive-2-entrance.board", "hive-3-nest.board"})
    sources.push_back(shipped(Path("boards") / name).boards.at(0));
  ASSERT_EQ(game.boards.size(), sources.size());
  for (std::size_t index = 0; index < sources.size(); ++index) {
    EXPECT_EQ(grid_digest(game.boards[index]), grid_digest(sources[index]));
    EXPECT_EQ(game.boards[index].signs, sources[index].signs);
  }
}

}  // namespace
}  // namespace grotto::testing
