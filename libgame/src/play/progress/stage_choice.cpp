#include "play/progress/stage_choice.hpp"

#include <algorithm>

namespace grotto {
namespace {

bool asks_for_fresh_seeds(const Campaign& campaign) {
  const Game& game = campaign.game();
  return (game.boards.empty() ? game.settings : game.boards.front().settings)
      .under(campaign.overrides())
      .resolve()
      .fresh_seed;
}

}  // namespace

// Play starts in a game's first dungeon, and dungeons know each other by name. Rotating keeps their order, so
// picking the game's own first dungeon later gives back the game as it was.
Game starting_in(Game game, int dungeon) {
  if (dungeon == 0) return game;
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

std::shared_ptr<const Campaign> from_the_start(const Campaign& campaign) {
  Overrides settings = campaign.overrides();
  settings.erase(&Settings::level);
  RunSetup setup = campaign.setup();
  setup.engine = kCurrentEngine;
  std::shared_ptr<const Game> game = campaign.shared_game();
  // The floors that a saved endless game carries are counted from where that run began.
  if (game->endless) game = std::make_shared<const Game>(game->reseeded(game->endless->seed));
  return std::make_shared<const Campaign>(std::move(game), settings, setup);
}

std::shared_ptr<const Campaign> from_floor(const Campaign& campaign, int dungeon, std::string_view depth) {
  std::shared_ptr<const Campaign> start = from_the_start(campaign);
  Overrides settings = start->overrides();
  settings.parse(&Settings::level, depth, Place::whole("the stage"));
  if (dungeon == 0 && settings.resolve().level == 1 && start->first_stage() == 0) return start;
  return std::make_shared<const Campaign>(
      dungeon == 0 ? start->shared_game() : std::make_shared<const Game>(starting_in(start->game(), dungeon)),
      settings, start->setup());
}

std::shared_ptr<const Campaign> on_seed(const Campaign& campaign, const std::string& seed) {
  Overrides settings = campaign.overrides();
  RunSetup setup = campaign.setup();
  setup.engine = kCurrentEngine;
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

}  // namespace grotto
