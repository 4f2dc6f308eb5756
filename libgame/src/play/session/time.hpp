#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace grotto {

// The play layer reads no clock. It is told how much time has passed, and counts instants from its own start.
using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

// Of two deadlines, where nothing means "never".
template <typename Time>
std::optional<Time> earliest(std::optional<Time> a, std::optional<Time> b) {
  return a && b ? std::min(a, b) : std::max(a, b);
}

// Two presses of one key that come closer together than this are auto-repeat, since no finger taps so fast.
inline constexpr std::chrono::milliseconds kAutoRepeatGap{90};
// A key that is let go within the first of these times was a tap. Keyboards begin to repeat between the first
// and the second.
inline constexpr std::chrono::milliseconds kLongestTap{160};
inline constexpr std::chrono::milliseconds kLatestFirstRepeat{700};

}  // namespace grotto
