#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "model/game.hpp"

// The proof of a game of stages has a line of moves for each, from first reaching it to first reaching the
// next. A file keeps each part with its stage, so that edits to different stages merge.
namespace grotto {

inline constexpr std::string_view kBrokenGameProof = "the stored proof no longer wins";

// Empty if the proof is not in that many parts, or is in one.
inline std::vector<std::string> proof_parts(const std::optional<Proof>& proof, std::size_t stages) {
  if (!proof || stages < 2) return {};
  const std::string lines = proof->moves + '\n';
  const std::vector<std::string_view> parts = split(lines, '\n');
  if (parts.size() != stages) return {};
  return {parts.begin(), parts.end()};
}

inline std::vector<std::string> proof_parts(const Game& game) {
  return proof_parts(game.proof, game.endless ? 0 : game.boards.size());
}

inline std::string joined_parts(const std::vector<std::string>& parts) {
  return fmt::to_string(fmt::join(parts, "\n"));
}

}  // namespace grotto
