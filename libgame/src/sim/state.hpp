#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/limits.hpp"
#include "model/board.hpp"
#include "model/catalog.hpp"
#include "sim/actors/character.hpp"
#include "sim/event.hpp"
#include "sim/terrain.hpp"

namespace grotto {

enum class Presence : std::uint8_t { Here, Exited, Retreated, Fallen, Away };

struct Hero {
  CellIndex at = 0;
  Kit kit;
  Presence presence = Presence::Here;
  Harm killed_by;
  // Effort spent on a push is remembered until the next attempt.
  std::optional<Direction> pushing;
  int push_delay = 0;

  friend bool operator==(const Hero&, const Hero&) = default;
};

struct Creature {
  CellIndex at = 0;
  int health = 0;  // 0 once dead; it keeps its place in the order
  CreatureKindId kind{};

  // The rest matters only with a catalog.
  std::int16_t level = 1;
  CellIndex home = 0;
  // The step on which it appeared, or on which it died.
  int since = 0;
  // The step on which it calls its guards; 0 while they live, or once they are gone for good.
  int guards_due = 0;
  // The creature whose minion it is.
  std::optional<std::uint16_t> master;
  std::optional<std::uint8_t> target;
  // Bit h is set once hero h has attacked it; bit p once phase p has begun.
  std::uint8_t attackers = 0;
  std::uint8_t energy = 0;
  std::uint16_t phases_begun = 0;
  // It was sent after its target, and never gives up.
  bool is_sent = false;
  bool is_champion = false;
  // Steps for which it does nothing, and for which it acts half as often.
  std::uint8_t stunned_for = 0;
  std::uint8_t slowed_for = 0;
  // The cell that its signalled blow is aimed at; 0 if there is none.
  CellIndex aim = 0;

  friend bool operator==(const Creature&, const Creature&) = default;
};

// Items lying on a cell whose top or ground is Tile::Item.
struct Pile {
  CellIndex at = 0;
  Amount amount;

  friend bool operator==(const Pile&, const Pile&) = default;
};

enum class Outcome : std::uint8_t { Playing, Exited, Retreated, Lost };
enum class AmoebaFate : std::uint8_t { Growing, Diamonds, Eggs };

// The part of a board's state that has a fixed size.
struct BoardCounters {
  std::array<Hero, kMaxHeroes> hero_slots{};
  std::size_t hero_count = 0;
  Outcome outcome = Outcome::Playing;
  int steps = 0;
  int collected = 0;
  int diamonds = 0;
  std::int64_t score = 0;
  // Steps left, once a piece has woken the magic walls.
  std::optional<int> magic_timer;
  AmoebaFate amoeba_fate = AmoebaFate::Growing;
  int amoeba_idle = 0;
  int catches = 0;
  // Kept only in a game of dungeons.
  bool has_paid_bonus = false;
  // Kept only on a board with win conditions.
  bool exits_are_open = false;

  std::span<Hero> heroes() { return {hero_slots.data(), hero_count}; }
  std::span<const Hero> heroes() const { return {hero_slots.data(), hero_count}; }
  // The hero whom a screen follows, or for whom a search looks for moves. No rule reads it.
  std::size_t viewed_hero = 0;
  const Hero& leader() const { return hero_slots[viewed_hero]; }
  // The hero whose door decides where the party goes.
  const Hero& first_out() const;

  friend bool operator==(const BoardCounters&, const BoardCounters&) = default;
};

// All that changes while a board is played. It holds no pointers, so a copy is a second, separate game.
struct BoardState : BoardCounters {
  Terrain terrain;
  std::vector<Creature> creatures;

  // Empty without a catalog or locks. A character for each hero, and a tally toward each kind's rare spawn.
  std::vector<Character> characters;
  std::vector<Pile> piles;
  std::vector<int> rare_tallies;

  const Character& leading_character() const { return characters.at(viewed_hero); }

  // See Terrain::revert_to.
  void revert_to(const BoardState& origin);
  // About what a copy takes. Budgets depend on it, so it is the same on every machine.
  std::size_t bytes() const;
};

// Covers what decides play, at a cost that does not grow with the board's area. Replays store it, so it must
// never change.
std::uint64_t checksum(const BoardState& state);

// What a catalog adds to a state, for checksums and search keys.
void add_encounter_to_digest(Digest& digest, const BoardState& state);

}  // namespace grotto
