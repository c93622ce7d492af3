#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "wayfront/base/inline.hpp"
#include "wayfront/base/node.hpp"
#include "wayfront/base/stack.hpp"

namespace wayfront {

// A frontier that ignores costs: a queue for breadth-first search, or a stack for depth-first.
class Deque {
 public:
  enum class Serves : std::uint8_t { oldest, newest };

  void reset(Serves serves) {
    serves_ = serves;
    nodes_.truncate(0);
    head_ = 0;
  }

  void push(NodeId node, double /*g*/, double /*h*/) { nodes_.push(node); }

  template <class IsClosed>
  WAYFRONT_INLINE NodeId pop(IsClosed /*is_closed*/) {
    if (serves_ == Serves::newest) return nodes_.pop();
    // Dropping the served half keeps the memory in proportion to the frontier, not to the map.
    if (head_ >= kLeastWorthDropping && 2 * head_ >= nodes_.size()) {
      std::ranges::copy(nodes_.values().subspan(head_), nodes_.values().begin());
      nodes_.truncate(nodes_.size() - head_);
      head_ = 0;
    }
    return nodes_[head_++];
  }

 private:
  static constexpr std::size_t kLeastWorthDropping = 1024;

  Serves serves_ = Serves::oldest;
  Stack<NodeId> nodes_;
  std::size_t head_ = 0;
};

}  // namespace wayfront
