#include <fmt/format.h>
#include <gmock/gmock.h>
#include "sim/glyph_rows.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

TEST(GeneratedFloors, HoldADesignersTilesItemsAndVaults) {
  const auto campaign =
      world_of(dungeon_toml("mine", "",
                            {"width = 25\nheight = 15\nmechanics = ['ice', 'holes']\nvaults = "
                             "['rink']\npieces = { ice = 9, trinket = 2 }"}) +
               "[[drawing]]\nboard = { name = 'rink', mechanics = ['holes'] }\ngrid = 'UU'\n");
  const grotto::Run run(campaign);
  const Board& floor = *run.state().stage->board;
  const std::string ground =
      fmt::to_string(fmt::join(layer_rows(run.state().board, LayerId::Ground, floor), ""));
  EXPECT_EQ(std::count(ground.begin(), ground.end(), 'i'), 9);
  EXPECT_THAT(ground, ::testing::HasSubstr("UU"));
  EXPECT_EQ(floor.count(Tile::Item), 2);
  EXPECT_EQ(played(campaign, floor.proof.value().moves).state().status, Status::Won);
}

}  // namespace
}  // namespace grotto::testing
