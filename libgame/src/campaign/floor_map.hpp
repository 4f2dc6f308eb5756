#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "base/hash.hpp"
#include "model/dungeon.hpp"

namespace grotto {

// A value for each of some floors. Copies share their nodes, so a run's state is as cheap to copy on the last
// of a thousand stages as on the first. It is a tree that branches on the bits of a key's hash.
template <typename Value>
class FloorMap {
 public:
  using Entry = std::pair<FloorKey, Value>;

  std::size_t size() const { return size_; }

  const Value* find(const FloorKey& key) const {
    const Node* node = root_.get();
    for (std::uint64_t path = path_to(key); node != nullptr && node->entry.first != key; path >>= 1U)
      node = node->children[to_index(path & 1U)].get();
    return node == nullptr ? nullptr : &node->entry.second;
  }

  // Copies the nodes on the way down, and leaves the rest shared.
  void set(const FloorKey& key, Value value) {
    std::shared_ptr<const Node>* link = &root_;
    for (std::uint64_t path = path_to(key);; path >>= 1U) {
      size_ += *link ? 0U : 1U;
      const auto copy = std::make_shared<Node>(*link ? **link : Node{{key, {}}, {}});
      *link = copy;
      if (copy->entry.first == key) {
        copy->entry.second = std::move(value);
        return;
      }
      link = &copy->children[to_index(path & 1U)];
    }
  }

  // In the order of their keys.
  std::vector<Entry> entries() const {
    std::vector<Entry> all;
    for (std::vector<const Node*> open{root_.get()}; !open.empty();) {
      const Node* node = open.back();
      open.pop_back();
      if (node == nullptr) continue;
      all.push_back(node->entry);
      for (const auto& child : node->children) open.push_back(child.get());
    }
    std::sort(all.begin(), all.end(), [](const Entry& a, const Entry& b) { return a.first < b.first; });
    return all;
  }

 private:
  struct Node {
    Entry entry;
    std::array<std::shared_ptr<const Node>, 2> children;
  };

  static std::uint64_t path_to(const FloorKey& key) {
    return Digest{}.add(key.dungeon).add(key.depth).add(key.roll).add(key.level).value();
  }

  std::shared_ptr<const Node> root_;
  std::size_t size_ = 0;
};

}  // namespace grotto
