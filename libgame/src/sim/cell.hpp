#pragma once

#include <bit>
#include <cstdint>

#include "model/things.hpp"
#include "model/tile.hpp"

namespace grotto {

// A position in a board's buffer, which has a ring of border round the grid so that no rule tests for the
// edge.
using CellIndex = std::int32_t;

enum class Mark : std::uint16_t {
  Moving = 1U << 0U,
  Resting = 1U << 1U,  // a balloon that has just risen
  Waiting = 1U << 2U,  // arrived ahead of the scan, and has had its turn
};

// `top` is what the rules see. `ground` is what an actor stands on, and shows again when it leaves.
// An actor's bits are its number; a piece's are its marks, facing and age, and travel with it.
struct alignas(4) Cell {
  Tile top = Tile::Floor;
  Tile ground = Tile::Floor;
  std::uint16_t bits = 0;

  static constexpr Cell actor(Tile tile, std::size_t number, Tile ground) {
    return {tile, ground, static_cast<std::uint16_t>(number)};
  }
  constexpr std::size_t actor_number() const { return bits; }

  // An own object has no facing or age, so those bits hold its id.
  static constexpr Cell own(TileId id, Trait traits) {
    return Cell{own_tile_with(traits)}.with_field<3, 13>(to_index(id));
  }
  constexpr TileId own_id() const { return is_own(top) ? static_cast<TileId>(field<3, 13>()) : TileId::None; }

  constexpr bool has_marks() const { return field<0, 3>() != 0; }
  constexpr Cell unmarked() const { return with_field<0, 3>(0); }
  constexpr bool is(Mark mark) const { return (bits & to_index(mark)) != 0; }
  constexpr Cell with(Mark mark) const { return with_bits(bits | to_index(mark)); }
  constexpr Cell without(Mark mark) const { return with_bits(bits & ~to_index(mark)); }

  constexpr Direction facing() const { return static_cast<Direction>(field<3, 3>()); }
  constexpr Cell facing(Direction direction) const { return with_field<3, 3>(to_index(direction)); }

  constexpr int age() const { return static_cast<int>(field<6, 6>()); }
  constexpr Cell aged(int age) const { return with_field<6, 6>(to_index(age)); }

  // An arrow does not age, so those bits hold the number of the hero who shot it.
  constexpr std::uint8_t archer() const { return static_cast<std::uint8_t>(age() % 4); }
  constexpr Cell shot_by(std::uint8_t hero) const { return aged(hero); }

  // The straight directions in which a fire has tried to spread.
  constexpr bool has_tried_all() const { return field<12, 4>() == 0xF; }
  constexpr Cell having_tried(Direction direction) const {
    return with_bits(bits | 1U << (12 + to_index(direction)));
  }

  constexpr std::uint32_t packed() const {
    if constexpr (std::endian::native == std::endian::little) return __builtin_bit_cast(std::uint32_t, *this);
    return static_cast<std::uint32_t>(to_index(top) | to_index(ground) << 8U | to_index(bits) << 16U);
  }
  friend constexpr bool operator==(Cell, Cell) = default;

 private:
  constexpr Cell with_bits(std::size_t changed) const {
    return {top, ground, static_cast<std::uint16_t>(changed)};
  }

  template <unsigned Shift, unsigned Width>
  constexpr std::size_t field() const {
    return (to_index(bits) >> Shift) & ((1U << Width) - 1);
  }
  template <unsigned Shift, unsigned Width>
  constexpr Cell with_field(std::size_t value) const {
    return with_bits((bits & ~(((1U << Width) - 1) << Shift)) | value << Shift);
  }
};

}  // namespace grotto
