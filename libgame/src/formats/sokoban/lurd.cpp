#include "formats/sokoban/lurd.hpp"

#include <fmt/format.h>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>
#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "campaign/run_state.hpp"
#include "formats/sokoban/run_lengths.hpp"

namespace grotto {
namespace {

// In the order of Direction.
constexpr std::string_view kWalks = "urdl";
constexpr std::string_view kPushes = "URDL";

}  // namespace

Moves parse_lurd(std::string_view text, const Place& start) {
  std::string packed;
  std::vector<std::size_t> offsets;
  // A line may be broken anywhere, even inside a count.
  for (std::size_t at = 0; at < text.size() && packed.size() <= kLongestSolution; ++at) {
    if (trim(text.substr(at, 1)).empty()) continue;
    packed += text[at];
    offsets.push_back(at);
  }
  if (packed.size() > kLongestSolution)
    fail_over_limit(start, kLongestSolution, "characters of moves", "shorten it");
  const Expansion letters = expand_run_lengths(lowercase(packed), kWalks, kLongestSolution);
  if (!letters.fault.empty()) {
    Place place = Place::at_offset(
        start.file, text, letters.fault_at < offsets.size() ? offsets[letters.fault_at] : text.size());
    place.line += start.line - 1;
    throw InputError(place, fmt::format("{}; write moves as l, u, r and d, as in 3(ru)2L", letters.fault));
  }
  Moves moves;
  moves.reserve(letters.text.size());
  for (const char letter : letters.text)
    moves.push_back({Verb::Walk, kStraightDirections[kWalks.find(letter)]});
  return moves;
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
