#include <fmt/core.h>

#include <filesystem>

#include "formats/reading.hpp"
#include "render/files/png.hpp"

namespace grotto::testing {
namespace {

constexpr Rgb kPlum{120, 20, 140};
constexpr Rgb kLime{90, 240, 20};

class TiledArt : public LevelFiles {
 protected:
  void TearDown() override { set_roots({}); }

  // Two tiles of 8 by 8: plum with a lime top row, and lime.
  Path write_sheet(const Path& name) const {
    Picture picture({16, 8}, kLime);
    fill_box(picture, {0, 1}, {8, 7}, kPlum);
    return scratch.write(name, encode_png(picture));
  }

  static std::string sheet_tileset(const std::string& image,
                                   std::string_view tiles = "<tile id='0' type='hero'/>") {
    return fmt::format("<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='{}'/>{}</tileset>",
                       image, tiles);
  }

  // A hero and an exit, beside whatever the body holds.
  Board map_with(std::string_view body) {
    warnings = {};
    return load_board(
        "project/maps/deep/a.tmx",
        fmt::format(
            "<map width='3' height='1' tilewidth='8' tileheight='8'>{}<objectgroup><object type='hero'/>"
            "<object type='open exit' x='16'/></objectgroup></map>",
            body));
  }

  static const PixelArt& sprite_of(const Board& board, Tile tile) {
    return board.catalog->looks[to_index(tile)].sprite;
  }
  bool takes(const std::string& image) {
    return !sprite_of(map_with(sheet_tileset(image)), Tile::Hero).empty();
  }
};

TEST_F(TiledArt, AnImageOutsideTheMapsFolderIsNamedAndNotTaken) {
  const Path outside = write_sheet("project/maps/own.png");
  write_sheet("project/maps/deep/art/theirs.png");
  const Path folder = scratch.path() / "project/maps/deep";
  std::filesystem::create_symlink(outside, folder / "link.png");
  std::filesystem::create_directory_symlink("..", folder / "up");
  EXPECT_TRUE(takes("art/theirs.png"));
  EXPECT_THAT(warnings.lines(), IsEmpty());
  for (const std::string& name : std::vector<std::string>{"../own.png", outside.string(), "link.png",
                                                          "up/own.png", "none/../link.png"}) {
    EXPECT_FALSE(takes(name)) << name;
    EXPECT_THAT(warnings.lines(), ElementsAre(names(name, "--root")));
  }
  scratch.write("project/maps/set.tsx", sheet_tileset("own.png"));
  EXPECT_TRUE(sprite_of(map_with("<tileset firstgid='1' source='../set.tsx'/>"), Tile::Hero).empty());
  EXPECT_THAT(warnings.lines(), ElementsAre(names("../own.png", "--root")));
}

TEST_F(TiledArt, AnImageThatIsMissingOrTooSmallIsNamedOnce) {
  map_with(sheet_tileset("gone.png", "<tile id='0' type='hero'/><tile id='1' type='wall'/>"));
  EXPECT_THAT(warnings.lines(), ElementsAre(names("1 image that cannot be found", "gone.png")));
  write_sheet("project/maps/deep/a.png");
  map_with(sheet_tileset("a.png", "<tile id='6' type='hero'/><tile id='7' type='wall'/>"));
  EXPECT_THAT(warnings.lines(), ElementsAre(names("beyond the edge of 1 image", "a.png")));
}

TEST_F(TiledArt, ALookWithNoPictureTakesTheMaps) {
  write_sheet("project/maps/deep/a.png");
  const auto hero_with = [&](const std::string& keys) {
    scratch.write("project/maps/deep/art.toml", "[[look]]\nname = 'hero'\n" + keys);
    return map_with("<properties><property name='catalog' value='art.toml'/></properties>" +
                    sheet_tileset("a.png"))
        .catalog->looks[to_index(Tile::Hero)];
  };
  const Art art = hero_with("title = 'mole'\ncolour = 'red'\n");
  EXPECT_EQ(art.sprite.side, 8);
  EXPECT_EQ(art.title, "mole");
  EXPECT_EQ(art.colour, Colour::parse("red"));
  EXPECT_TRUE(hero_with("emoji = '\U0001F41D'\n").sprite.empty());
}

TEST_F(TiledArt, AProjectOrARootWidensTheReach) {
  write_sheet("project/art/a.png");
  write_sheet("shared/b.png");
  scratch.write("project/art/beside.tiled-project", "{}");
  EXPECT_FALSE(takes("../../art/a.png"));
  scratch.write("project/game.tiled-project", "{}");
  EXPECT_TRUE(takes("../../art/a.png"));
  EXPECT_FALSE(takes("../../../shared/b.png"));
  set_roots({scratch.path() / "shared/"});
  EXPECT_TRUE(takes("../../../shared/b.png"));
  scratch.write("shared/set.tsx", sheet_tileset("b.png"));
  EXPECT_FALSE(
      sprite_of(map_with("<tileset firstgid='1' source='../../../shared/set.tsx'/>"), Tile::Hero).empty());
}

TEST_F(TiledArt, AnimationsAndRectanglesAreTaken) {
  write_sheet("project/maps/deep/s.png");
  const auto animated = [&](int last_duration) {
    return sprite_of(
        map_with(sheet_tileset(
            "s.png", fmt::format("<tile id='0' type='hero'><animation><frame tileid='1' duration='200'/>"
                                 "<frame tileid='0' duration='{}'/></animation></tile>",
                                 last_duration))),
        Tile::Hero);
  };
  const PixelArt even = animated(200);
  ASSERT_EQ(even.frames.size(), 2U);
  EXPECT_THAT(colours_in(even.image(0)), ElementsAre(kLime));
  EXPECT_THAT(colours_in(even.image(1)), ElementsAre(kPlum, kLime));
  EXPECT_EQ(animated(700).frames.size(), 4U);

  const Board json =
      load_board("project/maps/deep/a.tmj",
                 R"({"width":2,"height":1,"layers":[{"data":[1,2]}],"tilesets":[{"firstgid":1,"tiles":[
      {"id":0,"type":"hero","image":"s.png","x":0,"y":0,"width":8,"height":8,"animation":[{"tileid":1,"duration":200},{"tileid":0,"duration":200}]},
      {"id":1,"type":"open exit","image":"s.png","x":8,"y":0,"width":8,"height":8}]}]})");
  EXPECT_EQ(sprite_of(json, Tile::Hero), even);
  EXPECT_EQ(sprite_of(json, Tile::OpenExit).image(0), even.image(0));
  EXPECT_EQ(sprite_of(map_with("<tileset firstgid='1'><tile id='0' type='hero' width='8' height='8'><image "
                               "source='s.png'/></tile></tileset>"),
                      Tile::Hero)
                .image(0),
            even.image(1));
}

TEST_F(TiledArt, TheMapsArtReplacesTheStocksInEveryDirection) {
  write_sheet("project/maps/deep/s.png");
  const Board board = map_with("<properties><property name='mechanics' value='conveyors'/></properties>" +
                               sheet_tileset("s.png", "<tile id='0' type='belt_up'/>"));
  for (const OwnTile& belt : board.catalog->tiles) {
    const Point front = belt.name == "belt_up"      ? Point{3, 0}
                        : belt.name == "belt_right" ? Point{7, 3}
                        : belt.name == "belt_down"  ? Point{3, 7}
                                                    : Point{0, 3};
    EXPECT_EQ(belt.art.sprite.image(0)[front], kLime) << belt.name;
    EXPECT_EQ((belt.art.sprite.image(0)[{3, 3}]), kPlum) << belt.name;
  }
  EXPECT_EQ(board.catalog->tiles.size(), 4U);
  EXPECT_EQ(through("a.game", board), board);
}

TEST_F(TiledArt, AnObjectWithAClassBringsItsTilesPicture) {
  write_sheet("project/maps/deep/s.png");
  const Board board = map_with(sheet_tileset("s.png") +
                               "<objectgroup><object gid='2' type='diamond' x='8' y='8'/></objectgroup>");
  EXPECT_THAT(sprite_of(board, Tile::Diamond).palette, ElementsAre(kLime));
}

TEST_F(TiledArt, AnExportWritesThroughNoLinkAndKeepsARepaintedImage) {
  const Board board = parsed_board("JB-\n[board]\nmechanics = ['crates']\n");
  std::filesystem::create_symlink(scratch.write("diary.txt", "mine"), scratch.path() / "a-pieces.png");
  through("a.tmx", board);
  EXPECT_EQ(scratch.read("diary.txt"), "mine");
  scratch.write("a-pieces.png", "repainted");
  through("a.tmx", board);
  EXPECT_EQ(scratch.read("a-pieces.png.bak"), "repainted");
}

}  // namespace
}  // namespace grotto::testing
