#include "edit/draft/stage_import.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "campaign/campaign.hpp"

namespace grotto {
namespace {

constexpr int kMostFloorsStaged = 100;
// Endless caves list no floors.
constexpr int kCavesStaged = 10;

// The first dungeon's, and then those of each dungeon that a door or a last floor leads on to.
std::vector<Board> floors_in_order(const Campaign& campaign) {
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  std::vector<int> route{0};
  const auto lead_on = [&](const std::string& name) {
    const std::optional<int> next = find_dungeon(dungeons, name);
    if (next && std::count(route.begin(), route.end(), *next) == 0) route.push_back(*next);
  };
  std::vector<Board> floors;
  // The route grows meanwhile.
  for (std::size_t visited = 0; visited < route.size();) {
    const int index = route[visited++];
    const Dungeon& dungeon = dungeons[to_index(index)];
    for (int depth = 1; depth <= std::max(1, dungeon.floor_count()) && floors.size() < kMostFloorsStaged;
         ++depth) {
      Board& floor = floors.emplace_back(*campaign.floor(campaign.first_key({index, depth}))->board);
      for (const auto& door : std::exchange(floor.destinations, {})) lead_on(door.second);
    }
    lead_on(dungeon.leads_to);
  }
  return floors;
}

std::vector<Board> first_floors(const Campaign& campaign) {
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  const int count =
      dungeons.empty() ? kCavesStaged : std::clamp(dungeons.front().floor_count(), 1, kMostFloorsStaged);
  std::vector<Board> floors;
  floors.reserve(to_index(count));
  for (int index = 0; index < count; ++index)
    floors.push_back(*campaign.stage(campaign.first_stage() + index)->board);
  return floors;
}

}  // namespace

Overrides supplies_for_stage(const std::vector<Board>& stages, std::size_t index) {
  Overrides supplies;
  std::size_t origin = index;
  while (origin > 0 && (origin >= stages.size() || stages[origin].settings.resolve().carry)) --origin;
  if (origin == index) return supplies;
  const Settings first = settings_for(stages[origin], {}, {});
  for (const SettingInfo& setting : setting_table()) {
    if (is_supply(setting)) supplies.set(setting, setting.read(first));
  }
  return supplies;
}

void hand_down_credits(const Credits& game, std::vector<Board>& stages) {
  for (Board& stage : stages) {
    if (stage.credits.author.empty()) stage.credits.author = game.author;
    if (stage.credits.license.empty()) stage.credits.license = game.license;
  }
}

std::vector<Board> stages_of(Game game, const Overrides& settings, const std::string& file,
                             Warnings& warnings) {
  if (!game.endless && !game.is_world()) {
    game.impose(settings);
    hand_down_credits(game.credits, game.boards);
    return std::move(game.boards);
  }
  const Campaign campaign(std::move(game), settings);
  std::vector<Board> floors = campaign.is_world() ? floors_in_order(campaign) : first_floors(campaign);
  hand_down_credits(campaign.game().credits, floors);
  warnings.add(
      Place::whole(file),
      fmt::format("it becomes {}, with no quests, portals or new floors; compose it alone to keep those",
                  counted(std::ssize(floors), "fixed stage")));
  return floors;
}

}  // namespace grotto
