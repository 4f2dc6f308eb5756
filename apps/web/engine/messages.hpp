// The calls that the page makes, by the names that common/protocol.ts gives them. A test holds the two
// together.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "base/diagnostic.hpp"

namespace grotto::web {

// These leave the run as it is.
enum class Query : std::uint8_t {
  Load,
  Advise,
  Title,
  Seed,
  Saves,
  Forget,
  Stages,
  Scores,
  Records,
  Export,
  Import,
  Legend,
  Sprite,
  State,
  Replay,
  Snapshot,
  Walk
};
inline constexpr auto kQueryNames = std::to_array<std::string_view>(
    {"load", "advise", "title", "seed", "saves", "forget", "stages", "scores", "records", "export", "import",
     "legend", "sprite", "state", "replay", "snapshot", "walk"});

// These give the next view. The first kind chooses what is played or watched, and the second plays it.
enum class Change : std::uint8_t { Tick, Names, Start, Resume, Pick, Moves, Watch, Review, Warn, Playback };
inline constexpr auto kChangeNames = std::to_array<std::string_view>(
    {"tick", "names", "start", "resume", "pick", "moves", "watch", "review", "warn", "playback"});

enum class PlayInput : std::uint8_t {
  Point,
  Command,
  Release,
  Grab,
  Interrupt,
  Answer,
  Choose,
  Close,
  Accept,
  GiveUp,
  Advice,
  Say,
  Pause
};
inline constexpr auto kPlayInputNames =
    std::to_array<std::string_view>({"point", "command", "release", "grab", "interrupt", "answer", "choose",
                                     "close", "accept", "giveUp", "advice", "say", "pause"});

enum class PlaybackAction : std::uint8_t { Toggle, Step, Seek, Speed, TakeOver };
inline constexpr auto kPlaybackActionNames =
    std::to_array<std::string_view>({"toggle", "step", "seek", "speed", "takeOver"});

// In the orders of SeedChoice and Standing.
inline constexpr auto kSeedChoiceNames = std::to_array<std::string_view>({"usual", "same", "fresh", "daily"});
inline constexpr auto kStandingNames = std::to_array<std::string_view>({"lost", "part-won", "finished"});

template <std::size_t kCount>
bool is_among(const std::array<std::string_view, kCount>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// Throws InputError for any other name, so that a slip in the page cannot pass unseen.
template <typename Message, std::size_t kCount>
Message message_named(const std::array<std::string_view, kCount>& names, std::string_view name) {
  if (!is_among(names, name))
    throw InputError(Place::whole("the page"), "the engine knows no '" + std::string(name) + "'");
  return static_cast<Message>(std::find(names.begin(), names.end(), name) - names.begin());
}

}  // namespace grotto::web
