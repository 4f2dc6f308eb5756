#include "gc/commands/dungeon_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/levels.hpp"

namespace grotto {
namespace {

constexpr int kDrawnFloorsShown = 5;

std::string links_of(const Dungeon& dungeon) {
  std::string links;
  if (!dungeon.parent_dungeon.empty()) links += "; under " + dungeon.parent_dungeon;
  if (!dungeon.parent_town.empty()) links += "; town " + dungeon.parent_town;
  if (!dungeon.leads_to.empty()) links += "; leads to " + dungeon.leads_to;
  return links + (dungeon.is_volatile ? "; volatile" : "") + (dungeon.bottomless ? "; bottomless" : "");
}

}  // namespace

DungeonFloor floor_for_new_hero(const Campaign& campaign, int dungeon, int depth) {
  const FloorKey key = campaign.first_key({dungeon, depth});
  DungeonFloor floor = make_dungeon_floor(campaign.game(), key, campaign.seed(), campaign.floor_settings());
  Warnings warnings;
  warn_if_thinned(campaign.game(), key, floor, warnings);
  print_warnings(warnings);
  return floor;
}

std::string floor_json(const Campaign& campaign, int dungeon, int depth, const DungeonFloor& floor) {
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  nlohmann::ordered_json json{{"dungeon", printable(dungeons[to_index(dungeon)].name)},
                              {"floor", depth},
                              {"name", printable(floor.board.credits.name)},
                              {"stratum", floor.stratum.index},
                              {"stratum_of", printable(dungeons[to_index(floor.stratum.dungeon)].name)},
                              {"area", floor.area},
                              {"level", floor.monster_level},
                              {"dungeon_level", campaign.first_key({dungeon, depth}).level}};
  for (std::size_t group = 0; group < kSpawnGroupNames.size(); ++group)
    json[std::string(kSpawnGroupNames[group])] = floor.counts[group];
  return json.dump();
}

void print_dungeon_tables(const Campaign& campaign, int most_floors) {
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  for (int index = 0; to_index(index) < dungeons.size(); ++index) {
    if (campaign.is_only_a_pool(index)) continue;
    const Dungeon& dungeon = dungeons[to_index(index)];
    fmt::print("\n{}\nfloor stratum  area level monsters champions props npcs creeps gold  name\n",
               printable(fmt::format("{}, for a hero of level {}{}", dungeon.name, campaign.starting_level(),
                                     links_of(dungeon))));
    const int listed = dungeon.floor_count();
    const int shown = most_floors > 0 ? most_floors : std::min(50, listed + kDrawnFloorsShown);
    int depth = 1;
    for (; depth <= shown && dungeon.has_floor(depth); ++depth) {
      const DungeonFloor floor = floor_for_new_hero(campaign, index, depth);
      const auto& counts = floor.counts;
      fmt::print("{:>5} {:>7} {:>5} {:>5} {:>8} {:>9} {:>5} {:>4} {:>6} {:>4}  {}\n", depth,
                 fmt::format("{}{}", depth > listed ? "pool " : "", floor.stratum.index), floor.area,
                 floor.monster_level, counts[0], counts[1], counts[2], counts[3], counts[4], counts[5],
                 printable(floor.board.credits.name));
    }
    if (dungeon.has_floor(depth)) fmt::print("  ... --floors N shows more\n");
  }
}

}  // namespace grotto
