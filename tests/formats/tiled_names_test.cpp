#include <fmt/core.h>

#include <filesystem>

#include "formats/reading.hpp"

namespace grotto::testing {
namespace {

// Gids 1 to 6 are pieces, 7 is a class of the author's own, and 8 on have no name.
constexpr const char* kOwnTiles =
    "<tile id='0' type='Wall'/><tile id='1' class='floor'/><tile id='2' type=' HERO'/><tile id='3' "
    "type='diamond'/><tile id='4' type='closed_exit'/><tile id='5' type='guardian'/><tile id='6' "
    "type='crate'/>";
constexpr const char* kOwnJsonTiles =
    R"("tiles":[{"id":0,"type":"Wall"},{"id":1,"class":"floor"},{"id":2,"type":"hero"},)"
    R"({"id":3,"type":"diamond"},{"id":4,"type":"ClosedExit"},{"id":5,"type":"guardian"}])";
constexpr const char* kNamedRoom = "1,3,4,5, 2,2,2,2, 2,2,2,2";

std::string own_tileset(std::string_view more = "") {
  return fmt::format("<tileset firstgid='1' name='art' tilecount='500' {}>{}</tileset>", more, kOwnTiles);
}

std::string external_tileset(std::string_view source, int first_gid = 1) {
  return fmt::format("<tileset firstgid='{}' source='{}'/>", first_gid, source);
}

std::string tile_layer(std::string_view cells, std::string_view more = "") {
  return fmt::format("<layer name='Map' {}><data encoding='csv'>{}</data></layer>", more, cells);
}

std::string object_layer(std::string_view objects) {
  return fmt::format("<objectgroup name='Things'>{}</objectgroup>", objects);
}

// Four cells by three, of 16 by 10 pixels.
std::string small_map(std::string_view body, std::string_view more = "") {
  return fmt::format("<map width='4' height='3' tilewidth='16' tileheight='10' {}>\n{}</map>", more, body);
}

auto is_the_room() { return ElementsAre("XJ$-", "    ", "    "); }

class TiledNames : public LevelFiles {
 protected:
  Board board_of(std::string_view body) { return load_board("game/maps/a.tmx", small_map(body)); }
  std::vector<std::string> rows_of(std::string_view body) { return glyph_rows(board_of(body)); }
  std::string refusal_of(std::string_view body) { return refusal("game/maps/a.tmx", small_map(body)); }
};

TEST_F(TiledNames, AMapInItsOwnTilesIsTakenAsDrawn) {
  const Board board = board_of(own_tileset() + tile_layer(kNamedRoom));
  EXPECT_THAT(glyph_rows(board), is_the_room());
  EXPECT_THAT(board.settings.assignments(), IsEmpty());
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(TiledNames, EveryTileCanBeNamedAndSaved) {
  for (const TileInfo& row : kTiles) {
    if (row.tile == Tile::Item || row.tile == Tile::LockedDoor) continue;
    const std::string tileset = replaced(own_tileset(), "crate", replaced(std::string(row.name), " ", "-"));
    const Board board = board_of(tileset + tile_layer("1,3,4,5, 7,2,2,2, 2,2,2,2"));
    EXPECT_EQ((board.grid[{0, 1}].tile), row.tile) << row.name;
    EXPECT_EQ(through("a.board", board), board) << row.name;
  }
}

TEST_F(TiledNames, CreaturesAndItemsComeFromTheCatalog) {
  scratch.write("game/maps/beasts.toml",
                "[[creature]]\nname = 'cave_rat'\nglyph = 'r'\n[[creature]]\nname = 'bat'\n"
                "[[item]]\nname = 'key'\n");
  const std::string head =
      "<properties><property name='catalog' value='beasts.toml'/></properties>"
      "<tileset firstgid='601'><tile id='0' type='Cave Rat'/><tile id='1' type='bat'/><tile id='2' "
      "type='Key'/><tile id='3' type='gold'/></tileset>";
  const Board board = board_of(head + own_tileset() + tile_layer("1,3,4,5, 601,602,603,604, 2,2,2,2"));
  EXPECT_EQ(glyph_rows(board)[1], "rs&&");
  EXPECT_EQ(board.placed.at({1, 1}).name, "bat");
  EXPECT_EQ(board.placed.at({2, 1}).name, "key");
  EXPECT_EQ(board.placed.at({3, 1}).name, "gold");
  EXPECT_EQ(through("a.board", board), board);
  const Board cave =
      board_of(head + external_tileset("rockfall-tiles.tsj") + tile_layer("4,3,3,3, 3,602,3,3, 3,3,3,3"));
  EXPECT_EQ(cave.placed.at({2, 2}).name, "bat");
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(TiledNames, DecorationChangesNothingAndIsToldOnce) {
  EXPECT_THAT(rows_of(own_tileset() + external_tileset("flowers.tsx", 501) + tile_layer(kNamedRoom) +
                      tile_layer("7,8,501,400, 7,0,504,0, 0,0,0,0")),
              is_the_room());
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("cannot find 1 tileset ('flowers.tsx')"),
                                            HasSubstr("2 tiles whose class names no piece ('crate')"),
                                            names("4 unnamed tiles as decoration (from 'art', 'flowers.tsx')",
                                                  "set its class")));
}

TEST_F(TiledNames, DecorationLeavesRockfallsMapsAndCroppingAlone) {
  const std::string cave =
      external_tileset("../rockfall-tiles.tsj") + tile_layer("4,3,20,22, 3,3,3,3, 1,1,1,1");
  EXPECT_EQ(board_of(cave + "<tileset firstgid='2000' name='flowers'/>" +
                     tile_layer("0,0,2000,0, 2006,0,0,0, 0,0,0,0")),
            board_of(cave));
  const std::string chunk =
      "<layer><data encoding='csv'><chunk x='-9' y='0' width='4' height='1'>8,3,5,8</chunk></data></layer>";
  EXPECT_THAT(glyph_rows(load_board("a.tmx", small_map(own_tileset() + chunk, "infinite='1'"))),
              ElementsAre("J-"));
}

TEST_F(TiledNames, AnUnknownTilesetIsGuessedWhereItsIdsFit) {
  const std::string plain =
      "<tileset firstgid='1' name='art' tilecount='500'><tile id='6' type='crate'/></tileset>";
  EXPECT_EQ(rows_of(plain + tile_layer("4,3,20,22, 1,1,1,1, 1,1,1,1"))[1], "#J.$-#");
  EXPECT_THAT(warnings.lines(), ElementsAre(names("guessed 12 tiles from Rockfall's ids", "set its class")));
  EXPECT_THAT(refusal_of(plain + tile_layer("4,3,20,22, 1,1,1,1, 1,1,1,61")),
              names("tile id 60 (gid 61) at row 3, column 4", "set its class"));
  EXPECT_THAT(refusal_of(plain + tile_layer("4,3,20,22, 1,1,1,1, 1,1,1,7")),
              names("'crate' names no piece", "set its class"));
}

TEST_F(TiledNames, ARefusalSaysWhatWasLeftOut) {
  EXPECT_THAT(refusal_of(own_tileset() + tile_layer("8,8,8,8, 9,9,9,9, 7,7,7,7")),
              AllOf(names("no tile of this map is a piece", "'crate'"), HasSubstr("set its class")));
  EXPECT_THAT(refusal_of(own_tileset() + tile_layer("1,1,1,5, 2,2,2,2, 2,2,2,2") +
                         object_layer("<object name='Spawn' x='3' y='3'><point/></object>")),
              names("no start", "'Spawn'"));
  rows_of(own_tileset() + tile_layer("1,3,1,1, 2,2,2,2, 2,2,2,2"));
  EXPECT_THAT(warnings.lines().back(), HasSubstr("no exit"));
}

TEST_F(TiledNames, ReadsEveryFormOfTileset) {
  scratch.write("game/maps/art.tsx", own_tileset());
  scratch.write("game/art/art.TSJ", fmt::format("{{{}}}", kOwnJsonTiles));
  scratch.write("game/old.json",
                R"({"tiles":{"0":{"type":"wall"},"2":{"type":"hero","image":"a.png"},)"
                R"("1":{"type":"floor"},"3":{"type":"diamond"},"4":{"type":"closed exit"}}})");
  for (const char* source : {"art.tsx", "../art/art.TSJ", "../old.json"}) {
    EXPECT_THAT(rows_of(external_tileset(source) + tile_layer(kNamedRoom)), is_the_room()) << source;
    const std::string json = fmt::format(
        R"({{"width":4,"height":3,"tilesets":[{{"firstgid":1,"source":"{}"}}],"layers":[{{"data":[{}]}}]}})",
        source, kNamedRoom);
    EXPECT_THAT(glyph_rows(load_board("game/maps/a.tmj", json)), is_the_room()) << source;
  }
  // A collection's ids have gaps, and so run past its count.
  EXPECT_EQ(rows_of(own_tileset() +
                    "<tileset firstgid='501' tilecount='1' columns='0'><tile id='70' type='rock'><image "
                    "source='rock.png'/></tile></tileset>" +
                    tile_layer("1,3,4,5, 571,2,2,2, 2,2,2,2"))[1],
            "O   ");
  EXPECT_THAT(warnings.lines(), ::testing::Each(HasSubstr("1 image that cannot be found")));
}

TEST_F(TiledNames, OpensNoTilesetBeyondTheParentFolder) {
  const Path outside = scratch.write("art.tsx", own_tileset());
  scratch.write("game/maps/art.txt", own_tileset());
  std::filesystem::create_symlink(outside, scratch.path() / "game/maps/link.tsx");
  const std::string cells = tile_layer("3,5,99,0, 0,0,0,0, 0,0,0,0");
  for (const std::string& source : {std::string("../../art.tsx"), outside.string(), std::string("link.tsx")})
    EXPECT_THAT(refusal_of(external_tileset(source) + cells), HasSubstr("outside the map's folder"))
        << source;
  EXPECT_THAT(refusal_of(external_tileset("art.txt") + cells), HasSubstr("cannot find 1 tileset"));
}

TEST_F(TiledNames, ABadTilesetIsFaultedInItsOwnFile) {
  scratch.write("game/maps/cut.tsx", "<tileset>\n<tile id='x'/></tileset>");
  scratch.write("game/maps/map.json", R"({"layers":[]})");
  EXPECT_THAT(refusal_of(external_tileset("cut.tsx")), names("cut.tsx:2:1", "whole number"));
  EXPECT_THAT(refusal_of(external_tileset("map.json")), names("map.json:1:1", "not a Tiled tileset"));
  EXPECT_THAT(refusal_of(repeated(external_tileset("absent.tsx"), 1001)), HasSubstr("1,000 tileset files"));
}

TEST_F(TiledNames, ATileObjectStandsInItsBottomLeftCell) {
  struct Case {
    const char* alignment;
    const char* object;
    Point cell;
    Direction facing = Direction::Up;
  };
  const std::vector<Case> cases{
      {"", "gid='6' x='16' y='20'", {1, 1}},
      {"", "gid='6' x='29.5' y='32' width='16' height='10'", {2, 2}},
      {"", "gid='6' x='58' y='13' width='4' height='2'", {3, 1}},
      {"", "gid='6' x='16' y='30' width='32' height='20'", {1, 2}},
      {"", "gid='1073741830' x='0' y='20'", {0, 1}, Direction::Down},
      {"", "gid='6' x='16' y='10' width='10' height='10' rotation='90'", {1, 1}, Direction::Right},
      {"", "gid='6' x='32' y='20' rotation='-180'", {1, 2}, Direction::Down},
      {"", "gid='8' type='Guardian' x='16' y='20'", {1, 1}},
      {"", "gid='6' class='boss' x='16' y='20'", {1, 1}},
      {"topleft", "gid='6' x='16' y='20'", {1, 2}},
      {"center", "gid='6' x='40' y='15'", {2, 1}},
      {"bottomright", "gid='6' x='16' y='20'", {0, 1}}};
  for (const Case& one : cases) {
    const Board board =
        board_of(own_tileset(fmt::format("objectalignment='{}'", one.alignment)) + tile_layer(kNamedRoom) +
                 object_layer(fmt::format("<object {}/>", one.object)));
    EXPECT_EQ(board.grid[one.cell], (Piece{Tile::Guardian, one.facing})) << one.object;
    EXPECT_EQ(board.count(Tile::Guardian), 1) << one.object;
  }
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("1 large object")));
}

TEST_F(TiledNames, AShapeWithAClassIsThatPiece) {
  const auto rows_with = [&](std::string_view objects) {
    return rows_of(own_tileset() + tile_layer(kNamedRoom) + object_layer(objects));
  };
  EXPECT_THAT(rows_with("<object type='Rock' x='16' y='10' width='16' height='10'/><object class='egg' "
                        "x='63' y='29'><point/></object>"
                        "<object type='bomb' x='1' y='21' width='9' height='9'><ellipse/></object>"),
              ElementsAre("XJ$-", " O  ", "!  e"));
  EXPECT_THAT(rows_with("<object type='wall' x='16' y='10' width='32' height='20'/>"),
              ElementsAre("XJ$-", " XX ", " XX "));
  EXPECT_THAT(rows_with("<object type='wall' x='0' y='12' width='48' height='2'/>"),
              ElementsAre("XJ$-", "XXX ", "    "));
  EXPECT_THAT(rows_with("<object type='wall' x='16' y='10' width='20' height='16' rotation='90'/>"),
              ElementsAre("XJ$-", "X   ", "X   "));
  EXPECT_THAT(rows_with("<object type='dirt' y='10'><polygon points='0,0 64,20 0,20'/></object>"),
              ElementsAre("XJ$-", ".   ", "... "));
  EXPECT_THAT(rows_with("<object type='dirt' x='8' y='15'><polyline points='0,0 32,0 32,10'/></object>"),
              ElementsAre("XJ$-", "... ", "  . "));
  EXPECT_THAT(warnings.lines(), IsEmpty());
  EXPECT_THAT(rows_with("<object type='monster' y='10' width='32' height='20'/><object type='wall' x='48' "
                        "y='10'><text>Here</text></object>"),
              ElementsAre("XJ$-", "    ", "s   "));
  EXPECT_THAT(glyph_rows(load_board(
                  "a.tmj", R"({"width":4,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"objects":[
      {"type":"Hero","point":true,"x":3,"y":3},{"class":"Open_exit","x":24,"width":8,"height":8,"ellipse":false},
      {"type":"dirt","x":8,"polygon":[{"x":0,"y":0},{"x":16,"y":0},{"x":16,"y":8},{"x":0,"y":8}]}]}]})")),
              ElementsAre("J..+"));
}

TEST_F(TiledNames, AnObjectIsFlippedAndThenRotated) {
  const std::string head = "<properties><property name='mechanics' value='conveyors'/></properties>" +
                           replaced(own_tileset(), "crate", "belt_right") + tile_layer(kNamedRoom);
  const auto belt = [&](std::string_view keys) {
    return rows_of(head + object_layer(fmt::format("<object {} width='10' height='10'/>", keys)))[1];
  };
  EXPECT_EQ(belt("gid='7' x='0' y='10' rotation='90'"), "2   ");
  EXPECT_EQ(belt("gid='2147483655' x='0' y='20'"), "4   ");
  EXPECT_EQ(belt("gid='2147483655' x='0' y='10' rotation='90'"), "8   ");
  EXPECT_EQ(belt("type='belt_up' x='10' y='20' rotation='180'"), "2   ");
}

TEST_F(TiledNames, TheTopTileWinsOverGroundAndUnderIt) {
  const std::string head = "<properties><property name='mechanics' value='conveyors'/></properties>" +
                           replaced(own_tileset(), "crate", "belt_right");
  EXPECT_EQ(
      rows_of(head + tile_layer("1,3,4,5, 1,7,7,2, 2,2,2,2") + tile_layer("0,0,0,0, 7,2,0,7, 0,0,0,0"))[1],
      "6 66");
}

TEST_F(TiledNames, AnObjectTakesWhatItDoesNotSayFromItsTemplate) {
  scratch.write("game/art.tsx", own_tileset());
  scratch.write("game/kit/guard.tx",
                "<template><tileset firstgid='11' source='../art.tsx'/><object gid='16' width='16' "
                "height='10'/></template>");
  scratch.write("game/kit/rock.tj", R"({"object":{"type":"rock","point":true}})");
  scratch.write("far.tx", "<template><object type='wall'/></template>");
  EXPECT_THAT(rows_of(external_tileset("../art.tsx") + tile_layer(kNamedRoom) +
                      object_layer("<object template='../kit/guard.tx' x='0' y='20'/><object "
                                   "template='../kit/rock.tj' x='20' y='12'/>"
                                   "<object template='../kit/rock.tj' type='egg' x='40' y='12'/><object "
                                   "template='../../far.tx' y='20'/>")),
              ElementsAre("XJ$-", "gOe ", "    "));
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("template ('../../far.tx')")));
}

TEST_F(TiledNames, AStockTileNamesThePropertyThatBringsIt) {
  rows_of(own_tileset() + tile_layer("1,3,7,5, 2,2,2,2, 2,2,2,2") +
          object_layer("<object type='Belt_up' y='10'/>"));
  EXPECT_THAT(warnings.lines(), ElementsAre(names("property 'mechanics'", "\"conveyors, crates\"")));
}

TEST_F(TiledNames, AnExportKeepsEachOfTwoGlyphsForOneThing) {
  const Board board = parsed_board(
      "JrRsQ@-\n[legend]\nR = 'rat'\nQ = ['goal', 'crate']\n'@' = ['goal', 'crate']\n[board]\nmechanics = "
      "['crates']\n"
      "[[creature]]\nname = 'rat'\nglyph = 'r'\n[[piece]]\nrow = 1\ncolumn = 4\ncreature = 'rat'\n");
  for (const char* name : {"a.tmx", "a.tmj"}) EXPECT_EQ(through(name, board), board);
  // A glyph is not forced on a cell that now holds something else.
  EXPECT_EQ(glyph_rows(load_board("b.tmx", replaced(scratch.read("a.tmx"), ".rR.", "RrR."))),
            glyph_rows(board));
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(TiledNames, SignsFollowAResizeInTiled) {
  save("a.tmx", Game::of(parsed_board("J$-\n[[sign]]\nrow = 1\ncolumn = 2\ntext = 'Mine'\n")));
  std::string wider = replaced(scratch.read("a.tmx"), "width=\"3\"", "width=\"5\"");
  wider = replaced(replaced(wider, "4,20,22", "19,19,4,20,22"), "x=\"16\"", "x=\"80\"");
  const Board board = load_board("b.tmx", wider);
  EXPECT_THAT(glyph_rows(board), ElementsAre("XXJ$-"));
  EXPECT_EQ(board.signs, (std::map<Point, std::string>{{{3, 0}, "Mine"}}));
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(TiledNames, OffsetsAddUpThroughGroups) {
  const std::string json = fmt::format(
      R"({{"width":4,"height":3,"tilewidth":16,"tileheight":10,"tilesets":[{{"firstgid":1,{}}}],"layers":[)"
      R"({{"offsetx":16,"layers":[{{"offsety":-10,"objects":[{{"gid":3,"x":0,"y":20}}]}},)"
      R"({{"offsetx":-16,"offsety":-10,"data":[0,0,0,0,1,2,4,5,0,0,0,0]}}]}}]}})",
      kOwnJsonTiles);
  EXPECT_THAT(glyph_rows(load_board("a.tmj", json)), is_the_room());
  EXPECT_THAT(rows_of(own_tileset() +
                      "<group offsetx='16'><objectgroup offsety='-10'><object gid='3' x='0' "
                      "y='20'/></objectgroup>" +
                      tile_layer("0,0,0,0, 1,2,4,5, 0,0,0,0", "offsetx='-16' offsety='-10'") + "</group>"),
              is_the_room());
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(TiledNames, WhateverIsDroppedIsReported) {
  const std::string notes = "<properties><property name='a' value='b'/></properties>";
  EXPECT_THAT(rows_of(own_tileset() + tile_layer("1,3,1,5, 2,2,2,2, 2,2,2,2", "offsetx='3'") +
                      "<imagelayer name='Sky'/><group name='Drafts' visible='0'/>" +
                      object_layer(repeated("<object type='sketch' width='9' height='9'/>", 300) +
                                   "<object template='chest.tx'/><object gid='4' x='-99' y='10'/>"
                                   "<object gid='4' x='1e300'/><object name='Spare' gid='4' visible='0'/>"
                                   "<object name='Gem' gid='4' x='32' y='10'>" +
                                   notes + "</object>")),
              is_the_room());
  EXPECT_THAT(
      warnings.lines(),
      ElementsAre(HasSubstr("300 shape or text objects ('sketch')"), HasSubstr("template ('chest.tx')"),
                  HasSubstr("2 pieces off the map"), HasSubstr("beneath another ('wall')"),
                  HasSubstr("offset of 'Map'"), HasSubstr("'Drafts', 'Spare', hidden"),
                  HasSubstr("1 image layer ('Sky')"), HasSubstr("properties of 'Gem'")));
}

TEST_F(TiledNames, MessagesQuoteLittle) {
  const std::string word = repeated("y", 900);
  const std::vector<std::string> bodies{
      "<layer name='" + word + "'><data encoding='" + word + "'/></layer>",
      "<layer><data encoding='base64' compression='" + word + "'/></layer>",
      "<layer><data encoding='base64'>*" + word + "</data></layer>",
      replaced(own_tileset(), "crate", word) + tile_layer("7,7,7,7, 7,7,7,7, 7,7,7,7")};
  for (const std::string& body : bodies)
    EXPECT_THAT(refusal_of(body), AllOf(HasSubstr("yyy..."), Not(HasSubstr(repeated("y", 41)))));
}

TEST_F(TiledNames, AnExportHoldsOnlyWhatXmlAllowsAndLosesNothing) {
  Board board = parsed_board("XJ$-X\n");
  board.credits = {"a\x1b[31mb", std::string("nul\0l", 5), "\xEF\xBF\xBF", "tab\tand\r\nlines"};
  for (const char* name : {"a.tmx", "a.tmj"}) EXPECT_EQ(through(name, board), board);
  const std::string text = scratch.read("a.tmx");
  for (const char* forbidden : {"\x1b", "&#27;", "&#00;", "\xEF\xBF\xBF"})
    EXPECT_THAT(text, Not(HasSubstr(forbidden)));
  EXPECT_EQ(load_board("b.tmx", replaced(text, "a\xEF\xBF\xBD[31mb", "Renamed")).credits.name, "Renamed");
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

}  // namespace
}  // namespace grotto::testing
