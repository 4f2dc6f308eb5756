#pragma once

#include <cstddef>

namespace grotto {

inline constexpr int kMaxBoardSide = 1024;
inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;
inline constexpr int kMaxNesting = 64;
// A cell names its creature in 16 bits.
inline constexpr int kMaxCreatures = 65535;
// Beyond those that are drawn, no more creatures than this are ever on a board.
inline constexpr int kMaxSpawned = 200;
inline constexpr std::size_t kMaxHeroes = 4;

}  // namespace grotto
