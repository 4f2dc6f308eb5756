#include "render/sprites/built_in_art.hpp"

#include <gmock/gmock.h>

#include "model/catalog.hpp"
#include "render/sprites/figure.hpp"

namespace grotto::testing {
namespace {

TEST(BuiltInArt, IsOfOneSizeAndUsesOnlyTheInks) {
  for (const auto* drawings : {&tile_drawings(), &creature_drawings(), &item_drawings(), &mark_drawings()}) {
    ASSERT_FALSE(drawings->empty());
    for (const Drawing& drawing : *drawings) {
      EXPECT_EQ(drawing.sprite.side, kSpriteSide) << drawing.name;
      EXPECT_GE(drawing.sprite.palette.size(), drawing.is_tinted ? 3U : 1U) << drawing.name;
      for (const Rgb colour : drawing.sprite.palette)
        EXPECT_THAT(art_palette(), ::testing::Contains(colour)) << drawing.name;
    }
  }
}

TEST(BuiltInArt, HasAShapeForEveryTypeOfItem) {
  for (const std::string_view type : kItemTypeNames)
    EXPECT_EQ(drawing_named(item_drawings(), type).name, type);
}

}  // namespace
}  // namespace grotto::testing
