#include <fmt/core.h>
#include <gmock/gmock.h>

#include <clocale>
#include <set>

#include "base/text.hpp"
#include "tui/draw/board_view.hpp"
#include "tui/draw/viewport.hpp"

namespace grotto::ui {
namespace {

class Drawing : public ::testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr); }
  void TearDown() override { std::setlocale(LC_CTYPE, "C"); }

  static Settings with(std::initializer_list<std::string_view> assignments) {
    Overrides overrides;
    for (const std::string_view assignment : assignments) overrides.assign(assignment, {"test"});
    return overrides.resolve();
  }

  static std::vector<CellView> every_sight() {
    std::vector<CellView> sights{{.tile = Tile::Monster, .about_to_rest = true}, {.label = "s"}};
    for (const TileInfo& row : kTiles) sights.push_back({row.tile});
    return sights;
  }
};

TEST_F(Drawing, CutTextDoesNotPassForAWholeSentenceInAscii) {
  EXPECT_EQ(elided("Find the diamond", 12), "Find the di…");
  std::setlocale(LC_CTYPE, "C");
  EXPECT_EQ(elided("Find the diamond", 12), "Find the ...");
}

TEST_F(Drawing, TextIsClippedByColumnsAndMadeHarmless) {
  Canvas canvas({7, 3});
  canvas.text({0, 0}, "a李明李明");
  canvas.text({0, 1}, "\x1b[2Je\u0301");
  canvas.text({0, 2}, "李明");
  canvas.text({1, 2}, "xy");
  EXPECT_EQ(canvas.row_text(0), "a李明李");
  EXPECT_EQ(canvas.row_text(1), "?[2Je\u0301  ");
  EXPECT_EQ(canvas.row_text(2), " xy    ");
  EXPECT_EQ(elided("李明李", 4), "李…");
  EXPECT_THAT(wrapped("one two three\n\nabcdefghij", 7),
              ::testing::ElementsAre("one two", "three", "", "abcdefg", "hij"));
}

TEST_F(Drawing, WithoutUnicodeEverythingIsAscii) {
  std::setlocale(LC_CTYPE, "C");
  Canvas canvas({8, 3});
  canvas.frame(canvas.area(), "李");
  EXPECT_EQ(canvas.row_text(0), "+ ? ---+");
  EXPECT_EQ(Theme(ThemeKind::Emoji, with({}), false).sprite({Tile::Wall}).text, "X ");
}

TEST_F(Drawing, NoTwoThingsDifferByColourAlone) {
  for (std::size_t kind = 0; kind < kThemeNames.size(); ++kind) {
    for (const char* size : {"tileSize=16", "tileSize=32", "tileSize=48", "tileSize=256"}) {
      const Theme theme(static_cast<ThemeKind>(kind), with({size}));
      std::set<std::tuple<std::string, bool, bool, bool>> seen;
      for (const CellView& sight : every_sight()) {
        SCOPED_TRACE(fmt::format("{}, {}, {}", kThemeNames[kind], size, info(sight.tile).name));
        const auto [text, style] = theme.sprite(sight);
        EXPECT_EQ(display_width(text), theme.columns());
        EXPECT_THAT(text, ::testing::Not(
                              ::testing::AnyOf(::testing::HasSubstr("\uFE0F"), ::testing::HasSubstr("…"))));
        EXPECT_TRUE(seen.insert({text, style.bold, style.reverse, style.underline}).second);
      }
    }
  }
}

TEST_F(Drawing, FacingShowsInEveryTheme) {
  for (std::size_t kind = 0; kind < kThemeNames.size(); ++kind) {
    std::set<std::string> pictures;
    for (const Direction facing : kStraightDirections) {
      Board board;
      board.grid = Grid<Piece>({3, 3});
      board.grid[{1, 1}] = {Tile::Guardian, facing};
      Canvas canvas({13, 7});
      draw_board(canvas, canvas.area(), Theme(static_cast<ThemeKind>(kind), with({})), scene_of(board),
                 {{}, {3, 3}});
      pictures.insert(canvas.row_text(2) + canvas.row_text(3) + canvas.row_text(4));
    }
    EXPECT_EQ(pictures.size(), 4U) << kThemeNames[kind];
  }
}

TEST_F(Drawing, TheAsciiThemeUsesTheGlyphsOfTheFiles) {
  for (const TileInfo& row : kTiles)
    EXPECT_EQ(Theme(ThemeKind::Ascii, with({})).sprite({row.tile}).text[0], row.glyph);
}

TEST_F(Drawing, ColorVariationShadesTheGround) {
  const auto shades = [](std::string_view variation) {
    std::set<Color> inks;
    const Theme theme(ThemeKind::Color, with({variation}));
    for_each_point({20, 20}, [&](Point p) { inks.insert(theme.sprite({Tile::Wall}, p).style.ink); });
    return inks.size();
  };
  EXPECT_EQ(shades("colorVariation=0"), 1U);
  EXPECT_GT(shades("colorVariation=1"), 1U);
  EXPECT_GT(shades("colorVariation=4"), shades("colorVariation=1"));
}

TEST_F(Drawing, ABoardThatFitsNeverScrolls) {
  Viewport viewport(with({}));
  for_each_point({10, 8}, [&](Point p) {
    EXPECT_EQ(viewport.follow({10, 8}, {10, 20}, p).origin, Point{});
    EXPECT_FALSE(viewport.is_gliding());
  });
}

TEST_F(Drawing, TheFocusIsNeverOffScreen) {
  for (const Settings& settings :
       {with({}), with({"scrollRate=0", "playerBoundsWidthPercent=1"}), with({"scrollRate=1"})}) {
    Viewport viewport(settings);
    for (int jump = 0; jump < 500; ++jump) {
      const Point focus{jump * 37 % 100, jump * 11 % 50};
      const Rect window = viewport.follow({100, 50}, {1 + jump % 30, 1 + jump % 7}, focus);
      ASSERT_TRUE(window.size.contains(focus - window.origin));
      ASSERT_TRUE(window.origin.x >= 0 && window.right() <= 100 && window.origin.y >= 0 &&
                  window.bottom() <= 50);
    }
  }
}

TEST_F(Drawing, TheViewGlidesAtTheScrollRateOnceTheHeroLeavesItsBounds) {
  const auto scrolled = [](const Settings& settings, int walked, double seconds) {
    Viewport viewport(settings);
    const int before = viewport.follow({200, 1}, {40, 1}, {100, 0}).origin.x;
    return viewport.follow({200, 1}, {40, 1}, {100 + walked, 0}, std::chrono::duration<double>(seconds))
               .origin.x -
           before;
  };
  EXPECT_EQ(scrolled(with({}), 5, 60), 0);
  EXPECT_EQ(scrolled(with({}), 9, 0), 0);
  EXPECT_EQ(scrolled(with({}), 9, 1), 2);
  EXPECT_EQ(scrolled(with({}), 9, 60), 4);
  EXPECT_EQ(scrolled(with({"scrollRate=1"}), 9, 0), 4);
  EXPECT_EQ(scrolled(with({"scrollRate=1", "playerBoundsWidthPercent=0"}), 9, 0), 9);
}

TEST_F(Drawing, AnAuthorsColourAndEmojiShowAsFarAsTheyCan) {
  Catalog catalog;
  catalog.looks[to_index(Tile::Rock)] = {Colour::parse("#ff8700"), "🥔", {}, {}, {},
                                         Colour::parse("#ff8700")};
  const CellView rock = cell_view_of(catalog, Tile::Rock);
  Settings settings = Overrides().resolve();
  settings.color_variation = {};
  EXPECT_EQ(Theme(ThemeKind::Color, settings).sprite(rock).style.ink, Color::Orange);
  EXPECT_EQ(Theme(ThemeKind::Emoji, settings).sprite(rock).text, "🥔");
  EXPECT_EQ(Theme(ThemeKind::Ascii, settings).sprite(rock).text, "O ");
}

TEST_F(Drawing, CharactersHaveWidths) {
  EXPECT_EQ(display_width("a"), 1);
  EXPECT_EQ(display_width("李💎"), 4);
  EXPECT_EQ(display_width("e\u0301"), 1);
}

}  // namespace
}  // namespace grotto::ui
