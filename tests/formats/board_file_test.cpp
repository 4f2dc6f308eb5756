#include "base/text.hpp"
#include "formats/reading.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

using BoardFile = LevelFiles;

constexpr const char* kRoom = "XXXXX\nXJ$-X\nXXXXX\n";

std::string room_with(std::string_view tables) { return kRoom + std::string(tables); }

std::string as_utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : ascii) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST_F(BoardFile, APlainBoardIsWrittenBare) { EXPECT_EQ(write_board(parsed_board(kRoom)), kRoom); }

TEST_F(BoardFile, ReadsTheSameHoweverItWasSaved) {
  for (const std::string& clean : {room_with(""), room_with("\n[rules]\narrows = 7\n")}) {
    const std::string crlf = replaced(clean, "\n", "\r\n");
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + clean, crlf, as_utf16(crlf, false), as_utf16(clean, true), clean + "\n",
          "\n \n" + clean + "\t\n\n", replaced(clean, "\n", " \t \n"), clean.substr(0, clean.size() - 1)}) {
      EXPECT_EQ(load_board("a.BOARD", saved), parsed_board(clean)) << printable(saved);
    }
  }
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(BoardFile, PadsOnlyRowsThatAreReallyShort) {
  EXPECT_THAT(glyph_rows(load_board("a.board", "XXXX\nXJ  \nX\nXXXX\n")),
              ElementsAre("XXXX", "XJ  ", "X   ", "XXXX"));
  EXPECT_THAT(warnings.lines(), ElementsAre(names("a.board:3:2:", "padded with floor")));
}

TEST_F(BoardFile, TakesOtherSpellingsOfFloorAndTrap) {
  EXPECT_EQ(parsed_board("XJ\u00A0uX\u00A0\n"), parsed_board("XJ oX\n"));
}

TEST_F(BoardFile, KeepsAFloorEdgeAmongBlankLines) {
  const Board board = parsed_board("\n   \n J \n   \n\n[board]\nwidth = 3\nheight = 3\n");
  EXPECT_THAT(glyph_rows(board), ElementsAre("   ", " J ", "   "));
  EXPECT_THAT(write_board(board), HasSubstr("width = 3\nheight = 3\n"));
}

TEST_F(BoardFile, TheBoardDecidesWhatAPlusIs) {
  EXPECT_EQ(parsed_board("+J-").count(Tile::Entry), 1);
  EXPECT_EQ(parsed_board("+J").count(Tile::OpenExit), 1);
  EXPECT_EQ(parsed_board("+J-\n[rules]\npreset = 'cave'").count(Tile::OpenExit), 1);
  EXPECT_EQ(parsed_board("+J\n[[door]]\nrow = 1\ncolumn = 1\nrole = 'entry'").count(Tile::Entry), 1);
}

TEST_F(BoardFile, ADraftWithoutAStartOpensButDoesNotPlay) {
  EXPECT_EQ(parsed_board("X$X\n").count(Tile::Diamond), 1);
  EXPECT_THAT(refusal("a.board", "X$X\n"), names("a.board:1:1:", "no start"));
}

TEST_F(BoardFile, ErrorsNameTheirPlaceAndCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"", ":1:1:", "no grid"},
      {"\nXXX\nX\u00A0Q\n", ":3:3:", "unknown glyph 'Q'"},
      {"XJ\x1B[2J", ":1:3:", "'?' (U+001B)"},
      {"X\tJ", ":1:2:", "a tab"},
      {room_with("[rules]\n  arows = 1"), ":5:3:", "did you mean 'arrows'"},
      {room_with("[rules]\nhealth = 0"), ":5:1:", "1 to 1000000"},
      {room_with("[rules]\nhealth = [1]"), ":5:1:", "a number"},
      {room_with("[rules]\npreset = cave"), ":5:10:", "in quotes"},
      {room_with("[\n"), ":4:2:", "name must follow"},
      {room_with("[board]\nname = 3"), ":5:1:", "text in quotes"},
      {room_with("[board]\nformat = 12"), ":5:1:", "format 12"},
      {room_with("[board]\nwidth = 4"), ":1:5:", "width = 4"},
      {room_with("[board]\nheight = 2"), ":3:1:", "height = 2"},
      {room_with("[[door]]\nrow = 1\ncolumn = 1\nrole = 'open'"), ":4:1:", "not a door"},
      {room_with("[[door]]\nrow = 9\ncolumn = 1"), ":5:1:", "from 1 to 3"},
      {room_with("[door]\nrow = 1"), ":4:", "double brackets"},
      {room_with("[[piece]]\nrow = 1\ncolumn = 1\ntile = 'rock'"), ":7:1:", "\"wall\""},
      {room_with("[[piece]]\nrow = 1\ncolumn = 1\nfacing = 'left'"), ":7:1:", "no facing"},
      {room_with("[[label]]\nrow = 1\ncolumn = 1\ntext = 'ab'"), ":7:1:", "one printable character"},
      {room_with("[proof]\nseed = 1"), ":4:1:", "'moves' is missing"}};
  for (const auto& [text, place, cause] : cases)
    EXPECT_THAT(refusal("a.board", text), names("a.board" + place, cause));
}

TEST_F(BoardFile, UnknownKeysAndTablesOnlyWarn) {
  load("a.board", room_with("[board]\nauther = 'x'\ngravity = true\n[rule]\n"));
  EXPECT_THAT(warnings.lines(),
              ElementsAre(names(":5:1:", "did you mean 'author'"), names(":6:1:", "under [rules]"),
                          names(":7:", "did you mean 'rules'")));
}

TEST_F(BoardFile, RefusesWhatIsOverALimit) {
  EXPECT_EQ(parsed_board(repeated("J\n", 1024)).grid.height(), 1024);
  EXPECT_EQ(parsed_board(repeated("J", 1024)).grid.width(), 1024);
  EXPECT_THAT(refusal("a.board", repeated("J\n", 1025)), names(":1025:1:", "1024 by 1024"));
  EXPECT_THAT(refusal("a.board", repeated("J", 1025)), names(":1:1025:", "1024 by 1024"));
  EXPECT_THAT(refusal("a.board", "J\n[board]\nwidth = 99999999999"), names(":3:1:", "1024 by 1024"));
  EXPECT_THAT(refusal("a.board", repeated(repeated("s", 256) + "\n", 256)), HasSubstr("limit of 65535"));
  for (const std::string& deep :
       {"[a]\nb = " + repeated("[", 65), "[a]\nb = " + repeated("{c=", 65),
        "[a]\n" + repeated("'k'.", 200'000) + "k = 1", "[a]\n[" + repeated("k.", 64) + "k]"}) {
    EXPECT_THAT(refusal("a.board", room_with(deep)), names(":5:", "limit of 64"));
  }
}

TEST_F(BoardFile, StringsAndCommentsDoNotNest) {
  const std::string noise = repeated("[.{", 100);
  const Board board = parsed_board(room_with("[board] # " + noise + "\nname = \"\\\"" + noise +
                                             "\"\nauthor = '''\n'" + noise + "''''\nlicense = '\\'"));
  EXPECT_EQ(board.credits, (Credits{"\"" + noise, "'" + noise + "'", "\\", ""}));
}

TEST_F(BoardFile, TheFirstFormatStillOpens) {
  const Board board = parsed_board(read_text(source_path("tests/formats/samples/format-1.board")));
  EXPECT_EQ(board.credits, (Credits{"Every table", "Grotto", "MIT", "Two lines,\nand \"quotes\""}));
  EXPECT_THAT(board.settings.assignments(),
              ElementsAre("gravity=false", "clock=turn", "frameRate=0.25", "requiredCount=1"));
  EXPECT_THAT(board.find(Tile::Entry), ElementsAre(Point{1, 1}));
  EXPECT_THAT(board.find(Tile::OpenExit), ElementsAre(Point{6, 1}));
  EXPECT_THAT(board.find(Tile::LitBomb), ElementsAre(Point{2, 2}));
  EXPECT_EQ((board.grid[{5, 1}]), (Piece{Tile::Butterfly, Direction::Left}));
  EXPECT_EQ((board.grid[{4, 2}]), (Piece{Tile::Arrow, Direction::DownRight}));
  EXPECT_EQ(board.labels.at({3, 2}), "李");
  Proof proof{"6666", Seed{7}, {90, 3, 0}, {}};
  proof.settings.parse("diagonals", "false");
  EXPECT_EQ(board.proof, proof);
}

TEST_F(BoardFile, AnyBoardComesBackEvenWithTrailingSpacesStripped) {
  check_property(500, [&](Dice& roll) {
    const Board board = any_board(roll);
    const std::string text = write_board(board);
    EXPECT_EQ(parsed_board(text), board) << text;
    std::string stripped;
    for (const std::string_view line : split(text, '\n')) stripped.append(trim_end(line)).append("\n");
    EXPECT_EQ(read_board(stripped, "a.board", warnings), board) << text;
  });
}

}  // namespace
}  // namespace grotto::testing
