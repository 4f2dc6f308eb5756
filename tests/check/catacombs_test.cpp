#include <gmock/gmock.h>

#include <set>

#include "check/game_search.hpp"
#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

Game shipped_catacombs() {
  Warnings warnings;
  return load_level(source_path("games/catacombs.game"), warnings);
}

// Whether some row differs from a new one in this member.
template <typename Row, typename Member>
bool is_used(const std::vector<Row>& rows, Member Row::*member) {
  const Row usual{};
  return std::any_of(rows.begin(), rows.end(), [&](const Row& row) { return row.*member != usual.*member; });
}

template <typename Row, typename... Members>
void expect_used(const std::vector<Row>& rows, Members... members) {
  EXPECT_THAT(std::vector<bool>{is_used(rows, members)...}, ::testing::Each(true));
}

template <typename Part>
auto from_each_stratum(const Game& game, Part part) {
  std::vector<std::invoke_result_t<Part, const Stratum&>> parts;
  for (const Dungeon& dungeon : game.dungeons) {
    for (const Stratum& stratum : dungeon.strata) parts.push_back(part(stratum));
  }
  return parts;
}

TEST(Catacombs, UsesEveryPropertyOfADungeonAndAStratum) {
  const Game game = shipped_catacombs();
  using D = Dungeon;
  expect_used(game.dungeons, &D::name, &D::display_name, &D::parent_dungeon, &D::parent_town, &D::leads_to,
              &D::level_match, &D::level_offset, &D::monster_level_mult, &D::is_volatile, &D::bottomless);
  using S = Stratum;
  expect_used(from_each_stratum(game, [](const S& stratum) { return stratum; }), &S::floors,
              &S::name_override, &S::description, &S::weight, &S::pool, &S::monster_levels, &S::allow_portals,
              &S::allow_pet_return, &S::is_town, &S::dont_store, &S::no_random_quests, &S::camera_mult,
              &S::angle_offset, &S::cinematic, &S::grants, &S::completes, &S::fish, &S::quest_monsters,
              &S::quest_items, &S::quest_champions, &S::settings);
}

TEST(Catacombs, UsesEveryLayout) {
  const auto rulesets =
      from_each_stratum(shipped_catacombs(), [](const Stratum& stratum) { return stratum.ruleset; });
  expect_used(rulesets, &Ruleset::board, &Ruleset::width, &Ruleset::height, &Ruleset::vaults,
              &Ruleset::vault_count, &Ruleset::pieces);
  std::set<Layout> layouts;
  for (const Ruleset& ruleset : rulesets) {
    if (ruleset.board.empty()) layouts.insert(ruleset.layouts.begin(), ruleset.layouts.end());
  }
  EXPECT_EQ(layouts.size(), kLayoutNames.size());
}

TEST(Catacombs, UsesEveryPopulationByCountAndByArea) {
  const Game game = shipped_catacombs();
  for (std::size_t group = 0; group < kSpawnGroupNames.size(); ++group) {
    SCOPED_TRACE(kSpawnGroupNames[group]);
    expect_used(from_each_stratum(game, [&](const Stratum& stratum) { return stratum.populations[group]; }),
                &Population::count, &Population::per_cell);
  }
  expect_used(
      from_each_stratum(game, [](const Stratum& stratum) { return stratum[SpawnGroup::Monsters].from; }),
      &SpawnClass::randomized);
}

TEST(Catacombs, ItsProofWins) {
  const Game game = shipped_catacombs();
  EXPECT_TRUE(game.proof && still_wins(game, *game.proof));
}

TEST(Catacombs, OtherSeedsAreWonAtAFairLength) {
  for (const char* seed : {"seed=1", "seed=2", "seed=3"}) {
    const Campaign campaign(shipped_catacombs(), overrides_from({seed}));
    const RunState start = begin_run(campaign);
    SearchBudget budget(1'000'000);
    const Verdict verdict = solve_game(GameProblem::onward(campaign, start), budget);
    EXPECT_EQ(verdict.answer, Answer::Beatable) << seed << ": " << verdict.reason;
    EXPECT_THAT(verdict.moves.size(), ::testing::AllOf(::testing::Gt(1000U), ::testing::Lt(3000U))) << seed;
  }
}

}  // namespace
}  // namespace grotto::testing
