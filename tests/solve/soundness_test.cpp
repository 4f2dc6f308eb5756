#include <fmt/core.h>
#include <gmock/gmock.h>

#include "sim/glyph_rows.hpp"
#include "solve/solve.hpp"
#include "support/plain_search.hpp"
#include "support/property.hpp"
#include "support/random_board.hpp"
#include "support/written_board.hpp"

namespace grotto::testing {
namespace {

TEST(Solver, AgreesWithPlainExhaustiveSearchOnRandomBoards) {
  int beatable = 0;
  int impossible = 0;
  check_property(600, [&](Dice& roll) {
    const int width = roll.between(2, 5);
    Board board = random_board(roll, {width, roll.between(2, 4)});
    const Point exit{roll.below(width), board.grid.height() - 1};
    if (board.grid[exit].tile != Tile::Hero) board.grid[exit] = {Tile::ClosedExit};
    const Stage stage(board);
    const BoardState start = stage.begin(Kit::starting(stage.settings));

    SearchBudget budget(20'000);
    const Verdict verdict = solve({stage, start}, budget);
    if (verdict.answer == Answer::Beatable) {
      ++beatable;
      ASSERT_EQ(moves_to_win({stage, start}, verdict.moves), verdict.moves.size());
      return;
    }
    const std::optional<bool> truth = plainly_winnable(stage, start);
    if (verdict.answer == Answer::Impossible) {
      impossible += truth.has_value() ? 1 : 0;
      ASSERT_FALSE(truth.value_or(false)) << verdict.reason << ::testing::PrintToString(glyph_rows(board));
    } else {
      ASSERT_FALSE(truth.has_value()) << ::testing::PrintToString(glyph_rows(board));
    }
  });
  EXPECT_GT(beatable, 50);
  EXPECT_GT(impossible, 50);
}

std::string random_catalog(Dice& roll) {
  return fmt::format(R"(
class = [{{ name = "hero", health = {}, attack = {}, critical = 30, arrows = {}, teleports = 0 }}]
item = [{{ name = "key", type = "key", glyph = "k", price = 2 }}, {{ name = "ore", glyph = "i", price = 4 }},
        {{ name = "blink", type = "potion", teleports = 1, health = 80, glyph = "y" }},
        {{ name = "mail", slot = "chest", health = 60, attack = 9, glyph = "m" }}]
table = [{{ name = "loot", entries = [{{ item = "{}" }}, {{ creature = "king" }}, {{ weight = 1 }}] }}]
recipe = [{{ makes = "key", needs = {{ ore = 1 }} }}]
creature = [
  {{ name = "rat", glyph = "r", health = 4, attack = {}, drops = "loot", movement = "{}" }},
  {{ name = "nest", glyph = "N", health = 2, movement = "stand", phase = [{{ spawns = {{ rat = 1 }} }}] }},
  {{ name = "king", health = 2, phase = [{{ opens = "vault" }}] }},
  {{ name = "bench", glyph = "T", role = "bench" }},
  {{ name = "trader", glyph = "K", role = "merchant", sells = "key" }}]
)",
                     roll.pick(std::array{10, 90}), roll.pick(std::array{0, 2, 5}), roll.below(2),
                     roll.pick(std::array{"key", "ore", "blink"}), roll.pick(std::array{1, 6, 200}),
                     roll.pick(std::array{"stand", "chase"}));
}

// The hero is at the top left, and the exit at the bottom right. It or a gate is locked.
Board random_encounter(Dice& roll) {
  const int width = roll.between(3, 5);
  std::vector<std::string> rows(to_index(roll.between(1, 2)));
  for (std::string& row : rows) {
    while (std::ssize(row) < width) row += roll.pick(std::string_view("    XXXookiiymrNTK!"));
  }
  const int door = roll.between(width - 1, width);
  rows.front().front() = 'J';
  rows.back()[to_index(door - 1)] = 'D';
  rows.back().back() = '-';
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  text += fmt::format(
      "\n[board]\ncatalog = 'catalog.toml'\n[rules]\nrequiredCount = 0\ntimeLimit = {}\n"
      "[[door]]\nname = 'vault'\nrow = {}\ncolumn = {}\n{}",
      roll.pick(std::array{0, 1}), rows.size(), door,
      roll.pick(std::array{"needs = { key = 1 }", "needs = { ore = 2 }", "sealed = true"}));
  return written_board(text, random_catalog(roll));
}

TEST(Solver, NeverCallsAWinnableBoardWithACatalogImpossible) {
  int beatable = 0;
  int impossible = 0;
  check_property(200, [&](Dice& roll) {
    const Stage stage(random_encounter(roll));
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    SearchBudget budget(10'000);
    const Verdict verdict = solve({stage, start}, budget);
    if (verdict.answer == Answer::Beatable) {
      ++beatable;
      ASSERT_EQ(moves_to_win({stage, start}, verdict.moves), verdict.moves.size());
    } else if (verdict.answer == Answer::Impossible) {
      ++impossible;
      ASSERT_FALSE(plainly_winnable(stage, start).value_or(false))
          << verdict.reason << ::testing::PrintToString(glyph_rows(*stage.board));
    }
  });
  EXPECT_GT(beatable, 30);
  EXPECT_GT(impossible, 30);
}

}  // namespace
}  // namespace grotto::testing
