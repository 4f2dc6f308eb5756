#pragma once

#include <utility>
#include "play/session/time.hpp"

namespace grotto::ui {

inline Instant now() { return std::chrono::steady_clock::now(); }

// Tells a play layer how much time has passed.
class Stopwatch {
 public:
  Duration lap() {
    const Instant before = std::exchange(last_, now());
    return last_ - before;
  }
  // When that much time will have passed since the last lap.
  std::optional<Instant> after(std::optional<Duration> wait) const {
    return wait ? std::optional(last_ + *wait) : std::nullopt;
  }

 private:
  Instant last_ = now();
};

}  // namespace grotto::ui
