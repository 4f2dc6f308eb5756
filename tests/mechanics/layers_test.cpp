#include "formats/catalog/rows.hpp"
#include "mechanics/plain_matcher.hpp"
#include "play/view/scene.hpp"
#include "run/board_snapshot.hpp"
#include "solve/search/packed_state.hpp"
#include "solve/solve.hpp"
#include "support/invariants.hpp"
#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

// The toy's tiles in a catalog of 205 layers, of which the last two have the plain matcher's further tiles.
Board deep_board(const Rows& rows, std::string_view rules, std::string_view more = kLoadGroup) {
  Board board = toy_board(rows, kPush, {}, {"preset=puzzle"});
  Catalog catalog;
  catalog.tiles = board.catalog->tiles;
  for (std::size_t count = 0; count < 200; ++count)
    catalog.add_layer(fmt::format("unused_{}", count), count % 4);
  const LayerId roots = catalog.add_layer("roots", catalog.height_of(LayerId::Mark));
  const LayerId clouds = catalog.add_layer("clouds", catalog.layers.size());
  for (const auto& [name, glyph, layer] :
       {std::tuple("root", 'f', roots), std::tuple("pipe", 'q', roots), std::tuple("haze", 'h', clouds),
        std::tuple("smoke", 'k', clouds)}) {
    OwnTile& tile = catalog.tiles.emplace_back();
    tile.name = name;
    tile.glyph = glyph;
    tile.layer = layer;
  }
  const toml::table mechanic = parse_toml(fmt::format("rules = '''\n{}\n'''\n{}", rules, more), "deep.toml");
  catalog.mechanics.emplace_back().name = "toy";
  Warnings ignored;
  read_mechanics({RowSource{Fields(mechanic), "toy", Place::whole("deep.toml")}}, catalog, {}, ignored);
  set_catalog(board, SharedCatalog(std::move(catalog)));
  return board;
}

void add_to_cell(Board& board, Point at, char glyph) {
  Stack stack = stack_of(board, board.grid[at]);
  stack.cover_with(stack_drawn_as(board, glyph).value());
  board.grid[at] = piece_for(board, stack);
}

Rows layer_with(const Scene& scene, char glyph) {
  const Board& board = *scene.stage.board;
  return layer_rows(scene.state, stack_drawn_as(board, glyph).value().top(*board.catalog), board);
}

TEST(ManyLayers, PlayAsInThePlainMatcherAndSurviveSavingAndPacking) {
  int changed = 0;
  check_property(400, [&](Dice& roll) {
    const std::vector<PlainRule> rules = random_rules(roll, PlainLayers::Five);
    const int width = roll.between(2, 5);
    const Rows rows = random_toy_rows(roll, {width, roll.between(1, 4)});
    SCOPED_TRACE(text_of(rules) + fmt::format("{}", fmt::join(rows, "|\n")));
    Board board = deep_board(rows, text_of(rules));
    PlainBoard plain(rows);
    for_each_point(board.grid.size(), [&](Point p) {
      for (const std::string_view glyphs : {"fq ", "hk "}) {
        const char glyph = roll.pick(glyphs);
        if (glyph == ' ') continue;
        add_to_cell(board, p, glyph);
        plain.put(p, glyph);
      }
    });
    Scene scene(board);
    const BoardState start = scene.state;
    for (int count = 0; count < 4; ++count) {
      const std::size_t move = to_index(roll.below(5));
      if (!plain.step(rules, "udlr "[move])) return;
      scene.play(std::string(1, "82465"[move]));
      if (scene.state.outcome != Outcome::Playing) return;
      ASSERT_EQ(scene.rows(), plain.topmost());
      for (const char glyph : {'x', 'f', 'm', 'h'})
        ASSERT_EQ(layer_with(scene, glyph), plain.layer_with(glyph));
      changed += scene.work.rules.fired.empty() ? 0 : 1;
    }
    check_invariants(scene.stage, scene.state);
    BoardState unpacked;
    PackedState(scene.state, start).unpack(start, unpacked);
    ASSERT_EQ(checksum(unpacked), checksum(scene.state));
    if (roll.one_in(8)) {
      ASSERT_EQ(checksum(board_from_json(board_to_json(scene.state), scene.stage)), checksum(scene.state));
    }
  });
  EXPECT_GT(changed, 80);
}

TEST(ManyLayers, CountInTheChecksumAndAreTakenBackByCancel) {
  Board board = deep_board({"J "}, "[ > hero haze ] -> [ > hero smoke ]\nlate [ smoke no hero ] -> cancel");
  const std::uint64_t bare = checksum(Scene(board).state);
  add_to_cell(board, {}, 'h');
  Scene scene(board);
  EXPECT_NE(checksum(scene.state), bare);
  EXPECT_TRUE(scene.play("6").reported(EventKind::Cancelled));
  EXPECT_EQ(layer_with(scene, 'h'), Rows{"h "});
}

TEST(ManyLayers, AreSeenAndNamedInTheirOrder) {
  Board board = deep_board({"JP"}, kPush);
  for (const char glyph : {'h', 'm', 'f'}) add_to_cell(board, {1, 0}, glyph);
  EXPECT_EQ(in_words(*board.catalog, stack_of(board, board.grid[{1, 0}])),
            "haze on crate on mist on root on goal");
  const Scene scene(board);
  for (const CellView& cell : {scene_of(board).at({1, 0}), scene_of(scene.stage, scene.state).at({1, 0})}) {
    std::string glyphs;
    for (const OwnTileView own : cell.own_tiles) glyphs += own.glyph;
    EXPECT_EQ(glyphs, "xfmBh");
  }
}

TEST(ManyLayers, TheSolverPushesACloudOnToARoot) {
  Board board =
      deep_board({"J    "}, "[ > hero | haze ] -> [ > hero | > haze ]", "win = ['all haze on root']");
  add_to_cell(board, {1, 0}, 'h');
  add_to_cell(board, {4, 0}, 'f');
  const Scene scene(board);
  SearchBudget budget(10'000);
  const Verdict verdict = solve({scene.stage, scene.state}, budget);
  ASSERT_EQ(verdict.answer, Answer::Beatable);
  EXPECT_EQ(moves_to_win({scene.stage, scene.state}, verdict.moves), verdict.moves.size());
}

TEST(CompiledRules, AreSharedByStagesWithOtherMechanics) {
  Board board = board_in(stock_text({"J -"}, "'crates', 'ice'"), {});
  const Stage both(board);
  board.mechanics = {"ice"};
  const Stage one(board);
  EXPECT_EQ(one.program->compiled, both.program->compiled);
  EXPECT_EQ(one.program->mechanics.size(), 1U);
}

}  // namespace
}  // namespace grotto::testing
