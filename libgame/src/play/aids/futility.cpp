#include "play/aids/futility.hpp"

#include <algorithm>
#include "base/text.hpp"
#include "text/narration.hpp"
#include "text/phrases.hpp"
#include "text/step_messages.hpp"
#include "text/travel_text.hpp"

namespace grotto {
namespace {

std::string obstacle_in_words(const Stage& stage, const BoardState& state, Action action) {
  const Terrain& terrain = state.terrain;
  const CellIndex ahead = state.leader().at + terrain.offset(action.direction);
  const Cell cell = terrain[ahead];
  if (action.verb == Verb::Grab) return "There is nothing to grab there.";
  if (action.verb != Verb::Walk) return "That would do nothing.";
  if (is_masonry(cell.top)) return "A wall is in the way.";
  if (cell.top == Tile::Entry) return "There is no way back.";
  if (has(cell.top, Trait::Walkable)) return "You cannot go that way.";
  const std::string name = is_own(cell.top) ? stage.catalog()[cell.own_id()].title
                                            : std::string(stage.catalog().title_of(cell.top));
  const bool may_move = has(cell.top, Trait::Pushable) || stage.effects().moved.contains(index_key(cell));
  return "The " + name + (may_move ? " will not move that way." : " is in the way.");
}

}  // namespace

std::optional<std::string> why_futile(const Run& run, Action action) {
  const Stage& stage = *run.state().stage;
  const BoardState& state = run.state().board;
  const Tile ahead = state.terrain.top(state.leader().at + state.terrain.offset(action.direction));
  if (!has_direction(action.verb) ||
      (action.verb == Verb::Walk && !state.terrain.has_layers() && can_enter(stage, ahead)))
    return std::nullopt;
  BoardState waited = state;
  BoardState acted = state;
  Workspace work;
  step(stage, waited, Action{}, work);
  step(stage, acted, action, work);
  const auto is_answered = [](const Event& event) {
    return event.kind == EventKind::Visited || event.kind == EventKind::Deflected;
  };
  if (checksum(acted) != checksum(waited) || std::any_of(work.events.begin(), work.events.end(), is_answered))
    return std::nullopt;
  // A rule that stops the step has had its say, even though nothing changes.
  if (std::string said = sayings(work.events, stage.catalog()); !said.empty()) return said;
  if (std::string refusal = refusal_in_words(run, action); !refusal.empty()) return refusal;
  std::erase_if(work.events, [](const Event& event) {
    return event.kind != EventKind::ExitStillClosed && event.kind != EventKind::OutOfArrows &&
           event.kind != EventKind::OutOfTeleports && event.kind != EventKind::NowhereToLand;
  });
  return work.events.empty() ? obstacle_in_words(stage, state, action)
                             : narrate(work.events, stage.catalog());
}

}  // namespace grotto
