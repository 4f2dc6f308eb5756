#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/geometry.hpp"

namespace grotto {

enum class Verb : std::uint8_t { Wait, Walk, Fire, Teleport, Grab };

// What one hero does in one step.
struct Action {
  Verb verb = Verb::Wait;
  Direction direction = Direction::Up;

  friend bool operator==(Action, Action) = default;
};

using Moves = std::vector<Action>;

// Move notation: number-pad digits, after `f`, `t` or `g` to fire, teleport or grab.
// `start` is where the text begins in its file. Throws InputError.
Moves parse_moves(std::string_view text, const Place& start = {"moves"});
std::string format_move(Action action);
std::string format_moves(std::span<const Action> moves);

}  // namespace grotto
