#include "campaign/pet.hpp"

#include "sim/items/item_actions.hpp"

namespace grotto {
namespace {

bool is_asked_for(const Catalog& catalog, const World& world, ItemId id) {
  const auto among = [&](const std::vector<Amount>& needs) {
    return std::any_of(needs.begin(), needs.end(), [&](Amount need) { return need.item == id; });
  };
  return std::any_of(catalog.recipes.begin(), catalog.recipes.end(),
                     [&](const Recipe& recipe) { return among(recipe.needs); }) ||
         std::any_of(catalog.items.begin(), catalog.items.end(),
                     [&](const Item& item) { return item.upgrade && among(item.upgrade->cost); }) ||
         std::any_of(world.quests.begin(), world.quests.end(), [&](const QuestState& quest) {
           return !quest.is_done && quest.goal.kind == GoalKind::Collect && quest.goal.item == id;
         });
}

}  // namespace

std::optional<TravelRefusal> pet_refusal(const Campaign& campaign, const RunState& run) {
  if (!run.world || run.board.viewed_hero != 0 || !present_stratum(campaign, run).allow_pet_return)
    return TravelRefusal::NotAllowedHere;
  if (run.world->pet_returns_at != 0) return TravelRefusal::PetIsAway;
  return pet_load(run).empty() ? std::optional(TravelRefusal::NothingToSell) : std::nullopt;
}

std::vector<Amount> pet_load(const RunState& run) {
  std::vector<Amount> load;
  const Catalog& catalog = run.stage->catalog();
  for (std::size_t index = 1; run.world && !run.board.characters.empty() && index < catalog.items.size();
       ++index) {
    const auto id = static_cast<ItemId>(index);
    const Item& item = catalog[id];
    const Character& hero = run.board.characters.front();
    const bool is_loot =
        (item.type == ItemType::Equipment || item.type == ItemType::Material) && resale_price(item) > 0;
    const bool keeps_one = hero.wears(catalog, id) || hero[id].upgrades + hero[id].combinations > 0;
    const int spare = hero[id].count - (keeps_one ? 1 : 0);
    if (is_loot && spare > 0 && !is_asked_for(catalog, *run.world, id)) load.push_back({id, spare});
  }
  return load;
}

void send_pet(const Campaign& campaign, RunState& run, Workspace& work) {
  if (pet_refusal(campaign, run)) return work.events.push_back({.kind = EventKind::Refused});
  World& world = run.world.value();
  std::int64_t gold = 0;
  for (const Amount amount : pet_load(run)) {
    gold += std::int64_t{amount.count} * resale_price(campaign.catalog()[amount.item]);
    run.board.characters.front().lose(campaign.catalog(), amount);
  }
  world.pet_gold = static_cast<int>(std::min<std::int64_t>(gold, 1'000'000'000));
  world.pet_returns_at = run.steps + kPetTripSteps;
  work.events.push_back({.kind = EventKind::PetLeft, .amount = kPetTripSteps});
}

void welcome_pet(RunState& run, Workspace& work) {
  World& world = run.world.value();
  world.pet_returns_at = 0;
  run.board.characters.at(0).gain({ItemId::Gold, world.pet_gold});
  work.events.push_back({.kind = EventKind::PetReturned, .amount = std::exchange(world.pet_gold, 0)});
}

}  // namespace grotto
