#include "lessons/frontier.hpp"

namespace wayfront::lessons {
namespace {

constexpr auto kPrecedes = [](const Ranked& a, const Ranked& b) { return a.precedes(b) != 0; };

// The size, if the node is not there.
std::size_t place_of(std::span<const Ranked> entries, NodeId node) {
  return static_cast<std::size_t>(std::ranges::find(entries, node, &Ranked::node) - entries.begin());
}

}  // namespace

Ranking::Ranking(FrontierKind kind, std::uint32_t node_count) : kind_(kind) {
  if (kind == FrontierKind::indexed_heap) indexed_.tracker().slots.resize(node_count);
}

void Ranking::clear() {
  list_.clear();
  heap_.clear();
  indexed_.clear();
}

void Ranking::push(Ranked entry, bool is_waiting) {
  switch (kind_) {
    case FrontierKind::indexed_heap:
      is_waiting ? indexed_.replace(indexed_.tracker().slots[entry.node()], entry) : indexed_.push(entry);
      break;
    case FrontierKind::searched_heap: {
      // It asks the heap itself whether the node is there, as code does that keeps no flag on its nodes.
      const std::size_t slot = place_of(heap_.entries(), entry.node());
      slot < heap_.entries().size() ? heap_.replace(slot, entry) : heap_.push(entry);
      break;
    }
    case FrontierKind::lazy_heap:
      heap_.push(entry);
      break;
    default:
      if (is_waiting) {
        list_[place_of(list_, entry.node())] = entry;
      } else {
        list_.push_back(entry);
      }
  }
}

NodeId Ranking::pop() {
  if (kind_ == FrontierKind::indexed_heap) return indexed_.pop();
  if (kind_ > FrontierKind::scanned_list) return heap_.pop();
  if (kind_ == FrontierKind::sorted_list) {
    std::ranges::sort(list_, [](const Ranked& a, const Ranked& b) { return kPrecedes(b, a); });
  } else {
    std::swap(*std::ranges::min_element(list_, kPrecedes), list_.back());
  }
  const NodeId node = list_.back().node();
  list_.pop_back();
  return node;
}

}  // namespace wayfront::lessons
