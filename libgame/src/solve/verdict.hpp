#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/action.hpp"

namespace grotto {

enum class Answer : std::uint8_t { Beatable, Impossible, Unknown };

constexpr std::string_view name_of(Answer answer) {
  return answer == Answer::Beatable ? "beatable" : answer == Answer::Impossible ? "impossible" : "unknown";
}

struct Verdict {
  Answer answer = Answer::Unknown;
  // When beatable: moves that win through the ordinary step.
  Moves moves;
  // Otherwise: why not, or how far the search got.
  std::string reason;
  // The cells that the reason speaks of, and the index of their stage.
  std::vector<Point> marks;
  int stage_index = 0;
  // In a game of dungeons: the one that the stage is a floor of.
  int dungeon = 0;

  static Verdict beatable(Moves moves) { return {Answer::Beatable, std::move(moves), {}, {}}; }
  static Verdict impossible(std::string reason, std::vector<Point> marks = {}) {
    return {Answer::Impossible, {}, std::move(reason), std::move(marks)};
  }
  static Verdict unknown(std::string reason) { return {Answer::Unknown, {}, std::move(reason), {}}; }
};

struct Progress {
  std::int64_t positions = 0;
  int collected = 0;
  int required = 0;
};

// Asked every few milliseconds, by one thread at a time. False stops the search.
using KeepGoing = std::function<bool(const Progress&)>;

}  // namespace grotto
