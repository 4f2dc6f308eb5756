#include "play/view/borders.hpp"

#include <algorithm>

#include "sim/actors/creature_facts.hpp"

namespace grotto {
namespace {

bool is_doorway(Tile tile) {
  return tile == Tile::Gate || tile == Tile::LockedDoor || tile == Tile::Entry || tile == Tile::ClosedExit ||
         tile == Tile::OpenExit;
}

Highlight purpose_of(const Stage& stage, const Zone& zone) {
  for (const StageLock& lock : stage.locks) {
    if (std::count(lock.near.begin(), lock.near.end(), zone.area) > 0) return Highlight::Door;
  }
  const std::vector<CreatureKind>& kinds = stage.catalog().creatures;
  const auto is_kept_in = [&](const CreatureKind& kind) { return kind.boundary == zone.name; };
  return std::any_of(kinds.begin(), kinds.end(), is_kept_in) ? Highlight::Boundary : Highlight::SpawnZone;
}

}  // namespace

std::vector<Border> borders_of(const Stage& stage, const BoardState& state) {
  std::vector<Border> borders;
  for (const Zone& zone : stage.board->zones) borders.push_back({zone.area, purpose_of(stage, zone)});
  for (const Creature& creature : state.creatures) {
    const CreatureKind& kind = stage.catalog()[creature.kind];
    if (creature.health == 0 || kind.role != Role::Fighter) continue;
    if (kind.disposition == Disposition::Aggressive && kind.range > 0)
      borders.push_back(
          {Area::around(state.terrain.point_of(creature.at), kind.range), Highlight::Aggression});
    if (const std::optional<Area> boundary = boundary_of(stage, state, creature))
      borders.push_back({*boundary, Highlight::Boundary});
  }
  // The smallest first, so that none is lost inside another.
  std::stable_sort(borders.begin(), borders.end(), [](const Border& a, const Border& b) {
    return a.area.size.width + a.area.size.height < b.area.size.width + b.area.size.height;
  });
  return borders;
}

void mark_borders(Highlights& highlights, const std::vector<Border>& borders, const Scene& scene,
                  Area window) {
  for_each_point(window.size, [&](Point offset) {
    const Point p = window.corner + offset;
    if (!scene.size.contains(p)) return;
    const CellView seen = scene.at(p);
    if (seen.light == Light::Dark) return;
    const Tile tile = seen.tile;
    if (is_doorway(tile)) highlights.emplace(p, Highlight::Door);
    if (is_masonry(tile)) return;
    const auto border =
        std::find_if(borders.begin(), borders.end(), [&](const Border& one) { return one.area.contains(p); });
    if (border != borders.end()) highlights.emplace(p, border->kind);
  });
}

}  // namespace grotto
