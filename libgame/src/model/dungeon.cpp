#include "model/dungeon.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace grotto {
namespace {

void add_range(Digest& digest, Range range) { digest.add(range.least).add(range.most); }

void add_names(Digest& digest, const std::vector<std::string>& names) {
  for (const std::string& name : names) digest.add(name);
  digest.add(names.size());
}

void add_class(Digest& digest, const SpawnClass& spawn_class) {
  digest.add(spawn_class.name).add(spawn_class.randomized);
}

void add_ruleset(Digest& digest, const Ruleset& ruleset) {
  digest.add(ruleset.board).add(ruleset.punishing).add(ruleset.forgiving);
  for (const Layout layout : ruleset.layouts) digest.add(layout);
  for (const Range range : {ruleset.width, ruleset.height, ruleset.vault_count}) add_range(digest, range);
  add_names(digest, ruleset.vaults);
  for (const Ruleset::Scatter& scatter : ruleset.pieces) {
    add_range(digest.add(scatter.tile), scatter.count);
    if (!scatter.name.empty()) digest.add(scatter.name);
  }
}

void add_stratum(Digest& digest, const Stratum& stratum) {
  add_ruleset(digest, stratum.ruleset);
  digest.add(stratum.floors)
      .add(stratum.weight)
      .add(stratum.pool)
      .add(stratum.allow_portals)
      .add(stratum.allow_pet_return);
  digest.add(stratum.is_town)
      .add(stratum.dont_store)
      .add(stratum.no_random_quests)
      .add(settings_digest(stratum.settings.resolve()));
  add_range(digest, stratum.monster_levels);
  add_names(digest, stratum.grants);
  add_names(digest, stratum.completes);
  if (!stratum.mechanics.empty()) add_names(digest, stratum.mechanics);
  for (const Population& population : stratum.populations) {
    add_class(digest, population.from);
    add_range(digest, population.count.value_or(Range{-1, -1}));
    digest.add(population.per_cell.value_or(Density{}).least)
        .add(population.per_cell.value_or(Density{}).most);
  }
  for (const SpawnClass* spawn_class :
       {&stratum.fish, &stratum.quest_monsters, &stratum.quest_items, &stratum.quest_champions})
    add_class(digest, *spawn_class);
}

StratumRef draw_stratum(const std::vector<Dungeon>& dungeons, int pool, Roll roll) {
  const std::vector<Stratum>& strata = dungeons[to_index(pool)].strata;
  StratumRef drawn{pool, 0, false};
  int total = 0;
  for (int index = 0; to_index(index) < strata.size(); ++index) {
    const Stratum& stratum = strata[to_index(index)];
    if (stratum.floors == 0 || stratum.weight == 0) continue;
    total += stratum.weight;
    if (roll.below(total) < stratum.weight) drawn.index = index;
  }
  return drawn;
}

}  // namespace

int Dungeon::floor_count() const {
  std::int64_t count = 0;
  for (const Stratum& stratum : strata) count += stratum.floors;
  return static_cast<int>(std::min<std::int64_t>(count, kDeepestFloor));
}

bool Dungeon::can_be_drawn_from() const {
  return std::any_of(strata.begin(), strata.end(),
                     [](const Stratum& stratum) { return stratum.floors > 0 && stratum.weight > 0; });
}

int Dungeon::level_for(int hero_level) const {
  return std::clamp(hero_level + level_offset, level_match.least, level_match.most);
}

int Dungeon::monster_level(int dungeon_level, const Stratum& stratum) const {
  const std::int64_t level = (dungeon_level * millionths(monster_level_mult) + kMillion / 2) / kMillion;
  return static_cast<int>(
      std::clamp<std::int64_t>(level, stratum.monster_levels.least, stratum.monster_levels.most));
}

std::optional<int> find_dungeon(const std::vector<Dungeon>& dungeons, std::string_view name) {
  for (std::size_t index = 0; index < dungeons.size() && !name.empty(); ++index) {
    if (lowercase(dungeons[index].name) == lowercase(name)) return static_cast<int>(index);
  }
  return std::nullopt;
}

StratumRef stratum_at(const std::vector<Dungeon>& dungeons, const FloorKey& floor, Seed seed) {
  const std::vector<Stratum>& strata = dungeons[to_index(floor.dungeon)].strata;
  int left = floor.depth;
  for (int index = 0; to_index(index) < strata.size(); ++index) {
    if (left <= strata[to_index(index)].floors) return {floor.dungeon, index, left == 1};
    left -= strata[to_index(index)].floors;
  }
  return draw_stratum(dungeons, find_dungeon(dungeons, strata.back().pool).value_or(floor.dungeon),
                      Roll(floor_seed(dungeons, floor, seed), Purpose::Stratum, 0, 0));
}

Seed floor_seed(const std::vector<Dungeon>& dungeons, const FloorKey& floor, Seed seed) {
  return seed_from_bits(Digest{}
                            .add(seed)
                            .add(lowercase(dungeons[to_index(floor.dungeon)].name))
                            .add(floor.depth)
                            .add(floor.roll)
                            .value());
}

std::uint64_t dungeons_digest(const std::vector<Dungeon>& dungeons) {
  Digest digest;
  for (const Dungeon& dungeon : dungeons) {
    digest.add(dungeon.name)
        .add(dungeon.parent_dungeon)
        .add(dungeon.parent_town)
        .add(dungeon.leads_to)
        .add(dungeon.level_offset);
    digest.add(dungeon.monster_level_mult).add(dungeon.is_volatile).add(dungeon.bottomless);
    add_range(digest, dungeon.level_match);
    for (const Stratum& stratum : dungeon.strata) add_stratum(digest, stratum);
  }
  return digest.value();
}

}  // namespace grotto
