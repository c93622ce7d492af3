#pragma once

#include <cstddef>

#include "wayfront/base/inline.hpp"
#include "wayfront/base/stack.hpp"
#include "wayfront/open_lists/heap.hpp"

namespace wayfront {

// A few entries in exact order. A new one is usually among the next to leave, which is the worst case for a heap. So a
// sorted stack takes every entry that belongs near its top, and a heap only the others.
template <class Entry>
class SortedList {
 public:
  [[nodiscard]] WAYFRONT_INLINE bool empty() const { return stack_.empty() && heap_.empty(); }

  void clear() {
    stack_.truncate(0);
    heap_.clear();
  }

  WAYFRONT_INLINE void push(Entry entry) {
    std::size_t slot = stack_.size();
    if (slot > kReach && stack_[slot - kReach - 1].precedes(entry) != 0) {
      push_deep(entry);
      return;
    }
    stack_.push(entry);
    Entry* const entries = stack_.values().data();
    for (; slot > 0 && entries[slot - 1].precedes(entry) != 0; --slot) entries[slot] = entries[slot - 1];
    entries[slot] = entry;
  }

  [[nodiscard]] const Entry& top() const { return is_stack_first() ? stack_[stack_.size() - 1] : heap_.top(); }
  WAYFRONT_INLINE NodeId pop() { return is_stack_first() ? stack_.pop().node() : pop_deep(); }

 private:
  // How far below its top the stack takes an entry.
  static constexpr std::size_t kReach = 256 / sizeof(Entry);

  [[nodiscard]] WAYFRONT_INLINE bool is_stack_first() const {
    return heap_.empty() || (!stack_.empty() && stack_[stack_.size() - 1].precedes(heap_.top()) != 0);
  }
  [[gnu::noinline]] void push_deep(Entry entry) { heap_.push(entry); }
  [[gnu::noinline]] NodeId pop_deep() { return heap_.pop(); }

  Stack<Entry> stack_;
  BinaryHeap<Untracked, Entry> heap_;
};

}  // namespace wayfront
