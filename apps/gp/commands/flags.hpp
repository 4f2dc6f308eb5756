#pragma once

#include "cli/arguments.hpp"

namespace grotto {

inline constexpr Flag kContinueFlag{"continue", "", "take up the run that was saved last"};
inline constexpr Flag kPartyFlag{"party", "N", "play with 2 to 4 heroes"};
inline constexpr Flag kListenFlag{"listen", "ADDR:PORT", "host: let guests in over TCP too, unencrypted"};
inline constexpr Flag kAtFlag{"at", "ADDR:PORT", "join: where the host listens"};
inline constexpr Flag kNameFlag{"name", "NAME", "the name to put on scores"};
inline constexpr Flag kRecordFlag{"record", "F.replay", "also write the run as a replay"};
inline constexpr Flag kScoresFlag{"scores", "", "print the level's leaderboard"};
inline constexpr Flag kExportFlag{"export-progress", "F.json",
                                  "write your saves, bests and scores, of the level or of all"};
inline constexpr Flag kImportFlag{"import-progress", "F.json", "add those in a file from gp or from a page"};
inline constexpr Flag kMovesFlag{"moves", "TEXT", "play these moves without a terminal, and print the board"};
inline constexpr Flag kMovesFileFlag{"moves-file", "F", "the same from a file; - is standard input"};
inline constexpr Flag kLurdFlag{"lurd", "TEXT", "the same in Sokoban's notation, such as 3(ru)L"};
inline constexpr Flag kTraceFlag{"trace", "", "print the state as JSON after every step"};
inline constexpr Flag kAgentFlag{"agent", "", "print the state as JSON, then again for each line read"};
inline constexpr Flag kBotFlag{"bot", "random", "walk at random, and report the speed"};
inline constexpr Flag kStepsFlag{"steps", "N", "how many steps the bot takes (1000000)"};

}  // namespace grotto
