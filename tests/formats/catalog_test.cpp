#include "formats/catalog/catalog_file.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/game_file.hpp"
#include "formats/reading.hpp"
#include "model/spelling.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

std::string every_key_text() { return read_text(source_path("tests/formats/samples/catalog-1.board")); }

SharedCatalog catalog_from(const std::string& text) {
  Warnings warnings;
  return read_catalog(text, "c.toml", warnings);
}

template <typename Row>
const Row& row_named(const std::vector<Row>& rows, std::string_view name) {
  return rows.at(find_named<std::size_t>(rows, name).value());
}

constexpr const char* kRatRow = "[[creature]]\nname = 'rat'\nglyph = 'r'\n";

using CatalogFiles = LevelFiles;

TEST(CatalogSample, ReadsEveryKeyOfACreature) {
  const Board board = parsed_board(every_key_text());
  const Catalog& catalog = *board.catalog;
  const CreatureKind& rat = row_named(catalog.creatures, "rat");
  EXPECT_EQ(rat.title + rat.description + rat.glyph + rat.boundary, "cellar ratIt bites.rpen");
  EXPECT_THAT((std::array{rat.level, rat.health, rat.attack, rat.armour, rat.speed, rat.rest_period,
                          rat.radius, rat.respawn, rat.experience}),
              ElementsAre(2, 12, 2, 1, 80, 5, 3, 9, 15));
  EXPECT_EQ(std::tuple(rat.colour().name, rat.movement, rat.disposition, rat.gold),
            std::tuple(Hue::Brown, Movement::Roam, Disposition::Passive, Range{1, 4}));
  const Ability sting = rat.abilities.at(0);
  EXPECT_THAT((std::array{sting.amount, sting.every, sting.chance, sting.death_chance}),
              ElementsAre(2, 2, 50, 20));
  const CreatureKind& king = row_named(catalog.creatures, "rat_king");
  EXPECT_EQ(king.title, "rat king");
  EXPECT_THAT(king.minions.at(0).zones, ElementsAre("pen", "den"));
  EXPECT_EQ(king.phases.at(0).says, "To me!");
  EXPECT_EQ(catalog[king.guards.value().kind].name, "cleric");
  EXPECT_EQ(row_named(catalog.creatures, "ghost").rarity.value().kills.size(), 2U);
}

TEST(CatalogSample, ReadsItemsAndWhatTheBoardPlaces) {
  const Board board = parsed_board(every_key_text());
  const Item& cap = row_named(board.catalog->items, "cap");
  EXPECT_EQ(cap.type, ItemType::Equipment);
  EXPECT_THAT(cap.stats.values, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 0));
  EXPECT_EQ(board.catalog->recipes.at(0).name, "tea");
  EXPECT_EQ((board.grid[{8, 1}]), piece_drawn_as(board, 'R'));
  EXPECT_EQ((board.grid[{3, 2}]), piece_drawn_as(board, 'k'));
  EXPECT_EQ(board.zones.at(1), (Zone{"den", {{8, 5}, {3, 1}}}));
  EXPECT_EQ(board.signs.at({1, 1}), "Mind the rats.");
  EXPECT_EQ(board.locks.at({2, 4}),
            (Lock{"", false, {{"gold", 2}, {"iron_key", 1}}, {"porch"}, "knight", {1, 9}}));
  EXPECT_TRUE(board.locks.at({6, 4}).sealed);
  EXPECT_EQ(board.locks.at({11, 4}).levels, (Range{3, kMostLevel}));
  EXPECT_EQ(board.proof.value().hero_class, "scout");
}

TEST_F(CatalogFiles, EveryFormatKeepsEverythingButScriptsWhichRefuse) {
  const Board board = parsed_board(every_key_text());
  EXPECT_EQ(through("a.board", board), board);
  EXPECT_EQ(through("a.game", board), board);
  EXPECT_EQ(through("a.game", board).catalog->source, board.catalog->source);
  for (const char* name : {"a.tmj", "a.tmx"}) expect_alike(through(name, board), board);
  EXPECT_THAT(error_of([&] { through("a.txt", board); }), names("a.txt", "cannot hold a catalog"));
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST(CatalogDigest, FollowsValuesAndNotLayout) {
  const SharedCatalog rat = catalog_from(kRatRow + std::string("health = 16"));
  EXPECT_EQ(catalog_from("creature = [{ health = 0x10, \"glyph\" = \"r\", name = 'rat' }] # same")->source,
            rat->source);
  EXPECT_EQ(catalog_from(rat->source), rat);
  EXPECT_NE(catalog_from(kRatRow + std::string("health = 17")), rat);
  EXPECT_TRUE(catalog_from("# nothing")->is_plain());
  // Saves, replays and leaderboards hold it.
  EXPECT_EQ(rat->digest, 15814849681412878363ULL);
}

TEST(CatalogErrors, NameTheirPlaceAndTheFix) {
  struct Mistake {
    const char* right;
    const char* wrong;
    const char* message;
  };
  const std::vector<Mistake> mistakes{
      {"creature = \"rat\"", "creature = \"rta\"", "unknown creature 'rta'; did you mean 'rat'?"},
      {"makes = \"tea\"", "makes = \"tee\"", "unknown item 'tee'; did you mean 'tea'?"},
      {"needs = { iron_key", "needs = { iron_kay", "did you mean 'iron_key'?"},
      {"drops = \"scraps\"", "drops = \"scrap\"", "unknown table 'scrap'; did you mean 'scraps'?"},
      {"class = \"knight\"", "class = \"night\"", "unknown class 'night'; did you mean 'knight'?"},
      {"near = \"porch\"", "near = \"perch\"", "unknown zone 'perch'; did you mean 'porch'?"},
      {"boundary = \"pen\"", "boundary = \"penn\"", "unknown zone 'penn'; did you mean 'pen'?"},
      {"opens = \"vault\"", "opens = \"fault\"", "unknown door 'fault'; did you mean 'vault'?"},
      {"R = \"rat\"", "R = \"ratt\"", "did you mean 'rat'?"},
      {"respawn = 9", "respwan = 9", "unknown key 'respwan'; did you mean 'respawn'?"},
      {"gold = [1, 4]", "gold = [4, 1]", "above its maximum"},
      {"gold = [1, 4]", "gold = [1, 'x']", "[min, max]"},
      {"health = 12", "health = 100001", "from 1 to 100000"},
      {"speed = 80", "speed = 201", "from 0 to 200"},
      {"glyph = \"c\"", "glyph = \"r\"", "already draws 'rat'"},
      {"glyph = \"c\"", "glyph = \"g\"", "already draws the guardian"},
      {"glyph = \"c\"", "glyph = \"[\"", "cannot be a glyph"},
      {"R = \"rat\"", "K = \"rat\"", "already draws 'rat_king'"},
      {"name = \"cleric\"", "name = \"rat\"", "already defined at b.board:"},
      {"name = \"tail\"", "name = \"rat\"", "already a creature"},
      {"name = \"tail\"", "name = \"gold\"", "built in"},
      {"name = \"tail\"", "name = \"a tail\"", "letters, digits"},
      {"width = 5", "width = 9", "runs off the board"},
      {"price = 2", "armour = 2", "no effect on an item whose type is \"material\""},
      {"death_chance = 20", "steps = 20", "no effect on a sting ability"},
      {"sells = [", "attack = [", "no effect on a creature whose role is \"merchant\""},
      {"at = \"anvil\"", "at = \"rat\"", "bench"},
  };
  const std::string text = every_key_text();
  for (const Mistake& mistake : mistakes) {
    const int line = Place::at_offset("", text, text.find(mistake.right)).line;
    Warnings warnings;
    EXPECT_THAT(error_of([&] {
                  read_playable_board(replaced(text, mistake.right, mistake.wrong), "b.board", warnings);
                }),
                AllOf(StartsWith("b.board:" + std::to_string(line) + ":"), HasSubstr(mistake.message)));
  }
}

TEST(CatalogErrors, NothingMayContainItself) {
  const auto refusal = [](const std::string& text) { return error_of([&] { catalog_from(text); }); };
  EXPECT_THAT(refusal("table = [{ name = 'a', entries = [{ table = 'a' }] }]"),
              names("c.toml:1:12", "contains itself (a > a)"));
  EXPECT_THAT(refusal("table = [{ name = 'a', entries = [{ table = 'b' }] }, { name = 'b', entries = [{ "
                      "table = 'a' }] }]"),
              HasSubstr("(a > b > a)"));
  const std::string items = "item = [{ name = 'a' }, { name = 'b' }]\n";
  EXPECT_THAT(refusal(items + "recipe = [{ makes = 'a', needs = { a = 1 } }]"),
              names("c.toml:2:", "(a > a)"));
  EXPECT_THAT(
      refusal(items + "recipe = [{ makes = 'a', needs = { b = 1 } }, { makes = 'b', needs = { a = 1 } }]"),
      HasSubstr("(a > b > a)"));
}

TEST(CatalogErrors, TablesAreBoundedInDepthAndYield) {
  const auto chain = [](int depth, int rolls) {
    std::string text;
    for (int index = 1; index <= depth; ++index) {
      text += "[[table]]\nname = 't" + std::to_string(index) + "'\nrolls = " + std::to_string(rolls) +
              "\nentries = [{ ";
      text += index == depth ? "item = 'gold' }]\n" : "table = 't" + std::to_string(index + 1) + "' }]\n";
    }
    return error_of([&] { catalog_from(text); });
  };
  EXPECT_EQ(chain(64, 1), "no error");
  EXPECT_THAT(chain(65, 1), HasSubstr("64 deep"));
  EXPECT_EQ(chain(4, 10), "no error");
  EXPECT_THAT(chain(60, 10), HasSubstr("over the limit of 10000"));
}

TEST(CatalogErrors, DamagedTextIsReadOrRefusedAndWhatIsReadCanBeWritten) {
  const std::string whole = every_key_text();
  check_property(300, [&](Dice& roll) {
    std::string text = whole;
    text.replace(to_index(roll.below(static_cast<int>(text.size()))), to_index(roll.below(4)), 1,
                 roll.pick(std::string_view("[]{}\"=.,#-09r\n")));
    Warnings warnings;
    Board board;
    if (error_of([&] { board = read_board(text, "b.board", warnings); }) != "no error") return;
    EXPECT_EQ(read_board(write_board(board), "b.board", warnings), board);
  });
}

TEST_F(CatalogFiles, AZoneIsNeededOnlyWhereItsCreatureCanAppear) {
  const std::string catalog =
      "\n[[creature]]\nname = 'egg'\nglyph = 'E'\nphase = [{ spawns = { rat = 1 } }]\n" +
      std::string(kRatRow) + "movement = 'roam'\nboundary = 'pen'\n";
  EXPECT_EQ(refusal("a.board", "J -" + catalog), "no error");
  EXPECT_THAT(refusal("a.board", "JE-" + catalog), names("a.board:10:1", "unknown zone 'pen'"));
  // The editor must be able to open it, to draw the zone.
  read_board("JE-" + catalog, "a.board", warnings);
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("unknown zone 'pen'")));
}

TEST_F(CatalogFiles, OnlyAGateOrAnExitTakesALock) {
  EXPECT_THAT(refusal("a.board", "JX-\n[[door]]\nrow = 1\ncolumn = 2\nsealed = true"),
              names("a.board:2:", "cannot be locked"));
}

TEST_F(CatalogFiles, StagesShareOneCatalogThatIsWrittenOnce) {
  scratch.write("sub/beasts.toml", kRatRow);
  const std::string stages =
      "[[stage]]\ngrid = 'Jrk-'\n[[stage]]\ngrid = 'Jr-'\nitem = [{ name = 'key', glyph = 'k' }]\ncreature = "
      "[{ name = 'rat', glyph = 'r' }]\n";
  const Game game = load("a.game", "format = 1\ncatalog = ['sub/beasts.toml']\n" + stages);
  EXPECT_EQ(game.boards[0].catalog, game.boards[1].catalog);
  EXPECT_THAT(names_of(game.catalog().creatures), ElementsAre("monster", "rat"));
  const std::string text = write_game(game);
  EXPECT_EQ(text.find("[[creature]]"), text.rfind("[[creature]]"));
  EXPECT_EQ(read_embedded_game(text, "a.save", warnings), game);
  EXPECT_THAT(refusal("a.game", "format = 1\ncatalog = 'sub/beasts.toml'\n" +
                                    replaced(stages, "'r' }", "'r', attack = 1 }")),
              AllOf(names("a.game:8:", "defined differently"), HasSubstr("beasts.toml:2:1")));
}

TEST_F(CatalogFiles, OnlyTomlBeneathTheLevelsFolderIsIncluded) {
  const Path outside = scratch.write("outside.toml", kRatRow);
  scratch.write("in/notes.txt", kRatRow);
  scratch.write("in/nested.toml", "catalog = 'other.toml'");
  std::filesystem::create_symlink(outside, scratch.path() / "in/link.toml");
  const auto including = [&](const std::string& name) {
    return refusal("in/a.board", "J-\n[board]\ncatalog = '" + name + "'");
  };
  for (const std::string& name :
       {std::string("../outside.toml"), std::string("link.toml"), outside.string()}) {
    EXPECT_THAT(including(name), names("a.board:3:1", "leads outside"));
  }
  EXPECT_THAT(including("notes.txt"), HasSubstr("not a .toml"));
  EXPECT_THAT(including("gone.toml"), HasSubstr("cannot find"));
  EXPECT_THAT(including("nested.toml"), names("nested.toml:1:1", "cannot name another"));
  EXPECT_THAT(error_of([&] {
                read_embedded_game("format = 1\ncatalog = 'outside.toml'",
                                   (scratch.path() / "a.save").string(), warnings);
              }),
              HasSubstr("cannot name a catalog file"));
}

TEST(CatalogRewriting, ChangesFixturesAndLeavesTheCatalogsText) {
  const std::string text = every_key_text();
  const std::size_t rows = text.find("[[creature]]");
  check_property(60, [&](Dice& roll) {
    Board board = parsed_board(text);
    if (roll.one_in(2)) board.legend['='] = {"tail"};
    if (roll.one_in(2)) board.legend['R'] = {"cleric"};
    if (roll.one_in(2)) board.grid[{1, 3}] = piece_drawn_as(board, 'k').value();
    if (roll.one_in(2)) board.zones[1].area = {{1, 1}, {1, 2}};
    if (roll.one_in(2)) board.zones.insert(board.zones.begin() + roll.below(4), {"new", {{2, 2}, {2, 2}}});
    if (roll.one_in(2)) board.signs.clear();
    if (roll.one_in(2)) board.signs[{1, roll.between(1, 2)}] = "A \"new\" sign";
    if (roll.one_in(2)) board.locks.at({11, 4}) = {"out", true, {{"tail", 2}}, {}, "", {1, kMostLevel}};
    if (roll.one_in(2)) board.locks.at({6, 4}).sealed = false;
    if (roll.one_in(2)) {
      board.locks.erase({2, 4});
      std::erase_if(board.zones, [](const Zone& zone) { return zone.name == "porch"; });
    }
    const std::string rewritten = rewrite_board(text, board);
    EXPECT_EQ(parsed_board(rewritten), board) << rewritten;
    EXPECT_THAT(rewritten, HasSubstr(text.substr(rows)));
  });
}

TEST_F(CatalogFiles, RewritingKeepsTheIncludeUnlessARowChanges) {
  scratch.write("beasts.toml", kRatRow);
  const std::string text = "Jr-\n\n[board]\ncatalog = 'beasts.toml' # shared\n";
  const SourceFile file = on_disk(scratch.path() / "a.board");
  Board board = read_board(text, file, warnings);
  EXPECT_THAT(with_proof(text, Proof{"66", {}, {}, {}, "knight"}, file),
              AllOf(StartsWith(text), HasSubstr("class = \"knight\"")));
  set_catalog(board, catalog_from(kRatRow + std::string("[[item]]\nname = 'key'")));
  EXPECT_EQ(rewrite_board(text, board, file), text + "\n[[item]]\nname = \"key\"\n");
  set_catalog(board, catalog_from(kRatRow + std::string("attack = 3")));
  EXPECT_EQ(read_board(rewrite_board(text, board, file), file, warnings), board);
  Board bare = parsed_board("J-");
  bare.credits.name = "Cellar";
  EXPECT_EQ(parsed_board(rewrite_board(every_key_text(), bare)), bare);
}

}  // namespace
}  // namespace grotto::testing
