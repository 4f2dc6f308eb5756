#include "sim/step_parts.hpp"

// How heroes come on to a board, and how they come and go while it is being played.

namespace grotto {
namespace {

const Hero* first_with(const BoardState& state, Presence presence, const Hero* other_than = nullptr) {
  for (const Hero& hero : state.heroes()) {
    if (hero.presence == presence && &hero != other_than) return &hero;
  }
  return nullptr;
}

void bring_on(Step& step, std::size_t number, CellIndex at) {
  // Being set down in dirt scores nothing.
  if (number > 0 && step.terrain.top(at) == Tile::Dirt) step.terrain.put(at, {});
  step.state.hero_slots[number].presence = Presence::Here;
  settle_hero(step, number, at);
}

// Beside a companion, or as near the start as can be.
CellIndex meeting_place(const Step& step) {
  const Hero* companion = first_with(step.state, Presence::Here);
  return companion != nullptr ? companion->at : step.terrain.index_of(step.stage.start);
}

}  // namespace

void add_hero(const Stage& stage, BoardState& state, Kit kit, CellIndex origin) {
  const std::size_t number = state.hero_count++;
  Hero& hero = state.hero_slots.at(number) = Hero{};
  hero.at = origin;
  hero.kit = kit;
  hero.presence = Presence::Away;
  if (stage.has_characters() && state.characters.size() == number) {
    Character& character =
        state.characters.emplace_back(new_character(stage.catalog(), stage.setup, stage.settings.health));
    character.level = stage.settings.hero_level;
    // A new hero starts with the health that levels, equipment and achievements add.
    hero.kit.health =
        std::max(1, kit.health + stats_of(stage.catalog(), character)[Stat::Health] - character.base_health);
  }
  Workspace work;
  Step step{stage, state, work};
  const Placement placement =
      number == 0 ? Placement{origin, true} : safe_room_near(stage, state, number, origin);
  hero.at = placement.at;
  // With no safe room, a companion stays off the board until they act.
  if (placement.is_safe && state.terrain.top(hero.at) != Tile::Hero) bring_on(step, number, hero.at);
}

void Step::attribute_events(std::size_t first, std::size_t hero) {
  for (Event& event : std::span(work.events).subspan(first)) {
    const bool is_for_all = event.kind == EventKind::ExitsOpened || event.kind == EventKind::ExitsShut ||
                            event.kind == EventKind::Unlocked || event.kind == EventKind::Spawned;
    if (!is_for_all && !event.whose) event.whose = static_cast<std::uint8_t>(hero);
  }
}

void step_aside(BoardState& state, std::size_t number) {
  Hero& hero = state.hero_slots[number];
  if (hero.presence != Presence::Here) return;
  hero.presence = Presence::Away;
  state.terrain.put(hero.at, {state.terrain[hero.at].ground});
}

void update_party(Step& step, std::span<const Action> actions) {
  BoardState& state = step.state;
  for (std::size_t number = 0; number < actions.size() && number <= state.hero_count; ++number) {
    const Verb verb = actions[number].verb;
    if (number == state.hero_count) {
      if (verb == Verb::Join) add_hero(step.stage, state, Kit::starting(step.settings), meeting_place(step));
      continue;
    }
    Hero& hero = state.hero_slots[number];
    if (verb == Verb::Leave) {
      // The last hero who could carry the run on has to stay.
      if (first_with(state, Presence::Here, &hero) != nullptr ||
          first_with(state, Presence::Exited) != nullptr || first_with(state, Presence::Retreated) != nullptr)
        step_aside(state, number);
    } else if (hero.presence == Presence::Away && verb != Verb::Wait) {
      const CellIndex at = safe_room_near(step.stage, state, number, meeting_place(step)).at;
      const Tile tile = step.terrain.top(at);
      if (tile == Tile::Floor || tile == Tile::Gate || (tile == Tile::Dirt && at != meeting_place(step)))
        bring_on(step, number, at);
    }
  }
}

}  // namespace grotto
