#include "play/stage_choice.hpp"

#include <algorithm>

namespace grotto {
namespace {

// Play starts in a game's first dungeon, and dungeons know each other by name. Rotating keeps their order, so
// picking the game's own first dungeon later gives back the game as it was.
Game starting_in(Game game, int dungeon) {
  const int count = static_cast<int>(game.dungeons.size());
  std::rotate(game.dungeons.begin(), game.dungeons.begin() + dungeon, game.dungeons.end());
  std::map<FloorKey, Board> floors;
  for (auto& carried : game.floors) {
    FloorKey key = carried.first;
    key.dungeon = (key.dungeon + count - dungeon) % count;
    floors.emplace(key, std::move(carried.second));
  }
  game.floors = std::move(floors);
  return game;
}

bool asks_for_fresh_seeds(const Campaign& campaign) {
  const Game& game = campaign.game();
  return (game.boards.empty() ? game.rules : game.boards.front().rules)
      .under(campaign.overrides())
      .resolve()
      .fresh_seed;
}

}  // namespace

Run run_from(const Run& run, int dungeon, std::string_view depth) {
  const Campaign& campaign = run.campaign();
  Overrides settings = campaign.overrides();
  settings.parse(&Settings::level, depth, Place::whole("the stage"));
  RunSetup setup = campaign.setup();
  setup.rules = kCurrentRules;
  std::shared_ptr<const Game> game = campaign.shared_game();
  // The floors that a saved endless game carries are counted from where that run began.
  if (game->endless) game = std::make_shared<const Game>(game->reseeded(game->endless->seed));
  if (dungeon != 0) game = std::make_shared<const Game>(starting_in(*game, dungeon));
  Run next(std::make_shared<const Campaign>(std::move(game), settings, setup));
  // It begins with the same kills.
  if (run.is_taken_over()) next.mark_taken_over();
  return next;
}

std::shared_ptr<const Campaign> on_seed(const Campaign& campaign, const std::string& seed) {
  Overrides settings = campaign.overrides();
  RunSetup setup = campaign.setup();
  setup.rules = kCurrentRules;
  if (campaign.is_endless()) {
    settings.erase(&Settings::seed);
    return std::make_shared<const Campaign>(campaign.game().reseeded(seed), settings, setup);
  }
  settings.parse(&Settings::seed, seed, Place::whole("the seed"));
  Game game = campaign.game();
  game.floors.clear();
  return std::make_shared<const Campaign>(std::move(game), settings, setup);
}

bool wants_fresh_seed(const Campaign& campaign) {
  return asks_for_fresh_seeds(campaign) && !campaign.overrides().contains(&Settings::seed);
}

bool has_use_for_seeds(const Campaign& campaign) {
  return campaign.generates_floors() || asks_for_fresh_seeds(campaign);
}

std::shared_ptr<const Campaign> afresh(const Campaign& campaign) {
  RunSetup setup = campaign.setup();
  setup.rules = kCurrentRules;
  return std::make_shared<const Campaign>(campaign.shared_game(), campaign.overrides(), setup);
}

}  // namespace grotto
