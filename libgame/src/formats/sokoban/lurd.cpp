#include "formats/sokoban/lurd.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include "base/text.hpp"
#include "campaign/run_state.hpp"
#include "formats/sokoban/run_lengths.hpp"

namespace grotto {
namespace {

// In the order of Direction.
constexpr std::string_view kWalks = "urdl";
constexpr std::string_view kPushes = "URDL";

// White space may break a line anywhere, even inside a count, and a star only marks where the player stopped.
constexpr std::string_view kNoMove = " \t\n\r\v\f*";

Expansion expand_lurd(std::string_view text, std::size_t most) {
  std::string packed = lowercase(text);
  std::erase_if(packed, [](char symbol) { return kNoMove.find(symbol) != std::string_view::npos; });
  return expand_run_lengths(packed, kWalks, most);
}

Moves walks_of(std::string_view letters) {
  Moves moves;
  moves.reserve(letters.size());
  for (const char letter : letters) moves.push_back({Verb::Walk, kStraightDirections[kWalks.find(letter)]});
  return moves;
}

}  // namespace

Moves parse_lurd(std::string_view text, const Place& start) {
  const Expansion letters = expand_lurd(text, kLongestSolution);
  if (letters.fault.empty()) return walks_of(letters.text);
  std::size_t at = text.find_first_not_of(kNoMove);
  for (std::size_t count = 0; count < letters.fault_at; ++count) at = text.find_first_not_of(kNoMove, at + 1);
  Place place = Place::at_offset(start.file, text, at);
  place.line += start.line - 1;
  throw InputError(place, fmt::format("{}; write moves as l, u, r and d, as in 3(ru)2L", letters.fault));
}

StoredLurd read_stored_lurd(std::string_view text, std::size_t& moves_left) {
  if (trim(text).starts_with('[')) return {{}, "is played in reverse"};
  const Expansion letters = expand_lurd(text, moves_left);
  moves_left -= std::min(moves_left, letters.text.size());
  if (letters.is_too_long)
    return {{}, fmt::format("is over the limit of {} moves in all solutions", kLongestSolution)};
  if (!letters.fault.empty()) return {{}, "is not written in l, u, r and d, with any count before its move"};
  return {walks_of(letters.text), ""};
}

std::string lurd_of(const Campaign& campaign, const Moves& moves) {
  RunState run = begin_run(campaign);
  Workspace work;
  std::string text;
  for (const Action action : moves) {
    const Terrain& terrain = run.board.terrain;
    const bool pushes = is_own(terrain.top(run.hero().at + terrain.offset(action.direction)));
    if (action.verb == Verb::Walk && !is_diagonal(action.direction))
      text += (pushes ? kPushes : kWalks)[to_index(action.direction)];
    advance(campaign, run, action, work);
  }
  return text;
}

}  // namespace grotto
