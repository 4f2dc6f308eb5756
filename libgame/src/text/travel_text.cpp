#include "text/travel_text.hpp"

#include <fmt/format.h>

#include "campaign/pet.hpp"
#include "campaign/travel.hpp"
#include "sim/items/item_actions.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

std::string travel_refusal_in_words(const RunState& state, Verb verb, std::optional<TravelRefusal> barrier) {
  if (!barrier) return {};
  switch (*barrier) {
    case TravelRefusal::NotAllowedHere:
      return verb == Verb::Portal ? "No portal opens on this floor."
                                  : "Your pet cannot leave from this floor.";
    case TravelRefusal::NoTown: return "This dungeon has no town for a portal to reach.";
    case TravelRefusal::NoPortalOpen:
      return "No portal is open. Open one in a dungeon, and it leads back there.";
    case TravelRefusal::PetIsAway:
      return fmt::format("Your pet is away for another {}.",
                         counted(state.world.value().pet_returns_at - state.steps, "step"));
    case TravelRefusal::NothingToSell:
      return "You have no spare equipment or materials for your pet to sell.";
  }
  return {};
}

std::string fishing_refusal(const RunState& state) {
  if (can_fish(*state.stage, state.board, state.board.viewed_hero)) return {};
  return state.stage->fish ? "Stand beside water to fish." : "There are no fish on this floor.";
}

}  // namespace

std::string refusal_in_words(const Run& run, Action action) {
  const RunState& state = run.state();
  switch (action.verb) {
    case Verb::Portal:
      return travel_refusal_in_words(state, action.verb, portal_refusal(run.campaign(), state));
    case Verb::Pet: return travel_refusal_in_words(state, action.verb, pet_refusal(run.campaign(), state));
    case Verb::Fish: return fishing_refusal(state);
    default: return refusal_in_words(*state.stage, state.board, action);
  }
}

std::string destination_in_words(const Run& run, Point at) {
  const RunState& state = run.state();
  const Tile tile = state.stage->board->grid[at].tile;
  if (!state.world || (tile != Tile::Entry && tile != Tile::ClosedExit && tile != Tile::OpenExit)) return {};
  const auto place = destination_of(run.campaign(), state, at);
  if (!place) return "Leaving by it wins the game.";
  if (*place == state.site()) return "It leads nowhere.";
  const Dungeon& dungeon = run.campaign().game().dungeons[to_index(place->dungeon)];
  return fmt::format("It leads to {}{}.", dungeon.title(),
                     dungeon.has_floor(2) ? fmt::format(", floor {}", place->depth) : "");
}

std::string pet_trip_in_words(const RunState& state) {
  const Catalog& catalog = state.stage->catalog();
  const std::vector<Amount> load = pet_load(state);
  std::int64_t gold = 0;
  for (const Amount amount : load) gold += std::int64_t{amount.count} * resale_price(catalog[amount.item]);
  return fmt::format("It is back in {} with {} gold, for {}.", counted(kPetTripSteps, "step"), gold,
                     amounts_in_words(catalog, load));
}

}  // namespace grotto
