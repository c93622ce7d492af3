#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "wayfront/base/inline.hpp"
#include "wayfront/open_lists/heap.hpp"
#include "wayfront/open_lists/ring.hpp"
#include "wayfront/open_lists/sorted_list.hpp"

namespace wayfront {

// Buckets that yield the exact order. Only the cheapest bucket is kept in order, and being small, it is quick.
//
//         lane_               ring_                 far_
//   [ current bucket ] [ ][ ][ ][ ][ ][ ][ ] [ heap of all beyond ]     --> priority
//
// Any priority is welcome at any time, so a poor width costs speed and nothing else.
class SortedBuckets {
 public:
  static constexpr std::uint32_t kSize = 256;

  void reset(double width);
  // Each bucket is at its fullest just before its turn, so a ring that keeps its memory holds many times its entries.
  void free_drained_buckets() { most_kept_ = 32; }

  WAYFRONT_INLINE void push(Ranked entry) {
    const std::int64_t bucket = bucket_of(entry);
    // A bucket that is not ahead wraps round to a huge distance.
    const auto beyond_next = static_cast<std::uint64_t>(bucket - current_ - 1);
    if (beyond_next < kSize - 1) {
      ring_.add(static_cast<std::uint32_t>(bucket), entry);
      ++in_ring_;
    } else {
      push_outside_ring(entry.priority, entry.tie_and_node, bucket);
    }
  }

  // Makes the first entry ready for `top` and `pop`. About half of a bucket's entries are stale by the time it opens,
  // and they are dropped here unsorted. There must be one that is not.
  template <class IsStale>
  WAYFRONT_INLINE void settle(IsStale is_stale) {
    if (list_.empty()) refill(is_stale);
  }

  [[nodiscard]] const Ranked& top() const { return list_.top(); }
  WAYFRONT_INLINE NodeId pop() { return list_.pop(); }

 private:
  static constexpr std::int64_t kLastBucket = std::int64_t{1} << 61;

  [[nodiscard]] WAYFRONT_INLINE std::int64_t bucket_of(const Ranked& entry) const {
    constexpr auto kBound = static_cast<double>(kLastBucket);
    const double bucket = entry.priority * per_width_;
    if (std::abs(bucket) < kBound) [[likely]] {
      return static_cast<std::int64_t>(bucket);
    }
    return bucket < 0 ? -kLastBucket : kLastBucket;
  }

  template <class IsStale>
  [[gnu::noinline]] void refill(IsStale is_stale) {
    while (list_.empty()) {
      current_ = in_ring_ > 0 ? current_ + ring_.gap_from(static_cast<std::uint32_t>(current_)) : kLastBucket;
      if (first_far_ <= current_) take_from_far();
      const auto index = static_cast<std::uint32_t>(current_);
      Stack<Ranked>& bucket = ring_[index];
      in_ring_ -= bucket.size();
      bucket.keep([&](const Ranked& entry) WAYFRONT_INLINE { return !is_stale(entry.node()); });
      for (const Ranked& entry : bucket.values()) list_.push(entry);
      ring_.discard(index);
      bucket.trim(most_kept_);
    }
  }

  // The entry's parts are passed apart, so that they go in registers.
  void push_outside_ring(double priority, std::uint64_t tie_and_node, std::int64_t bucket);
  // Makes the first far bucket the current one.
  void take_from_far();

  SortedList<Ranked> list_;
  BinaryHeap<Untracked> far_;
  // The bucket of its first entry, or past the last.
  std::int64_t first_far_ = kLastBucket + 1;
  std::size_t in_ring_ = 0;
  std::size_t most_kept_ = SIZE_MAX;
  double per_width_ = 1;
  std::int64_t current_ = 0;
  Ring<Ranked, kSize> ring_;
};

}  // namespace wayfront
