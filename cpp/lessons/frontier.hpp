// The choices of open list.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "lessons/buckets.hpp"
#include "lessons/choices.hpp"
#include "wayfront/open_lists/heap.hpp"

namespace wayfront::lessons {

// The lists and the heaps. They all yield nodes in the same order.
class Ranking {
 public:
  Ranking(FrontierKind kind, std::uint32_t node_count);

  void clear();
  void push(Ranked entry, bool is_waiting);
  NodeId pop();

 private:
  FrontierKind kind_;
  std::vector<Ranked> list_;
  BinaryHeap<Untracked> heap_;
  BinaryHeap<SlotTracker> indexed_;
};

template <class Cost>
class Frontier {
  using Entry = typename Buckets<Cost>::Entry;

 public:
  Frontier(const Choices& choices, std::uint32_t node_count, Tally& tally)
      : kind_(choices.frontier), tie_break_(choices.tie_break), ranking_(kind_, node_count), tally_(tally) {}

  void begin(double bucket_width, Cost first_f) {
    pushes_ = 0;
    has_buckets() ? buckets_.begin(bucket_width, first_f) : ranking_.clear();
  }

  WAYFRONT_INLINE void push(NodeId node, Cost g, Cost h, bool is_waiting = false) {
    ++pushes_;
    if (has_buckets()) {
      buckets_.push({g + h, tie_of(g), node});
    } else {
      ranking_.push({static_cast<double>(g + h), (std::uint64_t{tie_of(g)} << 32U) | node}, is_waiting);
    }
  }

  WAYFRONT_INLINE void improve(NodeId node, Cost g, Cost h) { push(node, g, h, true); }

  template <class IsClosed>
  WAYFRONT_INLINE NodeId pop(IsClosed /*is_closed*/) {
    if (!has_buckets()) return ranking_.pop();
    Stack<Entry>& bucket = buckets_.cheapest();
    tally_.crowding += bucket.size();
    ++tally_.taken;
    if (kind_ == FrontierKind::loose_buckets) return bucket.pop().node;
    Entry& least = *std::ranges::min_element(
        bucket.values(), [](const Entry& a, const Entry& b) { return a.f < b.f || (a.f == b.f && a.tie < b.tie); });
    const NodeId node = least.node;
    least = bucket.pop();
    return node;
  }

  // Puts the goal, just popped, back at the bottom of its bucket if a node there could still lead to it more cheaply.
  template <class Predicate>
  bool postpone(NodeId goal, Predicate is_cheaper) {
    if (kind_ != FrontierKind::loose_buckets) return false;
    Stack<Entry>& bucket = buckets_.current();
    const auto dropped = std::ranges::remove_if(bucket.values(), [&](Entry entry) { return !is_cheaper(entry.node); });
    bucket.truncate(bucket.size() - dropped.size());
    if (bucket.empty()) return false;
    bucket.push(bucket[0]);
    bucket[0].node = goal;
    return true;
  }

  [[nodiscard]] bool has_buckets() const { return kind_ >= FrontierKind::scanned_buckets; }
  [[nodiscard]] const Buckets<Cost>& buckets() const { return buckets_; }
  [[nodiscard]] std::uint32_t pushes() const { return pushes_; }

 private:
  [[nodiscard]] WAYFRONT_INLINE std::uint32_t tie_of(Cost g) const {
    // Positive floats are in the same order as their bits.
    const bool by_g = tie_break_ == TieBreak::larger_g || tie_break_ == TieBreak::smaller_g;
    const std::uint32_t order = by_g ? std::bit_cast<std::uint32_t>(static_cast<float>(g)) : pushes_;
    return tie_break_ == TieBreak::larger_g || tie_break_ == TieBreak::last ? ~order : order;
  }

  FrontierKind kind_;
  TieBreak tie_break_;
  std::uint32_t pushes_ = 0;
  Ranking ranking_;
  Buckets<Cost> buckets_;
  Tally& tally_;
};

}  // namespace wayfront::lessons
