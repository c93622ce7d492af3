#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wayfront/base/inline.hpp"
#include "wayfront/base/node.hpp"
#include "wayfront/base/stack.hpp"

namespace wayfront {

// A node's place in the order of expansion. No two nodes compare equal, so every open list yields the same order.
struct Ranked {
  double priority;
  // The tie-breaker in the upper half, and the node in the lower.
  std::uint64_t tie_and_node;

  [[nodiscard]] NodeId node() const { return static_cast<NodeId>(tie_and_node); }

  // Without branches, since a heap's comparisons are coin tosses to the processor.
  [[nodiscard]] WAYFRONT_INLINE unsigned precedes(const Ranked& other) const {
    return static_cast<unsigned>(priority < other.priority) |
           (static_cast<unsigned>(priority == other.priority) &
            static_cast<unsigned>(tie_and_node < other.tie_and_node));
  }
};

// A heap tells its tracker where each node goes. This one does not care.
struct Untracked {
  void place(NodeId /*node*/, std::size_t /*slot*/) {}
};

// This one remembers, so that an improved node can be moved up instead of being added again.
struct SlotTracker {
  std::vector<std::uint32_t> slots;

  void place(NodeId node, std::size_t slot) { slots[node] = static_cast<std::uint32_t>(slot); }
};

template <class Tracker, class Entry = Ranked>
class BinaryHeap {
 public:
  [[nodiscard]] WAYFRONT_INLINE bool empty() const { return entries_.empty(); }
  [[nodiscard]] const Entry& top() const { return entries_[0]; }
  [[nodiscard]] std::span<const Entry> entries() const { return entries_.values(); }
  Tracker& tracker() { return tracker_; }
  void clear() { entries_.truncate(0); }

  WAYFRONT_INLINE void push(Entry entry) {
    entries_.push(entry);
    raise(entries_.size() - 1, entry);
  }

  WAYFRONT_INLINE NodeId pop() {
    const NodeId first = top().node();
    const Entry last = entries_.pop();
    if (!entries_.empty()) replace(0, last);
    return first;
  }

  // Sinks the hole to the bottom and raises the entry from there, which takes half the comparisons of sinking the
  // entry.
  WAYFRONT_INLINE void replace(std::size_t slot, Entry entry) {
    const std::size_t size = entries_.size();
    const Entry* const entries = entries_.values().data();
    for (std::size_t child = (2 * slot) + 1; child < size; child = (2 * slot) + 1) {
      if (child + 1 < size) child += entries[child + 1].precedes(entries[child]);
      put(slot, entries[child]);
      slot = child;
    }
    raise(slot, entry);
  }

 private:
  WAYFRONT_INLINE void raise(std::size_t slot, Entry entry) {
    while (slot > 0 && entry.precedes(entries_[(slot - 1) / 2]) != 0) {
      put(slot, entries_[(slot - 1) / 2]);
      slot = (slot - 1) / 2;
    }
    put(slot, entry);
  }

  void put(std::size_t slot, Entry entry) {
    entries_[slot] = entry;
    tracker_.place(entry.node(), slot);
  }

  Stack<Entry> entries_;
  [[no_unique_address]] Tracker tracker_;
};

}  // namespace wayfront
