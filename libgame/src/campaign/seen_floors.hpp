#pragma once

#include <memory>
#include <vector>

#include "campaign/floor_map.hpp"
#include "sim/state.hpp"

namespace grotto {

// Every floor that a run has entered, and for those that are kept, the state that it was left in.
class SeenFloors {
 public:
  // Null for a floor that is not kept, as the present one never is.
  using Left = std::shared_ptr<const BoardState>;

  void set(const FloorKey& key, Left left) {
    if (const Left old = this->left(key)) {
      --kept_;
      kept_bytes_ -= old->bytes();
    }
    if (left) {
      ++kept_;
      kept_bytes_ += left->bytes();
    }
    floors_.set(key, std::move(left));
  }

  Left left(const FloorKey& key) const {
    const Left* found = floors_.find(key);
    return found == nullptr ? nullptr : *found;
  }

  std::vector<FloorMap<Left>::Entry> entries() const { return floors_.entries(); }
  std::size_t kept() const { return kept_; }
  std::size_t kept_bytes() const { return kept_bytes_; }

 private:
  FloorMap<Left> floors_;
  std::size_t kept_ = 0;
  std::size_t kept_bytes_ = 0;
};

}  // namespace grotto
