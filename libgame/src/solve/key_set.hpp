#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace grotto {

// A set of keys that are already well-mixed hashes, in eight to thirty-two bytes each.
class KeySet {
 public:
  // False if it was there already.
  bool insert(std::uint64_t key) {
    if (2 * (count_ + 1) > slots_.size()) grow();
    if (!place(slots_, key == 0 ? 1 : key)) return false;
    ++count_;
    return true;
  }

  std::size_t size() const { return count_; }

 private:
  static bool place(std::vector<std::uint64_t>& slots, std::uint64_t key) {
    const std::size_t mask = slots.size() - 1;
    std::size_t at = key & mask;
    for (; slots[at] != 0; at = (at + 1) & mask) {
      if (slots[at] == key) return false;
    }
    slots[at] = key;
    return true;
  }

  void grow() {
    std::vector<std::uint64_t> larger(slots_.empty() ? 1024 : 2 * slots_.size());
    for (const std::uint64_t key : slots_) {
      if (key != 0) place(larger, key);
    }
    slots_ = std::move(larger);
  }

  std::vector<std::uint64_t> slots_;
  std::size_t count_ = 0;
};

}  // namespace grotto
