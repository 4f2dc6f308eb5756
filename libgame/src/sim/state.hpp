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
#include "sim/event.hpp"
#include "sim/terrain.hpp"

namespace grotto {

enum class Presence : std::uint8_t { Here, Exited, Retreated, Fallen };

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

  friend bool operator==(const Creature&, const Creature&) = default;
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

  std::span<Hero> heroes() { return {hero_slots.data(), hero_count}; }
  std::span<const Hero> heroes() const { return {hero_slots.data(), hero_count}; }
  const Hero& leader() const { return hero_slots[0]; }

  friend bool operator==(const BoardCounters&, const BoardCounters&) = default;
};

// All that changes while a board is played. It holds no pointers, so a copy is a second, separate game.
struct BoardState : BoardCounters {
  Terrain terrain;
  std::vector<Creature> creatures;

  // See Terrain::revert_to.
  void revert_to(const BoardState& origin);
  std::size_t bytes() const {
    return sizeof(BoardState) + terrain.bytes() + creatures.size() * sizeof(Creature);
  }
};

// Covers everything, at a cost that does not grow with the board. Replays store it, so it must never change.
std::uint64_t checksum(const BoardState& state);

std::vector<std::string> glyph_rows(const BoardState& state);

}  // namespace grotto
