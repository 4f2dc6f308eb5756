#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace grotto {

// The rules that a run is played under. Saves and replays name theirs, so that a correction to the rules
// changes nothing that was recorded before it. A new version is a new row.
struct RulesVersion {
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

  friend bool operator==(RulesVersion, RulesVersion) = default;
};

inline constexpr auto kRulesVersions = std::to_array<RulesVersion>({
    {1, false, false, false, false},
    {2, true, true, true, false},
    {3, true, true, true, true},
});
inline constexpr RulesVersion kFirstRules = kRulesVersions.front();
inline constexpr RulesVersion kCurrentRules = kRulesVersions.back();

// Nothing for a version that a later Grotto made.
constexpr std::optional<RulesVersion> rules_numbered(std::int64_t number) {
  for (const RulesVersion rules : kRulesVersions) {
    if (rules.number == number) return rules;
  }
  return std::nullopt;
}

}  // namespace grotto
