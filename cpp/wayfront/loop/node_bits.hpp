#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/node.hpp"

namespace wayfront {

// A set of nodes, with a bit for each node of the map.
class NodeBits {
 public:
  [[gnu::noinline]] void assign(std::span<const NodeId> nodes, std::size_t node_count) {
    bytes_.clear();
    bytes_.resize((node_count / 8) + 1);
    for (const NodeId node : nodes) add(node);
  }
  void add(NodeId node) { bytes_[node / 8] |= bit(node); }
  void remove(NodeId node) { bytes_[node / 8] &= static_cast<std::uint8_t>(~bit(node)); }
  [[nodiscard]] bool has(NodeId node) const { return (bytes_[node / 8] & bit(node)) != 0; }

 private:
  static std::uint8_t bit(NodeId node) { return static_cast<std::uint8_t>(1U << (node % 8)); }

  std::vector<std::uint8_t> bytes_;
};

}  // namespace wayfront
