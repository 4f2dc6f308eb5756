#include <gmock/gmock.h>

#include "campaign/checksum.hpp"
#include "run/replay.hpp"
#include "run/save.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/property.hpp"
#include "support/random_board.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

// Plays at random, and checks that copying, undo, saving and replaying all give the same game.
void exercise(const std::shared_ptr<const Campaign>& campaign, Dice roll, const Moves& opening = {},
              Action (*choose)(Dice&) = random_action) {
  const Catalog& catalog = campaign->catalog();
  auto run = played(campaign, format_moves(opening, catalog));
  Workspace work;
  for (int count = 0; count < 60; ++count) {
    const std::uint64_t before = checksum(run.state());
    const Action action = choose(roll);
    RunState copy = count % 20 == 10 ? read_save(write_save(run), {"save"}).state() : run.state();
    ASSERT_EQ(checksum(copy), before);
    run.play(action);
    advance(*campaign, copy, action, work);
    ASSERT_EQ(checksum(copy), checksum(run.state()));
    if (run.state().status == Status::Playing && !roll.one_in(8)) continue;
    run.undo();
    ASSERT_EQ(checksum(run.state()), before);
  }
  const Replay replay = read_sound_replay(write_replay(record(run)), "random.replay");
  EXPECT_EQ(checksum(played(replay.campaign, format_moves(replay.moves, catalog)).state()),
            checksum(run.state()));
}

// A designer's own levels lie in the same folders, so only those named after a shipped game count.
std::vector<Path> shipped_levels(const Path& folder) {
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::directory_iterator(source_path(folder))) {
    // The Hive's later boards can be won only with what the earlier ones give.
    const std::string name = entry.path().filename().string();
    const bool stands_alone =
        name.starts_with("tutorial") || name.starts_with("caves") || name.starts_with("crossroads");
    if ((stands_alone && entry.path().extension() != ".bak") || name == "hive.game" ||
        name == "catacombs.game")
      files.push_back(entry.path());
  }
  return files;
}

TEST(RandomPlay, EveryShippedLevel) {
  int levels = 0;
  for (const char* folder : {"boards", "games"}) {
    for (const Path& file : shipped_levels(folder)) {
      SCOPED_TRACE(file.string());
      Warnings warnings;
      const auto campaign = std::make_shared<const Campaign>(load_level(file, warnings));
      ASSERT_TRUE(campaign->game().proof);
      Moves opening = parse_moves(campaign->game().proof->moves, campaign->catalog());
      EXPECT_EQ(played(campaign, format_moves(opening, campaign->catalog())).state().status, Status::Won);
      EXPECT_EQ(warnings.lines(), Rows{});
      opening.resize(opening.size() / 2);
      exercise(campaign, Dice(Seed{1}), opening);
      ++levels;
    }
  }
  EXPECT_GE(levels, 36);
}

TEST(RandomPlay, GeneratedFloorsAndBoardsWithEveryPiece) {
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Dice roll(Seed{seed});
    const Board first = random_board(roll, {7, 6});
    exercise(campaign_of({first, random_board(roll, {9, 5})}), roll);
    if (seed < 6)
      exercise(endless_campaign(FloorKind::Dungeon, "7", {"level=" + std::to_string(3 * seed)}), roll);
  }
}

TEST(RandomPlay, DungeonsWithPortalsPetsFishAndQuests) {
  const auto choose = [](Dice& roll) {
    const Moves moves = parse_moves("666666444oyhh285");
    return roll.pick(moves);
  };
  // They begin with the pet away, with a random quest, and on a generated floor.
  const Rows openings{"", "66y", "o4o", "o466 6666666666 " + std::string(22, '6')};
  for (int seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    exercise(world_of(busy_world(), {"seed=" + std::to_string(seed)}), Dice(Seed{seed}),
             parse_moves(openings[to_index(seed) % openings.size()]), choose);
  }
}

}  // namespace
}  // namespace grotto::testing
