#include <fmt/core.h>

#include "formats/reading.hpp"

namespace grotto::testing {
namespace {

using Tiled = LevelFiles;

// Three by two: a start, dirt, a diamond; a rock, nothing, a closed exit.
constexpr const char* kCells = "4,3,20,21,0,22";
constexpr std::array<std::array<const char*, 2>, 4> kPackedCells{{
    {"", "BAAAAAMAAAAUAAAAFQAAAAAAAAAWAAAA"},
    {"zlib", "eJxjYWBgYAZiESAWZYAAMSAGAANIAEc="},
    {"gzip", "H4sIAAAAAAACA2NhYGBgBmIRIBZlgAAxIAYAA/mxthgAAAA="},
    {"zstd", "KLUv/SAYwQAABAAAAAMAAAAUAAAAFQAAAAAAAAAWAAAA"},
}};

std::string json_layer(std::string_view cells, std::string_view more = "") {
  return fmt::format(R"({{"name":"Ground",{}"type":"tilelayer","data":[{}]}})", more, cells);
}

std::string json_map(std::string_view layers, std::string_view more = "") {
  return fmt::format(
      R"({{"width":3,"height":2,"tilesets":[{{"firstgid":1,"source":"rockfall-tiles.tsj"}}],{}"layers":[{}{}]}})",
      more, "\n", layers);
}

std::string packed_json_map(std::string_view compression, std::string_view data, std::string_view more = "") {
  return json_map(fmt::format(R"({{"encoding":"base64","compression":"{}","data":"{}"}})", compression, data),
                  more);
}

std::string xml_layer(std::string_view cells) {
  return fmt::format("<layer name='Ground'><data encoding='csv'>\n{}\n</data></layer>", cells);
}

std::string xml_map(std::string_view body, std::string_view more = "") {
  return fmt::format(
      "<map width='3' height='2' {}><tileset firstgid='1' source='rockfall-tiles.tsx'/>\n{}</map>", more,
      body);
}

std::string json_map_with(std::string_view properties) {
  return json_map(json_layer(kCells), fmt::format(R"("properties":{},)", properties));
}

auto is_the_small_cave() { return ElementsAre("#####", "#J.$#", "#O -#", "#####"); }

TEST_F(Tiled, AMapGetsABorderAndRockfallsSettings) {
  const Board board = load_board("a.tmj", json_map(json_layer(kCells)));
  EXPECT_THAT(glyph_rows(board), is_the_small_cave());
  EXPECT_THAT(board.settings.assignments(), ElementsAre("preset=cave", "bombsRoll=false",
                                                        "magicEggs=guardian", "amoebaMinTicksToGrow=100"));
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(Tiled, SuppliesAMissingStartAndExit) {
  EXPECT_THAT(glyph_rows(load_board("a.tmj", json_map(json_layer("3,3,3,3,23,3")))),
              ElementsAre("#####", "#J..#", "#.+.-", "#####"));
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("no start tile")));
}

TEST_F(Tiled, KeepsEveryStart) {
  EXPECT_EQ(load_board("a.tmj", json_map(json_layer("4,5,6,24,25,22"))).count(Tile::Hero), 5);
}

TEST_F(Tiled, ReadsEveryEncoding) {
  for (const auto& [compression, data] : kPackedCells) {
    EXPECT_THAT(glyph_rows(load_board("a.json", packed_json_map(compression, data))), is_the_small_cave());
    const std::string layer = fmt::format(
        "<layer><data encoding='base64' compression='{}'>\n {}\n</data></layer>", compression, data);
    EXPECT_THAT(glyph_rows(load_board("a.tmx", xml_map(layer))), is_the_small_cave());
  }
  EXPECT_THAT(glyph_rows(load_board("a.tmx", xml_map(xml_layer(kCells)))), is_the_small_cave());
  EXPECT_THAT(
      glyph_rows(load_board("a.tmx", xml_map("<layer><data><tile gid='4'/><tile gid='3'/><tile gid='20'/>"
                                             "<tile gid='21'/><tile/><tile gid='22'/></data></layer>"))),
      is_the_small_cave());
}

TEST_F(Tiled, TakesNumbersAndNullsAsScriptsWriteThem) {
  const std::string map = json_map(R"({"name":null,"width":"3","height":2.0,"data":[4,"3",20.0,21,0,22]})");
  EXPECT_THAT(glyph_rows(load_board("a.tmj", map)), is_the_small_cave());
}

TEST_F(Tiled, CropsAnInfiniteMapToWhatIsDrawn) {
  const std::string json =
      json_map(R"({"chunks":[{"x":-2,"y":-9,"width":2,"height":3,"data":[0,0,0,4,0,21]},)"
               R"({"x":0,"y":-8,"width":3,"height":2,"data":[3,20,0,0,22,0]}]})",
               R"("infinite":true,)");
  const std::string xml = xml_map(
      "<layer><data encoding='csv'><chunk x='-2' y='-9' width='2' height='3'>0,0,0,4,0,21</chunk>"
      "<chunk x='0' y='-8' width='3' height='2'>3,20,0,0,22,0</chunk></data></layer>",
      "infinite='1'");
  EXPECT_THAT(glyph_rows(load_board("a.tmj", json)), is_the_small_cave());
  EXPECT_THAT(glyph_rows(load_board("a.tmx", xml)), is_the_small_cave());
  EXPECT_THAT(refusal("a.tmj", replaced(json, "\"x\":0", "\"x\":5000")), HasSubstr("1024 by 1024"));
}

TEST_F(Tiled, TheTopVisibleTileWins) {
  const std::string walls = "19,19,19,19,19,19";
  const std::string json = json_map(fmt::format(
      R"({{"name":"Notes","objects":[{{}}]}},{},{{"layers":[{}]}},{},{{"visible":false,"layers":[{}]}})",
      json_layer("19,3,20,19,19,22"), json_layer("4,0,0,21,1,0"), json_layer(walls, R"("visible":false,)"),
      json_layer(walls)));
  const std::string xml =
      xml_map(fmt::format("<imagelayer name='Sky'/>{}<group>{}</group><group visible='0'>{}</group>",
                          xml_layer("19,3,20,19,19,22"), xml_layer("4,0,0,21,1,0"), xml_layer(walls)));
  EXPECT_THAT(glyph_rows(load_board("a.tmj", json)), is_the_small_cave());
  EXPECT_THAT(glyph_rows(load_board("a.tmx", xml)), is_the_small_cave());
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("'Notes'"), HasSubstr("hidden"), HasSubstr("hidden"),
                                            HasSubstr("'Sky'")));
}

TEST_F(Tiled, IdsCountFromTheirOwnTileset) {
  EXPECT_THAT(glyph_rows(load_board("a.tmx", xml_map("<tileset firstgid='101' name='rockfall-tiles'/>" +
                                                     xml_layer("104,3,120,121,101,22")))),
              is_the_small_cave());
}

TEST_F(Tiled, FlipsTurnTilesThatAreNamedByADirection) {
  const auto row_with = [&](unsigned flips) {
    return glyph_rows(load_board(
        "a.tmj",
        fmt::format(
            R"({{"width":3,"height":1,"properties":[{{"name":"mechanics","value":"conveyors, lasers"}}],
             "tilesets":[{{"firstgid":1,"name":"mine","tilecount":3,"tiles":[{{"id":0,"type":"hero"}},
               {{"id":1,"type":"belt_right"}},{{"id":2,"type":"mirror_rising"}}]}}],"layers":[{}]}})",
            json_layer(fmt::format("1,{},{}", flips << 29U | 2U, flips << 29U | 3U)))));
  };
  EXPECT_THAT(row_with(0), ElementsAre("J6/"));
  EXPECT_THAT(row_with(4), ElementsAre("J4`"));
  // A quarter turn clockwise.
  EXPECT_THAT(row_with(5), ElementsAre("J2`"));
}

TEST_F(Tiled, FlipsTurnCreaturesAndNoOtherBuiltInPiece) {
  using enum Direction;
  // By the horizontal, vertical and diagonal bits, in that order.
  constexpr std::array kFacings{Up, Left, Down, Left, Up, Right, Down, Right};
  for (unsigned flags = 0; flags < 16; ++flags) {
    const std::string cells = fmt::format("{},{},4,0,0,0", flags << 28U | 7U, flags << 28U | 15U);
    const Board board = load_board("a.tmj", json_map(json_layer(cells)));
    EXPECT_EQ((board.grid[{1, 1}]), (Piece{Tile::Butterfly, kFacings[flags / 2]}));
    EXPECT_EQ((board.grid[{2, 1}]), Piece{Tile::Egg});
  }
}

TEST_F(Tiled, PropertiesAreCreditsAndSettings) {
  const Board board = load_board(
      "a.tmj", json_map_with(R"([{"name":"name","value":"A\nB"},{"name":"requiredCount","value":0},)"
                             R"({"name":"bombsRoll","value":true},{"name":"frameRate","value":0.2}])"));
  EXPECT_EQ(board.credits.name, "A\nB");
  EXPECT_THAT(board.settings.assignments(),
              ::testing::IsSupersetOf({"requiredCount=1", "bombsRoll=true", "frameRate=0.2"}));
  EXPECT_EQ(
      load_board("a.json",
                 json_map_with(R"({"name":"A\nB","requiredCount":"0","bombsRoll":true,"frameRate":0.2})")),
      board);
  EXPECT_EQ(
      load_board(
          "a.tmx",
          xml_map(
              "<properties><property name='name'>A\nB</property><property name='requiredCount' value='0'/>"
              "<property name='bombsRoll' value='true'/><property name='frameRate' "
              "value='0.2'/></properties>" +
              xml_layer(kCells))),
      board);
  EXPECT_THAT(warnings.lines(), IsEmpty());
  load("a.tmj", json_map_with(R"({"timelimit":3})"));
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("did you mean 'timeLimit'")));
}

TEST_F(Tiled, ErrorsNameTheirPlaceAndCause) {
  const std::string good = json_map(json_layer(kCells));
  const std::vector<std::array<std::string, 3>> cases{
      {json_map(json_layer("4,3,20")), ":2:1:", "'Ground' has 3 cells, but 3 by 2 needs 6"},
      {xml_map(xml_layer("4,3,20,4,3,20,1")), ":2:1:", "more than the 6 cells"},
      {json_map(json_layer(kCells, R"("width":2,"height":3,)")), ":2:1:", "is 2 by 3, but the map is 3 by 2"},
      {json_map(json_layer("4,3,3,3,34,3")), ":2:1:", "unknown tile id 33 (gid 34) at row 2, column 2"},
      {json_map(json_layer("4,3,3,3,-1,3")), ":2:1:", "'-1'"},
      {xml_map(xml_layer("4,3,x")), ":2:1:", "'x'"},
      {json_map(""), ":1:1:", "no visible tiles"},
      {json_map("3"), ":1:1:", "a list of objects"},
      {xml_map("", "orientation='isometric'"), ":1:1:", "isometric"},
      {good.substr(0, good.size() - 5), ":2:", "not valid JSON"},
      {xml_map("<layer>"), ":2:", "not valid XML"},
      {"{}", ":1:1:", "not a Tiled map"},
      {"<tileset/>", ":1:1:", "not a Tiled <map>"},
      {json_map_with("[\n{\"name\":\"timeLimit\",\"value\":-4}]"), ":2:1:", "timeLimit must be"},
      {json_map_with(R"({"grottoFormat":3})"), ":1:", "format 3"},
      {packed_json_map("lzma", "AAAA"), ":2:1:", "'lzma'"},
      {packed_json_map("", "AA*A"), ":2:1:", "not base64"},
      {replaced(good, "\"width\":3", "\"width\":4000000000"), ":1:1:", "1024 by 1024"},
      {json_map(repeated("[", 100'000)), ":2:", "limit of 64"},
      {xml_map(repeated("<group>", 100) + repeated("</group>", 100)), ":2:", "limit of 64"}};
  for (const auto& [text, place, cause] : cases)
    EXPECT_THAT(refusal("a.txt", text), names("a.txt" + place, cause));
}

TEST_F(Tiled, CompressedDataMustBeWholeAndNoLargerThanItsLayer) {
  for (const auto& [compression, data] : std::span(kPackedCells).subspan(1)) {
    EXPECT_THAT(refusal("a.tmj", packed_json_map(compression, std::string(data).substr(0, 24))),
                HasSubstr("cut short"));
    EXPECT_THAT(
        refusal("a.tmj", replaced(packed_json_map(compression, data), "\"height\":2", "\"height\":1")),
        HasSubstr("limit of 3 cells"));
  }
}

TEST_F(Tiled, AnExportBringsItsImageAndGainsNoSecondBorder) {
  const Board board = load_board("a.tmj", json_map(json_layer("3,3,2684354567,3,23,3")));
  EXPECT_EQ(through("out/b.tmx", through("b.tmj", through("b.board", board))), board);
  EXPECT_THAT(scratch.read("out/grotto-tiles.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(scratch.read("b.tmj"), AllOf(HasSubstr("\"visible\": true"), HasSubstr("\"opacity\": 1")));
}

}  // namespace
}  // namespace grotto::testing
