#pragma once

#include <fmt/core.h>

#include <cstdint>

#include "base/diagnostic.hpp"

namespace grotto {

// Of a .board, a .game and an exported map.
inline constexpr int kLevelFormat = 1;

inline void check_format_number(std::int64_t format, int newest, const Place& place) {
  if (format <= newest) return;
  throw LimitError(place, fmt::format("this file is in format {}, newer than the {} that this version reads; "
                                      "update Grotto",
                                      format, newest));
}

}  // namespace grotto
