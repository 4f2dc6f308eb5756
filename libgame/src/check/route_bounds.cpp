#include "check/route_bounds.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "check/best_arrivals.hpp"
#include "check/route_distances.hpp"
#include "sim/step_parts.hpp"
#include "solve/bounds/impossibility.hpp"

namespace grotto {
namespace {

// This many cells are checked for obstacles even when the budget is over. The limit keeps a game of many huge
// boards from overrunning its time.
constexpr std::int64_t kCellsSeenForFree = 1'000'000;

std::optional<Verdict> obstacle_in_chain(const GameProblem& goal, SearchBudget& budget) {
  const Campaign& campaign = goal.campaign;
  ObtainableSet obtainable(campaign.catalog());
  obtainable.add(goal.from.board);
  for (int index = campaign.first_stage(); !campaign.catalog().is_plain() && index <= goal.last_index;
       ++index)
    obtainable.add(campaign.stage(index)->begin(goal.from.hero().kit)).add_sources(*campaign.stage(index));

  BestArrivals arrivals(goal);
  std::int64_t cells_seen = 0;
  for (int index = goal.from.stage_index; index <= goal.last_index; ++index) {
    if (cells_seen > kCellsSeenForFree && !budget.spend(0)) break;
    cells_seen += campaign.stage(index)->board->grid.size().area();
    if (auto obstacle = prove_impossible(*campaign.stage(index), arrivals.state(index), obtainable))
      return about_floor(std::move(*obstacle), campaign, campaign.first_key({0, index + 1}));
  }
  return std::nullopt;
}

// Whether some floor hands out supplies of its own.
bool restocks(const Game& game) {
  const auto names_carry = [](const auto& part) {
    return part.settings.contains(&Settings::carry) || part.settings.contains(&Settings::preset);
  };
  return names_carry(game) || std::any_of(game.drawings.begin(), game.drawings.end(), names_carry) ||
         std::any_of(game.dungeons.begin(), game.dungeons.end(), [&](const Dungeon& dungeon) {
           return std::any_of(dungeon.strata.begin(), dungeon.strata.end(), names_carry);
         });
}

bool has_charges(const Game& game) {
  for (const Dungeon& dungeon : game.dungeons) {
    for (const Stratum& stratum : dungeon.strata) {
      for (const Ruleset::Scatter& scatter : stratum.ruleset.pieces) {
        if (scatter.tile == Tile::Charge) return true;
      }
    }
  }
  return std::any_of(game.drawings.begin(), game.drawings.end(),
                     [](const Board& drawing) { return drawing.count(Tile::Charge) > 0; });
}

// Why the floor cannot be won even by a hero who brings everything that the game could give, if that can be
// shown.
std::optional<Verdict> obstacle_on(const Campaign& campaign, Site site) {
  const Game& game = campaign.game();
  const RunState start = begin_run(campaign);
  const std::shared_ptr<const Stage> floor = campaign.floor(campaign.first_key(site));
  // A portal may set the hero down across a corner, which saves time too.
  Stage lenient = *floor;
  lenient.settings.diagonals = true;
  lenient.last_step = 0;
  const int plenty = floor->board->grid.size().area();
  const bool jumps = has_charges(game) || !campaign.catalog().mechanics.empty() || !floor->settings.carry ||
                     restocks(game) || start.hero().kit.teleports > 0;
  const BoardState state = lenient.begin(Kit{kMostCatalogNumber, plenty, jumps ? plenty : 0});

  ObtainableSet obtainable(campaign.catalog());
  obtainable.add(start.board).add_all_but_unused_items(game.drawings).add_scattered(game.dungeons);
  std::optional<Verdict> verdict = prove_impossible(lenient, state, obtainable);
  return verdict ? std::optional(about_floor(std::move(*verdict), campaign, campaign.first_key(site)))
                 : std::nullopt;
}

// Follows the route only for as long as there is no choice, so that each floor is entered at its start.
std::optional<Verdict> obstacle_in_dungeons(const GameProblem& goal) {
  const Campaign& campaign = goal.campaign;
  const Game& game = campaign.game();
  std::set<int> passed;
  const auto is_passed = [&](int dungeon) { return passed.contains(dungeon); };
  const auto leads_back = [&](const std::string& name) {
    const std::optional<int> found = find_dungeon(game.dungeons, name);
    return !found || is_passed(*found);
  };
  // A hero who starts further down can climb to floors that were not passed.
  if (campaign.first_stage() > 0) return std::nullopt;
  for (Site site{0, 1}; !goal.ends_at(site);) {
    const Dungeon& dungeon = game.dungeons[to_index(site.dungeon)];
    if (site.depth > dungeon.floor_count() || !leads_back(dungeon.parent_dungeon) ||
        !leads_back(dungeon.parent_town))
      break;
    const Stratum& stratum =
        stratum_of(game.dungeons, stratum_at(game.dungeons, {site.dungeon, site.depth}, campaign.seed()));
    Exits exits = exits_in(game, stratum);
    if (std::any_of(exits.dungeons.begin(), exits.dungeons.end(), is_passed)) break;
    if (!stratum.ruleset.board.empty() && stratum.ruleset.pieces.empty()) {
      if (auto obstacle = obstacle_on(campaign, site)) return obstacle;
    }
    if (exits.dungeons.size() + (exits.has_stairs ? 1 : 0) != 1) break;
    if (exits.has_stairs && dungeon.has_floor(site.depth + 1)) {
      ++site.depth;
      continue;
    }
    passed.insert(site.dungeon);
    const std::optional<int> next =
        exits.has_stairs ? find_dungeon(game.dungeons, dungeon.leads_to) : *exits.dungeons.begin();
    if (!next || is_passed(*next)) break;
    site = {*next, 1};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Verdict> obstacle_on_every_route(const GameProblem& goal, SearchBudget& budget) {
  // Endless floors are all proven as they are made.
  if (goal.campaign.is_endless()) return std::nullopt;
  return goal.campaign.graph().is_chain() ? obstacle_in_chain(goal, budget) : obstacle_in_dungeons(goal);
}

Verdict about_floor(Verdict verdict, const Campaign& campaign, const FloorKey& floor) {
  verdict.dungeon = floor.dungeon;
  verdict.stage_index = floor.depth - 1;
  if (!campaign.graph().is_chain()) {
    verdict.reason =
        fmt::format("{}: {}", printable(campaign.floor(floor)->board->credits.name), verdict.reason);
  } else if (campaign.graph().dungeon(0).has_floor(2)) {
    verdict.reason = fmt::format("stage {}: {}", floor.depth, verdict.reason);
  }
  return verdict;
}

}  // namespace grotto
