#include "sim/chase_field.hpp"

#include <algorithm>
#include <span>

#include "base/limits.hpp"

namespace grotto {
namespace {

// From the 3x3 cells round a point, a bit for each in reading order, to the directions that lead to them.
constexpr auto kDirectionsOfPatch = [] {
  std::array<ChaseField::Directions, 512> table{};
  for (std::size_t patch = 0; patch < table.size(); ++patch) {
    for (const Direction direction : kDirections) {
      const std::size_t cell = slot((delta(direction).y + 1) * 3 + delta(direction).x + 1);
      table[patch] |= static_cast<ChaseField::Directions>((patch >> cell & 1U) << slot(direction));
    }
  }
  return table;
}();

}  // namespace

void ChaseField::reset(const Terrain& terrain) {
  // The last flood went no further than its distance from the targets.
  const int reach = (std::min(distance_, 2 * kMaxBoardSide) + 1) * words_per_row_;
  const int first = std::max(0, first_used_ - reach);
  const int end = std::min(static_cast<int>(words_.size()), last_used_ + reach + 1);
  if (first < end) std::fill(words_.begin() + first, words_.begin() + end, Word{});

  const std::size_t size = terrain.prowlable().size();
  if (words_.size() < size) {
    words_.resize(size);
    fronts_.resize(size + kMaxHeroes);
    grown_.resize(size);
  }
  words_per_row_ = terrain.words_per_row();
  distance_ = 0;
  front_count_ = 0;
  first_used_ = static_cast<int>(size);
  last_used_ = -1;
}

void ChaseField::add_target(Point target) {
  const int word = (target.y + 1) * words_per_row_ + (target.x + 1) / 64;
  const std::uint64_t bit = std::uint64_t{1} << slot((target.x + 1) % 64);
  words_[slot(word)].reached |= bit;
  words_[slot(word)].ring[0] |= bit;
  fronts_[front_count_++] = {word, bit};
  first_used_ = std::min(first_used_, word);
  last_used_ = std::max(last_used_, word);
}

void ChaseField::advance(const std::uint64_t* open) {
  Word* const words = words_.data();
  int* grown = grown_.data();
  const int row = words_per_row_;
  const auto enter = [&](int index, std::uint64_t bits) {
    Word& word = words[index];
    const std::uint64_t fresh = bits & open[index] & ~word.reached;
    if (fresh == 0) return;
    if (word.frontier == 0) *grown++ = index;
    word.frontier |= fresh;
  };
  const auto enter_column = [&](int index, std::uint64_t bits) {
    enter(index - row, bits);
    enter(index, bits);
    enter(index + row, bits);
  };
  // The ring of border is never open, so no front lies in an outer row or spills over the end of one.
  for (const Front front : std::span(fronts_.data(), front_count_)) {
    enter_column(front.word, front.bits | front.bits << 1U | front.bits >> 1U);
    if ((front.bits & 1U) != 0) enter_column(front.word - 1, std::uint64_t{1} << 63U);
    if (front.bits >> 63U != 0) enter_column(front.word + 1, 1);
  }

  const std::size_t ring = slot(++distance_ % 3);
  Front* front = fronts_.data();
  for (const int index : std::span(grown_.data(), grown)) {
    Word& word = words[index];
    word.reached |= word.frontier;
    word.ring[ring] |= word.frontier;
    *front++ = {index, word.frontier};
    word.frontier = 0;
  }
  front_count_ = slot(front - fronts_.data());
}

unsigned ChaseField::three_cells(std::size_t ring, int word, int bit) const {
  const std::uint64_t here = words_[slot(word)].ring[ring];
  if (bit == 0) return static_cast<unsigned>((here << 1U | words_[slot(word - 1)].ring[ring] >> 63U) & 7U);
  if (bit == 63) return static_cast<unsigned>((here >> 62U | words_[slot(word + 1)].ring[ring] << 2U) & 7U);
  return static_cast<unsigned>(here >> slot(bit - 1) & 7U);
}

ChaseField::Directions ChaseField::ways_closer(const Terrain& terrain, Point from) {
  const int index = (from.y + 1) * words_per_row_ + (from.x + 1) / 64;
  const int bit = (from.x + 1) % 64;
  const std::uint64_t mask = std::uint64_t{1} << slot(bit);
  const Word& word = words_[slot(index)];
  while ((word.reached & mask) == 0) {
    if (front_count_ == 0) return 0;
    advance(terrain.prowlable().data());
  }
  const std::size_t closer = (word.ring[0] & mask) != 0 ? 2 : (word.ring[1] & mask) != 0 ? 0 : 1;
  return kDirectionsOfPatch[three_cells(closer, index - words_per_row_, bit) |
                            three_cells(closer, index, bit) << 3U |
                            three_cells(closer, index + words_per_row_, bit) << 6U];
}

}  // namespace grotto
