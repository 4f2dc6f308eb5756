#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace grotto::ui {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

inline Instant now() { return std::chrono::steady_clock::now(); }

// Of two deadlines, where nothing means "never".
inline std::optional<Instant> earliest(std::optional<Instant> a, std::optional<Instant> b) {
  return a && b ? std::min(a, b) : std::max(a, b);
}

// Keyboards repeat faster than this, and fingers tap slower.
inline constexpr std::chrono::milliseconds kAutoRepeatGap{90};

}  // namespace grotto::ui
