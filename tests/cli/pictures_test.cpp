#include <gif_lib.h>
#include <png.h>

#include "cli/command_test.hpp"
#include "formats/tiled/export.hpp"
#include "render/sprites/cell_figures.hpp"

namespace grotto::testing {
namespace {

struct DecodedFilm {
  Picture first;
  Picture last;
  std::vector<Size> patches;
};

class Pictures : public Command {
 protected:
  Picture png_of(const std::string& level) const {
    run("gc convert " + level + " out.png");
    return read_png("out.png");
  }

  Picture read_png(const std::string& name) const {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_file(&image, (scratch.path() / name).c_str()), 0);
    image.format = PNG_FORMAT_RGB;
    Picture picture({static_cast<int>(image.width), static_cast<int>(image.height)});
    EXPECT_NE(png_image_finish_read(&image, nullptr, &picture[{0, 0}], 0, nullptr), 0);
    return picture;
  }

  DecodedFilm gif_of(const std::string& level, const std::string& moves) const {
    run("gp " + level + " --moves " + moves + " --record run.replay; gc convert run.replay out.gif");
    GifFileType* gif = DGifOpenFileName((scratch.path() / "out.gif").c_str(), nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("not a GIF");
    DecodedFilm film{{}, Picture({gif->SWidth, gif->SHeight}), {}};
    for (int index = 0; index < gif->ImageCount; ++index) {
      const GifImageDesc& patch = gif->SavedImages[index].ImageDesc;
      GraphicsControlBlock control{};
      DGifSavedExtensionToGCB(gif, index, &control);
      film.patches.push_back({patch.Width, patch.Height});
      for_each_point(film.patches.back(), [&](Point p) {
        const int ink = gif->SavedImages[index].RasterBits[p.y * patch.Width + p.x];
        const GifColorType colour =
            (patch.ColorMap != nullptr ? patch.ColorMap : gif->SColorMap)->Colors[ink];
        if (ink != control.TransparentColor)
          film.last[p + Point{patch.Left, patch.Top}] = {colour.Red, colour.Green, colour.Blue};
      });
      if (index == 0) film.first = film.last;
    }
    DGifCloseFile(gif, nullptr);
    return film;
  }

  // Shadows may fall on the ground round the figure, and nowhere else.
  static bool shows(const Picture& picture, Point corner, const Figure& figure) {
    Picture wanted({kCell, kCell});
    draw_figure(wanted, figure, {}, kCell);
    bool is_same = true;
    for_each_point(wanted.size(), [&](Point p) {
      const Rgb seen = picture[corner + p];
      is_same = is_same && (seen == wanted[p] || (wanted[p] == art_ink("floor") && seen == art_ink("black")));
    });
    return is_same;
  }

  static constexpr int kCell = 32;
};

TEST_F(Pictures, ABoardIsDrawnInTheTileArt) {
  const Picture picture = png_of("easy.board");
  ASSERT_EQ(picture.size(), (Size{160, 96}));
  EXPECT_TRUE(shows(picture, {0, 0}, figure_of(Tile::Wall)));
  EXPECT_TRUE(shows(picture, {32, 32}, figure_of(Tile::Hero)));
  EXPECT_TRUE(shows(picture, {64, 32}, figure_of(Tile::Diamond)));
}

TEST_F(Pictures, TheTiledTilesetHasTheSameArt) {
  run("gc convert easy.board easy.tmj");
  const Picture tileset = read_png("grotto-tiles.png");
  for (int id = 0; to_index(id) < kTiledIds.size(); ++id) {
    const Point corner = Point{id % kTilesetColumns, id / kTilesetColumns} * kTilePixels;
    EXPECT_TRUE(shows(tileset, corner, figure_of(kTiledIds[to_index(id)]))) << id;
  }
}

TEST_F(Pictures, AWallThatNoRoomTouchesIsDim) {
  scratch.write("thick.board", "J-XX\n");
  const Picture picture = png_of("thick.board");
  EXPECT_TRUE(shows(picture, {64, 0}, figure_of(Tile::Wall)));
  EXPECT_LT((picture[{112, 8}].blue), (picture[{80, 8}].blue));
}

TEST_F(Pictures, ShowAnAuthorsSpritesColoursAndEmoji) {
  scratch.write("art.board",
                "J X$-\n[[look]]\nname = 'hero'\npalette = ['#12ab34']\nsprite = "
                "\"0000\\n0000\\n0000\\n0000\"\n[[look]]\nname = 'wall'\ncolour = '#804020'\n[[look]]\nname "
                "= 'diamond'\nemoji = '🟥'\n");
  const auto count = [](const Picture& picture, auto is_it) {
    return std::count_if(picture.cells().begin(), picture.cells().end(), is_it);
  };
  for (const Picture& picture : {png_of("art.board"), gif_of("art.board", "6").last}) {
    EXPECT_EQ(count(picture, [](Rgb pixel) { return pixel == Rgb{0x12, 0xab, 0x34}; }), kCell * kCell);
    EXPECT_GT(count(picture, [](Rgb pixel) { return pixel == Rgb{0x80, 0x40, 0x20}; }), kCell * kCell / 4);
    EXPECT_GT(count(picture, [](Rgb pixel) { return pixel.red > 220 && pixel.green < 90; }),
              kCell * kCell / 3);
  }
}

TEST_F(Pictures, AFigureTurnsToItsFacing) {
  Picture picture({16, 16});
  draw_figure(picture, figure_of(Tile::Arrow, Direction::Right), {}, 16);
  EXPECT_EQ((picture[{13, 7}]), art_ink("white"));
  EXPECT_EQ((picture[{3, 6}]), art_ink("red"));
}

TEST_F(Pictures, AGameIsASheetAndADungeonItsFirstFloor) {
  run("gc two.game easy.board easy.board");
  const Picture sheet = png_of("two.game");
  EXPECT_TRUE(shows(sheet, {56, 80}, figure_of(Tile::Hero)));
  EXPECT_TRUE(shows(sheet, {sheet.width() - 152, sheet.height() - 88}, figure_of(Tile::Hero)));
  EXPECT_THAT(png_of("catacombs.game").cells(), ::testing::Contains(art_ink("skin")));
}

TEST_F(Pictures, AHugeBoardIsScaledDown) {
  std::string text = "J-" + std::string(1022, 'X') + "\n";
  for (int row = 1; row < 1024; ++row) text += std::string(1024, 'X') + "\n";
  scratch.write("huge.board", text);
  EXPECT_EQ(png_of("huge.board").size(), (Size{2048, 2048}));
}

TEST_F(Pictures, AFilmHasAFrameForEachStepWithOnlyWhatChanged) {
  const DecodedFilm film = gif_of("easy.board", "66");
  ASSERT_EQ(film.patches.size(), 3U);
  EXPECT_LE(film.patches[2].area(), 2 * kCell * kCell);
  EXPECT_TRUE(shows(film.first, {272, 32}, figure_of(Tile::Hero)));
  EXPECT_TRUE(shows(film.last, {272, 32}, figure_of(Tile::Floor)));
  EXPECT_TRUE(shows(film.last, {336, 32}, figure_of(Tile::Hero)));
}

TEST_F(Pictures, ALongFilmFollowsTheHeroAndSkipsSteps) {
  scratch.write("long.board", "J" + std::string(98, ' ') + "-\n");
  const DecodedFilm film = gif_of("long.board", std::string(1202, '5') + std::string(98, '6'));
  EXPECT_EQ(film.patches.size(), 651U);
  EXPECT_TRUE(shows(film.last, {28 * kCell, 0}, figure_of(Tile::Hero)));
}

TEST_F(Pictures, AWrongSourceLeavesTheOldFile) {
  scratch.write("old.gif", "old");
  scratch.write("bad.replay", "nonsense");
  EXPECT_THAT(error("gc convert easy.board old.gif"), HasSubstr("made from a .replay"));
  EXPECT_THAT(error("gc convert bad.replay old.gif"), HasSubstr("bad.replay"));
  EXPECT_EQ(scratch.read("old.gif"), "old");
}

}  // namespace
}  // namespace grotto::testing
