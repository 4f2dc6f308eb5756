#include "play/aids/futility.hpp"

#include <algorithm>
#include "base/text.hpp"
#include "play/aids/danger.hpp"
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

bool comes_to_blows(const Stage& stage, const BoardState& state, Cell creature) {
  const CreatureKind& kind = stage.catalog()[state.creatures[creature.actor_number()].kind];
  return (kind.disposition != Disposition::Harmless && !stage.settings.peaceful) ||
         (stage.has_characters() && stats_of(stage.catalog(), state.leading_character())[Stat::Attack] > 0);
}

// Leaves the action's events in `work`. A visit or a blow counts, even if it leaves no trace.
bool equals_waiting(const Stage& stage, const BoardState& state, Action action, Workspace& work) {
  const auto meetings = [&] {
    return std::count_if(work.events.begin(), work.events.end(), [](const Event& event) {
      return event.kind == EventKind::Visited || event.kind == EventKind::Deflected ||
             (event.kind == EventKind::Hurt && event.subject == Tile::Monster);
    });
  };
  BoardState waited = state;
  BoardState acted = state;
  step(stage, waited, Action{}, work);
  const auto anyway = meetings();
  step(stage, acted, action, work);
  return checksum(acted) == checksum(waited) && meetings() <= anyway;
}

}  // namespace

std::optional<std::string> why_futile(const Run& run, Action action) {
  const Stage& stage = *run.state().stage;
  const BoardState& state = run.state().board;
  const Cell ahead = state.terrain[state.leader().at + state.terrain.offset(action.direction)];
  if (!has_direction(action.verb) ||
      (action.verb == Verb::Walk && !state.terrain.has_layers() && can_enter(stage, ahead.top)))
    return std::nullopt;
  if (action.verb == Verb::Walk && ahead.top == Tile::Monster && comes_to_blows(stage, state, ahead))
    return std::nullopt;
  Workspace work;
  if (!equals_waiting(stage, state, action, work)) return std::nullopt;
  // A refusal must not tell how a roll would fall, or what stands in the dark.
  const BoardState seen = as_seen(stage, state, Tile::Floor);
  Workspace trial;
  for (const Stage& other : under_other_seeds(stage, state)) {
    if (!equals_waiting(other, seen, action, trial)) return std::nullopt;
  }
  // A move that a rule cancels is still taken, since the rule may have a message for the player.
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
