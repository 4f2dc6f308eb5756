#pragma once

#include <optional>
#include <vector>

#include "sim/action.hpp"
#include "sim/stage.hpp"

// What a hero may do with items, benches, merchants and locks, and why not. The step asks the same questions.

namespace grotto {

enum class RefusalReason : std::uint8_t {
  LacksItems,
  NoUse,    // the item does not do that, or would do nothing now
  AtMost,   // it cannot be improved further
  NoBench,  // no bench or merchant that offers it is beside the hero
  NoMerchant,
  Sealed,
  WrongPlace,
  WrongClass,
  WrongLevel,
  ItemOfOtherClass,
  LacksMana,
};

struct Refusal {
  // All that apply.
  std::vector<RefusalReason> reasons;
  std::vector<Amount> missing;
  // Set if a lock refuses: its index in Stage::locks.
  std::optional<std::size_t> lock;
};

// For an action with an operand, or a walk into a locked door. Nothing if it would work.
std::optional<Refusal> refusal_of(const Stage& stage, const BoardState& state, std::size_t hero,
                                  Action action);
std::optional<Refusal> lock_refusal(const Stage& stage, const BoardState& state, std::size_t hero,
                                    std::size_t lock);

// Appends every action with an operand that would work now.
void list_item_actions(const Stage& stage, const BoardState& state, std::size_t hero,
                       std::vector<Action>& actions);

// What the action takes from the hero if it works.
std::vector<Amount> cost_of(const Catalog& catalog, const Character& character, Action action);
// All that the potion gives this hero here.
PotionEffect potion_effect_for(const Stage& stage, const Character& character, const Item& potion);
inline int resale_price(const Item& item) { return item.price / 2; }

}  // namespace grotto
