#include "sim/actors/chase_field.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace grotto {
namespace {

// From the 3x3 cells round a point, a bit for each in reading order, to the directions that lead to them.
constexpr auto kDirectionsOfPatch = [] {
  std::array<ChaseField::Directions, 512> table{};
  for (std::size_t patch = 0; patch < table.size(); ++patch) {
    for (const Direction direction : kDirections) {
      const std::size_t cell = to_index((delta(direction).y + 1) * 3 + delta(direction).x + 1);
      table[patch] |= static_cast<ChaseField::Directions>((patch >> cell & 1U) << to_index(direction));
    }
  }
  return table;
}();

constexpr std::size_t kMostRowsToSweep = 128;

std::uint64_t widened(std::uint64_t bits) { return bits | bits << 1U | bits >> 1U; }

// Three bits of a row, centred on one.
unsigned three_cells(const std::uint64_t* word, int bit) {
  if (bit == 0) return static_cast<unsigned>((*word << 1U | word[-1] >> 63U) & 7U);
  if (bit == 63) return static_cast<unsigned>((*word >> 62U | word[1] << 2U) & 7U);
  return static_cast<unsigned>(*word >> to_index(bit - 1) & 7U);
}

// Returns what was new. The planes never overlap.
std::uint64_t sweep(const std::uint64_t* __restrict open, const std::uint64_t* __restrict inner,
                    const std::uint64_t* __restrict from, std::uint64_t* __restrict outer, std::size_t first,
                    std::size_t end) {
  std::uint64_t grown = 0;
  for (std::size_t row = first; row < end; ++row) {
    const std::uint64_t fresh = widened(from[row - 1] | from[row] | from[row + 1]) & open[row] &
                                ~(inner[row] | from[row] | outer[row]);
    outer[row] |= fresh;
    grown |= fresh;
  }
  return grown;
}

}  // namespace

void ChaseField::reset(const Terrain& terrain) {
  // The last flood went no further than its distance from the targets.
  const int reach = (std::min(distance_, 2 * kMaxBoardSide) + 1) * words_per_row_;
  const int first = std::max(0, first_target_ - reach);
  const int end = std::min(static_cast<int>(words_), last_target_ + reach + 1);
  for (int plane = 0; plane < 3 && first < end; ++plane) std::fill(ring(plane) + first, ring(plane) + end, 0);

  words_ = terrain.monster_passable().size();
  words_per_row_ = terrain.words_per_row();
  sweeps_ = words_per_row_ == 1 && words_ <= kMostRowsToSweep;
  if (rings_.size() < 3 * words_) {
    rings_.resize(3 * words_);
    fronts_.reserve(words_);
    next_fronts_.reserve(words_);
  }
  fronts_.clear();
  is_growing_ = true;
  distance_ = 0;
  first_target_ = static_cast<int>(words_);
  last_target_ = -1;
}

void ChaseField::add_target(Point target) {
  const int word = (target.y + 1) * words_per_row_ + (target.x + 1) / 64;
  const std::uint64_t bit = std::uint64_t{1} << to_index((target.x + 1) % 64);
  ring(0)[word] |= bit;
  fronts_.push_back({word, bit});
  first_target_ = std::min(first_target_, word);
  last_target_ = std::max(last_target_, word);
}

bool ChaseField::sweep_rows(const std::uint64_t* open) {
  ++distance_;
  const int first = std::max(1, first_target_ - distance_);
  const int end = std::min(static_cast<int>(words_) - 1, last_target_ + distance_ + 1);
  return first < end && sweep(open, ring(distance_ + 1), ring(distance_ + 2), ring(distance_),
                              to_index(first), to_index(end)) != 0;
}

bool ChaseField::advance_fronts(const std::uint64_t* open) {
  ++distance_;
  const std::uint64_t* const inner = ring(distance_ + 1);
  const std::uint64_t* const from = ring(distance_ + 2);
  std::uint64_t* const outer = ring(distance_);
  const auto enter_column = [&](int middle, std::uint64_t bits) {
    for (const int word : {middle - words_per_row_, middle, middle + words_per_row_}) {
      const std::uint64_t fresh = bits & open[word] & ~(inner[word] | from[word] | outer[word]);
      if (fresh == 0) continue;
      outer[word] |= fresh;
      if (next_fronts_.empty() || next_fronts_.back().word != word) next_fronts_.push_back({word, 0});
      next_fronts_.back().bits |= fresh;
    }
  };
  next_fronts_.clear();
  // The ring of border is never open, so no front lies in an outer row or spills over the end of one.
  for (const Front front : fronts_) {
    // The word's older cells of this plane add nothing new, and taking them along lets one front stand for
    // several.
    enter_column(front.word, widened(from[front.word]));
    if ((front.bits & 1U) != 0) enter_column(front.word - 1, std::uint64_t{1} << 63U);
    if (front.bits >> 63U != 0) enter_column(front.word + 1, 1);
  }
  std::swap(fronts_, next_fronts_);
  return !fronts_.empty();
}

ChaseField::Directions ChaseField::ways_closer(const Terrain& terrain, Point from) {
  const auto column = static_cast<unsigned>(from.x + 1);
  const auto bit = static_cast<int>(column % 64);
  const std::uint64_t mask = std::uint64_t{1} << to_index(bit);
  const std::uint64_t* const zero = &rings_[to_index((from.y + 1) * words_per_row_) + column / 64];
  const std::uint64_t* const one = zero + words_;
  const std::uint64_t* const two = one + words_;
  while (((*zero | *one | *two) & mask) == 0) {
    if (!is_growing_) return 0;
    const std::uint64_t* const open = terrain.monster_passable().data();
    is_growing_ = sweeps_ ? sweep_rows(open) : advance_fronts(open);
  }
  const std::uint64_t* const closer = (*zero & mask) != 0 ? two : (*one & mask) != 0 ? zero : one;
  return kDirectionsOfPatch[three_cells(closer - words_per_row_, bit) | three_cells(closer, bit) << 3U |
                            three_cells(closer + words_per_row_, bit) << 6U];
}

}  // namespace grotto
