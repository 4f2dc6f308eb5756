#include "check/party_world.hpp"

#include <algorithm>
#include "sim/bans.hpp"
#include "sim/items/item_actions.hpp"

namespace grotto {
namespace {

// Four heroes who can each walk, fire, teleport and grab in eight directions stay within this.
constexpr std::size_t kMostPartyMoves = 2'000'000;

// An action that is useless to a lone hero may be useful just after another hero has acted, so this leaves
// out fewer actions than list_actions does.
void list_for_one_here(const Stage& stage, const BoardState& state, std::size_t number, Moves& actions) {
  const Hero& hero = state.hero_slots[number];
  const Terrain& terrain = state.terrain;
  for (const Direction direction : stage.directions()) {
    const Cell ahead = terrain[hero.at + terrain.offset(direction)];
    const bool is_open = stage.program || !is_masonry(ahead.top);
    if (is_open) actions.push_back({Verb::Walk, direction});
    // Where waiting is banned, a wasted arrow is a way to let time pass.
    if (hero.kit.arrows > 0 && (is_open || is_banned(stage, Deed::Wait)))
      actions.push_back({Verb::Fire, direction});
    if (hero.kit.teleports > 0) actions.push_back({Verb::Teleport, direction});
    // Another hero may first kill a creature that stands on something, or shoot a balloon into a diamond.
    const bool may_yield = has(ahead.top, Trait::Grabbable) || has(ahead.ground, Trait::Grabbable) ||
                           (is_open && terrain.count(Tile::Balloon) > 0);
    if (may_yield && stage.settings.grab) actions.push_back({Verb::Grab, direction});
  }
  // A diagonal walk matters even where it is not allowed. It makes the hero in its way act first, which
  // changes the order among three heroes.
  for (const Direction direction : std::span(kDirections).subspan(stage.directions().size())) {
    const bool may_meet = terrain.top(hero.at + terrain.offset(direction)) == Tile::Hero ||
                          has_hero_who_is(Presence::Away, state);
    if (state.hero_count > 2 && may_meet) actions.push_back({Verb::Walk, direction});
  }
  if (can_fish(stage, state, number)) actions.push_back({Verb::Fish});
  list_item_actions(stage, state, number, actions);
}

// Whatever might work beside some bench, merchant or lock.
void list_item_actions_anywhere(const Stage& stage, const Character& character, Moves& actions) {
  const Catalog& catalog = stage.catalog();
  for (std::size_t index = 0; index < catalog.items.size(); ++index) {
    const auto item = static_cast<ItemId>(index);
    if (catalog[item].price > 0) actions.push_back(Action::with(Verb::Buy, item));
    if (character[item].count == 0) continue;
    for (const Verb verb : {Verb::Use, Verb::Equip, Verb::Upgrade, Verb::Combine, Verb::Sell})
      actions.push_back(Action::with(verb, item));
  }
  for (std::size_t recipe = 0; recipe < catalog.recipes.size(); ++recipe)
    actions.push_back(Action::craft(static_cast<RecipeId>(recipe)));
}

// Any action brings a companion onto the board, and is then done from a cell that is not known beforehand. So
// none can be left out.
void list_for_one_away(const Stage& stage, const BoardState& state, std::size_t number, Moves& actions) {
  const Kit& kit = state.hero_slots[number].kit;
  for (const Direction direction : kDirections) actions.push_back({Verb::Walk, direction});
  for (const Direction direction : stage.directions()) {
    if (kit.arrows > 0) actions.push_back({Verb::Fire, direction});
    if (kit.teleports > 0) actions.push_back({Verb::Teleport, direction});
    if (stage.settings.grab) actions.push_back({Verb::Grab, direction});
  }
  if (stage.fish) actions.push_back({Verb::Fish});
  if (!state.characters.empty()) list_item_actions_anywhere(stage, state.characters[number], actions);
  // Join only brings the companion on. It also stands for every action that would be refused.
  actions.push_back({Verb::Join});
}

}  // namespace

bool has_hero_who_is(Presence presence, const BoardState& state) {
  const std::span<const Hero> heroes = state.heroes();
  return std::any_of(heroes.begin(), heroes.end(),
                     [&](const Hero& hero) { return hero.presence == presence; });
}

void PartyWorld::list(const State& state, PartyMoves& moves) {
  std::size_t combinations = 1;
  for (std::size_t hero = 0; hero < state.hero_count; ++hero) {
    Moves& actions = choices_[hero];
    actions.assign(1, {});
    if (state.hero_slots[hero].presence == Presence::Here) list_for_one_here(stage_, state, hero, actions);
    if (state.hero_slots[hero].presence == Presence::Away) list_for_one_away(stage_, state, hero, actions);
    combinations = std::min(combinations, kMostPartyMoves / actions.size() + 1) * actions.size();
  }
  const bool acts_singly = combinations > kMostPartyMoves;
  if (acts_singly) has_tried_all_ = false;
  moves.assign(1, {});
  for (std::size_t hero = 0; hero < state.hero_count; ++hero) {
    const PartyMoves before = std::exchange(moves, {});
    for (PartyMove move : before) {
      const bool has_acted = acts_singly && !moves.empty();
      for (const Action action : std::span(choices_[hero]).first(has_acted ? 1 : choices_[hero].size())) {
        move.set(hero, action);
        moves.push_back(move);
      }
    }
  }
}

std::uint64_t PartyWorld::key(const State& state) const {
  Digest key;
  key.add(BoardWorld::key(state));
  // For a lone hero, an earlier state is always as good as a later one, so keys leave out the step count. A
  // timed party needs it in three cases. Once one hero is out, the party wins when the others run out of
  // time. If waiting is banned, they cannot let time pass at will. And the time left decides where a
  // companion comes on.
  if (stage_.is_timed() &&
      (stage_.bans || has_hero_who_is(Presence::Exited, state) || has_hero_who_is(Presence::Away, state)))
    key.add(state.steps);
  // Minions may be sent to where their master last saw a hero.
  for (std::size_t hero = 0; hero < state.characters.size() && !state.creatures.empty(); ++hero)
    key.add(state.hero_slots[hero].at);
  return key.value();
}

StepResult PartyWorld::play(State& state, const PartyMove& move) {
  step(stage_, state, move.actions(), work_);
  return state.outcome == Outcome::Exited    ? StepResult::Won
         : state.outcome == Outcome::Playing ? StepResult::Open
                                             : StepResult::Lost;
}

}  // namespace grotto
