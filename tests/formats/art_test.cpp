#include <fmt/core.h>
#include <gmock/gmock.h>
#include <set>

#include "campaign/campaign.hpp"
#include "formats/native/game_file.hpp"
#include "model/sprite_fitting.hpp"
#include "play/view/scene.hpp"
#include "render/files/png.hpp"
#include "storage/level_file.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr Rgb kAmber{0xf4, 0xb4, 0x1b};
constexpr Rgb kSlate{0x30, 0x2c, 0x2e};

constexpr std::string_view kHeroLook = R"(J $-
[[look]]
name = "hero"
palette = ["#f4b41b", "#302C2E"]
sprite = """
.00.
0110
0000
.11.
"""
)";

class ArtFiles : public ::testing::Test {
 protected:
  Game level(const Path& name, std::string_view text) {
    return load_level(scratch_.write(name, text), warnings_);
  }

  std::string refusal(std::string_view text) {
    try {
      level("a.board", text);
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  }

  // Amber, with slate from this column on.
  void write_png(const Path& name, Size size, int slate_from) const {
    Picture picture(size, kAmber);
    fill_box(picture, {slate_from, 0}, size, kSlate);
    scratch_.write(name, encode_png(picture));
  }

  static std::string edited(std::string_view from, std::string_view to) {
    return std::string(kHeroLook).replace(kHeroLook.find(from), from.size(), to);
  }
  static const Art& look(const Game& game, Tile tile) { return game.catalog().looks[to_index(tile)]; }

  Scratch scratch_;
  Warnings warnings_;
};

TEST_F(ArtFiles, ASpriteIsReadHoweverItIsIndentedAndComesBackFromAGame) {
  const Game game = level("a.board", kHeroLook);
  EXPECT_THAT(look(game, Tile::Hero).sprite.frames, ElementsAre(".00.01100000.11."));
  EXPECT_THAT(look(game, Tile::Hero).sprite.palette, ElementsAre(kAmber, kSlate));
  EXPECT_EQ(look(game, Tile::Hero).main_colour.value().rgb, kAmber);
  EXPECT_EQ(level("a.board", edited("0110\n", "\t 0110  \r\n")), game);
  EXPECT_EQ(level("a.game", write_game(game)).boards, game.boards);
}

TEST_F(ArtFiles, ArtChangesNothingAboutPlayOrScores) {
  EXPECT_TRUE(level("a.board", kHeroLook).catalog().is_plain());
  EXPECT_EQ(Campaign(level("a.board", kHeroLook)).digest(), Campaign(level("a.board", "J $-\n")).digest());
  const std::string rat = "J r$-\n[[creature]]\nname = 'rat'\nglyph = 'r'\n";
  const Game dressed = level("a.board", rat + "colour = '#abc'\nemoji = '🐀'\n");
  EXPECT_EQ(dressed.catalog().creatures[1].colour().rgb, (Rgb{0xaa, 0xbb, 0xcc}));
  EXPECT_EQ(Campaign(dressed).digest(), Campaign(level("a.board", rat)).digest());
  EXPECT_NE(dressed, level("a.board", rat));
}

TEST_F(ArtFiles, BadArtIsRefusedAtItsPlace) {
  EXPECT_THAT(refusal(edited("0110", "0120")), HasSubstr("a.board:7:3: '2' in this sprite picks no colour"));
  EXPECT_THAT(refusal(edited("0000", "000")), HasSubstr("a.board:8:1: this row of the sprite has 3 pixels"));
  EXPECT_THAT(refusal(edited("0000\n", "")), HasSubstr("a.board:5:10: this sprite has 3 rows"));
  EXPECT_THAT(refusal(edited("#302C2E", "#302C2")), HasSubstr("a.board:4:23: '#302C2' is not a colour"));
  EXPECT_THAT(refusal(edited("hero", "heor")), HasSubstr("a.board:3:1: 'heor' is no tile"));
  EXPECT_THAT(refusal(edited("palette", "pallete")), HasSubstr("a.board:4:1: unknown key 'pallete'"));
  EXPECT_THAT(refusal(edited("palette", "emoji = 'bee'\npalette")), HasSubstr("one emoji"));
  EXPECT_THAT(refusal("J$-\n[[look]]\nname = 'wall'\npalette = ['red']\n"),
              HasSubstr("no effect without a sprite"));
  EXPECT_THAT(refusal("J$-\n[[tile]]\nname = 'vat'\n[[look]]\nname = 'vat'\ntitle = 'tub'\n"),
              HasSubstr("a.board:6:1: a look gives a title only to a built-in tile"));
}

TEST_F(ArtFiles, AnImageIsTakenInAndMustLieBeneathTheLevel) {
  const auto naming = [](const std::string& file) {
    return "J$-\n[[look]]\nname = 'Closed_Exit'\nimage = '" + file + "'\n";
  };
  write_png("art/door.png", {4, 4}, 3);
  const Game game = level("a.board", naming("art/door.png"));
  EXPECT_THAT(look(game, Tile::ClosedExit).sprite.frames, ElementsAre("0001000100010001"));
  EXPECT_EQ(level("far/a.game", write_game(game)).boards, game.boards);

  write_png("wide.png", {8, 4}, 3);
  scratch_.write("text.png", "not a picture at all");
  EXPECT_THAT(look(level("a.board", naming("wide.png")), Tile::ClosedExit).sprite.frames,
              ElementsAre("1110111011101110", "0000000000000000"));
  EXPECT_THAT(refusal(naming("text.png")), HasSubstr("a.board:4:1: the image 'text.png' cannot be read"));
  EXPECT_THAT(refusal(naming("none.png")), HasSubstr("cannot find the image"));
  EXPECT_THAT(refusal(naming("../door.png")), HasSubstr("leads outside"));
}

TEST_F(ArtFiles, ATiledMapsNamedTilesBringTheirImages) {
  write_png("sets/tiles.png", {194, 64}, 65);
  scratch_.write(
      "sets/own.tsx",
      R"(<tileset name="own" tilewidth="64" tileheight="64" spacing="1" tilecount="3"><image source="tiles.png"/>
<tile id="0" type="hero"/><tile id="1" type="open exit"/></tileset>)");
  const Game game =
      level("a.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="64" tileheight="64">
<tileset firstgid="1" source="sets/own.tsx"/><layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>)");
  EXPECT_THAT(warnings_.lines(), ::testing::IsEmpty());
  EXPECT_THAT(look(game, Tile::Hero).sprite.palette, ElementsAre(kAmber));
  EXPECT_THAT(look(game, Tile::OpenExit).sprite.palette, ElementsAre(kSlate));
  EXPECT_EQ(look(game, Tile::Hero).sprite.side, PixelArt::kMostSide);
}

TEST(PixelArt, AnImageOfManyColoursKeepsASmallBrightDetail) {
  Image image({32, 32});
  for_each_point(image.size(), [&](Point p) {
    image[p] = Rgb{static_cast<std::uint8_t>(p.x), static_cast<std::uint8_t>(p.y), 0};
  });
  image[{31, 31}] = kAmber;
  const PixelArt sprite = fitted_sprite({&image, 1});
  EXPECT_LE(sprite.palette.size(), PixelArt::kLetters.size());
  EXPECT_EQ((sprite.image(0)[{31, 31}]), kAmber);
}

TEST_F(ArtFiles, LocksThatNeedDifferentThingsLookDifferent) {
  std::string text = "JDDDD$-\n";
  for (const char* row : {"name = 'a'\ntype = 'key'", "name = 'b'\ntype = 'key'",
                          "name = 'c'\ntype = 'key'\ncolour = 'red'", "name = 'd'\ncolour = 'red'"})
    text += std::string("[[item]]\n") + row + "\n";
  for (int door = 0; door < 4; ++door)
    text += fmt::format("[[door]]\nrow = 1\ncolumn = {}\nneeds = {{ {:c} = 1 }}\n", door + 2, 'a' + door);
  const Board board = level("a.board", text).boards.at(0);
  std::set<std::uint32_t> colours;
  std::set<char> marks;
  for (int door = 0; door < 4; ++door) {
    const CellView lock = scene_of(board).at({door + 1, 0});
    colours.insert(lock.colour.value().rgb.packed());
    marks.insert(lock.lock_mark);
    if (door < 3) {
      EXPECT_EQ(lock.colour, board.catalog->items[to_index(door + 1)].colour());
    }
  }
  EXPECT_EQ(colours.size(), 4U);
  EXPECT_EQ(marks.size(), 4U);
}

}  // namespace
}  // namespace grotto::testing
