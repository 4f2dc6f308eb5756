#include <fmt/format.h>

#include "edit/draft/draft.hpp"
#include "formats/catalog/merger.hpp"
#include "formats/native/game_file.hpp"
#include "formats/reading.hpp"
#include "model/stack.hpp"
#include "storage/recomposition.hpp"
#include "support/property.hpp"
#include "support/scene.hpp"

namespace grotto::testing {
namespace {

std::string one_of(Dice& roll, const std::vector<std::string>& choices) { return roll.pick(choices); }

// Boards like this share few enough names and glyphs that any two clash somehow.
Board clashing_board(Dice& roll) {
  const std::string tile = one_of(roll, {"barrel", "crate", "load"});
  const std::string creature = one_of(roll, {"rat", "bat"});
  const bool has_stock = roll.one_in(2);
  std::string glyphs = "BRk";
  std::rotate(glyphs.begin(), glyphs.begin() + roll.between(0, 2), glyphs.end());
  const std::string pieces = "    " + glyphs + glyphs.front() + (has_stock ? "xP" : "");
  std::string text = "XXXXXXX\n";
  for (int row = 0; row < 3; ++row) {
    text += row == 1 ? "XJ" : "X ";
    for (int column = 0; column < 4; ++column) text += roll.pick(pieces);
    text += "X\n";
  }
  text += "XXXXX-X\n";
  if (has_stock) text += "[board]\nmechanics = ['crates']\n[legend]\nP = ['goal', 'crate']\n";
  text += fmt::format("[[tile]]\nname = '{}'\nglyph = '{}'\n{}\n", tile, glyphs[0],
                      one_of(roll, {"", "traits = ['pushable']", "colour = '#102030'"}));
  text += fmt::format("[[creature]]\nname = '{}'\nglyph = '{}'\nattack = {}\nhealth = 1\ndrops = 'loot'\n",
                      creature, glyphs[1], roll.between(1, 2));
  text += fmt::format("[[item]]\nname = 'key'\nglyph = '{}'\nprice = {}\n", glyphs[2], roll.between(1, 2));
  text += "[[table]]\nname = 'loot'\nentries = [{ item = 'key' }]\n";
  text += fmt::format("[[mechanic]]\nname = 'own'\ngroups = {{ {0} = ['{1}'] }}\nrules = '{2}'\n",
                      tile == "load" ? "heap" : "load", tile,
                      fmt::format(fmt::runtime(one_of(roll, {"[ > hero | {0} ] -> [ > hero | > {0} ]",
                                                             "[ > hero | {0} ] -> [ > hero | ] give key",
                                                             "[ > hero | {0} ] -> hurt 7 (a \"{0})"})),
                                  tile == "load" ? "heap" : "load"));
  Warnings ignored;
  return read_board(text, "a.board", ignored);
}

// What a player is told of each cell, which no change of name or glyph may alter.
std::vector<std::string> as_seen(const Scene& scene) {
  const Catalog& catalog = scene.stage.catalog();
  const Terrain& terrain = scene.state.terrain;
  std::vector<std::string> seen{std::to_string(scene.hero().kit.health)};
  for_each_point(terrain.size(), [&](Point p) {
    const Cell cell = scene.at(p);
    seen.emplace_back(cell.top == Tile::Own ? catalog[cell.own_id()].title
                      : cell.top == Tile::Monster
                          ? catalog[scene.state.creatures[cell.actor_number()].kind].title
                          : std::string(info(cell.top).name));
    if (const TileId ground = terrain.flat(terrain.index_of(p)).on(LayerId::Ground); ground != TileId::None)
      seen.push_back(catalog[ground].title);
  });
  for (const auto& pile : scene.state.piles) seen.push_back(catalog[pile.amount.item].title);
  return seen;
}

void expect_to_play_alike(Dice& roll, const Board& stage, const Board& board) {
  Scene composed(stage);
  Scene alone(board);
  for (int step = 0; step < 12; ++step) {
    ASSERT_EQ(as_seen(composed), as_seen(alone));
    const std::string move = one_of(roll, {"6", "6", "8", "2", "4"});
    composed.play(move);
    alone.play(move);
  }
}

using Composing = LevelFiles;

TEST_F(Composing, AStagePlaysAsItsBoardDidAndComposingAgainChangesNothing) {
  check_property(25, [&](Dice& roll) {
    const Path file = scratch.write("a.game", "");
    const auto compose = [&](const std::vector<Board>& boards) {
      Game game;
      game.boards = boards;
      share_one_catalog(game.boards, std::vector<std::string>(boards.size(), "a.board"), warnings);
      const Recomposition::Script script = Recomposition(on_disk(file), game, warnings).script();
      EXPECT_FALSE(script.is_afresh);
      scratch.write("a.game", script.text);
      return script.text;
    };
    // The second game is composed over the rows of the first.
    for (int round = 0; round < 2; ++round) {
      const std::vector boards{clashing_board(roll), clashing_board(roll), clashing_board(roll)};
      const std::string text = compose(boards);
      const Game game = read_game(text, on_disk(file), warnings);
      for (std::size_t index = 0; index < boards.size(); ++index)
        expect_to_play_alike(roll, game.boards[index], boards[index]);
      EXPECT_EQ(compose(boards), text);
    }
  });
}

TEST_F(Composing, AStageAddedInTheEditorPlaysAsItsBoardDid) {
  check_property(25, [&](Dice& roll) {
    const std::vector boards{clashing_board(roll), clashing_board(roll), clashing_board(roll)};
    Draft draft = Draft::new_game("a.game");
    for (const Board& board : boards) draft.insert(0, {board});
    const Game game = read_game(draft.text(), "a.game", warnings);
    for (std::size_t index = 0; index < boards.size(); ++index)
      expect_to_play_alike(roll, game.boards[boards.size() - 1 - index], boards[index]);
  });
}

std::vector<Board> under_one_catalog(const std::string& one, const std::string& other) {
  std::vector boards{parsed_board(one), parsed_board(other)};
  Warnings ignored;
  share_one_catalog(boards, {"a.board", "c.board"}, ignored);
  return boards;
}

TEST(CatalogMerging, JoinsEqualRows) {
  const std::string rat = "J-\n[[creature]]\nname = 'rat'\nglyph = 'r'\n";
  const std::string more = rat + "[[item]]\nname = 'key'";
  EXPECT_EQ(under_one_catalog(rat, more)[0].catalog, parsed_board(more).catalog);
}

TEST(CatalogMerging, LocksAndProofsFollowARenamedItem) {
  const Board board =
      under_one_catalog("J-\n[[item]]\nname = 'key'\nprice = 1",
                        "JkD-\n[[item]]\nname = 'key'\nglyph = 'k'\n[proof]\nmoves = '6u(key)66'\n"
                        "[[door]]\nrow = 1\ncolumn = 3\nneeds = { key = 1 }")[1];
  EXPECT_EQ(name_of(*board.catalog, stack_of(board, board.grid[{1, 0}]).object), "key_2");
  EXPECT_TRUE(board.locks.at({2, 0}).needs.contains("key_2"));
  EXPECT_EQ(board.proof.value_or(Proof{}).moves, "6u(key_2)66");
}

TEST(CatalogMerging, NamesBothFilesWhoseSingleTablesDiffer) {
  EXPECT_THAT(error_of([] { under_one_catalog("J-\n[points]\nwin = 1", "J-\n[points]\nwin = 2"); }),
              AllOf(StartsWith("c.board: [points]"), HasSubstr("a.board")));
}

}  // namespace
}  // namespace grotto::testing
