#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/node.hpp"

namespace wayfront {

// A set of nodes, with a bit for each node of the map.
class NodeBits {
 public:
  // Emptying it takes time only for what it held.
  [[gnu::noinline]] void assign(std::span<const NodeId> nodes, std::size_t node_count) {
    for (const std::uint32_t word : used_) words_[word] = 0;
    used_.clear();
    if (words_.size() <= node_count / kWordBits) words_.resize((node_count / kWordBits) + 1);
    for (const NodeId node : nodes) add(node);
  }

  [[gnu::noinline]] void add(NodeId node) {
    if (words_[node / kWordBits] == 0) used_.push_back(node / kWordBits);
    words_[node / kWordBits] |= bit(node);
  }
  void remove(NodeId node) { words_[node / kWordBits] &= ~bit(node); }
  [[nodiscard]] bool has(NodeId node) const { return (words_[node / kWordBits] & bit(node)) != 0; }

  // The first member from `node` on, or some node past `last`.
  [[nodiscard]] NodeId first_from(NodeId node, NodeId last) const {
    for (; node <= last; node = (node | (kWordBits - 1)) + 1) {
      const std::uint32_t ahead = words_[node / kWordBits] >> (node % kWordBits);
      if (ahead != 0) return node + static_cast<NodeId>(std::countr_zero(ahead));
    }
    return node;
  }

 private:
  static constexpr NodeId kWordBits = 32;

  static std::uint32_t bit(NodeId node) { return 1U << (node % kWordBits); }

  std::vector<std::uint32_t> words_;
  std::vector<std::uint32_t> used_;
};

}  // namespace wayfront
