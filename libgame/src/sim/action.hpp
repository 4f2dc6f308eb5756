#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "model/catalog.hpp"

namespace grotto {

enum class Verb : std::uint8_t {
  Wait,
  Walk,
  Fire,
  Teleport,
  Grab,

  Use,
  Equip,
  Craft,
  Upgrade,
  Combine,
  Buy,
  Sell,
  // These two act on the run, not on the board.
  Portal,
  Pet,
  Fish,
  // For a party. The hero after the last joins it; one who has left is off the board until they act again.
  Join,
  Leave,
};

// What follows a verb's letter.
enum class Operand : std::uint8_t { None, Direction, Item, Recipe };

struct VerbInfo {
  Verb verb;
  // In move notation. A walk is its direction alone.
  std::string_view letter;
  Operand operand;
  std::string_view name;
};

inline constexpr auto kVerbs = std::to_array<VerbInfo>({
    {Verb::Wait, "5", Operand::None, "wait"},
    {Verb::Walk, "", Operand::Direction, "walk"},
    {Verb::Fire, "f", Operand::Direction, "fire"},
    {Verb::Teleport, "t", Operand::Direction, "teleport"},
    {Verb::Grab, "g", Operand::Direction, "grab"},
    {Verb::Use, "u", Operand::Item, "use"},
    {Verb::Equip, "e", Operand::Item, "wear"},
    {Verb::Craft, "c", Operand::Recipe, "craft"},
    {Verb::Upgrade, "p", Operand::Item, "upgrade"},
    {Verb::Combine, "m", Operand::Item, "combine"},
    {Verb::Buy, "b", Operand::Item, "buy"},
    {Verb::Sell, "s", Operand::Item, "sell"},
    {Verb::Portal, "o", Operand::None, "take a portal"},
    {Verb::Pet, "y", Operand::None, "send the pet"},
    {Verb::Fish, "h", Operand::None, "fish"},
    {Verb::Join, "j", Operand::None, "join"},
    {Verb::Leave, "l", Operand::None, "leave"},
});

constexpr const VerbInfo& info(Verb verb) {
  return *std::find_if(kVerbs.begin(), kVerbs.end(), [&](const VerbInfo& row) { return row.verb == verb; });
}

// Whether it names an item or a recipe.
constexpr bool has_operand(Verb verb) {
  return info(verb).operand == Operand::Item || info(verb).operand == Operand::Recipe;
}
constexpr bool has_direction(Verb verb) { return info(verb).operand == Operand::Direction; }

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

// One step for every hero. Those left out wait.
class PartyMove {
 public:
  PartyMove() = default;
  // Implicit: a lone hero is a party of one.
  PartyMove(Action action) : actions_{action} {}

  Action operator[](std::size_t hero) const { return actions_.at(hero); }
  std::span<const Action> actions() const { return {actions_.data(), count_}; }
  void set(std::size_t hero, Action action) {
    actions_.at(hero) = action;
    count_ = std::max(count_, static_cast<std::uint8_t>(hero + 1));
  }

  friend bool operator==(const PartyMove&, const PartyMove&) = default;

 private:
  std::array<Action, kMaxHeroes> actions_{};
  std::uint8_t count_ = 1;
};

using PartyMoves = std::vector<PartyMove>;

// Move notation: number-pad digits, after `f`, `t` or `g` to fire, teleport or grab; or a letter and a name
// from the catalog, as in `u(potion)`. `start` is where the text begins in its file. Throws InputError.
Moves parse_moves(std::string_view text, const Catalog& catalog = plain_catalog(),
                  const Place& start = {"moves"});
std::string format_move(Action action, const Catalog& catalog = plain_catalog());
std::string format_moves(std::span<const Action> moves, const Catalog& catalog = plain_catalog());

// The same, where a step may be `[6,f8,5]` with up to this many heroes.
PartyMoves parse_party_moves(std::string_view text, std::size_t heroes,
                             const Catalog& catalog = plain_catalog(), const Place& start = {"moves"});
std::string format_move(const PartyMove& move, const Catalog& catalog = plain_catalog());
std::string format_moves(std::span<const PartyMove> moves, const Catalog& catalog = plain_catalog());

}  // namespace grotto
