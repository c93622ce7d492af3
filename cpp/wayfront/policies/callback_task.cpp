#include "wayfront/policies/callback_task.hpp"

#include <algorithm>

#include "wayfront/open_lists/heap.hpp"

namespace wayfront {
namespace {

// Of several moves to one node, the cheapest comes first.
struct RankedMove {
  std::uint32_t rank;
  NodeId to;
  double cost;

  [[nodiscard]] NodeId node() const { return to; }
  [[nodiscard]] unsigned precedes(const RankedMove& other) const {
    return static_cast<unsigned>(rank != other.rank ? rank < other.rank : cost < other.cost);
  }
};

struct KnownEstimates : NodeStore<WideRecord> {};

}  // namespace

OwnEstimate::OwnEstimate(const Callbacks& callbacks, std::span<const NodeId> goals, std::uint32_t node_count,
                         Workspace& workspace)
    : estimate_(callbacks.estimate),
      goals_(goals),
      known_(workspace.scratch<KnownEstimates>().begin(node_count,
                                                       workspace.is_stepped() ? Layout::paged : Layout::dense)) {}

double OwnEstimate::ask(NodeId node) const {
  double least = kInfinity;
  for (const NodeId goal : goals_) least = std::min(least, estimate_(node, goal));
  return least;
}

void CallbackExpander::for_each_move(NodeId node, QueryFilter::MoveVisitor visit) const {
  if (own_estimate != nullptr && own_estimate->is_dead_end(node)) return;
  if (callbacks->price == nullptr && callbacks->rank == nullptr) {
    filter->for_each_move(node, Travel::forwards, visit);
    return;
  }
  auto& waiting = workspace->scratch<BinaryHeap<Untracked, RankedMove>>();
  waiting.clear();
  filter->for_each_move(node, Travel::forwards, [&](NodeId next, double usual, Direction direction) {
    if (settled && (*settled)[next].is_seen(settled->mark) && (*settled)[next].is_closed()) return;
    const double cost = callbacks->price == nullptr ? usual : callbacks->price(node, next, usual);
    if (cost == kInfinity) return;
    if (callbacks->rank == nullptr) {
      visit(next, cost, direction);
    } else {
      const std::uint32_t rank = callbacks->rank(next);
      waiting.push({reverses ? ~rank : rank, next, cost});
    }
  });
  for (; !waiting.empty(); waiting.pop()) visit(waiting.top().to, waiting.top().cost, kNoDirection);
}

}  // namespace wayfront
