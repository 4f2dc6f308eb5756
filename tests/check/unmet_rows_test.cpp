#include <gtest/gtest.h>

#include "check/report.hpp"
#include "support/games.hpp"
#include "support/property.hpp"
#include "support/written_board.hpp"

namespace grotto::testing {
namespace {

Board random_room(Dice& roll) {
  Rows rows(4);
  for (std::string& row : rows) {
    while (row.size() < 7) row += roll.pick(std::string_view("          XXOso$:*"));
  }
  rows.front().front() = 'J';
  rows[1][3] = '$';
  rows.back().back() = '-';
  return board_from(rows, {"diagonals=false"});
}

std::vector<std::pair<int, int>> pars_and_difficulties(std::vector<Board> boards) {
  SearchBudget budget(3'000'000);
  std::vector<std::pair<int, int>> figures;
  for (const StageReport& stage : check_campaign(*campaign_of(std::move(boards)), 1, budget, 1).stages)
    figures.emplace_back(stage.par, stage.difficulty.points);
  return figures;
}

TEST(WhatIsNeverMet, AnUnusedItemChangesNoParOrDifficulty) {
  const SharedCatalog catalog =
      written_board("J$-\n\n[board]\ncatalog = 'catalog.toml'\n", "[[item]]\nname = 'key'\ntype = 'key'\n")
          .catalog;
  int won = 0;
  check_property(12, [&](Dice& roll) {
    std::vector<Board> boards{random_room(roll), random_room(roll)};
    const auto plain = pars_and_difficulties(boards);
    if (plain.empty()) return;
    ++won;
    boards.push_back(board_from({"J$ -"}));
    for (Board& board : boards) board.catalog = catalog;
    auto with_item = pars_and_difficulties(boards);
    with_item.resize(2);
    ASSERT_EQ(with_item, plain);
  });
  EXPECT_GT(won, 6);
}

}  // namespace
}  // namespace grotto::testing
