#include "sim/rules.hpp"

// How heroes come on to a board, and how they come and go while it is being played.

namespace grotto {
namespace {

const Hero* first_with(const BoardState& state, Presence presence, const Hero* other_than = nullptr) {
  for (const Hero& hero : state.heroes()) {
    if (hero.presence == presence && &hero != other_than) return &hero;
  }
  return nullptr;
}

// Beside a companion, or as near the start as can be.
CellIndex meeting_place(const Step& step) {
  const Hero* companion = first_with(step.state, Presence::Here);
  return companion != nullptr ? companion->at : step.terrain.index_of(step.stage.start);
}

}  // namespace

CellIndex room_near(const Terrain& terrain, CellIndex origin) {
  if (terrain.empty(origin) || terrain.top(origin) == Tile::Gate) return origin;
  for (const bool through_walls : {false, true}) {
    std::vector<bool> seen(slot(terrain.cell_count()));
    std::vector<Point> queue{terrain.point_of(origin)};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const Point p : cells_inside(terrain.size(), queue[next])) {
        const CellIndex at = terrain.index_of(p);
        if (terrain.empty(at) || terrain.top(at) == Tile::Gate) return at;
        if (seen[slot(at)] || !(through_walls || has(terrain.top(at), Trait::Walkable | Trait::Prowlable)))
          continue;
        seen[slot(at)] = true;
        queue.push_back(p);
      }
    }
  }
  return origin;
}

void add_hero(const Stage& stage, BoardState& state, Kit kit, CellIndex at) {
  const std::size_t number = state.hero_count++;
  Hero& hero = state.hero_slots.at(number) = Hero{};
  hero.at = at;
  hero.kit = kit;
  if (stage.has_characters() && state.characters.size() == number) {
    Character& character =
        state.characters.emplace_back(new_character(stage.catalog(), stage.outset, stage.settings.health));
    character.level = stage.settings.hero_level;
    // A new hero starts with the health that levels, equipment and achievements add.
    hero.kit.health =
        std::max(1, kit.health + stats_of(stage.catalog(), character)[Stat::Health] - character.base_health);
  }
  // With no room left, a companion comes on as soon as they act and there is some.
  if (state.terrain.top(at) == Tile::Hero) {
    hero.presence = Presence::Away;
    return;
  }
  Workspace work;
  Step step{stage, state, work};
  settle_hero(step, number, at);
}

void Step::attribute_events(std::size_t first, std::size_t hero) {
  for (Event& event : std::span(work.events).subspan(first)) {
    const bool is_for_all = event.kind == EventKind::ExitsOpened || event.kind == EventKind::Unlocked ||
                            event.kind == EventKind::Spawned;
    if (!is_for_all && !event.whose) event.whose = static_cast<std::uint8_t>(hero);
  }
}

void step_aside(BoardState& state, std::size_t number) {
  Hero& hero = state.hero_slots[number];
  if (hero.presence != Presence::Here) return;
  hero.presence = Presence::Away;
  state.terrain.put(hero.at, {state.terrain[hero.at].ground});
}

void muster(Step& step, std::span<const Action> actions) {
  BoardState& state = step.state;
  for (std::size_t number = 0; number < actions.size() && number <= state.hero_count; ++number) {
    const Verb verb = actions[number].verb;
    if (number == state.hero_count) {
      if (verb == Verb::Join)
        add_hero(step.stage, state, Kit::starting(step.settings),
                 room_near(step.terrain, meeting_place(step)));
      continue;
    }
    Hero& hero = state.hero_slots[number];
    if (verb == Verb::Leave) {
      // The last hero who could carry the run on has to stay.
      if (first_with(state, Presence::Here, &hero) != nullptr ||
          first_with(state, Presence::Exited) != nullptr || first_with(state, Presence::Retreated) != nullptr)
        step_aside(state, number);
    } else if (hero.presence == Presence::Away && verb != Verb::Wait) {
      const CellIndex at = room_near(step.terrain, meeting_place(step));
      if (!step.terrain.empty(at) && step.terrain.top(at) != Tile::Gate) continue;
      hero.presence = Presence::Here;
      settle_hero(step, number, at);
    }
  }
}

}  // namespace grotto
