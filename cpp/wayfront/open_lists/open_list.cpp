#include "wayfront/open_lists/open_list.hpp"

namespace wayfront {

void OpenList::reset(const Order& order, std::size_t node_count) {
  order_ = order;
  is_usual_ = order.kind == OpenListKind::buckets && order.tie_break == TieBreak::larger_g && order.counts_g;
  pushes_ = 0;
  indexed_.clear();
  lazy_.clear();
  buckets_.reset(order.rise / (SortedBuckets::kSize - 2));
  auto& slots = indexed_.tracker().slots;
  if (order.kind == OpenListKind::indexed_heap && slots.size() < node_count) slots.resize(node_count);
}

Ranked OpenList::rank(NodeId node, double g, double h) {
  const bool by_g = order_.tie_break == TieBreak::larger_g || order_.tie_break == TieBreak::smaller_g;
  const bool descending = order_.tie_break == TieBreak::larger_g || order_.tie_break == TieBreak::last;
  const std::uint32_t tie = by_g ? order_of(g) : pushes_++;
  return {.priority = order_.counts_g ? g + h : h,
          .tie_and_node = (std::uint64_t{descending ? ~tie : tie} << 32U) | node};
}

void OpenList::offer_otherwise(NodeId node, double g, double h, bool improved) {
  const Ranked entry = rank(node, g, h);
  if (order_.kind == OpenListKind::buckets) {
    buckets_.push(entry);
  } else if (order_.kind == OpenListKind::lazy_heap) {
    lazy_.push(entry);
  } else if (improved) {
    indexed_.replace(indexed_.tracker().slots[node], entry);
  } else {
    auto& slots = indexed_.tracker().slots;
    if (node >= slots.size()) slots.resize(std::size_t{node} + 1);
    indexed_.push(entry);
  }
}

NodeId OpenList::pop_heap() { return order_.kind == OpenListKind::lazy_heap ? lazy_.pop() : indexed_.pop(); }

double OpenList::least_priority(FunctionRef<bool(NodeId)> is_closed) {
  for (;; pop(is_closed)) {
    if (order_.kind == OpenListKind::buckets) buckets_.settle(is_closed);
    const Ranked& first = order_.kind == OpenListKind::buckets     ? buckets_.top()
                          : order_.kind == OpenListKind::lazy_heap ? lazy_.top()
                                                                   : indexed_.top();
    if (!is_closed(first.node())) return first.priority;
  }
}

}  // namespace wayfront
