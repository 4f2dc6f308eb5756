#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace grotto {

// A bitset under two levels of summary, so that walking it costs what it holds, not what it could hold.
class SparseBits {
 public:
  static constexpr std::uint32_t kEnd = std::numeric_limits<std::uint32_t>::max();

  SparseBits() = default;
  // Each level has a spare word, so that looking just past the last bit needs no test.
  explicit SparseBits(std::uint32_t size)
      : middle_(size / 64 + 2), top_(middle_ + middle_ / 64 + 2), words_(top_ + (top_ - middle_) / 64 + 2) {}

  bool contains(std::uint32_t index) const { return (words_[index / 64] & bit(index)) != 0; }
  bool empty() const {
    for (std::size_t word = top_; word + 1 < words_.size(); ++word) {
      if (words_[word] != 0) return false;
    }
    return true;
  }

  [[gnu::always_inline]] void insert(std::uint32_t index) {
    std::uint64_t& word = words_[index / 64];
    if (word == 0) {
      words_[middle_ + index / 4096] |= bit(index / 64);
      words_[top_ + index / 262144] |= bit(index / 4096);
    }
    word |= bit(index);
  }

  void erase(std::uint32_t index) {
    if ((words_[index / 64] &= ~bit(index)) != 0) return;
    if ((words_[middle_ + index / 4096] &= ~bit(index / 64)) != 0) return;
    words_[top_ + index / 262144] &= ~bit(index / 4096);
  }

  // The first member at or after `from`, or kEnd.
  std::uint32_t next(std::uint32_t from) const {
    if (const std::uint64_t rest = words_[from / 64] >> (from % 64); rest != 0) return from + lowest(rest);
    const std::uint32_t word = next_word(from / 64 + 1);
    return word == kEnd ? kEnd : word * 64 + lowest(words_[word]);
  }

  template <typename Visit>
  void for_each(Visit&& visit) const {
    for (std::uint32_t index = next(0); index != kEnd; index = next(index + 1)) visit(index);
  }

  void clear() {
    for (std::uint32_t word = next_word(0); word != kEnd; word = next_word(word)) {
      words_[word] = 0;
      erase(word * 64);
    }
  }

  // As assignment from a set of the same size, at the cost of their members.
  void assign_sparsely(const SparseBits& other) {
    clear();
    for (std::uint32_t word = other.next_word(0); word != kEnd; word = other.next_word(word + 1)) {
      insert(word * 64);
      words_[word] = other.words_[word];
    }
  }

 private:
  static std::uint64_t bit(std::uint32_t index) { return std::uint64_t{1} << (index % 64); }
  static std::uint32_t lowest(std::uint64_t word) {
    return static_cast<std::uint32_t>(std::countr_zero(word));
  }

  std::uint32_t next_word(std::uint32_t from) const {
    if (const std::uint64_t rest = words_[middle_ + from / 64] >> (from % 64); rest != 0)
      return from + lowest(rest);
    std::uint32_t group = from / 64 + 1;
    while (top_ + group / 64 < words_.size()) {
      if (const std::uint64_t rest = words_[top_ + group / 64] >> (group % 64); rest != 0) {
        group += lowest(rest);
        return group * 64 + lowest(words_[middle_ + group]);
      }
      group = (group / 64 + 1) * 64;
    }
    return kEnd;
  }

  std::uint32_t middle_ = 0;
  std::uint32_t top_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace grotto
