#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "model/catalog.hpp"

namespace grotto {

enum class Verb : std::uint8_t {
  Wait,
  Walk,
  Fire,
  Teleport,
  Grab,
  // These have an operand: a recipe for Craft, and an item for the rest.
  Use,
  Equip,
  Craft,
  Upgrade,
  Combine,
  Buy,
  Sell,
  // These have neither operand nor direction. The first two act on the run, not on the board.
  Portal,
  Pet,
  Fish,
};

constexpr bool has_operand(Verb verb) { return verb >= Verb::Use && verb <= Verb::Sell; }

// What one hero does in one step.
struct Action {
  Verb verb = Verb::Wait;
  Direction direction = Direction::Up;
  std::uint16_t operand = 0;

  static Action with(Verb verb, ItemId item) {
    return {verb, Direction::Up, static_cast<std::uint16_t>(item)};
  }
  static Action craft(RecipeId recipe) {
    return {Verb::Craft, Direction::Up, static_cast<std::uint16_t>(recipe)};
  }
  ItemId item() const { return ItemId{operand}; }
  RecipeId recipe() const { return RecipeId{operand}; }

  friend bool operator==(Action, Action) = default;
};

using Moves = std::vector<Action>;

// Move notation: number-pad digits, after `f`, `t` or `g` to fire, teleport or grab; or a letter and a name
// from the catalog, as in `u(potion)`. `start` is where the text begins in its file. Throws InputError.
Moves parse_moves(std::string_view text, const Catalog& catalog = plain_catalog(),
                  const Place& start = {"moves"});
std::string format_move(Action action, const Catalog& catalog = plain_catalog());
std::string format_moves(std::span<const Action> moves, const Catalog& catalog = plain_catalog());

}  // namespace grotto
