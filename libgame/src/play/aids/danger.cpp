#include "play/aids/danger.hpp"

#include <algorithm>
#include "sim/sight.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

constexpr int kSeedsTried = 3;
// About a screen each way.
constexpr int kDangerRange = 20;
// Rules or crowds that take longer than this leave some cells unmarked, so that no key waits.
constexpr std::int64_t kMostRuleWorkForDanger = 4'000'000;

}  // namespace

BoardState as_seen(const Stage& stage, BoardState state, Tile unseen) {
  Terrain& terrain = state.terrain;
  for_each_point(stage.settings.sight > 0 ? terrain.size() : Size{}, [&](Point p) {
    const CellIndex at = terrain.index_of(p);
    if (is_in_sight(stage, state, p) || terrain.top(at) == Tile::Hero) return;
    if (terrain.top(at) == Tile::Monster) state.creatures[terrain[at].actor_number()].health = 0;
    terrain.put(at, {unseen});
  });
  terrain.forget_changes();
  return state;
}

std::vector<Stage> under_other_seeds(const Stage& stage, const BoardState& state) {
  const bool has_chance =
      stage.has_characters() || state.terrain.count(Tile::Amoeba) + state.terrain.count(Tile::Fire) > 0;
  std::vector<Stage> stages;
  for (int number = 1; number <= (has_chance ? kSeedsTried : 1); ++number)
    stages.emplace_back(stage).settings.seed =
        static_cast<Seed>(Digest{}.add(stage.settings.seed).add(number).value());
  return stages;
}

Danger::Danger(const Stage& stage, const BoardState& state)
    : stages_(under_other_seeds(stage, state)), seen_(as_seen(stage, state, Tile::Border)), trial_(seen_) {}

bool Danger::dies(std::size_t victim, Action action, std::optional<CellIndex> place) {
  return std::all_of(stages_.begin(), stages_.end(), [&](const Stage& stage) {
    trial_.revert_to(seen_);
    if (Hero& hero = trial_.hero_slots[trial_.viewed_hero]; place) {
      trial_.terrain.put(hero.at, {trial_.terrain[hero.at].ground});
      trial_.terrain.put(hero.at = *place,
                         Cell::actor(Tile::Hero, trial_.viewed_hero,
                                     trial_.terrain.top(*place) == Tile::Gate ? Tile::Gate : Tile::Floor));
    }
    step(stage, trial_, action, work_);
    return trial_.hero_slots[victim].presence == Presence::Fallen;
  });
}

bool Danger::is_certain_death(Action action) { return dies(seen_.viewed_hero, action, std::nullopt); }

bool Danger::is_death_of_a_companion(Action action) {
  for (std::size_t hero = 0; hero < seen_.hero_count; ++hero) {
    if (hero != seen_.viewed_hero && seen_.hero_slots[hero].presence == Presence::Here &&
        dies(hero, action, std::nullopt))
      return true;
  }
  return false;
}

std::vector<Point> Danger::deadly_cells() {
  const Stage& stage = stages_.front();
  const Terrain& terrain = seen_.terrain;
  const Point hero = terrain.point_of(seen_.leader().at);
  std::vector<Point> cells;
  if (seen_.leader().presence != Presence::Here) return cells;
  std::int64_t work_left = kMostRuleWorkForDanger;
  const Area near = Area::around(hero, kDangerRange);
  for_each_point(near.size, [&](Point offset) {
    const Point p = near.corner + offset;
    if (!terrain.size().contains(p)) return;
    const CellIndex at = terrain.index_of(p);
    const Tile tile = terrain.top(at);
    const std::span<const Direction> directions = stage.directions();
    const auto way = std::find_if(directions.begin(), directions.end(),
                                  [&](Direction one) { return hero + delta(one) == p; });
    const bool can_be_entered =
        (has(tile, Trait::Walkable) || tile == Tile::Fire) && !terrain.blocks(at, Mover::Hero);
    bool is_deadly = false;
    if (p == hero) {
      is_deadly = is_certain_death({});
    } else if (way != directions.end()) {
      is_deadly = can_be_entered && is_certain_death({Verb::Walk, *way});
    } else if (can_be_entered && tile != Tile::OpenExit && tile != Tile::Entry && work_left > 0) {
      is_deadly = tile == Tile::Fire || (tile == Tile::Trap && seen_.leader().kit.health <= kTrapDamage) ||
                  dies(seen_.viewed_hero, {}, at);
      work_left -= work_.rules.spent + std::ssize(seen_.creatures);
    }
    if (is_deadly) cells.push_back(p);
  });
  return cells;
}

}  // namespace grotto
