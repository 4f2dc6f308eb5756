#pragma once

#include "cli/arguments.hpp"

// gc's subcommands. Each takes the whole command line, its own name included.

namespace grotto {

inline constexpr Flag kTimeFlag{"time", "S", "seconds to search each level for (10)"};
inline constexpr Flag kThreadsFlag{"threads", "N", "cores to search with (all)"};
inline constexpr Flag kStageFlag{"stage", "N", "check, analyze, convert: that stage of a game alone"};
inline constexpr Flag kKeepProofFlag{"keep-proof", "", "check: store the winning moves in the level"};
inline constexpr Flag kWithoutFlag{"without", "NAME",
                                   "check: with no fire, teleport, grab, push, wait, or that mechanic"};
inline constexpr Flag kHeroesFlag{"party", "N", "check: for 2 to 4 heroes"};
inline constexpr Flag kFloorsFlag{"floors", "N", "check, show: how many floors, where they have no end"};
inline constexpr Flag kFloorFlag{"floor", "K", "generate: which floor (1)"};
inline constexpr Flag kDungeonFlag{"dungeon", "NAME", "generate: which of a game's dungeons (the first)"};
inline constexpr Flag kOutputFlag{"output", "OUT", "generate: the file to write (standard output)", 'o'};
inline constexpr Flag kForceFlag{"force", "", "compose a game even if it cannot be won"};
inline constexpr Flag kItemsFlag{"items", "", "show: equipment by slot and stat"};
inline constexpr Flag kAchievementsFlag{"achievements", "", "show: bonuses by stat and kills"};

ExitStatus analyze_levels(const Arguments& arguments);
ExitStatus check_levels(const Arguments& arguments);
ExitStatus compose_game(const Arguments& arguments);
ExitStatus convert_level(const Arguments& arguments);
ExitStatus generate_floor(const Arguments& arguments);
ExitStatus show_levels(const Arguments& arguments);

}  // namespace grotto
