#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>
#include <utility>

#include "base/limits.hpp"
#include "model/settings.hpp"

namespace grotto {
namespace {

struct Defaults {
  SettingValue dungeon = 0;
  SettingValue cave = dungeon;
  SettingValue puzzle = dungeon;
};

struct Limits {
  SettingValue least = 0;
  SettingValue most = 1;
};

template <auto Member>
using FieldOf = std::remove_reference_t<decltype(std::declval<Settings&>().*Member)>;

template <typename Field>
constexpr SettingType type_of() {
  if constexpr (std::is_same_v<Field, bool>) return SettingType::Flag;
  if constexpr (std::is_same_v<Field, Decimal>) return SettingType::Decimal;
  if constexpr (std::is_same_v<Field, Seed>) return SettingType::Seed;
  return std::is_enum_v<Field> ? SettingType::Choice : SettingType::Whole;
}

template <auto Member, SettingScope Scope = SettingScope::Play>
constexpr SettingInfo row(std::string_view name, Defaults defaults, Limits range, std::string_view help) {
  return {.name = name,
          .scope = Scope,
          .type = type_of<FieldOf<Member>>(),
          .dungeon_default = defaults.dungeon,
          .cave_default = defaults.cave,
          .puzzle_default = defaults.puzzle,
          .least = range.least,
          .most = range.most,
          .choices = {},
          .help = help,
          .read = [](const Settings& settings) { return static_cast<SettingValue>(settings.*Member); },
          .write = [](Settings& settings,
                      SettingValue value) { settings.*Member = static_cast<FieldOf<Member>>(value); },
          .address_in = [](const Settings& settings) -> const void* { return &(settings.*Member); }};
}

template <auto Member, SettingScope Scope = SettingScope::Play>
constexpr SettingInfo choice(std::string_view name, Defaults defaults, std::string_view choices,
                             std::string_view help) {
  SettingInfo setting =
      row<Member, Scope>(name, defaults, {0, std::count(choices.begin(), choices.end(), ' ')}, help);
  setting.choices = choices;
  return setting;
}

template <auto Member, SettingScope Scope = SettingScope::Play>
constexpr SettingInfo flag(std::string_view name, Defaults defaults, std::string_view help) {
  return choice<Member, Scope>(name, defaults, "false true", help);
}

template <auto Member>
constexpr SettingInfo cave_count(std::string_view name, SettingValue count, std::string_view help) {
  return row<Member, SettingScope::RandomCave>(name, {count}, {0, kMillion}, help);
}

constexpr SettingValue kNo = 0;
constexpr SettingValue kYes = 1;
constexpr Limits kAnyCount{0, kMillion};
constexpr Limits kPositive{1, kMillion};
constexpr Limits kFraction{0, kMillion};
constexpr Limits kCaveSide{3, kMaxBoardSide};

using S = Settings;
constexpr std::array kSettings{
    choice<&S::preset>("preset", {0, 1, 2}, "dungeon cave puzzle",
                       "chooses the defaults of the other settings"),
    row<&S::seed>("seed", {0}, {0, std::numeric_limits<SettingValue>::max()}, "decides every roll of chance"),
    row<&S::level>("level", {0}, kAnyCount, "the stage to start on, counted from 1; 0 is the first too"),
    flag<&S::gravity>("gravity", {kNo, kYes}, "loose pieces fall, rise and roll"),
    flag<&S::diagonals>("diagonals", {kYes, kNo, kNo}, "the hero acts in eight directions, not four"),
    flag<&S::grab>("grab", {kYes, kYes, kNo}, "the hero can take or dig a neighbouring cell without moving"),
    flag<&S::carry>("carry", {kYes, kYes, kNo},
                    "the hero keeps their supplies from the stage before, and may go back to it"),
    choice<&S::clock>("clock", {0, 1}, "turn realtime", "a step for each key, or for each frame"),
    row<&S::frame_rate>("frameRate", {100'000}, {1'000, 60 * kMillion}, "seconds that a step lasts"),
    row<&S::time_limit>("timeLimit", {0, 1500 * kMillion}, {0, kMillion* kMillion},
                        "seconds to finish the stage; 0 is no limit"),
    row<&S::required_count>("requiredCount", {1, 15, 0}, kAnyCount,
                            "diamonds and eggs that open the exits; a puzzle asks for every diamond drawn"),
    choice<&S::unused_starts>("unusedStarts", {0, 1}, "floor dirt",
                              "what becomes of the starts that the seed does not pick"),
    flag<&S::peaceful>("peaceful", {kNo}, "monsters and catalog creatures attack nobody"),
    row<&S::hero_level>("heroLevel", {1}, {1, 1000},
                        "the hero's level at the start of a run, where there is a catalog"),
    row<&S::health>("health", {100}, kPositive, "health at the start of a run"),
    row<&S::arrows>("arrows", {2, 0, 0}, kAnyCount, "arrows at the start of a run"),
    row<&S::teleports>("teleports", {1, 0, 0}, kAnyCount, "teleports at the start of a run"),
    row<&S::teleport_range>("teleportRange", {5}, {1, kMaxBoardSide}, "cells that a teleport jumps"),
    row<&S::diamond_points>("diamondPoints", {5, 100}, kAnyCount, "score for a diamond"),
    row<&S::egg_points>("eggPoints", {10}, kAnyCount, "score for an egg"),
    row<&S::dirt_points>("dirtPoints", {1}, kAnyCount, "score for digging a cell"),
    row<&S::max_push_rocks>("maxPushRocks", {100'000, 100'000, 1}, kAnyCount,
                            "the longest row that can be pushed"),
    row<&S::push_turns_per_rock>("pushTurnsPerRock", {1}, kAnyCount,
                                 "further steps of effort for each further piece in a row"),
    row<&S::min_rock_push_turns>("minRockPushTurns", {1, 1, 0}, kAnyCount,
                                 "steps of effort before one piece gives way"),
    flag<&S::can_push_with_rocks_above>("canPushWithRocksAbove", {kYes},
                                        "a row moves even with pieces lying on it"),
    flag<&S::bombs_roll>("bombsRoll", {kYes}, "a bomb rolls off round things as a rock does"),
    row<&S::magic_time>("magicTime", {250}, kAnyCount, "steps that magic walls work once woken"),
    choice<&S::magic_eggs>("magicEggs", {0}, "diamond guardian", "what a magic wall makes of an egg"),
    row<&S::max_amoebas>("maxAmoebas", {100}, kAnyCount, "the size at which amoeba turns into eggs"),
    row<&S::amoeba_growth_rate>("amoebaGrowthRate", {200}, kPositive,
                                "amoeba takes a free neighbour one time in this many"),
    row<&S::amoeba_min_ticks_to_grow>("amoebaMinTicksToGrow", {50}, kAnyCount,
                                      "idle steps after which amoeba surely grows"),
    row<&S::fire_spread_rate>("fireSpreadRate", {10}, kPositive,
                              "fire tries a neighbour one step in this many"),
    row<&S::max_fire_age>("maxFireAge", {40}, {0, 62}, "steps before fire can burn out"),
    row<&S::map_width, SettingScope::RandomCave>("mapWidth", {80}, kCaveSide, "columns, with the border"),
    row<&S::map_height, SettingScope::RandomCave>("mapHeight", {25}, kCaveSide, "rows, with the border"),
    cave_count<&S::amoebas>("amoebas", 1, "cells of amoeba"),
    cave_count<&S::butterflies>("butterflies", 5, "butterflies"),
    cave_count<&S::diamonds>("diamonds", 15, "diamonds"),
    cave_count<&S::guards>("guards", 3, "guardians"),
    cave_count<&S::rocks>("rocks", 280, "rocks"),
    cave_count<&S::walls>("walls", 10, "cells of wall, laid in short runs"),
    cave_count<&S::magic_walls>("magicWalls", 2, "cells of magic wall, laid in short runs"),
    cave_count<&S::fire>("fire", 0, "fires"),
    cave_count<&S::balloons>("balloons", 3, "balloons"),
    cave_count<&S::bombs>("bomb", 3, "bombs"),
    cave_count<&S::side_walkers>("sideWalkers", 3, "sidewalkers"),
    cave_count<&S::patrollers>("patrollers", 3, "patrollers"),
    row<&S::sight, SettingScope::Display>("sight", {0}, {0, kMaxBoardSide},
                                          "how many cells the hero sees; 0 is the whole board"),
    row<&S::rotation, SettingScope::Display>(
        "rotation", {0}, {0, 3}, "quarter turns of the view, clockwise; the keys follow the screen"),
    row<&S::tile_size, SettingScope::Display>("tileSize", {32}, {1, 256},
                                              "the width of a cell: 16 to a column"),
    row<&S::color_variation, SettingScope::Display>("colorVariation", {kMillion}, {0, 10 * kMillion},
                                                    "how much tiles differ in shade; 0 is not at all"),
    row<&S::scroll_rate, SettingScope::Display>("scrollRate", {12'500}, kFraction,
                                                "how fast the view glides after the hero; 1 is at once"),
    row<&S::player_bounds_width, SettingScope::Display>(
        "playerBoundsWidthPercent", {125'000}, kFraction,
        "how far the hero strays from the middle before the view follows, as a share of its width"),
    row<&S::player_bounds_height, SettingScope::Display>("playerBoundsHeightPercent", {125'000}, kFraction,
                                                         "the same, as a share of its height"),
    flag<&S::fresh_seed, SettingScope::Display>(
        "freshSeed", {kNo}, "each new run in play gets a seed of its own, unless one is given"),
    flag<&S::death_ends_run, SettingScope::Display>(
        "deathEndsRun", {kNo},
        "a death ends the run and is ranked, and going on after it is marked as assisted"),
};

}  // namespace

std::span<const SettingInfo> setting_table() { return kSettings; }

}  // namespace grotto
