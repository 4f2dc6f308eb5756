#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace grotto {

// The version of the engine that a run is played under, which files call `rules`. Saves and replays name
// theirs, so that a correction to the step changes nothing that was recorded before it. A new version is a
// new row.
struct EngineVersion {
  int number = 0;
  // The plain monster hunts the nearest hero on any board. Otherwise, on a board with a catalog or a lock, it
  // picks one hero as the catalog's creatures do.
  bool has_one_monster = false;
  // A hero may walk into the cell that a later hero is leaving in the same step.
  bool heroes_walk_in_file = false;
  // A companion is placed where waiting is safe, and not just on the nearest empty cell.
  bool places_heroes_safely = false;
  // What creatures and items do in one step is bounded, and so is the search for a companion's place.
  bool bounds_catalog_work = false;
  // An item that a rule moves onto one of its kind replaces it. Otherwise its pile is left off the board.
  bool lands_like_items = false;

  friend bool operator==(EngineVersion, EngineVersion) = default;
};

inline constexpr auto kEngineVersions = std::to_array<EngineVersion>({
    {1, false, false, false, false, false},
    {2, true, true, true, false, false},
    {3, true, true, true, true, true},
});
inline constexpr EngineVersion kFirstEngine = kEngineVersions.front();
inline constexpr EngineVersion kCurrentEngine = kEngineVersions.back();

// Nothing for a version that a later Grotto made.
constexpr std::optional<EngineVersion> engine_numbered(std::int64_t number) {
  for (const EngineVersion engine : kEngineVersions) {
    if (engine.number == number) return engine;
  }
  return std::nullopt;
}

}  // namespace grotto
