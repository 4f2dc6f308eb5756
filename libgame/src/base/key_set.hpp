#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace grotto {

// A set of keys that are already well-mixed hashes, in sixteen to thirty-two bytes each.
class KeySet {
 public:
  // False if it was there already.
  bool insert(std::uint64_t key) {
    if (2 * (count_ + 1) > slots_.size()) grow();
    if (!place(slots_, key == 0 ? 1 : key)) return false;
    ++count_;
    return true;
  }

  bool contains(std::uint64_t key) const {
    return count_ > 0 && slots_[slot_for(slots_, key == 0 ? 1 : key)] != 0;
  }

  void clear() {
    if (std::exchange(count_, 0) > 0) slots_.assign(kFewestSlots, 0);
  }

  std::size_t size() const { return count_; }

 private:
  static constexpr std::size_t kFewestSlots = 1024;

  // The one that holds the key, or else the empty one where it belongs.
  static std::size_t slot_for(const std::vector<std::uint64_t>& slots, std::uint64_t key) {
    const std::size_t mask = slots.size() - 1;
    std::size_t at = key & mask;
    while (slots[at] != 0 && slots[at] != key) at = (at + 1) & mask;
    return at;
  }

  static bool place(std::vector<std::uint64_t>& slots, std::uint64_t key) {
    return std::exchange(slots[slot_for(slots, key)], key) == 0;
  }

  void grow() {
    std::vector<std::uint64_t> larger(slots_.empty() ? kFewestSlots : 2 * slots_.size());
    for (const std::uint64_t key : slots_) {
      if (key != 0) place(larger, key);
    }
    slots_ = std::move(larger);
  }

  std::vector<std::uint64_t> slots_;
  std::size_t count_ = 0;
};

}  // namespace grotto
