#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "wayfront/base/inline.hpp"
#include "wayfront/base/node.hpp"
#include "wayfront/open_lists/ring.hpp"

namespace wayfront {

// The frontier of bucket A*. Nodes are filed by f, and leave the cheapest bucket last in, first out, with no comparing.
//
// Within a bucket that is out of order, and yet the search is exact: it reopens a node that was expanded too early, and
// it accepts the goal only when nothing cheaper is left in the goal's bucket (see `postpone`).
//
// It needs a bound on how far one move raises f. With whole costs f must never fall, and with doubles never by more
// than a bucket's width below that of any ancestor.
//
// The object is small, and the loop keeps it in registers. So the top of the cheapest bucket, which is usually the node
// just pushed, never has to go through memory.
template <class Cost>
class LooseBuckets {
  static constexpr std::uint32_t kSize = std::is_integral_v<Cost> ? 64 : 512;

 public:
  using Memory = Ring<NodeId, kSize>;

  // Eight buckets to the cheapest move, or wider ones if `least` or a rise of f within the ring calls for that. There
  // is no width where there would be fewer than two.
  static constexpr std::optional<double> width_for(double rise, double cheapest_move, double least = 0) {
    const double width = std::max({least, rise / (kSize - 2), cheapest_move / 8});
    return width <= cheapest_move / 2 ? std::optional(width) : std::nullopt;
  }

  LooseBuckets(Memory& memory, double width, Cost first_f) : ring_(&memory) {
    ring_->clear();
    if constexpr (std::is_integral_v<Cost>) {
      scale_ = std::bit_width(static_cast<std::uint64_t>(width));
    } else {
      scale_ = 1 / width;
    }
    current_ = bucket_of(first_f);
  }

  WAYFRONT_INLINE void push(NodeId node, Cost g, Cost h) {
    std::uint32_t bucket = bucket_of(g + h);
    // Rounding, of costs or of landmarks' distances, can put f in the bucket before the current one.
    if constexpr (!std::is_integral_v<Cost>) bucket += static_cast<std::uint32_t>(bucket + 1 == current_);
    if (bucket == current_) {
      std::swap(node, top_);
      if (node == kNoNode) return;
    }
    ring_->add(bucket, node);
  }

  template <class IsClosed>
  WAYFRONT_INLINE NodeId pop(IsClosed /*is_closed*/) {
    if (top_ != kNoNode) return std::exchange(top_, kNoNode);
    if ((*ring_)[current_].empty()) {
      ring_->discard(current_);
      current_ += ring_->gap_from(current_);
    }
    return (*ring_)[current_].pop();
  }

  // Puts the goal, just popped, back under those nodes of its bucket that could still lead to it more cheaply, and
  // drops the others. Returns false if there are none.
  template <class Predicate>
  WAYFRONT_INLINE bool postpone(NodeId goal, Predicate is_cheaper) const {
    return put_under((*ring_)[current_], goal, is_cheaper);
  }

 private:
  template <class Predicate>
  [[gnu::noinline]] static bool put_under(Stack<NodeId>& bucket, NodeId goal, Predicate is_cheaper) {
    bucket.keep(is_cheaper);
    if (bucket.empty()) return false;
    bucket.push(goal);
    std::swap(bucket[0], bucket[bucket.size() - 1]);
    return true;
  }

  [[nodiscard]] WAYFRONT_INLINE std::uint32_t bucket_of(Cost f) const {
    if constexpr (std::is_integral_v<Cost>) {
      return static_cast<std::uint32_t>(f >> scale_);
    } else {
      return static_cast<std::uint32_t>(static_cast<std::int64_t>(f * scale_));
    }
  }

  Memory* ring_;
  // A shift for whole costs, a factor for doubles.
  Cost scale_{};
  std::uint32_t current_ = 0;
  NodeId top_ = kNoNode;
};

}  // namespace wayfront
