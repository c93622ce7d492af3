#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "wayfront/base/function_ref.hpp"
#include "wayfront/base/inline.hpp"
#include "wayfront/open_lists/heap.hpp"
#include "wayfront/open_lists/sorted_buckets.hpp"
#include "wayfront/query.hpp"

namespace wayfront {

// The frontier of the textbook searches: nodes leave it in order of priority, then of the tie-breaker.
// The three kinds share one class, and are told apart at run time by a branch that is always predicted. That costs
// next to nothing, and saves compiling every search three times.
class OpenList {
 public:
  struct Order {
    OpenListKind kind = OpenListKind::lazy_heap;
    TieBreak tie_break = TieBreak::larger_g;
    // The priority is g + h, or h alone for greedy search.
    bool counts_g = true;
    // About how far a move raises the priority at most, which sets the width of the buckets.
    double rise = 1;
  };

  // The indexed heap makes room for `node_count` nodes now, and for any beyond that as they come.
  void reset(const Order& order, std::size_t node_count);
  // For a search that is one of many under way.
  void save_memory() { buckets_.free_drained_buckets(); }

  void push(NodeId node, double g, double h) { offer(node, g, h, false); }
  void improve(NodeId node, double g, double h) { offer(node, g, h, true); }

  // Except in the indexed heap, an improved node's old entry stays behind. By the time it comes up, its node is closed.
  WAYFRONT_INLINE void offer(NodeId node, double g, double h, bool improved) {
    if (is_usual_) {
      buckets_.push({.priority = g + h, .tie_and_node = (std::uint64_t{~order_of(g)} << 32U) | node});
    } else {
      offer_otherwise(node, g, h, improved);
    }
  }

  template <class IsClosed>
  WAYFRONT_INLINE NodeId pop(IsClosed is_closed) {
    if (order_.kind != OpenListKind::buckets) return pop_heap();
    buckets_.settle(is_closed);
    return buckets_.pop();
  }

  // The priority of the first node that is not closed. There must be one.
  double least_priority(FunctionRef<bool(NodeId)> is_closed);

 private:
  // Positive floats are in the same order as their bits.
  static std::uint32_t order_of(double g) { return std::bit_cast<std::uint32_t>(static_cast<float>(g)); }

  Ranked rank(NodeId node, double g, double h);
  void offer_otherwise(NodeId node, double g, double h, bool improved);
  NodeId pop_heap();

  // Buckets by g + h, with ties to the larger g.
  bool is_usual_ = false;
  Order order_;
  std::uint32_t pushes_ = 0;
  BinaryHeap<SlotTracker> indexed_;
  BinaryHeap<Untracked> lazy_;
  SortedBuckets buckets_;
};

}  // namespace wayfront
