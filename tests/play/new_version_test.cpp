#include "play/progress/new_version.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "sim/glyph_rows.hpp"
#include "support/games.hpp"
#include "support/written_board.hpp"

namespace grotto::testing {
namespace {

std::shared_ptr<const Campaign> game_of(const Rows& stages, const SharedCatalog& catalog = {}) {
  std::vector<Board> boards;
  for (const std::string& row : stages) boards.emplace_back(board_from({row})).catalog = catalog;
  return campaign_of(std::move(boards));
}

// Two steps into the third stage.
std::string carried(const Rows& stages, const SharedCatalog& catalog = {}) {
  const CarriedRun result = carried_into(*game_of(stages, catalog),
                                         played(game_of({"J$-", "J $-", "J   $-"}, catalog), "66 666 66"));
  const RunState& state = result.run.state();
  return fmt::format("{} {}{}", state.stage_index + 1, glyph_rows(state.board).at(0),
                     result.change.empty() ? " whole" : "");
}

TEST(NewVersions, ARunStandsWhereItStoodIfOnlyLaterStagesChanged) {
  EXPECT_EQ(carried({"J$-", "J $-", "J   $-", "J$ -"}), "3   J $- whole");
}

TEST(NewVersions, AChangedStageIsSkippedIfItWasSolvedAndBegunAgainIfNot) {
  EXPECT_EQ(carried({"J$ -", "J $-", "J   $-"}), "3   J $-");
  EXPECT_EQ(carried({"J$ -", "J$-", "J $-", "J   $-"}), "4   J $-");
  EXPECT_EQ(carried({"J$-", "J $-", "J  $ -"}), "3 J  $ -");
  EXPECT_EQ(carried({"J$-", "J $-"}), "2 J $-");
}

SharedCatalog catalog_with(const std::string& items) {
  return written_board(
             "J$-\n[board]\ncatalog = 'catalog.toml'\n",
             items +
                 "[[item]]\nname = 'cap'\nslot = 'helmet'\n[[class]]\nname = 'hero'\nitems = { cap = 1 }\n")
      .catalog;
}

TEST(NewVersions, AHeroWhoOwnsThingsGoesBackToTheFirstChange) {
  EXPECT_EQ(carried({"J$-", "J$ -", "J   $-"}, catalog_with("")), "2 J$ -");
}

TEST(NewVersions, NewRowsInTheCatalogCostNothing) {
  const Rows stages{"J$-", "J $-"};
  const CarriedRun result = carried_into(*game_of(stages, catalog_with("[[item]]\nname = 'new'\n")),
                                         played(game_of(stages, catalog_with("")), "66 e(cap) 6"));
  EXPECT_EQ(result.change, "");
  EXPECT_EQ(format_moves(result.run.moves(), result.run.campaign().catalog()), "66e(cap)6");
}

}  // namespace
}  // namespace grotto::testing
