#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/source_file.hpp"
#include "run/run.hpp"

namespace grotto {

// The first names no rules version, and each of its checks covers every stage that was left.
enum class ReplayFormat : std::uint8_t { First = 1, Current = 2 };

// What a replay says that its moves come to.
struct Claim {
  std::string status;
  std::int64_t stage = 0;
  std::int64_t score = 0;
  std::int64_t time_bonus = 0;

  friend bool operator==(const Claim&, const Claim&) = default;
};

// A run as a file that stands alone. To watch it, play its moves into a Run of its campaign.
struct Replay {
  std::shared_ptr<const Campaign> campaign;
  PartyMoves moves;
  Ranking ranking = Ranking::Unassisted;
  Claim claim;
  // Two characters for the start and for each step, from a running checksum.
  std::string checks;
  // The whole checksum at the end, over the claim and the names too.
  std::string seal;
  ReplayFormat format = ReplayFormat::Current;
};

Replay record(const Run& run);

struct ReplayFault {
  // The first step that is not as recorded; 0 is the start.
  int step = 0;
  std::string reason;
};

std::optional<ReplayFault> find_fault(const Replay& replay);

std::string write_replay(const Replay& replay);
// Throws InputError if it cannot be read. It may still be at fault.
Replay read_replay(std::string_view text, const Path& file);
// Throws InputError if it is at fault, too.
Replay read_sound_replay(std::string_view text, const Path& file);

}  // namespace grotto
